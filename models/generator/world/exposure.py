"""What light and a phone's camera do to a scene."""

import cv2
import numpy as np

from ..chance import Array, Chance, hsv


def _filmed(chance: Chance, picture: Array) -> Array:
    """As video leaves it: coarse blocks and smeared colour, smoothed over by the decoder."""
    _, packed = cv2.imencode(".jpg", picture[..., ::-1], [cv2.IMWRITE_JPEG_QUALITY, chance.randint(18, 60)])
    unpacked = cv2.imdecode(packed, cv2.IMREAD_COLOR_RGB)
    assert unpacked is not None
    return cv2.GaussianBlur(unpacked, (3, 3), chance.uniform(0.35, 0.6))


def coloured_light(chance: Chance, picture: Array) -> Array:
    """One or two coloured lamps, more than the camera's white balance undoes. Green ones are kept out of training."""
    height, width = picture.shape[:2]
    hues = [chance.uniform(0.45, 1.18), chance.uniform(0.03, 0.12)], [chance.uniform(0.22, 0.42), chance.random()]
    first, second = (np.array(hsv(chance.family(*hues), chance.uniform(0.35, 0.85), 1)) for _ in range(2))
    share = np.clip(chance.clouds(32, 24, 2, 2) + 0.5, 0, 1)[..., None] * chance.choice([0, 1])
    gain = (first + (second - first) * share) / 255 * chance.uniform(0.9, 1.4)
    return cv2.multiply(picture, cv2.resize(gain.astype(np.float32), (width, height)), dtype=cv2.CV_8U)


def expose(chance: Chance, picture: Array, pixels_per_mm: float) -> Array:
    height, width = picture.shape[:2]
    # A view from far off stays legible only if it is sharp.
    haze = float(np.clip(pixels_per_mm - 1.1, 0, 1.5))
    coarse = (width // 8, height // 8)
    light = 1 + chance.clouds(*coarse, 3, 3) * chance.uniform(0.02, 0.2)
    if chance.maybe(0.35):  # The shadow of a phone or a player.
        edge = np.clip((chance.clouds(*coarse, 4, 3) - 0.4) * chance.scale(1.5, 12), 0, 1)
        light *= 1 - edge * chance.uniform(0.25, 0.6)
    warmth = chance.gauss(0.04, 0.1)
    tint = np.array([1 + warmth, 1 + chance.gauss(0, 0.03), 1 - 1.5 * warmth]) * chance.choice(
        [1, 1.15, chance.uniform(0.4, 1.3), chance.uniform(0.7, 1.5)]
    )
    gain = cv2.resize((light[..., None] * tint).astype(np.float32), (width, height))
    picture = cv2.multiply(picture, gain, dtype=cv2.CV_8U)

    if chance.maybe(0.3):  # A lamp mirrored in a glossy table.
        glare = np.clip(chance.clouds(*coarse, 5, 4) - 0.6, 0, 1.2) * chance.uniform(40, 130)
        picture = cv2.add(
            picture, cv2.cvtColor(cv2.resize(glare.astype(np.uint8), (width, height)), cv2.COLOR_GRAY2RGB)
        )
    if chance.maybe(0.1 * haze):  # A shaking hand.
        streak = np.zeros((5, 5), np.float32)
        x, y = chance.randint(-2, 2), chance.randint(-2, 2)
        cv2.line(streak, (2 - x, 2 - y), (2 + x, 2 + y), (1,))
        picture = cv2.filter2D(picture, -1, streak / streak.sum())
    picture = cv2.GaussianBlur(picture, (0, 0), chance.scale(0.3, 0.6 + 0.55 * haze))
    if chance.maybe(min(0.4, 0.6 * haze)):
        picture = _filmed(chance, picture)
    if chance.maybe(0.3):  # The phone's own sharpening.
        picture = cv2.addWeighted(picture, 1.7, cv2.GaussianBlur(picture, (0, 0), 1.5), -0.7, 0)
    grain = np.tile(chance.noise(height // 4 + 1, width // 4 + 1, 3) * np.float32(chance.scale(0.5, 6)), (4, 4, 1))
    return cv2.add(picture, grain[:height, :width], dtype=cv2.CV_8U)
