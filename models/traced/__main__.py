"""python -m traced OUT --case CASE: writes a labelled folder of scenes that POV-Ray has rendered."""

import argparse
import json
import subprocess
import tempfile
from pathlib import Path

import cv2
import numpy as np

from generator.chance import Array, Chance

from .scene import CASES, SIZE, compose


def render(scene: str) -> Array:
    with tempfile.TemporaryDirectory() as folder:
        (Path(folder) / "scene.pov").write_text(scene)
        options = [f"+W{SIZE[0]}", f"+H{SIZE[1]}", "+A0.2", "+R2", "-D", "+WT1"]
        run = subprocess.run(["povray", "scene.pov", *options], cwd=folder, capture_output=True, text=True)
        picture = None if run.returncode else cv2.imread(f"{folder}/scene.png")
    if picture is None:
        raise SystemExit(f"POV-Ray failed:\n{run.stderr}")
    return picture


def photographed(chance: Chance, picture: Array) -> Array:
    """A little soft and grainy, as from a phone indoors."""
    soft = cv2.GaussianBlur(picture, (0, 0), chance.uniform(0.3, 0.9))
    return np.asarray(np.clip(soft + chance.noise(*soft.shape) * chance.uniform(1, 5), 0, 255), np.uint8)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("out", type=Path)
    parser.add_argument("--case", choices=CASES, required=True)
    parser.add_argument("--count", type=int, default=100)
    parser.add_argument("--seed", type=int, default=0, help="of the first scene; each next scene adds one")
    options = parser.parse_args()

    options.out.mkdir(parents=True, exist_ok=True)
    images = []
    for seed in range(options.seed, options.seed + options.count):
        (scene, dice), chance = compose(seed, options.case), Chance(seed)
        quality = [cv2.IMWRITE_JPEG_QUALITY, chance.randint(70, 92)]
        cv2.imwrite(str(options.out / f"{seed}.jpg"), photographed(chance, render(scene)), quality)
        images.append({"file": f"{seed}.jpg", "dice": dice})
    (options.out / "labels.json").write_text(json.dumps({"images": images}))


if __name__ == "__main__":
    main()
