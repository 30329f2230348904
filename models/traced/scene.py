"""One scene for POV-Ray, with its labels."""

import itertools
import math
from typing import Any

import numpy as np

from generator.chance import Array, Chance
from generator.world.camera import Camera, box_around, rotation
from generator.world.heaps import Lie, block, heap

from .decoys import decoys
from .dice import SIDE, die, pick_edition
from .language import PREAMBLE, laid
from .room import lamp, table, viewpoint

SIZE = (640, 480)
CASES = ["editions", "close", "far", "touching", "lamps", "decoys"]
FIELDS = {"close": (45, 100), "far": (500, 720)}
"""The width of table in view, in millimetres."""
USUAL_FIELD = (150, 300)
CUBE = np.array(list(itertools.product((-0.5, 0.5), (-0.5, 0.5), (-1, 0)))) * SIDE


def _corners(camera: Camera, lie: Lie) -> Array:
    spot, turn = lie
    return camera.project(CUBE @ rotation(turn).T + (*spot, 0))


def _strewn(chance: Chance, camera: Camera) -> list[Lie]:
    """Up to five, apart and wholly in view."""
    lies: list[Lie] = []
    for _ in range(100):
        lie = (camera.under(chance.uniform(0.15, 0.85), chance.uniform(0.2, 0.9)), chance.angle())
        corners = _corners(camera, lie)
        if ((corners > 0) & (corners < SIZE)).all() and all(np.linalg.norm(lie[0] - at) > 1.6 * SIDE for at, _ in lies):
            lies.append(lie)
    return lies[:5]


def compose(seed: int, case: str) -> tuple[str, list[dict[str, Any]]]:
    chance = Chance(seed * len(CASES) + CASES.index(case))
    field = chance.scale(*FIELDS.get(case, USUAL_FIELD))
    lens = max(chance.uniform(0.8, 1.6), 110 / field)
    camera = Camera(SIZE, field, math.radians(chance.uniform(2, 50)), lens=lens)
    parts = [PREAMBLE, viewpoint(camera, lens), table(chance), lamp(chance, case == "lamps")]
    if case == "decoys":
        return "\n".join([*parts, decoys(chance)]), []
    edition, labels = pick_edition(chance), []
    touching = case == "touching"
    for lie in chance.choice([block, heap])(chance, np.zeros(2), 5, SIDE) if touching else _strewn(chance, camera):
        top = chance.randint(1, 6)
        parts.append(f"object {{ {die(chance, edition, top)} {laid(*lie, SIDE / 2 + 0.01)} }}")
        labels.append({"face": edition.sixth if top == 6 else top, "box": box_around(_corners(camera, lie))})
    return "\n".join(parts), labels
