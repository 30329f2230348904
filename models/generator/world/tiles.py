"""Pieces of other games, and keys: they carry digits or pips as dice do, but are flat, oblong or round."""

import string
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

import numpy as np

from ..art import paint
from ..art.faces import PIPS
from ..art.glyphs import lettering, pick_dingbat, pick_font, write
from ..art.numerals import pick_numerals
from ..chance import Array, Chance, Colour, hsv, mix
from .camera import rotation, warp
from .dice import DOWN
from .solids import Side, Solid, engraved
from .table import BLACK, Table

WIDTH = 64
"""Of a tile's artwork, in pixels."""


@dataclass
class Tiles:
    """One set. Lengths are in widths of a tile."""

    draw: Callable[[Array], None]
    length: float = 1
    height: float = 0.2
    rounding: float = 0.08
    corners: int = 0
    """Of a regular polygon, where it is no rectangle."""
    taper: float = 0
    """Keys narrow towards their tops, and sit on a board."""
    studs: int = 0
    """Across a brick."""


def _sign(chance: Chance, texts: list[str], ink: Colour, down: float = 0.5) -> Callable[[Array], None]:
    font, size, numerals = pick_font(chance), chance.uniform(0.35, 0.68), pick_numerals(chance.fork(), 0.15)

    def draw(top: Array) -> None:
        text = chance.choice(texts)
        mask = numerals(int(text)) if text in set("123456") else lettering(text, font)
        height = WIDTH * min(size, 0.8 * len(mask) / mask.shape[1])
        write(top, mask, (WIDTH / 2, len(top) * down), height, ink)

    return draw


def _numbers(last: int) -> list[str]:
    return [str(number) for number in [*range(last + 1), *range(1, 7)]]


def rummy(chance: Chance, body: Colour) -> Tiles:
    inks = [chance.ink(body) for _ in range(4)]
    signs = [_sign(chance, _numbers(13), ink, chance.uniform(0.3, 0.42)) for ink in inks]
    dimple, radius = mix(body, chance.choice([BLACK, inks[0]]), chance.uniform(0, 0.7)), chance.uniform(4, 16)

    def draw(top: Array) -> None:
        paint.fill(top, paint.polygon((WIDTH / 2, len(top) * 0.76), radius), dimple)
        chance.choice(signs)(top)

    return Tiles(draw, chance.uniform(1.3, 1.6), chance.uniform(0.1, 0.25))


def letters(chance: Chance, body: Colour) -> Tiles:
    ink, font, scored = chance.ink(body, 90), pick_font(chance), chance.maybe(0.7)
    sign = _sign(chance, list(string.ascii_uppercase), ink)

    def draw(top: Array) -> None:
        sign(top)
        if scored:
            write(top, lettering(chance.choice("1112348"), font), (WIDTH * 0.83, len(top) * 0.8), 12, ink)

    return Tiles(draw, chance.uniform(1, 1.15), chance.uniform(0.1, 0.28))


def squares(chance: Chance, body: Colour) -> Tiles:
    sign = _sign(chance, _numbers(chance.choice([9, 15, 40])), chance.ink(body, 80))
    return Tiles(sign, chance.uniform(1, 1.15), chance.uniform(0.04, 0.22), chance.uniform(0, 0.14))


def counters(chance: Chance, body: Colour) -> Tiles:
    ink = chance.ink(body, 80)
    sign, ringed = _sign(chance, _numbers(chance.choice([6, 20])), ink), chance.maybe(0.5)

    def draw(top: Array) -> None:
        if ringed:
            paint.stroke(top, paint.polygon((WIDTH / 2, WIDTH / 2), WIDTH * 0.43), ink, 2, closed=True)
        sign(top)

    return Tiles(draw, 1, chance.uniform(0.05, 0.3), corners=28)


def dominoes(chance: Chance, body: Colour) -> Tiles:
    ink, radius = chance.ink(body, 100), chance.uniform(4.5, 7)

    def draw(top: Array) -> None:
        paint.stroke(top, [(6, WIDTH), (WIDTH - 6, WIDTH)], ink, 2)
        for half in (0.5, 1.5):
            for x, y in PIPS.get(chance.randint(0, 6), []):
                paint.fill(top, paint.polygon((WIDTH / 2 + x * 17, WIDTH * half + y * 17), radius), ink)

    return Tiles(draw, 2, chance.uniform(0.2, 0.38))


def keys(chance: Chance, body: Colour) -> Tiles:
    ink = chance.ink(body, 80)
    signs = _numbers(9) + list(chance.choice(["#%+C", string.ascii_uppercase]))
    sign = _sign(chance, signs, ink, chance.choice([0.5, 0.5, 0.4]))
    length = chance.choice([1, chance.uniform(0.7, 1.1)])
    return Tiles(sign, length, chance.uniform(0.05, 0.4), chance.uniform(0.05, 0.25), taper=chance.uniform(0.02, 0.25))


def pictures(chance: Chance, body: Colour) -> Tiles:
    def draw(top: Array) -> None:
        for down in (0.3, 0.7):
            write(top, pick_dingbat(chance), (WIDTH / 2, len(top) * down), WIDTH * 0.5, chance.ink(body))

    return Tiles(draw, chance.uniform(1.3, 1.45), chance.uniform(0.3, 0.6))


