"""What is printed on a card that is neither code nor value, and the wear on top of it all."""

import cv2
import numpy as np

from ..chance import Array, Chance, Colour, mix
from . import paint
from .faces import draw_chip
from .glyphs import WHITE, lettering, pick_dingbat, pick_font, write
from .patterns import WORDS, anywhere, blotches, dots, motifs, poster, stripes, wires, woven
from .places import PLACE
from .textures import pick_texture

CARD_PATTERNS = [stripes, dots, wires, wires, blotches, motifs, woven, poster]
TITLES = [*WORDS, "TOP SECRET", "Security level", "COFFRE-FORT", "Strongbox Ltd.", "ENTER CODE", "Schliessfach"]


def _dial(chance: Chance, picture: Array, centre: paint.Point, radius: float, ink: Colour) -> None:
    if chance.maybe(0.6):
        paint.fill(picture, paint.polygon(centre, radius), chance.colour())
    paint.stroke(picture, paint.polygon(centre, radius), ink, chance.uniform(1, 4), closed=True)
    inner = chance.choice([0, 0.75, 0.75])
    for tip in paint.polygon((0, 0), radius, chance.choice([20, 12] if inner else [3, 5, 6, 8]), chance.angle()):
        paint.stroke(picture, [tip * inner + centre, tip * 1.05 + centre], ink, chance.choice([1, 2]))
    paint.fill(picture, paint.polygon(centre, radius * chance.uniform(0.1, 0.65)), chance.colour())


def ornament(chance: Chance, picture: Array, centre: paint.Point, paper: Colour) -> None:
    """A dial, lamps, a keypad, a handle, a chip, a sign or a word."""
    (x, y), radius, ink, pick = centre, PLACE * chance.uniform(0.25, 0.7), chance.colour(), chance.random()
    if pick < 0.3:
        _dial(chance, picture, centre, radius, ink)
    elif pick < 0.42:
        for step in range(chance.randint(1, 4)):
            paint.fill(picture, paint.polygon((x + step * radius * 0.6, y), radius / 5, 12), chance.colour())
    elif pick < 0.52:
        key = paint.rounded((x - radius / 2, y - radius / 2), radius * 0.36, radius * 0.36, chance.choice([0, 9]))
        for cell in np.ndindex(chance.randint(3, 4), chance.randint(2, 4)):
            paint.fill(picture, key + np.array(cell) * radius / 2, ink)
    elif pick < 0.6:
        paint.fill(picture, paint.rounded(centre, radius * 3, radius * chance.uniform(0.2, 1), 4), ink)
    elif pick < 0.64:
        draw_chip(chance, picture, centre, radius * 1.5)
    elif pick < 0.76:
        write(picture, pick_dingbat(chance), centre, radius * 1.3, ink)
    else:
        title(chance, picture, centre, paper)


def title(chance: Chance, picture: Array, centre: paint.Point, paper: Colour) -> None:
    words = lettering(chance.choice(TITLES), pick_font(chance))
    write(picture, words, centre, PLACE * chance.uniform(0.14, 0.38), chance.ink(paper, 30))


def backdrop(chance: Chance, width: int, height: int, paper: Colour) -> Array:
    picture, middle = paint.blank(width, height, paper), (width / 2, height / 2)
    strength = chance.uniform(0.1, 0.7)
    if chance.maybe(0.3):
        picture = cv2.addWeighted(pick_texture(chance, width, height), strength, picture, 1 - strength, 0)
    elif chance.maybe(0.6):
        chance.choice(CARD_PATTERNS)(chance, picture, lambda: mix(paper, chance.colour(), strength))
    if chance.maybe(0.3):
        y, depth, stripe = chance.uniform(0, height), chance.scale(8, 60), chance.colour()
        paint.fill(picture, paint.rounded((width / 2, y), width, depth), chance.colour())
        for x in range(0, width, 24) if depth < 25 else []:
            paint.stroke(picture, [(x, y + depth / 2), (x + depth, y - depth / 2)], stripe, 8)
    for _ in range(chance.randint(0, 2)):
        inset = chance.uniform(0, PLACE * 0.5)
        frame = paint.rounded(middle, width - inset, height - inset, chance.uniform(0, 16))
        paint.stroke(picture, frame, chance.colour(), chance.scale(1, 9), closed=True)
    if chance.maybe(0.15):
        y, rivet = chance.uniform(8, 18), chance.colour()
        for x in np.linspace(14, width - 14, chance.randint(2, 9)).tolist():
            paint.stroke(picture, paint.polygon((x, y), 4, 10), rivet, 2, closed=True)
    return picture


def weathered(chance: Chance, picture: Array) -> Array:
    """Scratches, stains, the haze of a sleeve and the sheen of a lamp."""
    height, width = picture.shape[:2]
    if chance.maybe(0.2):  # Art that is painted, not flat.
        grain = cv2.cvtColor(pick_texture(chance, width, height), cv2.COLOR_RGB2GRAY)
        picture = paint.shade(picture, 1 + (grain - grain.mean()) * chance.uniform(0.001, 0.004))
    if chance.maybe(0.2):
        for _ in range(chance.randint(2, 14)):
            path = np.cumsum(chance.noise(3, 2) * chance.scale(3, 30), 0) + anywhere(chance, picture)
            paint.stroke(picture, path, mix(WHITE, chance.colour(), 0.4), 1)
    if chance.maybe(0.12):
        stains = chance.clouds(width, height, chance.randint(4, 50), chance.randint(4, 50))
        paint.blend(picture, 0, 0, np.clip(stains - 0.7, 0, chance.uniform(0.15, 0.45)), chance.colour())
    if chance.maybe(0.3):
        sheen = chance.uniform(0.05, 0.45) + chance.clouds(width, height, chance.randint(2, 5), 2) * 0.17
        paint.blend(picture, 0, 0, np.clip(sheen, 0, 0.72), WHITE)
    return picture
