"""Changes of view and colour that leave a label true, for a whole batch on the trainer's device."""

import math
from dataclasses import dataclass

import torch
from torch import Tensor
from torch.nn import functional as F


class Chances:
    """One number for each picture of a batch."""

    def __init__(self, batch: Tensor) -> None:
        self.count, self.device = len(batch), batch.device

    def uniform(self, low: float, high: float, *shape: int) -> Tensor:
        return low + (high - low) * torch.rand(self.count, *shape, device=self.device)

    def scale(self, low: float, high: float, *shape: int) -> Tensor:
        return self.uniform(math.log(low), math.log(high), *shape).exp()

    def gauss(self, spread: float, *shape: int) -> Tensor:
        return spread * torch.randn(self.count, *shape, device=self.device)

    def maybe(self, probability: float) -> Tensor:
        return self.uniform(0, 1) < probability

    def quarters(self) -> Tensor:
        return self.uniform(0, 4).floor() * math.pi / 2


def _turned(points: Tensor, turn: Tensor) -> Tensor:
    (x, y), cos, sin = points.unbind(2), turn.cos()[:, None], turn.sin()[:, None]
    return torch.stack([x * cos - y * sin, x * sin + y * cos], 2)


@dataclass
class Views:
    """Each shows its `middle` in the middle of a square of `size`, zoomed along x and y, then turned."""

    middle: Tensor
    zoom: Tensor
    turn: Tensor
    size: int

    def points(self, points: Tensor) -> Tensor:
        return _turned((points - self.middle[:, None]) * self.zoom[:, None], self.turn) + self.size / 2

    def sizes(self, sizes: Tensor) -> Tensor:
        squares, share = (sizes * self.zoom[:, None]) ** 2, self.turn.sin()[:, None, None] ** 2
        return squares.lerp(squares.flip(2), share).sqrt()

    def look(self, pictures: Tensor) -> Tensor:
        """Takes bytes with the colours last, and gives numbers with the colours first."""
        steps = torch.arange(self.size, device=pictures.device) + (1 - self.size) / 2
        axes = torch.eye(2, device=pictures.device)[None]
        across, down = (_turned(axes, -self.turn) / self.zoom[:, None] * 2 / pictures.shape[1]).unbind(1)
        first_row = (self.middle * 2 / pictures.shape[1] - 1)[:, None] + steps[:, None] * across[:, None]
        sources = first_row[:, None] + (steps[:, None] * down[:, None])[:, :, None]
        return F.grid_sample(pictures.permute(0, 3, 1, 2).float(), sources, padding_mode="border", align_corners=False)


def each(values: Tensor) -> Tensor:
    """One value for each picture, or for each of its colours, in the shape of pictures."""
    return values.view(len(values), -1, 1, 1)


def _colour_mixes(chances: Chances, freely: Tensor) -> Tensor:
    """A matrix for each picture, which fades its colours, swaps them and lights them."""
    saturation = torch.where(freely, chances.uniform(0, 1.3), chances.uniform(0.5, 1.3))
    same = torch.eye(3, device=chances.device)
    mixes = same + (1 / 3 - same) * ((1 - saturation) * chances.maybe(0.5))[:, None, None]
    for swapped in (mixes.roll(1, 1), mixes.roll(2, 1), mixes.flip(1)):
        mixes = torch.where((freely & chances.maybe(0.15))[:, None, None], swapped, mixes)
    coloured = (freely & chances.maybe(0.08))[:, None]
    lamp = torch.where(coloured, chances.scale(0.3, 1.3, 3), chances.scale(0.87, 1.15, 3))
    return mixes * (lamp * chances.scale(0.6, 1.3, 1))[..., None]


def recolour(pictures: Tensor, freely: Tensor) -> Tensor:
    """Only pictures without red markers or gold chips may be recoloured `freely`."""
    chances = Chances(pictures)
    lit = torch.baddbmm(chances.uniform(-15, 20, 1, 1) / 255, _colour_mixes(chances, freely) / 255, pictures.flatten(2))
    curve = torch.where(chances.maybe(0.4), chances.scale(0.6, 1.6), 1)
    return lit.view_as(pictures).clamp_(1e-4, 1).log_().mul_(each(curve)).exp_().mul_(255)


def refocus(pictures: Tensor) -> Tensor:
    """Softer or sharper, and with another camera's noise. All share one grain, since random numbers are slow."""
    chances, wider = Chances(pictures), F.pad(pictures, (1, 1, 1, 1), "replicate")
    rows = (wider[:, :, :-2] + wider[:, :, 2:]).add_(wider[:, :, 1:-1])
    soft = (rows[..., :-2] + rows[..., 2:]).add_(rows[..., 1:-1]).div_(9)
    pictures = pictures.lerp(soft, each(chances.uniform(-1.5, 0.6) * chances.maybe(0.6)))
    return pictures.addcmul_(torch.randn_like(pictures[0]), each(chances.scale(0.5, 6) * chances.maybe(0.4))).clamp_(
        0, 255
    )
