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
        grid = torch.stack(torch.meshgrid(steps, steps, indexing="xy"), 2).view(1, -1, 2)
        sources = _turned(grid, -self.turn) / self.zoom[:, None] + self.middle[:, None]
        sources = (sources * 2 / pictures.shape[1] - 1).view(-1, self.size, self.size, 2)
        return F.grid_sample(pictures.permute(0, 3, 1, 2).float(), sources, padding_mode="border", align_corners=False)


def each(values: Tensor) -> Tensor:
    """One value for each picture, or for each of its colours, in the shape of pictures."""
    return values.view(len(values), -1, 1, 1)


def recolour(pictures: Tensor, freely: Tensor) -> Tensor:
    """Only pictures without red markers or gold chips may be recoloured `freely`."""
    chances = Chances(pictures)
    saturation = torch.where(freely, chances.uniform(0, 1.3), chances.uniform(0.5, 1.3))
    pictures = pictures.lerp(pictures.mean(1, keepdim=True), each((1 - saturation) * chances.maybe(0.5)))
    for swapped in (pictures.roll(1, 1), pictures.roll(2, 1), pictures.flip(1)):
        pictures = torch.where(each(freely & chances.maybe(0.15)), swapped, pictures)
    lamp = torch.where(
        (freely & chances.maybe(0.08))[:, None], chances.scale(0.3, 1.3, 3), chances.scale(0.87, 1.15, 3)
    )
    pictures = pictures * each(lamp * chances.scale(0.6, 1.3, 1)) + each(chances.uniform(-15, 20))
    curve = torch.where(chances.maybe(0.4), chances.scale(0.6, 1.6), 1)
    return (pictures / 255).clamp(1e-4, 1) ** each(curve) * 255


def refocus(pictures: Tensor) -> Tensor:
    """Softer or sharper, and with another camera's noise."""
    chances = Chances(pictures)
    soft = F.avg_pool2d(pictures, 3, 1, 1, count_include_pad=False)
    pictures = pictures.lerp(soft, each(chances.uniform(-1.5, 0.6) * chances.maybe(0.6)))
    return (pictures + torch.randn_like(pictures) * each(chances.scale(0.5, 6) * chances.maybe(0.4))).clamp(0, 255)
