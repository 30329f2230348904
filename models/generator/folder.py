"""Scenes for training, and scenes as a labelled folder."""

import json
from pathlib import Path
from typing import Any

import cv2
from PIL import Image

from .chance import Array, Chance
from .dice_scenes import CASES, draw_dice_scene
from .scene import draw_scene

MIX = [*[None] * 7, *CASES, "touching", "decoys", "decoys"]
"""What training sees."""


def _draw(seed: int, table_tops: list[Path], held_out: bool, case: str | None) -> tuple[Array, dict[str, Any]]:
    """Without a `case`, the scene is a table with cards, or now and then a scatter of dice."""
    return draw_dice_scene(seed, table_tops, held_out, case) if case else draw_scene(seed, table_tops, held_out)


def draw_mixed(seed: int, table_tops: list[Path]) -> tuple[Array, dict[str, Any]]:
    return _draw(seed, table_tops, False, MIX[seed % len(MIX)])


def draw_folder(
    out: Path, seeds: range, table_tops: list[Path], held_out: bool = False, case: str | None = None
) -> None:
    cv2.setNumThreads(1)
    out.mkdir(parents=True, exist_ok=True)
    images = []
    for seed in seeds:
        picture, labels = _draw(seed, table_tops, held_out, case)
        images.append({"file": f"{seed}.jpg", **labels})
        Image.fromarray(picture).save(out / f"{seed}.jpg", quality=Chance(seed).randint(60, 95))
    (out / "labels.json").write_text(json.dumps({"images": images}))
