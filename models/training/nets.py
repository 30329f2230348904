"""The networks. Plain convolutions throughout: they do the most per millisecond in WASM."""

from collections.abc import Callable
from pathlib import Path

import torch
from torch import Tensor, nn
from torch.nn import functional as F

from .specs import BOX_OUTPUTS, FACES, GEOMETRY, HEADINGS, KINDS, MARKS

MODELS = Path(__file__).parent.parent
"""The shipped weights lie here, in a folder for each network."""


class Conv(nn.Module):
    """Convolution, batch norm and ReLU. The weight is kept as a matrix, which is what Muon optimises."""

    def __init__(self, inputs: int, outputs: int, kernel: int = 3, stride: int = 1) -> None:
        super().__init__()
        self.shape, self.stride, self.padding = (outputs, kernel, kernel, inputs), stride, min(1, kernel // 2)
        self.weight = nn.Parameter(nn.init.kaiming_normal_(torch.empty(outputs, kernel * kernel * inputs)))
        self.norm = nn.BatchNorm2d(outputs)

    def forward(self, x: Tensor) -> Tensor:
        kernel = self.weight.view(self.shape).permute(0, 3, 1, 2)
        return F.relu(self.norm(F.conv2d(x, kernel, None, self.stride, self.padding)))


class Residual(nn.Module):
    def __init__(self, width: int, depth: int = 1) -> None:
        super().__init__()
        self.branch = nn.Sequential(*(Conv(width, width) for _ in range(depth)))

    def forward(self, x: Tensor) -> Tensor:
        return x + self.branch(x)  # type: ignore[no-any-return]


class Finder(nn.Module):
    """For each 8 by 8 cell: a score per kind, the way to the piece's middle, its size, and the way to its code."""

    def __init__(self) -> None:
        super().__init__()
        self.fine = nn.Sequential(Conv(3, 16, 6, 4), Conv(16, 48, 3, 2), Conv(48, 32))
        self.middle = nn.Sequential(Conv(32, 64, 3, 2), Residual(64))
        self.coarse = nn.Sequential(Conv(64, 64, 3, 2), Residual(64), Residual(64, 2))
        self.join_middle = Conv(64, 32)
        self.join_fine = Conv(32, 32)
        self.up = nn.Upsample(scale_factor=2)
        self.head = nn.Conv2d(32, len(KINDS) + len(GEOMETRY), 1)
        assert self.head.bias is not None
        nn.init.constant_(self.head.bias[: len(KINDS)], -4)

    def forward(self, picture: Tensor) -> dict[str, Tensor]:
        fine = self.fine(picture)
        middle = self.middle(fine)
        middle = self.join_middle(middle + self.up(self.coarse(middle)))
        return {"cells": self.head(self.join_fine(fine + self.up(middle)))}


class Classifier(nn.Module):
    def __init__(self, body: nn.Module, width: int, outputs: int) -> None:
        super().__init__()
        self.body, self.pool, self.head = body, nn.AdaptiveAvgPool2d(1), nn.Conv2d(width, outputs, 1)

    def forward(self, crops: Tensor) -> dict[str, Tensor]:
        embedding = self.pool(self.body(crops))
        return {"scores": self.head(embedding), "embedding": embedding}


def faces_net() -> Classifier:
    """A die's top face, and where the die lies."""
    body = nn.Sequential(
        Conv(3, 32, 4, 2), Residual(32), Conv(32, 64, 3, 2), Residual(64, 2),
        Conv(64, 96, 3, 2), Residual(96), Residual(96), Conv(96, 192, 1),
    )  # fmt: skip
    return Classifier(body, 192, len(FACES) + BOX_OUTPUTS)


def marks_net() -> Classifier:
    """A card's digit, marker or value, the direction in which it reads and where it lies."""
    body = nn.Sequential(
        Conv(3, 32, 4, 2), Residual(32), Conv(32, 48, 3, 2), Residual(48), Residual(48),
        Conv(48, 80, 3, 2), Residual(80), Residual(80), Conv(80, 128, 1),
    )  # fmt: skip
    return Classifier(body, 128, len(MARKS) + HEADINGS + BOX_OUTPUTS)


def quick_marks_net() -> Classifier:
    """The same for a fifth of the work. In a video it has the first word, and `marks_net` reads what it doubts."""
    body = nn.Sequential(
        Conv(3, 16, 4, 2), Conv(16, 24, 3, 2), Residual(24),
        Conv(24, 48, 3, 2), Residual(48), Residual(48), Conv(48, 64, 1),
    )  # fmt: skip
    return Classifier(body, 64, len(MARKS) + HEADINGS + BOX_OUTPUTS)


NETS: dict[str, Callable[[], nn.Module]] = {
    "finder": Finder,
    "faces": faces_net,
    "marks": marks_net,
    "quick-marks": quick_marks_net,
}


def task_of(name: str) -> str:
    """Networks of one task have the same inputs and outputs, and share a spec."""
    return name.removeprefix("quick-")


def load_net(name: str, checkpoint: Path) -> nn.Module:
    net = NETS[name]()
    net.load_state_dict(torch.load(checkpoint, map_location="cpu"))
    return net.eval()


def save_net(net: nn.Module, checkpoint: Path) -> None:
    """Whole or not at all, since another process may be about to load it."""
    torch.save(net.state_dict(), checkpoint.with_suffix(".part"))
    checkpoint.with_suffix(".part").replace(checkpoint)
