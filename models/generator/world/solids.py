"""Ray-traces convex things with rounded edges. Dice and decoys share this, so that only shape and print differ."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import cv2
import numpy as np

from ..art import paint
from ..chance import Array, Colour
from .camera import Camera, box_around
from .lamps import Lamp

RAYS = (44, 96)
"""Across a solid, at least and at most. Small ones are traced large and shrunk, which smooths their edges."""


@dataclass
class Side:
    normal: Array
    reach: float
    """Its distance from the solid's centre."""
    print: Callable[[], Array] | None = None
    """Draws its picture, as `engraved` gives it. A side that is turned away is never drawn."""
    axes: Array | None = None
    """Across and down its picture, in pixels for each millimetre."""


@dataclass
class Solid:
    """In the table's millimetres."""

    centre: Array
    sides: list[Side]
    corners: Array
    body: Colour
    rounding: float
    gloss: float
    relief: float = 0
    """How steeply its print is cut in."""
    ball: float = 1e3
    """The radius of a ball that cuts its corners off."""


@dataclass
class Hits:
    """Where a square grid of rays meets a solid. Vectors run down the first axis."""

    corner: Array
    size: Array
    """Of the part of the picture that the grid covers."""
    met: Array
    rays: Array
    points: Array
    normals: Array
    colours: Array
    """Red, green, blue and ink, row by row."""

    @property
    def box(self) -> list[float]:
        rows, columns = np.nonzero(self.met)
        ends = np.array([[columns.min(), rows.min()], [columns.max() + 1, rows.max() + 1]])
        return box_around(self.corner + ends * self.size / len(self.met))


def engraved(picture: Array, bare: Array) -> Array:
    """Adds a fourth channel, which says where the picture has ink."""
    ink = cv2.cvtColor(cv2.absdiff(picture, bare), cv2.COLOR_RGB2GRAY)
    return np.dstack([picture, cv2.convertScaleAbs(ink, alpha=8)])


def _length(vectors: Array) -> Array:
    return np.asarray(np.sqrt(np.einsum("ij,ij->j", vectors, vectors)) + 1e-6)


def _meet(solid: Solid, eye: Array, rays: Array) -> tuple[Array, Array, Array, Array]:
    """Which rays meet it, where from its centre, the normal there, and on which side."""
    normals = np.array([side.normal for side in solid.sides], np.float32)
    reaches = np.array([[side.reach] for side in solid.sides], np.float32)
    enter = ((reaches - normals @ eye) / np.minimum(normals @ rays, -1e-6) * (normals @ rays < 0)).max(0)
    nearest = -(eye * rays).sum(0)
    chord = solid.ball**2 - _length(eye + rays * nearest) ** 2
    on_ball = nearest - np.sqrt(np.maximum(chord, 0))
    points = eye + rays * np.maximum(enter, on_ball)
    for _ in range(5):
        heights = normals @ points - reaches
        outside = np.maximum(heights + solid.rounding, 0)
        distance = np.clip(_length(outside) - solid.rounding, 0, 50)
        points += rays * distance
    radius, slack = _length(points), 0.02 * reaches.max()
    met = (distance < slack) & (chord > 0) & (radius < solid.ball + slack)
    facing = np.where((on_ball > enter) & (radius > solid.ball - slack), points, normals.T @ outside)
    return met, points, facing / _length(facing), heights.argmax(0)


def trace(camera: Camera, solid: Solid) -> Hits:
    outline = camera.project(solid.corners)
    corner = np.floor(outline.min(0)).astype(int) - 1
    size = np.ceil(outline.max(0)).astype(int) + 1 - corner
    count = int(np.clip(size.max() * 1.15, *RAYS))
    steps = (np.arange(count) + 0.5) / count
    rays = camera.rays(np.stack(np.meshgrid(*(steps * size[i] + corner[i] for i in (0, 1)))).reshape(2, -1))
    met, points, normals, on = _meet(solid, (camera.eye - solid.centre).astype(np.float32)[:, None], rays)
    colours = np.full((count * count, 4), (*solid.body, 0), np.float32)
    for index, side in enumerate(solid.sides):
        if not side.print or side.axes is None or (shown := np.flatnonzero(met & (on == index))).size < count:
            continue
        picture = side.print()
        spots = side.axes @ points[:, shown] + np.array(picture.shape[1::-1])[:, None] / 2 - 0.5
        across, down = spots.astype(np.float32)[:, None]
        smooth = cv2.GaussianBlur(picture, (0, 0), max(0.6, 0.55 * max(picture.shape) / count))
        colours[shown] = cv2.remap(smooth, across, down, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE)[0]
        depth = cv2.blur(smooth[..., 3], (4, 4))
        for way, order in zip(side.axes, [(1, 0), (0, 1)], strict=True):
            slope = cv2.remap(cv2.Sobel(depth, cv2.CV_32F, *order), across, down, cv2.INTER_LINEAR)
            normals[:, shown] += (way / np.linalg.norm(way))[:, None] * slope * solid.relief / 500
    grid = met.reshape(count, count)
    return Hits(corner, size, grid, rays, points, normals / _length(normals), colours.reshape(count, count, 4))


