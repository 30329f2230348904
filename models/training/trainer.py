"""Trains the networks of one task on the same batches, until the time is up."""

import math
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import torch
from torch import Tensor, nn

from .crop_batches import faces_batch, faces_loss, marks_batch, marks_loss
from .finder_batches import finder_batch, finder_loss
from .muon import Muon
from .nets import NETS, load_net, save_net, task_of
from .restore import restore
from .stock import Stock


@dataclass(frozen=True)
class Task:
    batch: Callable[[Tensor, Tensor], tuple[Tensor, Any]]
    loss: Callable[[dict[str, Tensor], Any], Tensor]
    batch_size: int
    """On a GPU. A processor takes an eighth."""
    memory: float
    """The share of the device's memory that holds its examples."""


TASKS = {
    "finder": Task(finder_batch, finder_loss, 192, 0.36),
    "faces": Task(faces_batch, faces_loss, 1536, 0.26),
    "marks": Task(marks_batch, marks_loss, 1536, 0.14),
}
CPU_MEMORY = 8 << 30
RATE, SHIPPED_RATE = 0.004, 0.002
"""The shipped weights have less far to go."""
WARM_UP = 200
"""Steps."""
COOL_DOWN = 0.8
"""The share of the time over which the rate falls to zero."""
REPORT_EVERY = 30
"""Seconds."""


def _start(name: str, work: Path, shipped: bool, inputs: Tensor) -> nn.Module:
    if (work / f"{name}.pt").exists():
        return load_net(name, work / f"{name}.pt")
    return restore(name, inputs.cpu()) if shipped else NETS[name]()


def has_gpu() -> bool:
    """This does not start CUDA, which a forked process could not use afterwards."""
    return torch.cuda.device_count() > 0


def train(names: list[str], work: Path, end: float, shipped: bool, threads: int) -> None:
    """It goes on from the checkpoints in `work`, if there are any. `end` is on the monotonic clock."""
    name = task_of(names[0])
    task, gpu = TASKS[name], has_gpu()
    device, size = torch.device("cuda" if gpu else "cpu"), task.batch_size // (1 if gpu else 8)
    torch.set_num_threads(threads)
    torch.backends.cudnn.benchmark = True
    torch.set_float32_matmul_precision("high")
    memory = torch.cuda.get_device_properties().total_memory if gpu else CPU_MEMORY
    stock = Stock(work / "lots" / name, int(memory * task.memory), device)
    while not stock.taken:
        time.sleep(0.2)
        stock.take_in()
    first = task.batch(*stock.pick(size))[0]
    nets = nn.ModuleDict({each: _start(each, work, shipped, first) for each in names}).to(device).train()
    muon = Muon(matrix for matrix in nets.parameters() if matrix.ndim == 2)
    adam = torch.optim.AdamW([other for other in nets.parameters() if other.ndim != 2], weight_decay=0, fused=True)
    # Other processors would emulate bfloat16, and be far slower.
    precision = torch.autocast(device.type, torch.bfloat16, gpu or torch.cpu._is_avx512_bf16_supported())

    @torch.compile(disable=not gpu)
    def losses_on(pictures: Tensor, labels: Tensor) -> Tensor:
        inputs, targets = task.batch(pictures, labels)
        with precision:
            outputs = [net(inputs.contiguous(memory_format=torch.channels_last)) for net in nets.values()]
        return torch.stack([task.loss(output, targets) for output in outputs])

    full_rate = SHIPPED_RATE if shipped else RATE
    step, started, reported, left = 0, math.inf, 0.0, 1.0
    recent: list[Tensor] = []
    while left > 0:
        losses = losses_on(*stock.pick(size))
        losses.sum().backward()  # type: ignore[no-untyped-call]
        step, now = step + 1, time.monotonic()
        adam.param_groups[0]["lr"] = rate = full_rate * min(step / WARM_UP, 1, left / COOL_DOWN)
        with precision:
            muon.step(rate)
        adam.step()
        nets.zero_grad()
        recent.append(losses.detach())
        # The first step compiles, so the schedule starts after it.
        started = min(started, now)
        left = max(0, end - now) / max(end - started, 1)
        if step % 20 == 0:
            stock.take_in()
        if now > reported + REPORT_EVERY or left == 0:
            means = ", ".join(f"{loss:.4f}" for loss in torch.stack(recent).mean(0).tolist())
            progress = f"{', '.join(names)}: {max(0, end - now):.0f} s left, step {step}, {stock.taken} examples"
            print(f"{progress}, loss {means}", flush=True)
            recent, reported = [], now
            for each, net in nets.items():
                save_net(net, work / f"{each}.pt")
