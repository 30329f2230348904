"""A table top that pieces are put on, one by one, and the labels of what it then shows."""

import math
from typing import Any

import cv2
import numpy as np

from . import paint
from .camera import Camera, box_around, rotation, warp
from .cards import PLACE, CardArt
from .chance import Array, Chance, Colour, hsv
from .dice import Die, Lamp, cast_shadow, draw_die

BLACK = (0, 0, 0)


def pose(spot: Array, turn: float, scale: float, picture: Array) -> Array:
    """From a flat picture's pixels to the table, with the picture's middle on `spot`."""
    matrix = rotation(turn) @ np.diag([scale, scale, 1])
    matrix[:2, 2] = spot - matrix[:2, :2] @ [picture.shape[1] / 2, picture.shape[0] / 2]
    return np.asarray(matrix)


class Table:
    def __init__(self, camera: Camera, lamp: Lamp, surface: Array, turn: float = 0) -> None:
        self.camera, self.lamp = camera, lamp
        homography = camera.plane() @ pose(np.zeros(2), turn, camera.field * 1.15 / surface.shape[1], surface)
        self.picture: Array = cv2.warpPerspective(
            surface, homography, (camera.width, camera.height), borderMode=cv2.BORDER_REFLECT
        )
        self.labels: dict[str, list[Any]] = {"dice": [], "cards": [], "decoys": [], "ignore": []}

    def colour_at(self, spot: Array) -> Colour:
        x, y = np.clip(warp(self.camera.plane(), spot), 0, (self.camera.width - 1, self.camera.height - 1)).astype(int)
        red, green, blue = self.picture[y, x].tolist()
        return (red, green, blue)

    def lay(self, art: CardArt, spot: Array, turn: float, place_mm: float, thickness: float = 1.5) -> Array:
        """Lays a card down and returns the homography from its artwork to the picture."""
        placed = pose(spot, turn, place_mm / PLACE, art.picture)
        paint.soft_shape(self.picture, warp(self.camera.plane() @ placed, art.outline), 2, BLACK, 0.5)
        for height in np.arange(0, thickness, 1.5):
            grey = 90 + height % 3 * 30
            paint.fill(
                self.picture, warp(self.camera.plane(height) @ placed, art.outline), (grey, grey * 0.95, grey * 0.85)
            )
        homography: Array = self.camera.plane(thickness) @ placed
        outline = warp(homography, art.outline)
        left, top = np.maximum(outline.min(0).astype(int) - 1, 0)
        right, bottom = np.minimum(outline.max(0).astype(int) + 2, (self.camera.width, self.camera.height))
        if right > left and bottom > top:
            shrink = PLACE / (place_mm * self.camera.pixels_per_mm)
            smooth = cv2.GaussianBlur(art.picture, (0, 0), 0.4 * shrink)
            shift = np.array([[1, 0, -left], [0, 1, -top], [0, 0, 1]])
            seen = cv2.warpPerspective(
                smooth, shift @ homography, (right - left, bottom - top), borderMode=cv2.BORDER_REPLICATE
            )
            mask = np.zeros(seen.shape[:2], np.uint8)
            paint.fill(mask, outline - (left, top), (255, 255, 255))
            paint.blend(self.picture, int(left), int(top), mask / np.float32(255), seen)
        return homography

    def lay_card(
        self, chance: Chance, art: CardArt, code: str, value: int, spot: Array, turn: float, place_mm: float
    ) -> None:
        homography = self.lay(art, spot, turn, place_mm)
        size, slip = PLACE * chance.uniform(0.46, 0.62), PLACE * chance.uniform(0.01, 0.09)
        for character, (x, y) in zip(code, art.places, strict=True):
            if character == "x":
                centre = (x + chance.gauss(0, slip), y + chance.gauss(0, slip))
                self._red_disc(chance, warp(homography, paint.polygon(centre, size)))

        def heading(point: paint.Point) -> float:
            start, end = warp(homography, np.array([point, (point[0] + 1, point[1])]))
            return round(math.atan2(end[1] - start[1], end[0] - start[0]), 3)

        self.labels["cards"].append({
            "code": code,
            "value": value,
            "digits": [box_around(warp(homography, paint.polygon(place, PLACE / 2))) for place in art.places],
            "values": [box_around(warp(homography, paint.polygon(centre, tall * 0.65))) for centre, tall in art.values],
            "headings": [heading(point) for point in art.places + [centre for centre, _ in art.values]],
        })  # fmt: skip

    def lay_marker(self, chance: Chance, spot: Array, radius: float) -> None:
        outline = warp(self.camera.plane(1), paint.polygon((spot[0], spot[1]), radius))
        self._red_disc(chance, outline)
        self.labels["decoys"].append(box_around(outline))

    def _red_disc(self, chance: Chance, outline: Array) -> None:
        """Red glass passes what is red beneath it, and adds a little glow of its own."""
        left, top = np.maximum(outline.min(0).astype(int) - 1, 0)
        right, bottom = np.maximum(outline.max(0).astype(int) + 2, 0)
        beneath = self.picture[top:bottom, left:right]
        if not beneath.size:
            return
        red = np.array(hsv(chance.uniform(-0.03, 0.02), chance.uniform(0.62, 0.95), chance.uniform(0.7, 1)))
        glow = chance.uniform(0.05, 0.45)
        tinted = (beneath * (red / 255 * (1 - glow)) + red * glow).astype(np.uint8)
        if chance.maybe(0.5):
            paint.stroke(tinted, outline - (left, top), tuple(red * chance.uniform(0.5, 1)), 2, closed=True)
        if chance.maybe(0.35):
            start = chance.randrange(20)
            paint.soft_shape(
                tinted,
                outline[start : start + chance.randint(4, 12)] - (left, top),
                1.5,
                (255, 240, 240),
                chance.uniform(0.2, 0.7),
            )
        mask = np.zeros(beneath.shape[:2], np.uint8)
        paint.fill(mask, outline - (left, top), (255, 255, 255))
        paint.blend(self.picture, int(left), int(top), mask / np.float32(255), tinted)

    def put_dice(self, chance: Chance, dice: list[Die]) -> None:
        for die in dice:
            cast_shadow(self.picture, self.camera, self.lamp, die)
        for die in sorted(dice, key=lambda die: float(die.spot[1])):
            self.labels["dice"].append(draw_die(chance, self.picture, self.camera, self.lamp, die))
        mask = np.zeros(self.picture.shape[:2], np.uint8)
        for x, y, width, height in (die["box"] for die in self.labels["dice"]):
            paint.fill(mask, paint.rounded((x + width / 2, y + height / 2), width, height, width / 3), (255, 255, 255))
        self.hide(mask, self.mark_boxes)

    @property
    def mark_boxes(self) -> list[list[float]]:
        return [box for card in self.labels["cards"] for box in card["digits"] + card["values"]]

    def hide(self, mask: Array, boxes: list[list[float]]) -> None:
        """What lies under the mask is labelled as neither there nor absent."""
        for box in boxes:
            x, y, width, height = (max(0, round(number)) for number in box)
            if mask[y : y + height, x : x + width].sum() > 0.12 * 255 * width * height:
                self.labels["ignore"].append(box)
