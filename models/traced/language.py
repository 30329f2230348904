"""Pieces of POV-Ray's scene language. Its y points up and its z away from the camera; lengths are millimetres."""

import math
from collections.abc import Iterable
from pathlib import Path

from generator.art.glyphs import HELD_OUT_FAMILIES, find_fonts
from generator.chance import Array, Chance, Colour

PREAMBLE = """#version 3.7;
global_settings { assumed_gamma 1 max_trace_level 8 radiosity { count 40 error_bound 1 recursion_limit 1 } }
#include "colors.inc"
#include "woods.inc"
#include "shapes.inc"
#macro Engraving(Font, Text, Height)
  #local Glyphs = text { ttf Font Text 1, 0 }
  #local Size = Height / (max_extent(Glyphs).y - min_extent(Glyphs).y);
  object { Center_Object(Glyphs, x + y + z) scale <Size, Size, 0.6> rotate x * 90 }
#end
"""


def vector(numbers: Iterable[float]) -> str:
    return f"<{', '.join(f'{number:.4f}' for number in numbers)}>"


def srgb(colour: Colour) -> str:
    return f"srgb {vector(part / 255 for part in colour)}"


def point(spot: Array) -> str:
    """From the generator's camera, whose y points at the viewer and whose z points down."""
    return vector([spot[0], -spot[2], -spot[1]])


def laid(spot: Array, turn: float, height: float = 0) -> str:
    return f"rotate y * {math.degrees(turn):.2f} translate {vector([spot[0], height, -spot[1]])}"


def pick_font(chance: Chance) -> Path:
    """One that training never sees. POV-Ray reads only TrueType outlines."""
    fonts = [[font for font in find_fonts(family) if font.suffix == ".ttf"] for family in HELD_OUT_FAMILIES]
    return chance.choice(chance.choice([family for family in fonts if family]))


def engraving(text: str, font: Path, height: float) -> str:
    """Lies flat round the origin."""
    return f'Engraving("{font}", "{text}", {height:.2f})'


def plastic(chance: Chance, pigment: str) -> str:
    gloss = f"specular {chance.uniform(0.1, 0.7):.2f} roughness {chance.scale(0.003, 0.05):.3f}"
    return f"texture {{ pigment {{ {pigment} }} finish {{ diffuse 0.85 {gloss} reflection {{ 0.02, 0.2 }} }} }}"


def paint(colour: Colour) -> str:
    return f"texture {{ pigment {{ {srgb(colour)} }} finish {{ diffuse 0.85 }} }}"
