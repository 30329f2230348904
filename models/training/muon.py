"""The Muon optimiser in 32-bit numbers. PyTorch's own uses bfloat16, which many processors only emulate, slowly."""

import math
from collections.abc import Iterable

import torch
from torch import Tensor

MOMENTUM = 0.95
DECAY = 0.05


def _orthogonalised(matrices: Tensor) -> Tensor:
    """By five Newton-Schulz steps, which leave rows and columns of zeros as they are."""
    matrices = matrices / matrices.norm(dim=(1, 2), keepdim=True).clamp(min=1e-7)
    for _ in range(5):
        gram = matrices @ matrices.mT
        matrices = matrices.baddbmm(gram.baddbmm(gram, gram, beta=-4.775, alpha=2.0315), matrices, beta=3.4445)
    return matrices


class Muon:
    """The matrices are small, so they are padded to one size and handled together."""

    def __init__(self, matrices: Iterable[Tensor]) -> None:
        self.matrices = list(matrices)
        rows, columns = (max(matrix.shape[axis] for matrix in self.matrices) for axis in (0, 1))
        self.gradients = self.matrices[0].new_zeros(len(self.matrices), rows, columns)
        self.momentum = torch.zeros_like(self.gradients)

    def _unpadded(self, stack: Tensor) -> list[Tensor]:
        return [each[: len(matrix), : matrix.shape[1]] for each, matrix in zip(stack, self.matrices, strict=True)]

    @torch.no_grad()
    def step(self, rate: float) -> None:
        for padded, matrix in zip(self._unpadded(self.gradients), self.matrices, strict=True):
            assert matrix.grad is not None
            padded.copy_(matrix.grad)
        self.momentum.lerp_(self.gradients, 1 - MOMENTUM)
        updates = _orthogonalised(self.gradients.lerp(self.momentum, MOMENTUM))
        for update, matrix in zip(self._unpadded(updates), self.matrices, strict=True):
            # Scaled to move as far as AdamW does at the same rate.
            matrix.mul_(1 - rate * DECAY).add_(update, alpha=-rate * 0.2 * math.sqrt(max(matrix.shape)))
