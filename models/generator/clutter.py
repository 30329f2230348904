"""Things on a table that are not part of the game."""

import numpy as np

from . import paint
from .camera import box_around, warp
from .chance import Array, Chance, hsv, mix
from .cutouts import paste_cutout
from .table import BLACK, Table


def put_trinket(chance: Chance, table: Table, spot: Array) -> None:
    """A coin, button, sweet, brick or pen, built up in slices."""
    radius, height, colour = chance.scale(5, 24), chance.scale(1.5, 16), chance.colour()
    shape = paint.polygon((0, 0), radius, chance.choice([3, 5, 6, 24, 24, 24]), chance.angle())
    shape = shape * (1, chance.choice([1, 1, chance.uniform(0.2, 0.8)]))
    if chance.maybe(0.25):
        shape *= np.array([[chance.uniform(0.5, 1.2)] for _ in shape])
    taper = chance.choice([0, chance.uniform(0, 0.8)])
    outlines = []
    paint.soft_shape(table.picture, warp(table.camera.plane(), shape * 1.1 + spot), 3, BLACK, 0.45)
    for level in np.linspace(0, 1, 8):
        outlines.append(warp(table.camera.plane(level * height), shape * (1 - taper * level**2) + spot))
        paint.fill(table.picture, outlines[-1], mix(BLACK, colour, 0.55 + 0.45 * level**2))
    top, pick = outlines[-1], chance.random()
    middle = top.mean(0)
    if pick < 0.3:
        paint.stroke(table.picture, (top - middle) * chance.uniform(0.4, 0.9) + middle, chance.colour(), 2, closed=True)
    elif pick < 0.6:
        paint.soft_shape(table.picture, (top - top[0]) * 0.25 + (top[0] + middle) / 2, 1, (255, 255, 255), 0.7)
    table.labels["decoys"].append(box_around(np.vstack(outlines)))


def put_thing(chance: Chance, table: Table, spot: Array) -> None:
    x, y = warp(table.camera.plane(), spot)
    size = chance.scale(16, 45) * table.camera.pixels_per_mm
    paste_cutout(chance, table.picture, (x, y), size, chance.uniform(0.2, 0.7))
    table.labels["decoys"].append(box_around(paint.rounded((x, y), size, size)))


def reach_in(chance: Chance, table: Table) -> None:
    """A hand comes in over the table."""
    height, width = table.picture.shape[:2]
    finger = table.camera.pixels_per_mm * chance.uniform(13, 20)
    palm = np.array([chance.uniform(0, width), chance.choice([0.05, 0.95]) * height])
    towards = np.arctan2(height / 2 - palm[1], width / 2 - palm[0]) + chance.gauss(0, 0.4)
    skin = hsv(chance.uniform(0.03, 0.08), chance.uniform(0.25, 0.6), chance.uniform(0.3, 0.98))
    mask = np.zeros((height, width), np.uint8)

    def limb(angle: float, length: float, thickness: float) -> None:
        ends = np.array([palm, palm + np.array([np.cos(angle), np.sin(angle)]) * length])
        paint.stroke(mask, ends, (255, 255, 255), thickness)
        for share in (1, 0.85, 0.6, 0.3):
            paint.stroke(table.picture, ends, mix(skin, BLACK, 0.35 * share**2), thickness * share)

    for spread in (-1, -0.36, -0.12, 0.12, 0.36):
        limb(towards + spread + chance.gauss(0, 0.06), finger * chance.uniform(4, 7), finger)
    limb(towards + np.pi, width, finger * 4.2)

    table.hide(mask, [die["box"] for die in table.labels["dice"]] + table.mark_boxes)
