"""What is printed on a die: pips, numerals, the chip or a maker's emblem."""

from dataclasses import dataclass
from typing import Literal

import cv2
import numpy as np

from ..chance import Array, Chance, Colour, brightness, hsv, mix
from . import paint
from .glyphs import lettering, pick_dingbat, pick_font, write
from .numerals import Numerals, emboldened, pick_numerals
from .patterns import WORDS
from .plastics import HELD_OUT_PLASTICS, PLASTICS, Plastic

Face = int | Literal["chip", "emblem"]
SIDE = 80
MIDDLE = (SIDE / 2 - 0.5, SIDE / 2 - 0.5)
CORNERS = [(-1, -1), (1, 1), (-1, 1), (1, -1)]
PIPS = {
    1: [(0, 0)], 2: CORNERS[:2], 3: [*CORNERS[:2], (0, 0)], 4: CORNERS,
    5: [*CORNERS, (0, 0)], 6: [*CORNERS, (-1, 0), (1, 0)],
}  # fmt: skip


@dataclass
class DieStyle:
    body: Colour
    ink: Colour
    numerals: Numerals | None
    """None for pips."""
    sixth: Face
    decorated: bool
    edge_radius: float
    corner_radius: float
    """Of the ball that cuts the corners off, in half sides."""
    marbling: float
    gloss: float
    print_size: float
    inlay: Colour | None = None
    """The colour of a field on each face, where it is not the body's."""
    plastic: Plastic | None = None
    clearness: float = 0
    relief: float = 0.5


def pick_die_style(chance: Chance, table: Colour, matching: bool = False) -> DieStyle:
    """`matching` dice, and some others, have the `table`'s colour, so that only shape and shadow give them away."""
    plain = chance.maybe(0.28)
    body = hsv(0.12, chance.uniform(0, 0.35), chance.uniform(0.8, 1)) if plain else chance.colour()
    if matching or (not plain and chance.maybe(0.3)):
        body = mix(table, body, chance.uniform(0.03, 0.3))
    numerals = pick_numerals(chance.fork(), 0.45) if chance.maybe(0.3 if matching else 0.7) else None
    if numerals and chance.maybe(0.18):
        numerals = emboldened(numerals, chance.randint(1, 2))
    plastic = chance.family(PLASTICS, HELD_OUT_PLASTICS) if chance.maybe(0.25) else None
    marbled = not plastic and chance.maybe(0.2)
    inlay = chance.colour() if numerals and chance.maybe(0.1) else None
    ink = chance.ink(inlay or body, 130 if plain and not (inlay or matching) else 65)
    if numerals and brightness(inlay or body) < 60 and chance.maybe(0.4):
        ink = mix(chance.glow(), (255, 255, 255), 0.15)
    elif plastic and not inlay and brightness(body) < 120 and chance.maybe(0.6):
        ink = mix(chance.gold(), (255, 255, 255), chance.uniform(0.25, 0.9))
    # An emblem has no right reading until it is taught, so scenes to measure by have none.
    emblem = chance.maybe(0.15) and not chance.held_out
    return DieStyle(
        body=body,
        ink=ink,
        numerals=numerals,
        sixth="emblem" if emblem else "chip" if chance.maybe(0.65 if numerals else 0.1) else 6,
        decorated=numerals is not None and chance.maybe(0.07),
        edge_radius=chance.scale(0.04, 0.4),
        corner_radius=chance.choice([2, chance.uniform(1.36, 1.62)]),
        marbling=chance.uniform(0.1, 0.45) if marbled else 0.02,
        gloss=chance.uniform(0, 1),
        print_size=chance.uniform(-0.1, 1.25) if numerals and not inlay else chance.random(),
        inlay=inlay,
        plastic=plastic,
        clearness=chance.uniform(0.3, 0.8) if not (plastic or marbled or inlay) and chance.maybe(0.15) else 0,
        relief=chance.choice([0, chance.uniform(0.2, 0.8), chance.uniform(0.4, 1.3)]),
    )


