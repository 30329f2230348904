"""Invented safe cards: a code in circles and a value at the bottom right, with everything else left to chance."""

from dataclasses import dataclass

import numpy as np

from . import paint
from .chance import Array, Chance, Colour, hsv, mix
from .faces import draw_chip
from .glyphs import WHITE, Numerals, lettering, pick_font, pick_numerals, write
from .patterns import PATTERNS, WORDS, anywhere

PLACE = 48
"""The width of a digit's circle in the artwork, in pixels. All other lengths follow from it."""
UNITS = ["", "", "M", "M", "Mio", "Mio.", "MIO", "Mio €", "Mill.", "mln", "Millionen", "million", ".000.000", "$", "€"]


@dataclass
class CardArt:
    picture: Array
    outline: Array
    places: list[paint.Point]
    values: list[tuple[paint.Point, float]]
    """Centre and height of each printing of the value."""


def _layout(chance: Chance, digits: int) -> Array:
    """Centres of the places, in reading order, around the origin."""
    longest = chance.choice([6, 6, 6, 3, 3, 3, 4])
    first = digits if digits <= longest else chance.choice([(digits + 1) // 2, (digits + 1) // 2, longest])
    if digits == 3 and chance.maybe(0.06):
        first = 2
    pitch, leading = PLACE * chance.uniform(1.02, 1.4), PLACE * chance.uniform(1.03, 1.45)
    flush = chance.maybe(0.2)
    rows = [count for count in (first, digits - first) if count]
    return np.array([
        ((column - ((first if flush else count) - 1) / 2) * pitch, (row - (len(rows) - 1) / 2) * leading)
        for row, count in enumerate(rows)
        for column in range(count)
    ])  # fmt: skip


def _ornament(chance: Chance, picture: Array, paper: Colour) -> None:
    """A dial, a wheel, lamps, a chip or a word: things on a card that are neither digit nor value."""
    centre, radius, ink, pick = (
        anywhere(chance, picture),
        PLACE * chance.uniform(0.25, 0.8),
        chance.colour(),
        chance.random(),
    )
    if pick < 0.4:
        if chance.maybe(0.6):
            paint.fill(picture, paint.polygon(centre, radius), chance.colour())
        paint.stroke(picture, paint.polygon(centre, radius), ink, chance.uniform(1, 4), closed=True)
        inner = chance.choice([0, 0.75])
        for tip in paint.polygon((0, 0), radius, chance.choice([20, 12] if inner else [3, 5, 6, 8]), chance.angle()):
            paint.stroke(picture, [tip * inner + centre, tip * 1.05 + centre], ink, 2)
        paint.fill(picture, paint.polygon(centre, radius * chance.uniform(0.1, 0.55)), chance.colour())
    elif pick < 0.55:
        for step in range(chance.randint(1, 4)):
            paint.fill(
                picture, paint.polygon((centre[0] + step * radius * 0.6, centre[1]), radius / 5), chance.colour()
            )
    elif pick < 0.65:
        paint.fill(picture, paint.rounded(centre, radius * 3, radius * chance.uniform(0.2, 1), 4), ink)
    elif pick < 0.7:
        draw_chip(chance, picture, centre, radius * 1.5)
    else:
        write(picture, lettering(chance.choice(WORDS), pick_font(chance)), centre, radius * 0.45, chance.ink(paper, 30))


def _background(chance: Chance, width: int, height: int, paper: Colour) -> Array:
    picture, middle = paint.blank(width, height, paper), (width / 2, height / 2)
    strength = chance.uniform(0.1, 0.7)
    if chance.maybe(0.6):
        chance.choice(PATTERNS)(chance, picture, lambda: mix(paper, chance.colour(), strength))
    for _ in range(chance.randint(0, 2)):
        inset = chance.uniform(0, PLACE * 0.5)
        frame = paint.rounded(middle, width - inset, height - inset, chance.uniform(0, 16))
        paint.stroke(picture, frame, chance.colour(), chance.scale(1, 9), closed=True)
    for _ in range(chance.randint(1, 6)):
        _ornament(chance, picture, paper)
    return picture


def _places(chance: Chance, picture: Array, code: str, places: list[paint.Point], paper: Colour) -> None:
    """A covered place is written `x`: it shows the cross that the red marker brings out."""
    disc = chance.choice([paper, chance.colour(), chance.colour(), hsv(chance.random(), chance.uniform(0, 0.25), 0.95)])
    ink, numerals = chance.ink(disc, 55), pick_numerals(chance)
    if sum(disc) > 560 and chance.maybe(0.3):
        ink = hsv(chance.uniform(-0.03, 0.08), chance.uniform(0.6, 1), chance.uniform(0.75, 1))
    ring = chance.choice([ink, chance.ink(paper, 40)]) if disc == paper or chance.maybe(0.6) else None
    ring_width, height = chance.scale(1, 5), PLACE * chance.uniform(0.46, 0.78)
    faint = chance.choice([0, chance.uniform(0.08, 0.35)])
    arm, thickness = PLACE * chance.uniform(0.17, 0.32), chance.uniform(2.5, 8)
    cross_ink = mix(disc, (0, 0, 0), chance.uniform(0.4, 0.95)) if sum(disc) > 200 else mix(disc, WHITE, 0.6)
    left_over, corners = chance.choice([0, 0, chance.uniform(0, 0.35)]), chance.choice([28] * 12 + [6, 8])
    for character, (x, y) in zip(code, places, strict=True):
        circle, covered = paint.polygon((x, y), PLACE / 2 - 1, corners), character == "x"
        paint.fill(picture, circle, disc)
        if ring:
            paint.stroke(picture, circle, ring, ring_width, closed=True)
        if covered and left_over:
            write(picture, numerals(chance.randint(1, 5)), (x, y), height, mix(disc, ink, left_over))
        if covered or faint:
            colour = cross_ink if covered else mix(disc, mix(cross_ink, (60, 160, 220), 0.4), faint)
            for sign in (-1, 1):
                paint.stroke(picture, [(x - arm, y - sign * arm), (x + arm, y + sign * arm)], colour, thickness)
        if not covered:
            write(picture, numerals(int(character)), (x, y), height, ink)


def _value(
    chance: Chance, picture: Array, value: int, height: float, numerals: Numerals, paper: Colour, top_left: bool
) -> paint.Point:
    unit, below = chance.choice(UNITS), chance.maybe(0.25)
    numeral, words = numerals(value), lettering(unit or ".", pick_font(chance))
    numeral_width, words_height = height * numeral.shape[1] / numeral.shape[0], height * chance.uniform(0.25, 0.6)
    words_height = min(words_height, PLACE * (0.8 if below else 1.2) * words.shape[0] / words.shape[1]) if unit else 0
    words_width = words_height * words.shape[1] / words.shape[0]
    width = max(numeral_width, words_width) if below else numeral_width + words_width + 3
    tall = height + (words_height + 2 if below else 0)
    x, y = width / 2 + chance.uniform(7, 18), tall / 2 + chance.uniform(6, 14)
    if not top_left:
        x, y = picture.shape[1] - x, picture.shape[0] - y

    badge = chance.choice([paper, chance.colour(), chance.colour()])
    shape = paint.rounded((x, y), width + chance.uniform(8, 22), tall + chance.uniform(6, 14), chance.uniform(0, 12))
    if width < tall * 1.4 and chance.maybe(0.45):
        shape = paint.polygon((0, 0), max(width, tall) * 0.62 + 4, chance.choice([6, 20, 28]))
        shape[::2] *= chance.choice([1, 0.82])
        shape += (x, y)
    paint.fill(picture, shape, badge)
    ink = chance.ink(badge, 55)
    if badge != paper and chance.maybe(0.3):
        paint.stroke(picture, shape, ink, chance.uniform(1, 3), closed=True)
    side = -1 if unit in ("$", "€") and chance.maybe(0.6) else 1
    centre = (x, y - (tall - height) / 2) if below else (x - side * (width - numeral_width) / 2, y)
    write(picture, numeral, centre, height, ink)
    if unit:
        across = x if below else x + side * (width - words_width) / 2
        write(picture, words, (across, y + (tall - words_height) / 2), words_height, ink)
    return centre


def draw_card(chance: Chance, code: str, value: int) -> CardArt:
    layout, value_height = _layout(chance, len(code)), PLACE * chance.uniform(0.42, 0.95)
    code_width, code_height = np.ptp(layout, axis=0) + PLACE
    twice = chance.maybe(0.3)
    above = value_height + 26 if twice else PLACE * chance.uniform(0.25, 1.2)
    beneath, spare = value_height * 1.3 + chance.uniform(18, 36), chance.choice([0, chance.uniform(0, PLACE * 1.3)])
    width = int(
        max(code_width + PLACE * chance.uniform(0.3, 1.3), PLACE * chance.choice([3.4, 4, chance.uniform(4, 7.5)]))
    )
    height = int(above + code_height + beneath + 2 * spare)
    middle = (width / 2, above + spare + code_height / 2)

    paper = chance.colour()
    picture = _background(chance, width, height, paper)
    if chance.maybe(0.45):
        paper = chance.colour()
        panel = paint.rounded(
            middle, chance.choice([code_width + 10, width - 12]), code_height + chance.uniform(6, 24), 9
        )
        paint.fill(picture, panel, paper)
    places = [(float(x), float(y)) for x, y in layout + middle]
    numerals = pick_numerals(chance, digital=0.2)
    printings = [(value_height, False)] + [(max(value_height * chance.uniform(0.6, 1), PLACE * 0.38), True)] * twice
    values = [(_value(chance, picture, value, tall, numerals, paper, corner), tall) for tall, corner in printings]
    _places(chance, picture, code, places, paper)
    return CardArt(picture, _outline(chance, width, height), places, values)


def draw_card_back(chance: Chance) -> CardArt:
    width, height, paper = chance.randint(170, 320), chance.randint(170, 260), chance.colour()
    picture = _background(chance, width, height, paper)
    title = lettering(chance.choice(WORDS), pick_font(chance))
    write(picture, title, (width / 2, height * chance.uniform(0.2, 0.6)), chance.uniform(18, 40), chance.ink(paper))
    return CardArt(picture, _outline(chance, width, height), [], [])


def _outline(chance: Chance, width: int, height: int) -> Array:
    return paint.rounded((width / 2, height / 2), width - 2, height - 2, chance.uniform(0, 20))
