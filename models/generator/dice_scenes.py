"""Scenes without cards, each about one thing that makes dice hard to read."""

from pathlib import Path
from typing import Any

import numpy as np

from .art.faces import DieStyle, Face, pick_die_style
from .art.patterns import tablecloth
from .chance import Array, Chance
from .scene import SURFACE, pick_camera, pick_surface
from .world.clutter import put_thing, put_trinket
from .world.dice import Die
from .world.exposure import coloured_light, expose
from .world.heaps import Lie, block, heap
from .world.lamps import harsh_lamp, pick_lamp
from .world.polyhedra import put_polyhedron
from .world.table import Table
from .world.tiles import put_tiles

SIZE = (640, 480)
NO_DICE = ["decoys", "polyhedra"]
CASES = ["editions", "close", "far", "touching", "lamps", "matching", *NO_DICE]
FIELDS = {"close": (55, 120), "far": (420, 620), "matching": (150, 420), "decoys": (120, 340)}
"""The width of table in view, in millimetres."""
USUAL_FIELD = (150, 320)


def _spot(chance: Chance, table: Table) -> Array:
    margin = 0.2 if chance.held_out else 0.06
    return table.camera.under(chance.uniform(margin, 1 - margin), chance.uniform(margin + 0.05, 1 - margin))


def _is_whole(table: Table, spot: Array, side: float) -> bool:
    corners = np.array([[x, y, z] for x in (-0.6, 0.6) for y in (-0.6, 0.6) for z in (-1, 0)]) * side + (*spot, 0)
    seen = table.camera.project(corners)
    return bool(((seen > 0) & (seen < SIZE)).all())


def _roll(chance: Chance, table: Table, taken: list[tuple[Array, float]], touching: bool, matching: bool) -> list[Die]:
    """Up to five dice. In training, dice that lie apart are each of another edition, which teaches more."""
    side, middle = chance.uniform(14, 20), _spot(chance, table)
    lies: list[Lie] = [(_spot(chance, table), chance.angle()) for _ in range(40)]
    if touching:
        lies = chance.choice([block, heap])(chance, middle, 5, side)
    style: DieStyle | None = None
    dice: list[Die] = []
    before = list(taken)
    for spot, turn in lies:
        shown = _is_whole(table, spot, side) if chance.held_out else table.camera.sees(spot)
        others = before if touching else taken
        if len(dice) < 5 and shown and all(np.linalg.norm(spot - at) > radius + side * 0.7 for at, radius in others):
            if not style or not (touching or chance.held_out):
                style = pick_die_style(chance, table.colour_at(spot), matching)
            faces: list[Face] = [1, 2, 3, 4, 5, style.sixth]
            dice.append(Die(chance.choice(faces), style, spot, turn, side))
            taken.append((spot, side * 0.7))
    return dice


def draw_dice_scene(seed: int, photos: list[Path], held_out: bool, case: str) -> tuple[Array, dict[str, Any]]:
    """A held-out scene shows its case alone, with one roll. In training the cases mix, and the table is full."""
    chance = Chance(seed, held_out)

    def shows(name: str, share: float) -> bool:
        return case == name or (not held_out and chance.maybe(share))

    camera = pick_camera(chance, SIZE, chance.scale(*FIELDS.get(case, USUAL_FIELD)))
    lamps = shows("lamps", 0.1)
    harsh = lamps and chance.maybe(0.5)
    lamp = harsh_lamp(chance) if harsh else pick_lamp(chance)
    surface = tablecloth(chance, SURFACE) if case == "matching" and chance.maybe(0.45) else pick_surface(chance, photos)
    table = Table(camera, lamp, surface, chance.angle())
    taken: list[tuple[Array, float]] = []
    if shows("decoys", 0.15):
        taken += put_tiles(chance, table, _spot(chance, table))
    for spot in [_spot(chance, table) for _ in range(12 if case == "polyhedra" else 0)]:
        if all(np.linalg.norm(spot - at) > radius + 14 for at, radius in taken):
            taken.append((spot, put_polyhedron(chance, table, spot)))
    for spot in [_spot(chance, table) for _ in range(chance.randint(0, 3))]:
        if not held_out and all(np.linalg.norm(spot - at) > radius + 15 for at, radius in taken):
            chance.choice([put_trinket, put_thing])(chance, table, spot)
    rolls = int(case not in NO_DICE) if held_out else {"close": 1, "decoys": 2, "polyhedra": 1}.get(case, 4)
    dice = [
        die for _ in range(rolls) for die in _roll(chance, table, taken, shows("touching", 0.25), case == "matching")
    ]
    table.put_dice(chance, dice)
    if lamps and (not harsh or chance.maybe(0.3)):
        table.picture = coloured_light(chance, table.picture)
    return expose(chance, table.picture, camera.pixels_per_mm), table.labels
