"""python -m training NET --photos LEARN --scenes SCENES --steps N --out FILE: trains one network."""

import argparse
from pathlib import Path

import cv2
import torch
from torch import nn

from generator.chance import Chance

from .crop_batches import Source, crop_batches, faces_loss, marks_loss
from .crops import cut_crops
from .finder_batches import finder_batches, finder_loss
from .folders import Photo, read_folder, read_scenes
from .loop import train
from .nets import NETS, load_net

WHOLE_PHOTOS = ["oblique", "trays", "piles", "no-dice"]
"""The real folders with whole tables in them."""
REAL_SHARES = {
    "faces": {"oblique": 0.1, "trays": 0.04, "piles": 0.04, "no-dice": 0.02, "close-ups": 0.02, "casino-crops": 0.01},
    "marks": {"oblique": 0.02, "trays": 0.005, "no-dice": 0.02},
}
CEILINGS = {"oblique": 0.5, "trays": 0.5, "no-dice": 1}
"""The folders that give false finds. The tray in piles has rivets that no crop can tell from a die showing one."""
OVERHEAD = ["trays", "piles", "close-ups", "casino-crops"]


def _sources(chance: Chance, net: str, drawn: list[Photo], photos: Path, finder: nn.Module | None) -> list[Source]:
    sources = [
        Source(
            cut_crops(chance, read_folder(photos / name), net, finder, CEILINGS.get(name, 0)),
            share,
            True,
            name in OVERHEAD,
        )
        for name, share in REAL_SHARES[net].items()
    ]
    if net == "marks":
        drawn = [photo for photo in drawn if any(piece.kind == "place" for piece in photo.pieces)]
    rest = 1 - sum(REAL_SHARES[net].values())
    return [*sources, Source(cut_crops(chance, drawn, net, finder, 1), rest, overhead=net == "marks")]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("net", choices=NETS)
    parser.add_argument("--photos", type=Path, required=True, help="the folders of real training photos")
    parser.add_argument("--scenes", type=Path, required=True, help="folders written by the generator")
    parser.add_argument("--steps", type=int, required=True)
    parser.add_argument("--out", type=Path, required=True, help="the checkpoint to write")
    parser.add_argument("--resume", type=Path, help="a checkpoint to start from")
    parser.add_argument("--finder", type=Path, help="a finder whose false finds a classifier learns to reject")
    parser.add_argument("--rate", type=float, default=0.006)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    if options.steps < 1:
        parser.error("--steps takes a number from 1")

    torch.set_num_threads(1)
    cv2.setNumThreads(1)
    torch.manual_seed(options.seed)
    chance, drawn = Chance(options.seed), read_scenes(options.scenes)
    if options.net == "finder":
        real = [photo for name in WHOLE_PHOTOS for photo in read_folder(options.photos / name)]
        batches = finder_batches(chance, drawn, real)
    else:
        finder = load_net("finder", options.finder) if options.finder else None
        batches = crop_batches(chance, options.net, _sources(chance, options.net, drawn, options.photos, finder))
    net = load_net(options.net, options.resume) if options.resume else NETS[options.net]()
    loss = {"finder": finder_loss, "faces": faces_loss, "marks": marks_loss}[options.net]
    train(net, batches, loss, options.steps, options.rate, options.out)


if __name__ == "__main__":
    main()
