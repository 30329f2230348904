"""The training loop that all three networks share."""

import time
from collections.abc import Callable, Iterator
from pathlib import Path
from statistics import fmean

import torch
from torch import Tensor, nn

from .nets import fast_precision

Loss = Callable[[dict[str, Tensor], Tensor], Tensor]
REPORT_EVERY = 250


def train(
    net: nn.Module, batches: Iterator[tuple[Tensor, Tensor]], loss: Loss, steps: int, rate: float, checkpoint: Path
) -> None:
    checkpoint.parent.mkdir(parents=True, exist_ok=True)
    matrices = [parameter for parameter in net.parameters() if parameter.ndim == 2]
    others = [parameter for parameter in net.parameters() if parameter.ndim != 2]
    optimisers = [
        torch.optim.Muon(matrices, rate, weight_decay=0.05, ns_steps=4, adjust_lr_fn="match_rms_adamw"),
        torch.optim.AdamW(others, rate, weight_decay=0, fused=True),
    ]
    schedules = [
        torch.optim.lr_scheduler.LambdaLR(optimiser, lambda step: min((step + 1) / 60, 1, (1 - step / steps) / 0.7))
        for optimiser in optimisers
    ]
    forward = torch.compile(net.train())
    started = time.monotonic()
    losses: list[float] = []
    for step in range(1, steps + 1):
        inputs, targets = next(batches)
        with fast_precision():
            outputs = forward(inputs)
        error = loss(outputs, targets)
        error.backward()  # type: ignore[no-untyped-call]
        for optimiser, schedule in zip(optimisers, schedules, strict=True):
            optimiser.step()
            optimiser.zero_grad()
            schedule.step()
        losses.append(error.item())
        if step % REPORT_EVERY == 0 or step == steps:
            print(f"step {step}/{steps}  loss {fmean(losses):.4f}  {time.monotonic() - started:.0f} s", flush=True)
            losses.clear()
            torch.save(net.state_dict(), checkpoint)
