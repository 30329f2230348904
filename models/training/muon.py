"""The Muon optimiser. PyTorch's own always uses bfloat16, which many processors only emulate, slowly."""

import math
from collections.abc import Iterable

import torch
from torch import Tensor

MOMENTUM = 0.95
DECAY = 0.05


def _orthogonalised(matrix: Tensor) -> Tensor:
    """By five Newton-Schulz steps."""
    matrix = matrix / matrix.norm().clamp(min=1e-7)
    for _ in range(5):
        gram = matrix @ matrix.T
        matrix = matrix.addmm(gram.addmm(gram, gram, beta=-4.775, alpha=2.0315), matrix, beta=3.4445)
    return matrix


class Muon:
    def __init__(self, matrices: Iterable[Tensor]) -> None:
        self.momenta = {matrix: torch.zeros_like(matrix) for matrix in matrices}

    @torch.no_grad()
    def step(self, rate: float) -> None:
        for matrix, momentum in self.momenta.items():
            assert matrix.grad is not None
            momentum.lerp_(matrix.grad, 1 - MOMENTUM)
            update = _orthogonalised(matrix.grad.lerp(momentum, MOMENTUM))
            # Scaled to move as far as AdamW does at the same rate.
            matrix.mul_(1 - rate * DECAY).add_(update, alpha=-rate * 0.2 * math.sqrt(max(matrix.shape)))
