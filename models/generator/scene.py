"""One random scene: a table full of cards, a scatter of assorted dice, or a game to measure by."""

import math
from pathlib import Path
from typing import Any

import cv2
import numpy as np

from .art import paint
from .art.cards import draw_card, draw_card_back
from .art.faces import Face, pick_die_style
from .art.patterns import PATTERNS, wood
from .art.places import PLACE
from .art.textures import pick_texture
from .chance import Array, Chance, mix
from .world.camera import Camera, rotation
from .world.clutter import put_thing, put_trinket, put_wall
from .world.dice import Die
from .world.discs import Discs
from .world.exposure import expose
from .world.hands import reach_in
from .world.lamps import pick_lamp
from .world.table import Table

SIZE = (896, 672)
GAME_SIZE = (1280, 960)
SURFACE = 768
NEAREST = 100
"""In millimetres: a phone cannot focus on less."""


def pick_camera(chance: Chance, size: tuple[int, int], field: float) -> Camera:
    tilt = chance.choice(
        [chance.uniform(0, 25), chance.uniform(10, 45), chance.uniform(20, 50), chance.uniform(35, 63)]
    )
    # From a low angle only "up in the picture" tells a die's top from its front, so such views stay upright.
    roll = chance.angle() if tilt < 22 and chance.maybe(0.6) else chance.gauss(0, 0.1)
    lens = max(chance.scale(1.05 if tilt > 45 else 0.75, 2.2), NEAREST / field)
    return Camera(size, field, math.radians(tilt), roll, lens)


def pick_surface(chance: Chance, photos: list[Path]) -> Array:
    pick = chance.random()
    if pick < 0.1 and photos:
        photo = cv2.imread(str(chance.choice(photos)), cv2.IMREAD_COLOR_RGB)
        assert photo is not None
        return np.ascontiguousarray(photo[..., chance.choice([[0, 1, 2], chance.sample(range(3), 3)])])
    if pick < 0.2:
        return wood(chance, SURFACE)
    if pick < 0.5:
        return pick_texture(chance, SURFACE, SURFACE)
    base, strength = chance.colour(), min(1, chance.uniform(0.3, 1.4))
    surface = paint.blank(SURFACE, SURFACE, base)
    for _ in range(chance.choice([0, 1, 1, 1, 1, 2, 2])):
        chance.choice(PATTERNS)(chance, surface, lambda: mix(base, chance.colour(), strength))
    weave = chance.randint(100, 500)
    return paint.shade(surface, 1 + chance.clouds(SURFACE, SURFACE, weave, weave) * np.float32(chance.scale(0.01, 0.1)))


def _spot(chance: Chance, table: Table) -> Array:
    return table.camera.under(chance.uniform(0.02, 0.98), chance.uniform(0.08, 0.98))


def _code(chance: Chance) -> str:
    covered = chance.choice([0, 0, 0.3, 0.3, 0.6, chance.choice([0.2, 1])])
    return "".join("x" if chance.maybe(covered) else chance.choice("12345") for _ in range(chance.randint(3, 6)))


def _deal(chance: Chance, table: Table, place_mm: float) -> tuple[list[tuple[Array, float]], list[Array]]:
    """Lays out rows of three cards. Returns circles that other things should keep out of, and the places' spots."""
    turn = chance.choice([0, 0, 0, math.pi, math.pi / 2, -math.pi / 2, chance.angle()]) + chance.gauss(0, 0.12)
    along, down = rotation(turn)[:2, :2].T
    start, scale = table.camera.under(chance.uniform(0.45, 0.55), chance.uniform(0.4, 0.55)), place_mm / PLACE
    taken, places, edition = [], [], chance.getrandbits(48)
    rows = 1 if chance.held_out else chance.choice([2, 3, 3])
    at_row = -rows * place_mm * 2.1
    for _ in range(rows):
        cards = []
        for _ in range(3):
            code, value = _code(chance), chance.randint(2, 5)
            # Training gains most from a new edition on every card.
            cards.append((draw_card(Chance(edition, True) if chance.held_out else chance, code, value), code, value))
        gap, depth = chance.scale(2, 22), max(art.picture.shape[0] for art, _, _ in cards) * scale + 8
        at = -sum(art.picture.shape[1] * scale + gap for art, _, _ in cards) / 2
        for art, code, value in cards:
            height, width = np.array(art.picture.shape[:2]) * scale
            spot = start + along * (at + width / 2) + down * (at_row + depth / 2 + chance.gauss(0, 2))
            at += width + gap
            if not table.camera.sees(spot):
                continue
            places += table.lay_card(chance, art, code, value, spot, turn + chance.gauss(0, 0.02 + gap / 200), place_mm)
            taken += [
                (spot + along * side * (width - height) / 2, max(height, width / 2) * 0.62) for side in (-1, 0, 1)
            ]
        at_row += depth
    return taken, places