def _pips(chance: Chance, face: Array, count: int, style: DieStyle) -> None:
    spread = SIDE * (0.16 + 0.14 * style.print_size) * (0.9 if style.corner_radius < 1.45 else 1)
    radius = min(SIDE * chance.uniform(0.06, 0.125), spread * (0.49 if count == 6 else 0.66))
    ink = hsv(0, 0.9, 0.75) if count in (1, 4) and sum(style.body) > 550 and chance.maybe(0.2) else style.ink
    spots = np.array(PIPS[count], float) * spread
    if count == 1 and chance.maybe(0.5):
        radius *= chance.uniform(1.2, 2.3)
    if count == 2 and chance.maybe(0.35):
        spots *= (chance.choice([0, 0.75]), chance.uniform(0.75, 1))
        radius = min(radius, float(np.linalg.norm(spots[0])) * 0.8)
    if count == 6:
        spots *= (chance.uniform(0.8, 1.05), chance.uniform(1, 1.15))
    glint = np.array([chance.uniform(-0.5, 0.5), chance.uniform(-0.5, 0.5)]) * radius
    glint_shape = paint.polygon((0, 0), radius * chance.uniform(0.15, 0.45), 10) * (1, chance.uniform(0.4, 1)) + glint
    shine, hollow = chance.choice([0, chance.uniform(0.1, 0.95)]), chance.maybe(0.04)
    for x, y in spots + MIDDLE:
        paint.fill(face, paint.polygon((x, y), radius), ink)
        if hollow:
            paint.fill(face, paint.polygon((x, y), radius * 0.5), style.body)
        elif shine:
            paint.fill(face, glint_shape + np.array([x, y]), mix(ink, (255, 255, 255), shine))


def _decorated(chance: Chance, face: Array, numeral: Array, style: DieStyle) -> None:
    """A smaller numeral in a wreath of ornaments, printed or left standing in a printed field."""
    paper, ink = style.body, style.ink
    side = SIDE * chance.uniform(0.78, 0.95)
    field = paint.rounded(MIDDLE, side, side, chance.choice([0, 4, 20]))
    if chance.maybe(0.5):
        paper, ink = ink, paper
        paint.fill(face, field, paper)
    elif chance.maybe(0.6):
        paint.stroke(face, field, ink, chance.uniform(1, 3), closed=True)
    for _ in range(chance.randint(1, 4)):
        ornament, size, spot = pick_dingbat(chance), chance.uniform(10, 22), chance.uniform(-27, 27)
        x, y = spot, chance.uniform(20, 28)
        for quarter in range(4):
            write(face, np.ascontiguousarray(np.rot90(ornament, quarter)), (MIDDLE[0] + x, MIDDLE[1] + y), size, ink)
            x, y = y, -x
    height = SIDE * chance.uniform(0.36, 0.58)
    write(face, cv2.dilate(np.pad(numeral, 7), np.ones((13, 13))), MIDDLE, height * (1 + 14 / len(numeral)), paper)
    write(face, numeral, MIDDLE, height, ink)


def _emblem(chance: Chance, face: Array, style: DieStyle) -> None:
    worded = chance.maybe(0.5)
    write(face, pick_dingbat(chance), (MIDDLE[0], MIDDLE[1] - 8 * worded), SIDE * chance.uniform(0.4, 0.7), style.ink)
    for line in range(chance.randint(1, 2) * worded):
        words = lettering(chance.choice(WORDS), pick_font(chance))
        paint.stamp(face, words, (MIDDLE[0], SIDE * (0.8 - 0.55 * line)), SIDE * 0.75, chance.uniform(9, 16), style.ink)


def _numeral(chance: Chance, face: Array, digit: int, style: DieStyle, numerals: Numerals) -> None:
    height = SIDE * (0.42 + 0.34 * style.print_size)
    x, y = MIDDLE[0] + chance.gauss(0, 1.2), MIDDLE[1] + chance.gauss(0, 1.2)
    if chance.maybe(0.08):
        frame = paint.rounded(MIDDLE, SIDE * 0.84, SIDE * 0.84, chance.choice([4, SIDE]))
        paint.stroke(face, frame, style.ink, chance.uniform(1, 3), closed=True)
        height = min(height, SIDE * 0.58)
    if chance.maybe(0.25):
        write(face, numerals(digit), (x + 1, y + 1), height, mix(style.body, (0, 0, 0), 0.5))
    write(face, numerals(digit), (x, y), height, style.ink)
    if digit == 6 and chance.maybe(0.6):
        centre, across, down = chance.choice(
            [((x, y + height * 0.62), height * 0.5, 3), ((x + height * 0.47, y + height * 0.45), 6, 6)]
        )
        paint.fill(face, paint.rounded(centre, across, down, 3), style.ink)


