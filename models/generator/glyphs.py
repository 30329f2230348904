"""Numerals and words as masks: printed typefaces, segment displays and pixel digits."""

from collections.abc import Callable
from functools import cache
from pathlib import Path

import cv2
import numpy as np
from PIL import Image, ImageDraw, ImageFont

from . import paint
from .chance import Array, Chance, Colour

FONT_FOLDER = Path("/usr/share/fonts")
FAMILIES = [
    "DejaVuSans*", "DejaVuSerif*", "Liberation*", "Roboto*", "OpenSans*", "Lato*", "Comfortaa*", "FreeSans*",
    "FreeMono*", "OCRA*", "OCRB.*", "Oxygen*", "Quicksand*", "LeagueSpartan*", "Cabin*", "Jura*", "Play-*",
    "ComicNeue*", "Inconsolata*", "Vollkorn-*", "BebasNeue*", "B612*", "Carlito*", "Caladea*", "NotoSans-*",
    "NotoSerif-*", "NimbusSans*", "NimbusRoman*", "URWGothic*", "URWBookman*", "C059*", "P052*",
]  # fmt: skip
DISPLAY_FAMILIES = ["DSEG7Classic*", "DSEG7Modern*"]
HAIRLINE = ("Thin", "Hair", "Light")
DINGBATS = [*range(0x2618, 0x2630), *range(0x2654, 0x2668), *range(0x2729, 0x274C), *range(0x2763, 0x2768)]
WHITE = (255, 255, 255)

# Each segment runs between two of the six joints of a digit, as (column, row).
SEGMENTS = {
    "a": ((0, 0), (1, 0)), "b": ((1, 0), (1, 1)), "c": ((1, 1), (1, 2)), "d": ((0, 2), (1, 2)),
    "e": ((0, 1), (0, 2)), "f": ((0, 0), (0, 1)), "g": ((0, 1), (1, 1)),
}  # fmt: skip
LIT = {1: "bc", 2: "abged", 3: "abgcd", 4: "fgbc", 5: "afgcd", 6: "afgedc", 8: "abcdefg"}
PIXELS = {
    1: "00100 01100 00100 00100 00100 00100 01110", 2: "01110 10001 00001 00010 00100 01000 11111",
    3: "11110 00001 00001 01110 00001 00001 11110", 4: "00010 00110 01010 10010 11111 00010 00010",
    5: "11111 10000 11110 00001 00001 10001 01110", 6: "00110 01000 10000 11110 10001 10001 01110",
}  # fmt: skip

Numerals = Callable[[int], Array]
"""One style of the digits 1 to 6."""


@cache
def find_fonts(family: str) -> list[Path]:
    found = sorted(
        path
        for path in FONT_FOLDER.rglob(family)
        if path.suffix in (".ttf", ".otf") and not any(word in path.name for word in HAIRLINE)
    )
    if not found:
        raise FileNotFoundError(f"No font matches {family}: install the packages in models/debian-packages.txt")
    return found


def pick_font(chance: Chance) -> Path:
    return chance.choice(find_fonts(chance.choice(FAMILIES)))


def pick_dingbat(chance: Chance) -> Array:
    """A star, flower, arrow or the like, for ornaments and emblems."""
    return lettering(chr(chance.choice(DINGBATS)), find_fonts("DejaVuSans.ttf")[0])


@cache
def _open(font: Path) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(font, 64)


@cache
def lettering(text: str, font: Path) -> Array:
    left, top, right, bottom = (int(edge) for edge in _open(font).getbbox(text))
    sheet = Image.new("L", (right - left + 4, bottom - top + 4))
    ImageDraw.Draw(sheet).text((2 - left, 2 - top), text, 255, _open(font))
    return _trim(np.asarray(sheet))


def _trim(mask: Array) -> Array:
    x, y, width, height = cv2.boundingRect(mask)
    return mask[y : y + height, x : x + width] if width else mask


def write(picture: Array, mask: Array, centre: paint.Point, height: float, colour: Colour) -> None:
    paint.stamp(picture, mask, centre, height * mask.shape[1] / mask.shape[0], height, colour)


def _printed(chance: Chance, font: Path) -> Numerals:
    weight, stretch = chance.choice([0, 0, 1, 2, 3]), chance.scale(0.8, 1.3)

    def draw(digit: int) -> Array:
        mask = np.pad(lettering(str(digit), font), weight)
        mask = cv2.dilate(mask, cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (2 * weight + 1,) * 2))
        return cv2.resize(mask, None, fx=stretch, fy=1)

    return draw


def _segmented(chance: Chance) -> Numerals:
    width, half = chance.uniform(24, 46), chance.uniform(2.8, 7.5)
    gap, slant = chance.choice([0, chance.uniform(0.5, 3)]), chance.choice([0, chance.uniform(0, 0.2)])
    pointed, centred_one = chance.maybe(0.7), chance.maybe(0.5)
    unlit = chance.uniform(10, 45) if chance.maybe(0.15) else 0

    def bar(name: str) -> Array:
        start, end = (np.array([column * width, row * 32.0]) for column, row in SEGMENTS[name])
        along = (end - start) / np.linalg.norm(end - start)
        across = np.array([-along[1], along[0]]) * half
        inset = gap if pointed else gap * 2 - half
        start, end, tip = start + along * inset, end - along * inset, along * (half if pointed else 0)
        shape = np.array(
            [start, start + tip + across, end - tip + across, end, end - tip - across, start + tip - across]
        )
        shape[:, 0] += (64 - shape[:, 1]) * slant
        return np.asarray(shape + 10)

    def draw(digit: int) -> Array:
        mask = np.zeros((84, 84), np.uint8)
        for name in LIT[8]:
            paint.fill(mask, bar(name), WHITE)
        x, y, full_width, full_height = cv2.boundingRect(mask)
        mask = (mask * (unlit / 255)).astype(np.uint8)
        for name in LIT[digit]:
            paint.fill(mask, bar(name), WHITE)
        cell = mask[y : y + full_height, x : x + full_width]
        return _trim(cell) if digit == 1 and centred_one else cell

    return draw


def _pixelled(chance: Chance) -> Numerals:
    size, rounding = chance.uniform(7.5, 10), chance.choice([0, 5])

    def draw(digit: int) -> Array:
        mask = np.zeros((70, 50), np.uint8)
        for row, line in enumerate(PIXELS[digit].split()):
            for column in (column for column, lit in enumerate(line) if lit == "1"):
                paint.fill(mask, paint.rounded((column * 10 + 5, row * 10 + 5), size, size, rounding), WHITE)
        return mask

    return draw


def pick_numerals(chance: Chance, digital: float = 0.45) -> Numerals:
    if not chance.maybe(digital):
        return cache(_printed(chance, pick_font(chance)))
    pick = chance.random()
    if pick < 0.25:
        return cache(_printed(chance, chance.choice(find_fonts(chance.choice(DISPLAY_FAMILIES)))))
    return cache(_pixelled(chance) if pick < 0.35 else _segmented(chance))
