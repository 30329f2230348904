"""Windows on patches, with the finder's targets and loss."""

from dataclasses import dataclass

import torch
from torch import Tensor
from torch.nn import functional as F

from .augment import Chances, Views, recolour, refocus
from .specs import KINDS, LENGTH_UNIT, PIXEL_OFFSET, PIXEL_SPREAD, STRIDE
from .windows import IGNORED, PATCH, TILE

WINDOW = 256
DIE_WEIGHT, TILE_WEIGHT = 2.5, 0.4


@dataclass
class Targets:
    """For each cell."""

    heat: Tensor
    geometry: Tensor
    box_weight: Tensor
    code_weight: Tensor
    counted: Tensor
    tiled: Tensor


def as_input(pictures: Tensor) -> Tensor:
    return (pictures - PIXEL_OFFSET) / PIXEL_SPREAD


def _in_window(points: Tensor) -> Tensor:
    return ((points > 0) & (points < WINDOW)).all(2)


def finder_targets(boxes: Tensor, views: Views) -> Targets:
    middles, sizes, codes = views.points(boxes[..., 1:3]), views.sizes(boxes[..., 3:5]), views.points(boxes[..., 5:])
    kinds = torch.where((boxes[..., 0] < IGNORED) & ~_in_window(middles), IGNORED, boxes[..., 0])
    steps = (torch.arange(WINDOW // STRIDE, device=boxes.device) + 0.5) * STRIDE
    away = (steps - middles[..., None]) / (sizes / 6).clamp(min=3)[..., None]
    slopes = (-away.square().clamp(max=40) / 2).exp()
    peaks = torch.where(kinds < IGNORED, slopes.amax(3).prod(2), 1)
    bells = slopes[:, :, 1, :, None] * slopes[:, :, 0, None, :] / peaks[..., None, None]

    def heat_of(kind: int) -> Tensor:
        return (bells * (kinds == kind)[..., None, None]).amax(1)

    hottest, owners = (bells * (kinds < IGNORED)[..., None, None]).max(1)
    coded = (kinds != KINDS.index("die")) & _in_window(codes)
    facts = torch.cat([middles, sizes, codes, (bells * (bells > 0.2)).sum((2, 3))[..., None], coded[..., None]], 2)
    owned = facts.mT.gather(2, owners.flatten(1)[:, None].expand(-1, facts.shape[2], -1))
    middle, size, code, total, has_code = torch.split(owned.view(len(boxes), -1, *owners.shape[1:]), [2, 2, 2, 1, 1], 1)
    cells = torch.stack(torch.meshgrid(steps, steps, indexing="xy"))
    weight = hottest * (hottest > 0.2) / total[:, 0].clamp(min=1)
    return Targets(
        heat=torch.stack([heat_of(kind) for kind in range(len(KINDS))], 1),
        geometry=torch.cat(
            [(middle - cells) / LENGTH_UNIT, (size / LENGTH_UNIT).log(), (code - cells) / LENGTH_UNIT], 1
        ),
        box_weight=weight,
        code_weight=weight * has_code[:, 0],
        # A die counts even where the place that it lies on does not.
        counted=(heat_of(IGNORED) <= 0.05) | (hottest > 0.2),
        tiled=heat_of(TILE) > 0.02,
    )


def finder_batch(patches: Tensor, boxes: Tensor) -> tuple[Tensor, Targets]:
    chances, room = Chances(patches), (PATCH - WINDOW) / 2
    # Half of the windows keep their pixels, since resampling softens them and a camera's may be crisp.
    resampled = chances.maybe(0.5)
    zoom = torch.where(resampled[:, None], chances.scale(0.9, 1.2, 1) * chances.scale(0.95, 1.05, 2), 1)
    turn = chances.gauss(0.1) * resampled + chances.quarters() * chances.maybe(0.3)
    views = Views(PATCH / 2 + chances.uniform(-room, room, 2).round(), zoom, turn, WINDOW)
    only_dice = ((boxes[..., 0] == KINDS.index("die")) | (boxes[..., 0] >= IGNORED)).all(1)
    return as_input(refocus(recolour(views.look(patches), only_dice))), finder_targets(boxes, views)


def finder_loss(outputs: dict[str, Tensor], targets: Targets) -> Tensor:
    scores, geometry = outputs["cells"].float().tensor_split([len(KINDS)], 1)
    heat = targets.heat
    focal = F.binary_cross_entropy_with_logits(scores, heat, reduction="none") * (scores.sigmoid() - heat) ** 2
    # A missed die costs a turn, and places far outnumber dice.
    weights = 1 + (DIE_WEIGHT - 1) * (heat[:, 0] > 0.2)
    # A row of number tiles looks too much like a code to be learned as none, and a tile much like a die from above.
    tiled = targets.tiled & (heat[:, 0] < 0.05)
    focal = focal[:, 0] * torch.where(tiled, TILE_WEIGHT, DIE_WEIGHT) + focal[:, 1:].sum(1) * ~tiled
    error = (geometry - targets.geometry).abs()
    boxes = (2 * error[:, :2].sum(1) + error[:, 2:4].sum(1)) * targets.box_weight * weights
    codes = error[:, 4:].sum(1) * targets.code_weight
    return (2 * (focal * targets.counted).sum() + 0.7 * boxes.sum() + 0.7 * codes.sum()) / (len(heat) * 6)
