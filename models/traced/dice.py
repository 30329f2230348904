"""Dice as shops sell them: engraved and painted, in plain, pearly or see-through plastic."""

from dataclasses import dataclass
from pathlib import Path

from generator.art.faces import PIPS, Face
from generator.chance import Chance, Colour, mix

from .language import engraving, paint, pick_font, plastic, srgb

SIDE = 16
WHITE, BLACK, GOLD, RED = (240, 240, 235), (22, 22, 25), (225, 180, 70), (200, 30, 35)
BLUE, GREEN = (30, 70, 170), (20, 120, 70)
BODIES_AND_INKS: list[tuple[Colour, list[Colour]]] = [
    (WHITE, [BLACK, RED, BLUE, GREEN]),
    ((232, 220, 190), [BLACK, RED, (90, 50, 25)]),
    (BLACK, [WHITE, GOLD, (250, 70, 50), (70, 230, 110)]),
    (RED, [WHITE, GOLD]),
    (BLUE, [WHITE, GOLD]),
    (GREEN, [WHITE, GOLD]),
    ((95, 45, 140), [WHITE, GOLD]),
    ((245, 205, 40), [BLACK, RED]),
    ((240, 125, 30), [BLACK, WHITE]),
    ((165, 168, 175), [BLACK]),
]
OPPOSITE_TURNS = [("x * 0", "x * 180"), ("x * 90", "x * -90"), ("z * 90", "z * -90")]


@dataclass(frozen=True)
class Edition:
    body: str
    ink: Colour
    font: Path | None
    """Without one, the dice have pips."""
    print_size: float
    """From 0 to 1."""
    sixth: Face


def _material(chance: Chance, colour: Colour) -> str:
    pick = chance.random()
    if pick < 0.25:
        shades = f"[0.2 {srgb(mix(colour, BLACK, 0.3))}] [0.6 {srgb(colour)}] [1 {srgb(mix(colour, WHITE, 0.45))}]"
        return plastic(chance, f"marble turbulence 1.2 scale {chance.uniform(14, 36):.1f} color_map {{ {shades} }}")
    if pick < 0.45 and colour != BLACK:
        return plastic(chance, f"{srgb(colour)} filter {chance.uniform(0.4, 0.8):.2f}") + " interior { ior 1.5 }"
    return plastic(chance, srgb(colour))


def pick_edition(chance: Chance) -> Edition:
    colour, inks = chance.choice(BODIES_AND_INKS)
    cube = f"Round_Box_Merge(<-8, -8, -8>, <8, 8, 8>, {chance.uniform(0.5, 2.2):.2f})"
    shape = f"intersection {{ object {{ {cube} }} sphere {{ 0, {chance.choice([14, 14, 11.6, 11.2])} }} }}"
    font = pick_font(chance) if chance.maybe(0.75) else None
    sixth: Face = "chip" if font and chance.maybe(0.5) else 6
    return Edition(
        f"object {{ {shape} {_material(chance, colour)} }}", chance.choice(inks), font, chance.random(), sixth
    )


def _print(edition: Edition, number: int) -> str:
    """What is cut out of a face that lies round the origin."""
    if edition.font is None:
        radius = 1.35 + 0.45 * edition.print_size
        pips = (f"sphere {{ <{x * 4.1}, 0.45, {z * 4.1}>, {radius:.2f} }}" for x, z in PIPS[number])
        return f"union {{ {' '.join(pips)} {paint(edition.ink)} }}"
    if number == 6 and edition.sixth == "chip":
        legs = (
            f"box {{ <-5, -0.3, {at - 0.35}>, <5, 1, {at + 0.35}> rotate y * {turn} }}"
            for at in (-2.4, -0.8, 0.8, 2.4)
            for turn in (0, 90)
        )
        return f"union {{ box {{ <-3.5, -0.31, -3.5>, <3.5, 1, 3.5> }} {' '.join(legs)} {paint(GOLD)} }}"
    return f"object {{ {engraving(str(number), edition.font, 7 + 3.5 * edition.print_size)} {paint(edition.ink)} }}"


def die(chance: Chance, edition: Edition, top: int) -> str:
    """Round the origin. Opposite faces add up to seven."""
    sides = [chance.choice([low, 7 - low]) for low in chance.sample([1, 2, 3], 3) if low not in (top, 7 - top)]
    cuts = (
        f"object {{ {_print(edition, shown)} rotate y * {90 * chance.randrange(4)} translate y * 8 rotate {turn} }}"
        for number, turns in zip([top, *sides], OPPOSITE_TURNS, strict=True)
        for shown, turn in zip((number, 7 - number), turns, strict=True)
    )
    return f"difference {{ {edition.body} {' '.join(cuts)} bounded_by {{ box {{ -8.01, 8.01 }} }} }}"