def _ramp(values: Array, low: float, high: float) -> Array:
    return np.asarray(np.clip((values - low) / (high - low), 0, 1))


def _light(hits: Hits, solid: Solid, lamp: Lamp, others: Sequence[Solid], table: Array) -> Array:
    """How much red, green and blue falls on each point. The table and the `others` throw some back, and hide some."""
    normals, towards = hits.normals, lamp.towards.astype(np.float32)
    direct = _ramp(towards @ normals, -1.5 * lamp.softness, 1)
    height = -(hits.points[2] + np.float32(solid.centre[2]))
    room = 1 - 0.3 * (1 + normals[2]) * _ramp(height, 5, 0)
    for other in others:
        radius, apart = 1.15 * other.sides[0].reach, (other.centre - solid.centre).astype(np.float32)
        if other is solid or np.linalg.norm(apart) > 4 * radius:
            continue
        ways = apart[:, None] - hits.points
        far, ahead = _length(ways), towards @ ways
        room *= 1 - 0.8 * np.clip((ways * normals).sum(0) * radius**2 / far**3, 0, 1)
        beside = np.sqrt(np.maximum(far**2 - np.maximum(ahead, 0) ** 2, 0)) / radius
        direct *= _ramp(beside, 0.9 - 2 * lamp.softness, 1 + 2 * lamp.softness)
    from_below = ((1 + normals[2]) / 2)[:, None]
    ambient = lamp.ambient * room[:, None] * (1 - from_below * (0.65 - table / 300))
    return np.asarray(ambient + (lamp.power - lamp.ambient) * direct[:, None])


def _mirrored(hits: Hits, solid: Solid, lamp: Lamp) -> Array:
    facing = -(hits.rays * hits.normals).sum(0)
    bounce = hits.rays + 2 * facing * hits.normals
    glint = _ramp(lamp.towards.astype(np.float32) @ bounce, 0.8 + 0.15 * solid.gloss, 1) ** 3
    window = _ramp(lamp.window.astype(np.float32) @ bounce, 0.75 + 0.1 * solid.gloss, 0.9)
    # A level face would burn out as a whole, and players move a phone out of such glare.
    room = 0.3 + 2.5 * window + glint * np.where(hits.normals[2] < -0.98, 3 * lamp.power**3, 30)
    return np.asarray((0.04 + 0.3 * _ramp(facing, 1, 0) ** 5) * room * solid.gloss)


def behind(picture: Array, hits: Hits) -> Array:
    middle = np.clip(hits.corner + hits.size / 2, 0, picture.shape[1::-1])
    return cv2.resize(cv2.getRectSubPix(picture, hits.size.tolist(), middle.tolist()), hits.met.shape)


def draw_solid(picture: Array, lamp: Lamp, solid: Solid, hits: Hits, others: Sequence[Solid] = ()) -> None:
    table = np.array(cv2.mean(behind(picture, hits))[:3], np.float32)
    lit = hits.colours[..., :3].reshape(-1, 3) * _light(hits, solid, lamp, others, table) ** lamp.contrast
    colours = np.sqrt(lit**2 + 255**2 * _mirrored(hits, solid, lamp)[:, None]).reshape(*hits.met.shape, 3)
    smoothing = cv2.INTER_AREA if hits.size.max() < len(hits.met) else cv2.INTER_LINEAR
    mask = hits.met.astype(np.float32)
    cover = cv2.resize(mask, hits.size.tolist(), interpolation=smoothing)
    body = cv2.resize(colours.astype(np.float32) * mask[..., None], hits.size.tolist(), interpolation=smoothing)
    body = cv2.convertScaleAbs(body / np.maximum(cover, 0.01)[..., None])
    paint.blend(picture, int(hits.corner[0]), int(hits.corner[1]), cover, body)


def cast_shadow(picture: Array, camera: Camera, lamp: Lamp, solid: Solid) -> None:
    """The lamp's, and the darkness right under the solid."""
    corners = (solid.corners - solid.centre) * (0.92, 0.92, 1) + solid.centre
    fallen = camera.project(corners - corners[:, 2:] / lamp.towards[2] * lamp.towards)
    tall = -corners[:, 2].min() * camera.pixels_per_mm
    under = camera.project(corners * (1, 1, 0))
    for points, softness, depth in ((fallen, lamp.softness, lamp.shade), (under, 0.08, 0.45 * lamp.contrast)):
        outline = cv2.convexHull(points.astype(np.float32))[:, 0]
        paint.soft_shape(picture, outline, tall * softness, (0, 0, 0), depth)
