"""One random scene: a game in progress, or a scatter of assorted dice."""

import math
from pathlib import Path
from typing import Any

import cv2
import numpy as np

from . import paint
from .camera import Camera, rotation
from .cards import PLACE, draw_card, draw_card_back
from .chance import Array, Chance, mix
from .clutter import put_thing, put_trinket, reach_in
from .dice import Die, pick_lamp
from .exposure import expose
from .faces import Face, pick_die_style
from .patterns import PATTERNS, wood
from .table import Table

SIZE = (896, 672)
SURFACE = 768


def _camera(chance: Chance, field: float) -> Camera:
    tilt = chance.choice([chance.uniform(0, 12), chance.uniform(0, 30), chance.uniform(10, 45), chance.uniform(25, 60)])
    # From a low angle only "up in the picture" tells a die's top from its front, so such views stay upright.
    roll = chance.angle() if tilt < 22 and chance.maybe(0.6) else chance.gauss(0, 0.1)
    return Camera(SIZE, field, math.radians(tilt), roll, chance.scale(0.95 if tilt > 45 else 0.75, 2.2))


def _surface(chance: Chance, photos: list[Path]) -> Array:
    pick = chance.random()
    if pick < 0.17 and photos:
        photo = cv2.imread(str(chance.choice(photos)), cv2.IMREAD_COLOR_RGB)
        assert photo is not None
        return np.ascontiguousarray(photo[..., chance.choice([[0, 1, 2], chance.sample(range(3), 3)])])
    if pick < 0.3:
        return wood(chance, SURFACE)
    base, strength = chance.colour(), min(1, chance.uniform(0.3, 1.4))
    surface = paint.blank(SURFACE, SURFACE, base)
    for _ in range(chance.choice([0, 1, 1, 1, 1, 2, 2])):
        chance.choice(PATTERNS)(chance, surface, lambda: mix(base, chance.colour(), strength))
    weave = chance.randint(100, 500)
    return paint.shade(surface, 1 + chance.clouds(SURFACE, SURFACE, weave, weave) * np.float32(chance.scale(0.01, 0.1)))


def _spot(chance: Chance, table: Table) -> Array:
    return table.camera.under(chance.uniform(0.02, 0.98), chance.uniform(0.08, 0.98))


def _deal(chance: Chance, table: Table, place_mm: float) -> list[tuple[Array, float]]:
    """Lays out rows of three cards. Returns circles that dice should keep out of."""
    turn = chance.choice([0, 0, 0, math.pi, math.pi / 2, -math.pi / 2, chance.angle()]) + chance.gauss(0, 0.12)
    along, down = rotation(turn)[:2, :2].T
    start, scale = table.camera.under(chance.uniform(0.4, 0.6), chance.uniform(0.35, 0.6)), place_mm / PLACE
    taken, rows = [], chance.choice([1, 1, 2])
    for row in range(rows):
        cards = []
        for _ in range(3):
            covered = chance.choice([0, 0.3, 0.3, 0.6, chance.choice([0.2, 1])])
            code = "".join(
                "x" if chance.maybe(covered) else chance.choice("12345") for _ in range(chance.randint(3, 6))
            )
            value = chance.randint(2, 5)
            cards.append((draw_card(chance, code, value), code, value))
        gap, depth = chance.scale(2, 22), max(art.picture.shape[0] for art, _, _ in cards) * scale + 8
        at = -sum(art.picture.shape[1] * scale + gap for art, _, _ in cards) / 2
        for art, code, value in cards:
            height, width = np.array(art.picture.shape[:2]) * scale
            spot = start + along * (at + width / 2) + down * ((row - (rows - 1) / 2) * depth + chance.gauss(0, 2))
            table.lay_card(chance, art, code, value, spot, turn + chance.gauss(0, 0.02 + gap / 200), place_mm)
            taken += [
                (spot + along * side * (width - height) / 2, max(height, width / 2) * 0.62) for side in (-1, 0, 1)
            ]
            at += width + gap
    return taken


def _scatter(chance: Chance, table: Table, taken: list[tuple[Array, float]], count: int) -> list[Die]:
    dice: list[Die] = []
    for _ in range(count * 4):
        side, turn, spot = chance.uniform(14, 21), chance.angle(), _spot(chance, table)
        if dice and chance.maybe(0.45):  # Touching the last one.
            last, direction = dice[-1], chance.angle()
            flush = chance.maybe(0.5)
            side, turn = last.side, last.turn + chance.gauss(0, 0.05) if flush else turn
            spot = last.spot + rotation(last.turn if flush else direction)[:2, 0] * side * (1.04 if flush else 1.28)
        clear = table.camera.sees(spot) and all(
            np.linalg.norm(spot - die.spot) > (side + die.side) * 0.51 for die in dice
        )
        if (
            len(dice) < count
            and clear
            and all(np.linalg.norm(spot - centre) > radius + side * 0.6 for centre, radius in taken)
        ):
            style = dice[-1].style if dice and chance.maybe(0.3) else pick_die_style(chance, table.colour_at(spot))
            faces: list[Face] = [1, 2, 3, 4, 5, style.sixth]
            dice.append(Die(chance.choice(faces), style, spot, turn, side))
    return dice


def draw_scene(seed: int, photos: list[Path]) -> tuple[Array, dict[str, Any]]:
    """`photos` are real pictures without dice, to use as table tops."""
    chance = Chance(seed)
    game = chance.maybe(0.4)
    camera = _camera(chance, chance.scale(250, 520) if game else chance.scale(90 if chance.maybe(0.3) else 170, 420))
    table = Table(camera, pick_lamp(chance), _surface(chance, photos), chance.angle())
    place_mm = chance.uniform(13, 18)
    if chance.maybe(0.5):
        table.lay(draw_card_back(chance), _spot(chance, table), chance.angle(), place_mm, chance.uniform(2, 25))
    taken = _deal(chance, table, place_mm) if game else []
    heap = _spot(chance, table)
    for _ in range(chance.randint(0, 14)):
        marker = chance.maybe(0.5)
        spot = heap + chance.noise(2) * 25 if marker else _spot(chance, table)
        if all(np.linalg.norm(spot - centre) > radius + 12 for centre, radius in taken):
            if marker:
                table.lay_marker(chance, spot, place_mm * 0.54)
            else:
                chance.choice([put_trinket, put_thing])(chance, table, spot)
    dice = _scatter(
        chance, table, [] if chance.maybe(0.2) else taken, chance.randint(3, 8) if game else chance.randint(10, 24)
    )
    table.put_dice(chance, dice)
    if chance.maybe(0.12):
        reach_in(chance, table)
    return expose(chance, table.picture), table.labels