def bricks(chance: Chance, body: Colour) -> Tiles:
    return Tiles(lambda _: None, chance.choice([1, 1, 1.5]), chance.choice([0.2, 0.6, 0.6]), 0, studs=2)


def hexagons(chance: Chance, body: Colour) -> Tiles:
    return Tiles(_sign(chance, _numbers(12), chance.ink(body, 80)), 1, chance.uniform(0.06, 0.25), corners=6)


KINDS = [rummy, rummy, rummy, letters, squares, squares, counters, dominoes, dominoes, keys, keys, pictures, bricks]
HELD_OUT_KINDS = [hexagons, rummy, squares, counters, dominoes, keys]
"""Only hexagons are wholly unseen. The others have unseen typefaces."""


def _prism(outline: Array, foot: float, height: float, taper: float) -> tuple[Array, list[Side], Array]:
    """The centre, sides and corners of what stands on a convex outline. The first side is its top."""
    middle = outline.mean(0)
    edges = np.roll(outline, -1, 0) - outline
    low = np.column_stack([outline - middle, np.full(len(outline), height / 2)])
    high = low * (1 - taper, 1 - taper, -1)
    long = np.linalg.norm(edges, axis=1) > 0.05
    normals = np.cross(high - low, np.column_stack([edges, np.zeros(len(edges))]))[long]
    normals /= np.linalg.norm(normals, axis=1, keepdims=True)
    walls = [Side(normal, float(normal @ corner)) for normal, corner in zip(normals, low[long], strict=True)]
    centre = np.array([*middle, -foot - height / 2])
    return centre, [Side(-DOWN, height / 2), Side(DOWN, height / 2), *walls], np.vstack([low, high]) + centre


def _solids(tiles: Tiles, like: Solid, spot: Array, turn: float, width: float) -> list[Solid]:
    """The tile, and then its studs. They are of the same plastic as `like`."""
    bare, axes = paint.blank(WIDTH, round(WIDTH * tiles.length), like.body), rotation(turn)[:, :2].T
    top, height = bare.copy(), tiles.height * width
    tiles.draw(top)
    outline = paint.rounded((0, 0), width, width * tiles.length, width * tiles.rounding)
    if tiles.corners:
        outline = paint.polygon((0, 0), width / 2, tiles.corners)
    shapes = [_prism(outline @ axes[:, :2] + spot, 0, height, tiles.taper)]
    for cell in np.ndindex(tiles.studs, round(tiles.studs * tiles.length)):
        middle = ((np.array(cell) + 0.5) / tiles.studs - (0.5, tiles.length / 2)) * width @ axes[:, :2] + spot
        shapes.append(_prism(paint.polygon(tuple(middle), 0.3 * width / tiles.studs, 12), height, height / 5, 0))
    solids = [
        replace(like, centre=centre, sides=sides, corners=corners, rounding=min(like.rounding, 0.8 * sides[0].reach))
        for centre, sides, corners in shapes
    ]
    solids[0].sides[0].print = partial(engraved, top, bare)
    solids[0].sides[0].axes = axes * WIDTH / width / (1 - tiles.taper)
    return solids


def put_tiles(chance: Chance, table: Table, spot: Array) -> list[tuple[Array, float]]:
    """One set, in a block or strewn about. Returns circles that other things should keep out of."""
    cream = hsv(0.11, chance.uniform(0, 0.45), chance.uniform(0.75, 1))
    body = chance.choice([cream, cream, chance.colour()])
    tiles, width = chance.family(KINDS, HELD_OUT_KINDS)(chance.fork(), body), chance.uniform(15, 24)
    strewn = not tiles.taper and chance.maybe(0.55)
    turn, radius = chance.choice([chance.gauss(0, 0.15), chance.angle()]), width * np.hypot(1, tiles.length) / 2
    pitch = np.full(2, radius * 2.2) if strewn else (np.array([1, tiles.length]) + chance.scale(0.02, 0.25)) * width
    counts = np.array([chance.randint(3, 6), chance.randint(3 if tiles.taper else 1, 4)])
    axes = rotation(turn)[:2, :2].T
    if tiles.taper:
        across, down = pitch * counts + 6
        board = paint.rounded((0, 0), across, down, 4) @ axes + spot
        paint.fill(table.picture, warp(table.camera.plane(), board), chance.choice([body, chance.colour()]))
    spots = [
        spot + ((np.array(cell) - (counts - 1) / 2) * pitch + chance.noise(2) * radius * 0.12 * strewn) @ axes
        for cell in np.ndindex(*counts)
        if not strewn or chance.maybe(0.7)
    ]
    spots = [each for each in spots if table.camera.sees(each)]
    plastic = Solid(spot, [], spot, body, chance.scale(0.2, 2), chance.random(), chance.choice([0, chance.random()]))
    laid = [_solids(tiles, plastic, each, chance.angle() if strewn else turn, width) for each in spots]
    table.put_solids([solids[0] for solids in laid], "tiles")
    table.put_solids([stud for solids in laid for stud in solids[1:]])
    return [(each, float(radius)) for each in spots]
