"""Dice of role-playing games: they carry numerals on four, eight, ten, twelve or twenty faces, and are none of ours."""

import itertools
from dataclasses import replace
from functools import cache, partial

import numpy as np

from ..art.faces import SIDE, DieStyle, blank_face, pick_die_style
from ..art.glyphs import lettering, pick_font, write
from ..chance import Array, Chance
from .camera import rotation
from .solids import Side, Solid, engraved
from .table import Table

GOLDEN = (1 + 5**0.5) / 2
SIDES = [4, 8, 8, 10, 10, 12, 20, 20]


def _cycled(*lengths: float) -> list[Array]:
    """With each sign, along each axis."""
    signs = itertools.product((-1, 1), repeat=3)
    return [np.roll(np.multiply(sign, lengths), turn) for sign in signs for turn in range(3)]


@cache
def _corners(sides: int) -> Array:
    ring = [(np.cos(step * np.pi / 5), np.sin(step * np.pi / 5), (-1) ** step / (5 + 2 * 5**0.5)) for step in range(10)]
    corners = {
        4: np.array([corner for corner in _cycled(1, 1, 1) if corner.prod() > 0]),
        8: np.array(_cycled(1, 0, 0)),
        10: np.array([*ring, (0, 0, 1), (0, 0, -1)]),
        12: np.array(_cycled(1, 1, 1) + _cycled(0, 1 / GOLDEN, GOLDEN)),
        20: np.array(_cycled(0, 1, GOLDEN)),
    }[sides]
    return np.asarray(np.unique(corners, axis=0) / np.linalg.norm(corners[0]))


@cache
def solid(sides: int) -> list[tuple[Array, Array]]:
    """The outward normal and the corners of each face."""
    corners, faces = _corners(sides), {}
    for first, second, third in itertools.combinations(corners, 3):
        normal = np.cross(second - first, third - first)
        normal = normal * np.sign(normal @ first) / np.linalg.norm(normal)
        heights = (corners - first) @ normal
        if normal.any() and heights.max() < 1e-6:
            faces[tuple(heights > -1e-6)] = (normal, corners[heights > -1e-6])
    return list(faces.values())


def _axes(normal: Array, corners: Array) -> Array:
    """Across and down a face as it is seen from outside, and into it. Its sharpest corner is up."""
    down = max(corners.mean(0) - corners, key=lambda way: float(way @ way))
    down = down / np.linalg.norm(down)
    return np.array([np.cross(down, -normal), down, -normal])


def _print(chance: Chance, style: DieStyle, numeral: Array, corners: int) -> Array:
    bare = blank_face(chance, style)
    face, tall = bare.copy(), SIDE * (0.2 + 0.05 * corners + 0.08 * style.print_size)
    write(face, numeral, (SIDE / 2, SIDE / 2), tall * min(1, 1.1 * len(numeral) / numeral.shape[1]), style.ink)
    return engraved(face, bare)


def put_polyhedron(chance: Chance, table: Table, spot: Array) -> float:
    """Lays one down on a face, and returns its radius."""
    count, radius = chance.choice(SIDES), chance.uniform(10, 14)
    style, font = replace(pick_die_style(chance, table.colour_at(spot)), inlay=None), pick_font(chance)
    down, foot = solid(count)[0]
    turn, reach = rotation(chance.angle()) @ _axes(-down, foot), radius * float(down @ foot[0])
    pixels_per_mm = SIDE / 2 / radius / np.linalg.norm(foot - foot.mean(0), axis=1).max()
    sides = [
        Side(
            turn @ normal,
            reach,
            partial(_print, chance, style, lettering(str(chance.randint(1, count)), font), len(corners)),
            _axes(normal, corners)[:2] @ turn.T * pixels_per_mm,
        )
        for normal, corners in solid(count)
    ]
    centre = np.array([*spot, -reach])
    corners = _corners(count) @ turn.T * radius + centre
    rounding = style.edge_radius * reach / 2
    table.put_solids([Solid(centre, sides, corners, style.body, rounding, style.gloss, style.relief)], "polyhedra")
    return radius
