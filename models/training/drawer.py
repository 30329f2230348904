"""Draws scenes without end, mixes real photos in, and cuts examples from both for the trainers."""

import os
import traceback
from collections.abc import Iterator
from pathlib import Path

import cv2
import numpy as np
import torch
from torch import nn

from generator.chance import Array, Chance
from generator.folder import draw_mixed

from .crops import cut_crop, is_wanted
from .false_finds import TASK_OF, false_finds, finds_in
from .folders import Photo, photo_of
from .nets import load_net
from .restore import restore
from .sources import DRAWN, NO_DICE, PhotoSet
from .stock import Example, deliver
from .windows import cut_patch

LOT = 10
"""Scenes whose examples are delivered together."""


def _examples(
    chance: Chance, photo: Photo, picture: Array, source: PhotoSet, finder: nn.Module
) -> Iterator[tuple[str, Example]]:
    has_cards = any(piece.kind == "place" for piece in photo.pieces)
    for _ in range(source.patches + has_cards):
        yield "finder", cut_patch(chance, photo, picture, source.real)
    pieces = list(photo.pieces)
    if source.ceiling:
        found = finds_in(chance, finder, picture, source.ceiling)
        # Most photos have no cards, and would swamp the marks with what is none.
        for task in ["faces", "marks"] if has_cards or chance.maybe(0.25) else ["faces"]:
            pieces += false_finds(chance, photo, np.array(picture.shape[1::-1]), task, found)
    for piece in pieces:
        if is_wanted(chance, picture, piece):
            task = TASK_OF[piece.kind]
            yield task, cut_crop(chance, picture, piece, task, source.real, source.overhead)


def _pictures(
    chance: Chance, seeds: range, photos: dict[PhotoSet, list[Photo]]
) -> Iterator[tuple[Photo, Array, PhotoSet]]:
    table_tops = [photo.path for photo in photos[NO_DICE]]
    for seed in seeds:
        picture, labels = draw_mixed(seed, table_tops)
        _, packed = cv2.imencode(".jpg", picture[..., ::-1], [cv2.IMWRITE_JPEG_QUALITY, chance.randint(60, 95)])
        unpacked = cv2.imdecode(packed, cv2.IMREAD_COLOR_RGB)
        assert unpacked is not None
        yield photo_of(labels, Path(f"scene {seed}")), unpacked, DRAWN
        for source, real in photos.items():
            if chance.maybe(source.share):
                photo = chance.choice(real)
                yield photo, photo.load(), source


def draw_lots(work: Path, tasks: list[str], photos: dict[PhotoSet, list[Photo]], first_seed: int) -> None:
    """The classifiers learn to reject the false finds of the finder in `work` as it is, else of the shipped one."""
    os.nice(10)
    chance, searcher = Chance(first_seed), work / "finder.pt"
    shipped = restore("finder", torch.randn(2, 3, 64, 64))
    for seed in range(first_seed, 1 << 62, LOT):
        finder = load_net("finder", searcher) if searcher.exists() else shipped
        pictures = _pictures(chance, range(seed, seed + LOT), photos)
        try:
            examples = [example for seen in pictures for example in _examples(chance, *seen, finder)]
        except (ValueError, cv2.error):  # One freak among a hundred thousand scenes must not end a run.
            print(f"The scenes from seed {seed} are left out: {traceback.format_exc()}", flush=True)
            continue
        for task in tasks:
            deliver([example for its_task, example in examples if its_task == task], work / "lots" / task, str(seed))
