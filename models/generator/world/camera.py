"""A pinhole camera over a table. The table is in millimetres: x right, y towards the camera, z down."""

import math

import numpy as np

from ..chance import Array


def rotation(angle: float) -> Array:
    """About the table's vertical."""
    cos, sin = math.cos(angle), math.sin(angle)
    return np.array([[cos, -sin, 0], [sin, cos, 0], [0, 0, 1]])


class Camera:
    def __init__(self, size: tuple[int, int], field: float, tilt: float, roll: float = 0, lens: float = 0.9) -> None:
        """`field` is the width of table in view; `lens` is the focal length in picture widths."""
        self.width, self.height = size
        self.field = field
        self.pixels_per_mm = self.width / field
        cos, sin = math.cos(tilt), math.sin(tilt)
        axes = rotation(roll) @ np.array([[1, 0, 0], [0, cos, sin], [0, -sin, cos]])
        focal = lens * self.width
        inner = np.array([[focal, 0, self.width / 2], [0, focal, self.height / 2], [0, 0, 1]])
        self._matrix: Array = inner @ np.column_stack([axes, [0, 0, lens * field]])
        self.eye: Array = -axes[2] * lens * field

    def project(self, points: Array) -> Array:
        seen = points @ self._matrix[:, :3].T + self._matrix[:, 3]
        return np.asarray(seen[..., :2] / np.maximum(seen[..., 2:], 1))

    def rays(self, pixels: Array) -> Array:
        """Unit vectors from the eye through these points of the picture. Both run down the first axis."""
        rays = np.linalg.inv(self._matrix[:, :3]) @ np.vstack([pixels, np.ones(pixels.shape[1])])
        return np.asarray(rays / np.linalg.norm(rays, axis=0), np.float32)

    def plane(self, height: float = 0) -> Array:
        """The homography from a level plane above the table to the picture."""
        return np.column_stack([self._matrix[:, :2], self._matrix[:, 3] - height * self._matrix[:, 2]])

    def sees(self, spot: Array) -> bool:
        x, y = warp(self.plane(), spot)
        return bool(0 <= x <= self.width and 0 <= y <= self.height)

    def under(self, x: float, y: float) -> Array:
        """The spot of table seen at a share of the picture's width and height."""
        spot = np.linalg.solve(self.plane(), [x * self.width, y * self.height, 1])
        return np.asarray(spot[:2] / spot[2])


def warp(homography: Array, points: Array) -> Array:
    seen = points @ homography[:, :2].T + homography[:, 2]
    return np.asarray(seen[..., :2] / np.maximum(seen[..., 2:], 1e-3))


def box_around(points: Array) -> list[float]:
    low, high = points.min(0), points.max(0)
    return [round(float(number), 1) for number in (*low, *(high - low))]