def draw_chip(chance: Chance, picture: Array, centre: paint.Point, size: float) -> None:
    gold = chance.gold()
    dark = mix(gold, (0, 0, 0), chance.uniform(0.3, 0.95))
    x, y = centre
    width, height = size, size * chance.choice([1, 1, chance.uniform(0.65, 1)])
    line, pick = chance.uniform(1, size / 16 + 1), chance.random()
    if pick < 0.7:  # A package with legs.
        legs, reach = chance.randint(3, 7), chance.uniform(0.58, 0.85)
        sides, fan = chance.choice([(0, 1), (0, 1), (0,)]), chance.choice([1, 1, 1.25])
        for offset in np.linspace(-0.38, 0.38, legs) * reach:
            for axis in sides:
                for sign in (-1, 1):
                    leg = np.array([[offset, sign * reach / 2], [offset * fan, sign / 2]])[:, :: 1 - 2 * axis]
                    paint.stroke(picture, leg * (width, height) + centre, gold, line)
        width, height = width * reach, height * reach
    body = paint.rounded(centre, width, height, size * chance.choice([0, 0.06, 0.15, 0.15, 0.5 * (pick >= 0.7)]))
    paint.fill(picture, body, dark if chance.maybe(0.15) else gold)
    paint.stroke(picture, body, gold if chance.maybe(0.7) else dark, line, closed=True)
    if pick >= 0.7 or chance.maybe(0.3):  # Contact pads.
        for offset in np.linspace(-0.5, 0.5, chance.randint(4, 6))[1:-1]:
            paint.stroke(picture, [(x - width / 2, y + offset * height), (x + width / 2, y + offset * height)], dark, 1)
            if chance.maybe(0.6):
                paint.stroke(
                    picture, [(x + offset * width, y - height / 2), (x + offset * width, y + height / 2)], dark, 1
                )
    if chance.maybe(0.7):
        share = chance.uniform(0.3, 0.7)
        core = paint.rounded(centre, width * share, height * share, chance.uniform(0, 4))
        paint.fill(picture, core, chance.choice([gold, dark, chance.gold()]))
        paint.stroke(picture, core, dark, 1, closed=True)


def blank_face(chance: Chance, style: DieStyle) -> Array:
    face = paint.blank(SIDE, SIDE, style.body)
    if style.marbling > 0.05:
        veins = chance.clouds(SIDE, SIDE, chance.randint(2, 7), round(chance.scale(2, 24)))
        swirl = np.sin(veins * chance.uniform(1, 4)) * np.float32(style.marbling)
        paint.blend(face, 0, 0, np.abs(swirl), mix(style.body, chance.choice([chance.colour(), (0, 0, 0)]), 0.8))
        face = paint.shade(face, 1 + swirl)
    if style.plastic:
        face = style.plastic(chance, face, style.body)
    if style.inlay:
        paint.fill(face, paint.rounded(MIDDLE, SIDE * 0.82, SIDE * 0.82, 20 * style.gloss), style.inlay)
    return face


def draw_face(chance: Chance, bare: Array, shown: Face, style: DieStyle) -> Array:
    face = bare.copy()
    if shown == "chip":
        draw_chip(chance, face, MIDDLE, SIDE * chance.uniform(0.5, 0.85))
        # Foil mirrors the room: it may look dull, or burn out under a lamp.
        foil = (face != bare).any(2) * np.float32(1)
        sheen = chance.choice([0, 0, chance.uniform(-0.45, 1.6)]) + chance.clouds(SIDE, SIDE, 3, 3) * 0.15
        face = paint.shade(face, np.maximum(1 + foil * sheen, 0.3))
    elif shown == "emblem":
        _emblem(chance, face, style)
    elif style.numerals and style.decorated and not style.inlay:
        _decorated(chance, face, style.numerals(shown), style)
    elif style.numerals:
        _numeral(chance, face, shown, style, style.numerals)
    else:
        _pips(chance, face, shown, style)
    return face
