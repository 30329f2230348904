"""Flat patterns for table tops and card art. Many of them look a little like dice or digits, on purpose."""

import itertools
from collections.abc import Callable

import cv2
import numpy as np

from ..chance import Array, Chance, Colour, hsv, mix
from . import paint
from .cutouts import paste_cutout
from .glyphs import WHITE, lettering, pick_dingbat, pick_font, write

WORDS = [
    "SAFE", "Tresor", "Bank", "KLUIS", "secure", "Vault", "LOCKED", "No. 7", "Steel & Co", "PIN", "enter", "Code",
    "0815", "A-113", "menu", "24 h", "Zone B", "est. 1952", "open", "ALARM", "the quick fox", "3.14", "Na", "Fe", "O",
]  # fmt: skip

Pattern = Callable[[Chance, Array, Callable[[], Colour]], None]


def anywhere(chance: Chance, picture: Array) -> paint.Point:
    return (chance.uniform(0, picture.shape[1]), chance.uniform(0, picture.shape[0]))


def stripes(chance: Chance, picture: Array, ink: Callable[[], Colour]) -> None:
    height, width = picture.shape[:2]
    pitch, share, inks = chance.scale(12, 110), chance.uniform(0.05, 0.55), [ink() for _ in range(chance.randint(1, 3))]
    for upright in chance.choice([[True], [True, False], [True, False]]):
        layer = picture.copy()
        for index, at in enumerate(np.arange(0, max(width, height), pitch)):
            ends = [(at, 0), (at, height)] if upright else [(0, at), (width, at)]
            paint.stroke(layer, ends, inks[index % len(inks)], pitch * share)
        cv2.addWeighted(layer, 0.6, picture, 0.4, 0, picture)


def dots(chance: Chance, picture: Array, ink: Callable[[], Colour]) -> None:
    pitch, colour, stagger = chance.scale(14, 70), ink(), chance.choice([0, 0.5])
    shape = paint.polygon((0, 0), pitch * chance.uniform(0.1, 0.4), chance.choice([4, 6, 16, 16]), chance.angle())
    hollow = chance.maybe(0.3)
    for row, y in enumerate(np.arange(0, picture.shape[0], pitch)):
        for x in np.arange(row % 2 * stagger * pitch, picture.shape[1], pitch):
            if hollow:
                paint.stroke(picture, shape + np.array([x, y]), colour, 2, closed=True)
            else:
                paint.fill(picture, shape + np.array([x, y]), colour)


def flecks(chance: Chance, picture: Array, ink: Callable[[], Colour]) -> None:
    inks, size = [ink() for _ in range(4)], chance.scale(3, 40)
    for _ in range(min(600, int(picture.size / 3 / size**2 * chance.uniform(0.02, 0.2)) + 2)):
        radius = size * chance.scale(0.3, 1.5)
        shape = paint.polygon(anywhere(chance, picture), radius, chance.randint(3, 9), chance.angle())
        paint.fill(picture, shape + [[chance.gauss(0, radius / 4) for _ in "xy"] for _ in shape], chance.choice(inks))


def wires(chance: Chance, picture: Array, ink: Callable[[], Colour]) -> None:
    colour, width = ink(), chance.scale(1, 4)
    for _ in range(chance.randint(8, 50)):
        moves = [paint.polygon((0, 0), chance.uniform(10, 60), 8)[chance.randrange(8)] for _ in range(4)]
        path = np.cumsum(moves, 0) + anywhere(chance, picture)
        paint.stroke(picture, path, colour, width)
        paint.fill(picture, paint.polygon(tuple(path[-1]), width + 2, 12), colour)


def print_work(chance: Chance, picture: Array, ink: Callable[[], Colour]) -> None:
    """Lines of words."""
    font, colour, pitch = pick_font(chance), ink(), chance.uniform(15, 35)
    left, top = anywhere(chance, picture)
    for row, column in itertools.product(range(-6, 6), range(-3, 3)):
        words = lettering(chance.choice(WORDS), font)
        write(picture, words, (left + column * pitch * 4, top + row * pitch), pitch / 2, colour)


