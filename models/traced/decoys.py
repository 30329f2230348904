"""Other games' pieces that carry a digit or pips."""

import numpy as np

from generator.art.faces import PIPS
from generator.chance import Chance

from .dice import BODIES_AND_INKS
from .language import engraving, laid, paint, pick_font, plastic, srgb

SIZES = {
    "tile": (26, 36, 5),
    "square": (19, 19, 4),
    "key": (17, 17, 8),
    "counter": (22, 22, 3),
    "domino": (22, 44, 7),
}
"""Across, along and high."""


def _body(kind: str) -> str:
    across, along, high = SIZES[kind]
    if kind == "counter":
        return f"cylinder {{ 0, y * {high}, {across / 2} }}"
    corners = f"<{-across / 2}, 0, {-along / 2}>, <{across / 2}, {high}, {along / 2}>"
    block = f"object {{ Round_Box_Merge({corners}, 1) }}"
    slopes = (f"plane {{ x, 0 rotate z * 14 translate x * 8.5 rotate y * {90 * side} }}" for side in range(4))
    return f"intersection {{ {block} {' '.join(slopes)} }}" if kind == "key" else block


def decoys(chance: Chance) -> str:
    """Up to nine of one kind, lined up or strewn about."""
    kind, font, (colour, inks) = chance.choice(list(SIZES)), pick_font(chance), chance.choice(BODIES_AND_INKS)
    (across, along, high), material, tidy = SIZES[kind], plastic(chance, srgb(colour)), chance.maybe(0.5)
    steps = np.array([across + 1, along + 1]) if tidy else np.full(2, np.hypot(across, along) + 6)

    def piece(cell: int) -> str:
        if kind == "domino":
            spots = [(x * 6, z * 6 + half) for half in (-11, 11) for x, z in PIPS[chance.randint(1, 6)]]
            pips = " ".join(f"sphere {{ <{x}, 0.6, {z}>, 2.1 }}" for x, z in spots)
            cut = f"{pips} box {{ <-9, -0.3, -0.4>, <9, 1, 0.4> }}"
        else:
            cut = engraving(str(chance.randint(1, 6)), font, across * (0.35 if kind == "key" else 0.55))
        spot = (np.array(divmod(cell, 3)) - 1) * steps + (0 if tidy else chance.noise(2) * 2)
        painted = f"union {{ {cut} translate y * {high} {paint(chance.choice(inks))} }}"
        lie = laid(spot, 0 if tidy else chance.angle())
        return f"difference {{ object {{ {_body(kind)} {material} }} {painted} {lie} }}"

    return "\n".join(piece(cell) for cell in chance.sample(range(9), chance.randint(3, 9)))
