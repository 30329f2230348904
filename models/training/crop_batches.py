"""Batches of crops for the two classifiers, and their losses."""

import math
from dataclasses import dataclass

import torch
from torch import Tensor
from torch.nn import functional as F

from .augment import Chances, Views, each, recolour, refocus
from .crops import CONTEXTS
from .specs import ADDED_SPREAD, BOX_GAIN, CROP_MARGIN, CROP_SIZES, FACES, HEADINGS, MARKS

NONE = 0
"""The first class of both classifiers."""


@dataclass
class FaceTargets:
    classes: Tensor
    boxes: Tensor
    boxed: Tensor
    """Whether its box is true enough to learn from."""


@dataclass
class MarkTargets:
    classes: Tensor
    headings: Tensor
    boxes: Tensor


def standardise(crops: Tensor) -> Tensor:
    """Each crop by its own mean and spread, so that light matters less. The app does the same."""
    centred = crops - crops.mean((1, 2, 3), keepdim=True)
    return centred / (centred.square().mean((1, 2, 3), keepdim=True).sqrt() + ADDED_SPREAD)


def _views(task: str, stored: Tensor, real: Tensor, larger: Tensor, slip: Tensor, turn: Tensor) -> Views:
    """Each shows its piece `larger` than it should, and off the middle by about `slip` of its size."""
    chances, size, piece = Chances(stored), CROP_SIZES[task], stored.shape[1] / CONTEXTS[task]
    stretch = torch.where(real, chances.scale(0.82, 1.22), chances.scale(0.92, 1.08))
    # Real photos show only pips, which a mirror leaves alone.
    zoom = torch.stack([torch.where(real & chances.maybe(0.5), -stretch, stretch), 1 / stretch], 1)
    middle = stored.shape[1] / 2 + chances.gauss(piece, 2) * slip[:, None]
    return Views(middle, zoom * larger[:, None] * size / (piece * CROP_MARGIN), turn, size)


def _boxes(stored: Tensor, views: Views, larger: Tensor) -> Tensor:
    """Where each piece lies in its view, as the networks give it."""
    middles = torch.full((len(stored), 1, 2), stored.shape[1] / 2, device=stored.device)
    shift = views.points(middles)[:, 0] / views.size - 0.5
    return torch.cat([shift * CROP_MARGIN, larger.log()[:, None]], 1) * BOX_GAIN


def faces_batch(stored: Tensor, labels: Tensor) -> tuple[Tensor, FaceTargets]:
    chances, classes, real, overhead = Chances(stored), labels[:, 0].long(), labels[:, 2] > 0, labels[:, 3] > 0
    turn = torch.where(overhead | (classes == NONE), chances.uniform(0, math.tau), chances.gauss(0.16))
    # The finder may box only the top of a faint die, or a part of its neighbour too.
    loose = chances.maybe(0.2) & (classes != NONE)
    larger = torch.where(loose, chances.scale(0.67, 1.55), chances.scale(0.78, 1.2))
    views = _views("faces", stored, real, larger, torch.where(loose, 0.11, chances.uniform(0.02, 0.07)), turn)
    crops = refocus(recolour(views.look(stored), classes != FACES.index("chip")))
    # The public photos from above have loose boxes, and a foreign piece may be half a domino.
    boxed = ~overhead & (classes != NONE) & (classes != FACES.index("foreign"))
    targets = FaceTargets(classes, _boxes(stored, views, larger), boxed)
    return standardise(torch.where(each(real & chances.maybe(0.2)), 255 - crops, crops)), targets


def marks_batch(stored: Tensor, labels: Tensor) -> tuple[Tensor, MarkTargets]:
    chances, classes, heading, real = Chances(stored), labels[:, 0].long(), labels[:, 1], labels[:, 2] > 0
    # The finder boxes a value loosely: often its whole badge, or with its unit.
    loose = torch.where(classes >= MARKS.index("value2"), chances.maybe(0.6), chances.maybe(0.15))
    larger = torch.where(loose, chances.scale(0.62, 1.25), chances.scale(0.85, 1.17))
    # Most cards lie square, or are looked at so.
    square = chances.quarters() - heading + chances.gauss(0.15)
    turn = torch.where(chances.maybe(0.7), square, chances.uniform(0, math.tau))
    views = _views("marks", stored, real, larger, torch.where(loose, 0.16, 0.05), turn)
    crops = refocus(recolour(views.look(stored), torch.zeros_like(real)))
    return standardise(crops), MarkTargets(classes, heading + turn, _boxes(stored, views, larger))


def _box_loss(boxes: Tensor, true: Tensor) -> Tensor:
    return 0.2 * F.smooth_l1_loss(boxes, true, reduction="none", beta=0.2).sum(1)


def faces_loss(outputs: dict[str, Tensor], targets: FaceTargets) -> Tensor:
    classes, boxes = outputs["scores"].float().flatten(1).tensor_split([len(FACES)], 1)
    placed = (_box_loss(boxes, targets.boxes) * targets.boxed).mean()
    return F.cross_entropy(classes, targets.classes, label_smoothing=0.002) + placed


def marks_loss(outputs: dict[str, Tensor], targets: MarkTargets) -> Tensor:
    classes, headings, boxes = outputs["scores"].float().flatten(1).tensor_split([len(MARKS), len(MARKS) + HEADINGS], 1)
    bins = torch.arange(HEADINGS, device=classes.device) * math.tau / HEADINGS
    turned = F.cross_entropy(headings, (12 * (bins - targets.headings[:, None]).cos()).softmax(1), reduction="none")
    placed = ((0.3 * turned + _box_loss(boxes, targets.boxes)) * (targets.classes != NONE)).mean()
    return F.cross_entropy(classes, targets.classes, label_smoothing=0.002) + placed