def _scatter(
    chance: Chance, table: Table, taken: list[tuple[Array, float]], places: list[Array], count: int
) -> list[Die]:
    """Dice keep out of what is `taken`, except that some are put on `places`."""
    dice: list[Die] = []
    for _ in range(count * 4):
        side, turn, spot = chance.uniform(14, 23), chance.angle(), _spot(chance, table)
        on_card = bool(places) and chance.maybe(0.3)
        touching = not on_card and bool(dice) and chance.maybe(0.55)
        if on_card:
            spot = chance.choice(places) + chance.noise(2) * chance.choice([1.5, 12])
        elif touching:
            last, direction = dice[-1], chance.angle()
            flush = chance.maybe(0.5)
            side, turn = last.side, last.turn + chance.gauss(0, 0.05) if flush else turn
            spot = last.spot + rotation(last.turn if flush else direction)[:2, 0] * side * (1.025 if flush else 1.28)
        clear = table.camera.sees(spot) and all(
            np.linalg.norm(spot - die.spot) > (side + die.side) * 0.51 for die in dice
        )
        if (
            len(dice) < count
            and clear
            and (on_card or all(np.linalg.norm(spot - centre) > radius + side * 0.6 for centre, radius in taken))
        ):
            alike = dice and chance.maybe(0.7 if touching else 0.1)
            style = dice[-1].style if alike else pick_die_style(chance, table.colour_at(spot))
            faces: list[Face] = [1, 2, 3, 4, 5, style.sixth]
            dice.append(Die(chance.choice(faces), style, spot, turn, side))
    return dice


def _litter(chance: Chance, table: Table, taken: list[tuple[Array, float]], place_mm: float) -> None:
    """A heap of spare markers, and odds and ends."""
    heap, spread, discs = _spot(chance, table), chance.scale(9, 28), Discs(chance)
    markers = [
        heap + chance.noise(2) * spread for _ in range(chance.choice([0, chance.randint(3, 17)] + [12] * bool(taken)))
    ]
    for spot in markers:
        if all(np.linalg.norm(spot - centre) > radius + 4 for centre, radius in taken):
            table.lay_marker(chance, discs, spot, place_mm * 0.54)
    for spot in [_spot(chance, table) for _ in range(chance.randint(0, 7))]:
        if all(np.linalg.norm(spot - centre) > radius + 12 for centre, radius in taken):
            chance.choice([put_trinket, put_thing])(chance, table, spot)


def draw_scene(seed: int, photos: list[Path], held_out: bool = False) -> tuple[Array, dict[str, Any]]:
    """`photos` are real pictures without dice, to use as table tops. `held_out` gives one edition in unseen art."""
    chance = Chance(seed, held_out)
    game, place_mm = held_out or chance.maybe(0.85), chance.uniform(13, 18)
    if held_out:
        camera = pick_camera(chance, GAME_SIZE, GAME_SIZE[0] * place_mm / chance.scale(29, 52))
    elif game:
        camera = pick_camera(chance, SIZE, SIZE[0] * place_mm / chance.scale(24, 54))
    else:
        camera = pick_camera(chance, SIZE, chance.scale(90 if chance.maybe(0.25) else 170, 420))
    table = Table(camera, pick_lamp(chance), pick_surface(chance, photos), chance.angle())
    if chance.maybe(0.5):
        table.lay(draw_card_back(chance), _spot(chance, table), chance.angle(), place_mm, chance.uniform(2, 35))
    taken, places = _deal(chance, table, place_mm) if game else ([], [])
    _litter(chance, table, taken, place_mm)
    if not held_out and chance.maybe(0.15):
        put_wall(chance, table, _spot(chance, table))
    count = 5 if held_out else chance.randint(3, 8) if game else chance.randint(12, 24)
    table.put_dice(chance, _scatter(chance, table, taken, places if not held_out and chance.maybe(0.5) else [], count))
    if not held_out and chance.maybe(0.14):
        reach_in(chance, table)
    return expose(chance, table.picture, camera.pixels_per_mm), table.labels
