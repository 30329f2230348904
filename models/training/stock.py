"""A task's newest examples. Drawers leave lots of them in a folder, and the trainer keeps them on its device."""

from pathlib import Path

import numpy as np
import torch
from torch import Tensor

from generator.chance import Array

Example = tuple[Array, Array]
"""A square picture and its labels."""


def deliver(examples: list[Example], folder: Path, name: str) -> None:
    if examples:
        torch.save([torch.from_numpy(np.stack(part)) for part in zip(*examples, strict=True)], folder / f"{name}.part")
        (folder / f"{name}.part").rename(folder / f"{name}.lot")


class Stock:
    def __init__(self, folder: Path, room: int, device: torch.device) -> None:
        """`room` is in bytes. Once it is full, new examples replace the oldest."""
        self.folder, self.room, self.device = folder, room, device
        self.shelves: list[Tensor] = []
        self.taken = 0

    def take_in(self) -> None:
        for lot in list(self.folder.glob("*.lot")):
            parts: list[Tensor] = torch.load(lot, mmap=True)
            if not self.shelves:
                most = self.room // parts[0][0].nbytes
                self.shelves = [part.new_empty(most, *part.shape[1:], device=self.device) for part in parts]
            slots = (torch.arange(len(parts[0]), device=self.device) + self.taken) % len(self.shelves[0])
            for shelf, part in zip(self.shelves, parts, strict=True):
                shelf.index_copy_(0, slots, part.to(self.device))
            self.taken += len(slots)
            lot.unlink()

    def pick(self, count: int) -> tuple[Tensor, Tensor]:
        pictures, labels = self.shelves
        slots = torch.randint(min(self.taken, len(pictures)), (count,), device=self.device)
        return pictures.index_select(0, slots), labels.index_select(0, slots)
