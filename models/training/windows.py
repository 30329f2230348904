"""Cuts what the finder learns from: patches of a photo, each with a list of what lies in it."""

import cv2
import numpy as np

from generator.chance import Array, Chance

from .cutting import look, view
from .folders import Photo, Piece
from .specs import KINDS
from .stock import Example

PATCH = 304
"""Larger than the window that is trained on, which leaves room to shift and turn that."""
MOST_BOXES = 72
IGNORED, TILE, NOTHING = range(len(KINDS), len(KINDS) + 3)
"""What else a box in the list may be."""
DIE_SIZES, DIE_SIZE_SHARES = [(10, 20), (20, 65), (65, 115)], [0.13, 0.73, 0.14]
"""In pixels of a patch. The reader looks for larger dice in a smaller copy of the picture."""


def boxes_in(photo: Photo, frame: Array, matrix: Array) -> Array:
    """A row for each box: its kind, its middle and size in the patch, and the middle of its code."""

    def row(piece: Piece) -> list[float]:
        shown = not piece.obscured and ((piece.box[:2] > 0) & (piece.box[:2] < frame)).all()
        code = piece.box[:2] if piece.code_middle is None else piece.code_middle
        return [KINDS.index(piece.kind) if shown else IGNORED, *piece.box, *code]

    others = [(IGNORED, box) for box in photo.ignored + photo.polyhedra] + [(TILE, box) for box in photo.tiles]
    rows = np.array([*map(row, photo.pieces), *([kind, *box, *box[:2]] for kind, box in others)]).reshape(-1, 7)
    for point in (rows[:, 1:3], rows[:, 5:]):
        point[:] = point @ matrix[:, :2].T + matrix[:, 2]
    rows[:, 3:5] = np.sqrt(rows[:, 3:5] ** 2 @ matrix[:, :2].T ** 2)
    nearest = rows[np.argsort(np.abs(rows[:, 1:3] - PATCH / 2).max(1))[:MOST_BOXES]]
    return np.vstack([nearest, np.tile([NOTHING, 0, 0, 1, 1, 0, 0], (MOST_BOXES - len(nearest), 1))]).astype(np.float32)


def _zoom(chance: Chance, piece: Piece | None, real: bool) -> Array:
    stretch = chance.scale(0.8, 1.25) if real else chance.scale(0.95, 1.05)
    if piece is None:
        zoom = chance.scale(0.6, 1.5) if real else chance.scale(0.45, 1.2)
    elif piece.kind == "die":
        size = chance.scale(*chance.choices(DIE_SIZES, DIE_SIZE_SHARES)[0])
        zoom = np.clip(size / piece.box[2:].max(), 0.35, 2)
    elif chance.maybe(0.25):  # As in the reader's closer look at a card, which undoes a low angle.
        return np.asarray(chance.scale(18, 26) / piece.box[2:] * (stretch, 1 / stretch))
    else:
        zoom = max(0.42, chance.scale(11.5, 38 if chance.maybe(0.15) else 27) / piece.box[2:].max())
    return np.array([zoom * stretch, zoom / stretch])


def cut_patch(chance: Chance, photo: Photo, picture: Array, real: bool) -> Example:
    """Real photos show only pips, which a mirror leaves alone."""
    frame = np.array(picture.shape[1::-1])
    pieces = [piece for piece in photo.pieces if piece.kind != "value"]
    piece = chance.choice(pieces) if pieces and chance.maybe(0.45 if photo.tiles else 0.85) else None
    zoom, middle = _zoom(chance, piece, real), frame * [chance.uniform(0.15, 0.85) for _ in "xy"]
    if not piece and (decoys := photo.tiles or photo.decoys):
        middle = chance.choice(decoys)[:2]
    if piece:
        margin = np.minimum(frame / 2, 0.35 * PATCH / zoom)
        middle = np.clip(piece.box[:2] + [chance.uniform(-80, 80) for _ in "xy"] / zoom, margin, frame - margin)
    matrix = view(middle, zoom * (-1 if real and chance.maybe(0.5) else 1, 1), chance.gauss(0, 0.08), PATCH)
    return look(picture, matrix, PATCH, cv2.BORDER_CONSTANT), boxes_in(photo, frame, matrix)
