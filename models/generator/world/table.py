"""A table top that pieces are put on, one by one, and the labels of what it then shows."""

import math
from typing import Any

import cv2
import numpy as np

from ..art import paint
from ..art.cards import CardArt
from ..art.places import PLACE
from ..chance import Array, Chance, Colour
from .camera import Camera, box_around, rotation, warp
from .dice import Die, die_solid, see_through
from .discs import Discs
from .lamps import Lamp
from .solids import Solid, behind, cast_shadow, draw_solid, trace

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
        self.labels: dict[str, list[Any]] = {
            name: [] for name in ("dice", "cards", "decoys", "tiles", "polyhedra", "ignore", "hidden")
        }

    def colour_at(self, spot: Array) -> Colour:
        x, y = np.clip(warp(self.camera.plane(), spot), 0, (self.camera.width - 1, self.camera.height - 1)).astype(int)
        red, green, blue = self.picture[y, x].tolist()
        return (red, green, blue)

    def lay(self, art: CardArt, spot: Array, turn: float, place_mm: float, thickness: float = 1.5) -> Array:
        """Lays a card down and returns the homography from its artwork to the picture."""
        placed = pose(spot, turn, place_mm / PLACE, art.picture)
        paint.soft_shape(self.picture, warp(self.camera.plane() @ placed, art.outline), 2, BLACK, 0.5)
        edge = 60 + art.picture[0, 0].mean() / 2
        for height in np.arange(0, thickness, 1.5):
            grey = edge + height % 3 * 30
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
    ) -> list[Array]:
        """Returns the spots of table that its places lie on."""
        homography = self.lay(art, spot, turn, place_mm)
        size, slip, discs = PLACE * chance.uniform(0.44, 0.66), PLACE * chance.scale(0.02, 0.13), Discs(chance)
        for character, place in zip(code, art.places, strict=True):
            if character == "x":
                x, y = place + np.clip(chance.noise(2), -1.8, 1.8) * slip
                discs.draw(chance, self.picture, warp(homography, paint.polygon((x, y), size)))
        self.labels["decoys"] += [
            box_around(warp(homography, paint.polygon(spot, PLACE / 2, 8))) for spot in art.decoys
        ]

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
        return list(warp(pose(spot, turn, place_mm / PLACE, art.picture), np.array(art.places)))

    def lay_marker(self, chance: Chance, discs: Discs, spot: Array, radius: float) -> None:
        outline = warp(self.camera.plane(1), paint.polygon((spot[0], spot[1]), radius))
        discs.draw(chance, self.picture, outline)
        if chance.maybe(0.3):
            self.labels["decoys"].append(box_around(outline))

    def _furthest_first(self, solids: list[Solid]) -> list[int]:
        """Casts their shadows, and gives the order in which to draw them."""
        for solid in solids:
            cast_shadow(self.picture, self.camera, self.lamp, solid)
        return sorted(range(len(solids)), key=lambda index: -math.dist(solids[index].centre, self.camera.eye))

    def put_solids(self, solids: list[Solid], label: str | None = None) -> None:
        for index in self._furthest_first(solids):
            hits = trace(self.camera, solids[index])
            draw_solid(self.picture, self.lamp, solids[index], hits)
            if label:
                self.labels[label].append(hits.box)

    def put_dice(self, chance: Chance, dice: list[Die]) -> None:
        solids = [die_solid(chance, die) for die in dice]
        for index in self._furthest_first(solids):
            die, hits = dice[index], trace(self.camera, solids[index])
            if die.style.clearness:
                see_through(chance, hits.colours, behind(self.picture, hits), die.style)
            draw_solid(self.picture, self.lamp, solids[index], hits, solids)
            self.labels["dice"].append({"face": die.face, "box": hits.box, "numeral": die.style.numerals is not None})
        mask = np.zeros(self.picture.shape[:2], np.uint8)
        for x, y, width, height in (die["box"] for die in self.labels["dice"]):
            paint.fill(mask, paint.rounded((x + width / 2, y + height / 2), width, height, width / 3), (255, 255, 255))
        self.hide(mask / np.float32(255), self.mark_boxes)

    @property
    def mark_boxes(self) -> list[list[float]]:
        return [box for card in self.labels["cards"] for box in card["digits"] + card["values"]]

    def hide(self, cover: Array, boxes: list[list[float]]) -> None:
        """What is partly covered is labelled as neither there nor absent. What is mostly covered is absent."""
        for box in boxes:
            x, y, width, height = box
            left, top, right, bottom = (
                max(0, round(edge))
                for edge in (x + 0.15 * width, y + 0.15 * height, x + 0.85 * width, y + 0.85 * height)
            )
            core = cover[top:bottom, left:right]
            if core.size and core.mean() > 0.2:
                self.labels["hidden" if core.mean() > 0.75 else "ignore"].append(box)