def chart(chance: Chance, picture: Array, ink: Callable[[], Colour]) -> None:
    """A calendar, a timetable or a game board: ruled cells with a large sign and small print."""
    font, width, rule = pick_font(chance), chance.scale(28, 90), chance.uniform(1, 3)
    height, cells = width * chance.uniform(0.8, 1.25), [mix(ink(), WHITE, chance.uniform(0.1, 0.6)) for _ in range(3)]
    colour, size, noted = chance.ink(cells[0]), chance.uniform(0.25, 0.55), chance.maybe(0.6)
    left, top = anywhere(chance, picture)
    for row, column in itertools.product(range(-4, 4), range(-5, 5)):
        x, y = left + column * width, top + row * height
        cell = paint.rounded((x, y), width, height)
        paint.fill(picture, cell, cells[(row // 2 + column // 3) % 3])
        paint.stroke(picture, cell, colour, rule, closed=True)
        sign = chance.choice("ABCDEHKMNPRSZ123456789") + chance.choice(["", "", *"aeiou0"])
        write(picture, lettering(sign, font), (x, y), height * size, colour)
        if noted:
            write(picture, lettering(chance.choice(WORDS), font), (x, y + height * 0.36), height * 0.12, colour)


def blotches(chance: Chance, picture: Array, ink: Callable[[], Colour]) -> None:
    height, width = picture.shape[:2]
    for _ in range(2):
        clouds = chance.clouds(width, height, chance.randint(2, 30), chance.randint(2, 30))
        paint.blend(picture, 0, 0, np.clip(clouds * chance.scale(0.3, 4), 0, 1), ink())


def symbols(chance: Chance, picture: Array, ink: Callable[[], Colour]) -> None:
    """Signs on flat tiles, as on other games' cards and boards."""
    size, tile, tiled = chance.scale(20, 80), chance.colour(), chance.maybe(0.6)
    for _ in range(chance.randint(8, 40)):
        x, y = anywhere(chance, picture)
        count, sign, colour = chance.randint(1, 3), pick_dingbat(chance), ink()
        if tiled:
            paint.fill(picture, paint.rounded((x, y), size * 1.3, size * 2.1, size / 8), tile)
        for step in np.arange(count) - (count - 1) / 2:
            paint.stamp(picture, sign, (x, y + step * size * 0.6), size * chance.uniform(0.8, 1), size * 0.5, colour)


def _repeat(chance: Chance, picture: Array, tile: Array, colour: Colour) -> None:
    height, width = picture.shape[:2]
    if chance.maybe(0.5):
        tile = np.vstack([tile, np.roll(tile, tile.shape[1] // 2, 1)])
    cover = np.tile(tile, (height // tile.shape[0] + 1, width // tile.shape[1] + 1))[:height, :width]
    paint.blend(picture, 0, 0, cover * np.float32(chance.uniform(0.6, 1) / 255), colour)


def motifs(chance: Chance, picture: Array, ink: Callable[[], Colour]) -> None:
    """A printed or embroidered cloth: one small design over and over."""
    size = round(chance.scale(18, 100))
    tile = np.zeros((round(size * chance.uniform(1.1, 2.2)), round(size * chance.uniform(1.1, 2.2))), np.uint8)
    pick = chance.random()
    if pick < 0.4:
        design = pick_dingbat(chance)
    elif pick < 0.75:
        half = (chance.clouds(32, 64, chance.randint(2, 7), chance.randint(3, 12)) > chance.uniform(0, 0.9)) * 255
        design = np.hstack([half, half[:, ::-1]]).astype(np.uint8)
        design[np.hypot(*np.mgrid[-32:32, -32:32]) > chance.uniform(28, 45)] = 0
    else:
        design = np.zeros((64, 64), np.uint8)
        count, length = chance.randint(2, 6), chance.uniform(10, 60)
        for y in (np.arange(count) + 0.5) * 64 / count:
            paint.fill(design, paint.rounded((32, y), length, 32 / count, 8), (255, 255, 255))
        tile = tile[:size] if chance.maybe(0.6) else tile
    tile[:size, :size] = cv2.resize(design, (size, size), interpolation=cv2.INTER_AREA)
    _repeat(chance, picture, tile, ink())


def woven(chance: Chance, picture: Array, ink: Callable[[], Colour]) -> None:
    """Bands of coloured thread, which make solid squares where they cross."""
    height, width = picture.shape[:2]
    y, x = np.ogrid[:height, :width]
    thread, pitch, band = chance.randint(2, 7), chance.randint(50, 200), chance.randint(12, 50)
    weave = (x + y) // thread % 2 if chance.maybe(0.5) else (x // thread + y // thread) % 2
    colour = ink()
    paint.blend(picture, 0, 0, (x % pitch < band) * weave * 0.85, colour)
    paint.blend(picture, 0, 0, (y % pitch < band) * (1 - weave) * 0.85, chance.choice([colour, ink()]))


def poster(chance: Chance, picture: Array, ink: Callable[[], Colour]) -> None:
    """A magazine or a game box: pictures and large outlined letters."""
    for _ in range(chance.randint(5, 14)):
        paste_cutout(chance, picture, anywhere(chance, picture), len(picture) * chance.scale(0.08, 0.7))
    for _ in range(chance.randint(0, 3)):
        title, centre, height = (
            lettering(chance.choice(WORDS), pick_font(chance)),
            anywhere(chance, picture),
            chance.scale(20, 90),
        )
        write(picture, cv2.dilate(title, np.ones((7, 7))), centre, height, ink())
        write(picture, title, centre, height, ink())


PATTERNS: list[Pattern] = [
    stripes,
    dots,
    flecks,
    wires,
    print_work,
    chart,
    blotches,
    symbols,
    motifs,
    motifs,
    woven,
    poster,
    poster,
]


def tablecloth(chance: Chance, side: int) -> Array:
    """Pale, with narrow woven bands. From afar their crossings look like tiny dice."""
    fine = round(side * chance.uniform(1.2, 2.6))
    cloth = paint.blank(fine, fine, hsv(chance.random(), chance.uniform(0, 0.3), chance.uniform(0.6, 1)))
    woven(chance, cloth, chance.colour)
    return cv2.resize(cloth, (side, side), interpolation=cv2.INTER_AREA)


def wood(chance: Chance, side: int) -> Array:
    tone = hsv(chance.uniform(0.03, 0.11), chance.uniform(0.25, 0.75), chance.uniform(0.15, 0.95))
    rings = np.sin(chance.clouds(side, side, 3, chance.randint(6, 20)) * chance.uniform(4, 20))
    fibres = chance.clouds(side, side, chance.randint(6, 40), side // 2)
    picture = paint.shade(paint.blank(side, side, tone), 1 + (rings + fibres) * np.float32(chance.uniform(0.03, 0.14)))
    for y in np.arange(0, side, chance.uniform(80, 900)):
        paint.stroke(picture, [(0, y), (side, y)], mix(tone, (0, 0, 0), 0.5), 1)
    return picture
