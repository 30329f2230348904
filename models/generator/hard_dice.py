"""python -m generator.hard_dice: draws one test scene for each thing that makes dice hard to read."""

import itertools
import math
from dataclasses import replace

import numpy as np

from .art.faces import DieStyle, Face
from .art.glyphs import find_fonts, lettering
from .art.numerals import emboldened
from .art.plastics import pearly
from .chance import Chance
from .staging import DIGITAL, FIXTURES, SEED, Lying, lay_dice, save, wooden_table
from .world.camera import Camera
from .world.dice import Die
from .world.exposure import coloured_light
from .world.heaps import heap
from .world.lamps import harsh_lamp
from .world.polyhedra import put_polyhedron
from .world.table import Table
from .world.tiles import put_tiles

SIZE = (640, 480)
FACES: list[Face] = [1, 2, 4, 5, 6]
ROLL: list[Lying] = [(2, -70, 20), (3, -35, -25), (4, 0, 30), (5, 38, -15), (6, 72, 25)]
UNSEEN = replace(DIGITAL, sixth=6, numerals=lambda face: lettering(str(face), find_fonts("Go-Bold.ttf")[0]))
"""In a typeface that is kept out of training."""
IVORY = replace(UNSEEN, body=(236, 230, 212), ink=(30, 28, 34))


def _table(field: float, tilt: float = 28) -> Table:
    return wooden_table(Camera(SIZE, field, math.radians(tilt), lens=1.2))


def _rolled(table: Table, style: DieStyle, lying: list[Lying] = ROLL) -> Table:
    table.put_dice(Chance(SEED), lay_dice(lying, style))
    return table


def _heaped() -> Table:
    table, lies = _table(220), heap(Chance(SEED), np.zeros(2), 5, 16)
    table.put_dice(Chance(SEED), [Die(face, IVORY, *lie) for face, lie in zip(FACES, lies, strict=True)])
    return table


def _lamp() -> Table:
    table = _table(220)
    table.lamp = harsh_lamp(Chance(SEED))
    table.picture = coloured_light(Chance(SEED, True), _rolled(table, IVORY).picture)
    return table


def _tiles() -> Table:
    table = _table(380, 35)
    for index, spot in enumerate([(-95, -70), (95, -70), (-85, 60), (85, 60)]):
        put_tiles(Chance(SEED + index, True), table, np.array(spot))
    return table


def _polyhedra() -> Table:
    table = _table(220)
    for index, (x, y) in enumerate(itertools.product((-60, -20, 20, 60), (-30, 25))):
        put_polyhedron(Chance(SEED + index, True), table, np.array([x, y]))
    return table


def main() -> None:
    assert UNSEEN.numerals
    bold = emboldened(UNSEEN.numerals, 1)
    scenes = {
        "pearly": _rolled(_table(220), replace(UNSEEN, body=(40, 70, 150), plastic=pearly, numerals=bold)),
        "see-through": _rolled(_table(220), replace(UNSEEN, body=(190, 40, 50), clearness=0.6)),
        "close": _rolled(_table(56), IVORY, [(5, 2, 4)]),
        "far": _rolled(_table(900, 15), replace(IVORY, numerals=None)),
        "heap": _heaped(),
        "lamp": _lamp(),
        "tiles": _tiles(),
        "polyhedra": _polyhedra(),
    }
    save(FIXTURES / "hard-dice", scenes)


if __name__ == "__main__":
    main()
