"""Square views of a photo."""

import math

import cv2
import numpy as np

from generator.chance import Array


def view(middle: Array, zoom: Array, turn: float, size: int) -> Array:
    """The affine map that shows `middle` in the middle of a square picture, zoomed along x and y, then turned."""
    cos, sin = math.cos(turn), math.sin(turn)
    linear = np.array([[cos, -sin], [sin, cos]]) * zoom
    return np.column_stack([linear, size / 2 - linear @ middle])


def look(picture: Array, matrix: Array, size: int, border: int = cv2.BORDER_REPLICATE) -> Array:
    # Boxes count from a pixel's corner, OpenCV from its middle.
    shifted = matrix.copy()
    shifted[:, 2] += (matrix[:, :2].sum(1) - 1) / 2
    return cv2.warpAffine(picture, shifted, (size, size), borderMode=border)
