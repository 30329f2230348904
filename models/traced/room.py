"""The table, the lamp and the camera."""

import math

from generator.chance import Chance, Colour, mix
from generator.world.camera import Camera

from .language import point, srgb, vector

CLOTHS: list[Colour] = [(25, 105, 60), (130, 25, 35), (35, 60, 120), (45, 45, 48), (225, 220, 205), (185, 160, 120)]
WOODS = [f"T_Wood{number}" for number in (1, 2, 6, 7, 10, 11, 14, 15, 19, 23, 25, 28, 31, 35)]
DAYLIGHT_TO_BULB = ((0.92, 0.97, 1.05), (1.1, 0.93, 0.72))
COLOURED = [(1.3, 0.6, 0.2), (1.3, 0.25, 0.2), (0.25, 0.45, 1.4), (0.35, 1.1, 0.35), (1.1, 0.3, 1.2), (0.3, 1, 1.1)]


def table(chance: Chance) -> str:
    cloth, pick = chance.choice(CLOTHS), chance.random()
    weave = "normal { bumps 0.6 scale 0.5 } finish { diffuse 0.8 }"
    if pick < 0.45:
        top = f"{chance.choice(WOODS)} finish {{ specular 0.2 reflection 0.04 }} scale 45 rotate x * 2 translate y * 30"
    elif pick < 0.6:
        stripes = f"color_map {{ [0.5 {srgb(cloth)}] [0.5 srgb 0.92] }}"
        both = " ".join(f"[gradient {axis} {stripes}]" for axis in "xz")
        top = f"pigment {{ average pigment_map {{ {both} }} scale {chance.scale(10, 50):.1f} }} {weave}"
    elif pick < 0.7:
        shades = f"[0.1 {srgb(mix(cloth, (0, 0, 0), 0.6))}] [0.7 {srgb(mix(cloth, (220, 220, 220), 0.7))}]"
        top = f"pigment {{ granite scale 50 color_map {{ {shades} }} }} finish {{ specular 0.4 reflection 0.08 }}"
    else:
        top = f"pigment {{ {srgb(cloth)} }} {weave}"
    return f"plane {{ y, 0 texture {{ {top} rotate y * {chance.uniform(0, 360):.0f} }} }}"


def lamp(chance: Chance, odd: bool) -> str:
    """An `odd` one is coloured, or bare and low in a dark room."""
    harsh = odd and chance.maybe(0.5)
    colour = chance.choice(COLOURED) if odd and not harsh else mix(*DAYLIGHT_TO_BULB, chance.random())
    rise, way = math.radians(chance.uniform(15, 40) if harsh else chance.uniform(40, 85)), chance.angle()
    place = vector(
        900 * part for part in (math.cos(rise) * math.cos(way), math.sin(rise), math.cos(rise) * math.sin(way))
    )
    power, room, width = (chance.uniform(1.2, 2.2), 0.06, 15) if harsh else (chance.uniform(0.4, 0.9), 0.35, 250)
    area = f"area_light x * {width}, z * {width}, 2, 2 jitter orient circular"
    return (
        f"light_source {{ {place} rgb {vector(colour)} * {power:.2f} {area} }}\n"
        f"background {{ rgb {vector(colour)} * {room} }}"
    )


def viewpoint(camera: Camera, lens: float) -> str:
    shape = f"right x up y * {camera.height / camera.width} direction z * {lens:.4f}"
    return f"camera {{ location {point(camera.eye)} {shape} look_at 0 }}"
