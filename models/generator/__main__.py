"""python -m generator OUT --photos LEARN --count N: writes a labelled folder of scenes."""

import argparse
from pathlib import Path

from .dice_scenes import CASES
from .folder import draw_folder


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("out", type=Path)
    parser.add_argument("--photos", type=Path, help="training photos; those in its no-dice folder become table tops")
    parser.add_argument("--count", type=int, default=100)
    parser.add_argument("--seed", type=int, default=0, help="of the first scene; each next scene adds one")
    parser.add_argument("--held-out", action="store_true", help="games in art that is kept out of training")
    parser.add_argument("--case", choices=CASES, help="what makes the dice hard")
    options = parser.parse_args()

    photos = sorted((options.photos / "no-dice").glob("*.jpg")) if options.photos else []
    if options.photos and not photos:
        parser.error(f"{options.photos / 'no-dice'} has no .jpg photos")
    draw_folder(options.out, range(options.seed, options.seed + options.count), photos, options.held_out, options.case)


if __name__ == "__main__":
    main()
