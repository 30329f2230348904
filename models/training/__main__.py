"""python -m training NET... --photos LEARN --work WORK --minutes N: draws scenes and trains on them, side by side."""

import argparse
import os
import shutil
import time
from multiprocessing import connection, get_context
from multiprocessing.process import BaseProcess
from pathlib import Path

import cv2
import torch

from .drawer import draw_lots
from .nets import NETS, task_of
from .sources import PHOTO_SETS, own_photos
from .trainer import has_gpu, train

SEEDS_EACH = 10**7
"""For each drawer and run. Scenes to measure by have lower seeds than this."""


def _run(trainers: list[BaseProcess], drawers: list[BaseProcess]) -> None:
    running = {process.sentinel: process for process in trainers + drawers}
    try:
        while any(trainer.sentinel in running for trainer in trainers):
            ended = running.pop(connection.wait(running)[0])  # type: ignore[arg-type]
            ended.join()
            if ended.exitcode:
                raise SystemExit(f"The {ended.name} failed. Run the same command again to go on from the checkpoints.")
    finally:
        for process in running.values():
            process.terminate()
            process.join()


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("nets", nargs="+", choices=NETS)
    parser.add_argument("--photos", type=Path, required=True, help="holds the folders that training/sources.py names")
    parser.add_argument("--work", type=Path, required=True, help="for the checkpoints; a run goes on from those in it")
    parser.add_argument("--minutes", type=float, required=True)
    parser.add_argument("--shipped", action="store_true", help="without a checkpoint, start from the shipped weights")
    parser.add_argument("--own", type=Path, help="a labelled folder of your own photos, to learn from too")
    parser.add_argument("--seed", type=int, default=1, help="give each further run another, for new scenes")
    options = parser.parse_args(arguments)
    sets = [*PHOTO_SETS, *([own_photos(options.own)] if options.own else [])]
    photos = {each: each.read(options.photos) for each in sets}

    work, end = options.work, time.monotonic() + 60 * options.minutes
    tasks = {
        task: [net for net in NETS if net in options.nets and task_of(net) == task]
        for task in map(task_of, options.nets)
    }
    for task in tasks:
        (work / "lots" / task).mkdir(parents=True, exist_ok=True)
    torch.set_num_threads(1)
    cv2.setNumThreads(1)
    # A GPU learns faster than all the cores can draw, and a processor more slowly than one can.
    cores = len(os.sched_getaffinity(0))
    threads, drawing = (1, max(1, cores - len(tasks) + 1)) if has_gpu() else (max(1, (cores - 1) // len(tasks)), 1)
    process, first = get_context("fork").Process, options.seed * 1000 * SEEDS_EACH
    trainers: list[BaseProcess] = [
        process(target=train, args=(nets, work, end, options.shipped, threads), name=f"trainer of {task}")
        for task, nets in tasks.items()
    ]
    drawers: list[BaseProcess] = [
        process(target=draw_lots, args=(work, list(tasks), photos, first + index * SEEDS_EACH), name="drawer")
        for index in range(drawing)
    ]
    for each in trainers + drawers:
        each.start()
    _run(trainers, drawers)
    for task in tasks:
        shutil.rmtree(work / "lots" / task)


if __name__ == "__main__":
    main()
