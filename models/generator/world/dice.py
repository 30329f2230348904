"""A die as a solid."""

import itertools
from dataclasses import dataclass
from functools import partial

import cv2
import numpy as np

from ..art.faces import SIDE, DieStyle, Face, blank_face, draw_face
from ..chance import Array, Chance
from .camera import rotation
from .solids import Side, Solid, engraved

CUBE = np.array(list(itertools.product((-1, 1), repeat=3)), float)
DOWN = np.array([0, 0, 1.0])


@dataclass
class Die:
    face: Face
    style: DieStyle
    spot: Array
    turn: float
    side: float = 16


def _print(chance: Chance, face: Face, style: DieStyle) -> Array:
    bare = blank_face(chance, style)
    return np.ascontiguousarray(np.rot90(engraved(draw_face(chance, bare, face, style), bare), chance.randrange(4)))


def die_solid(chance: Chance, die: Die) -> Solid:
    style, half, turned = die.style, die.side / 2, rotation(die.turn)
    across, along = turned.T[:2]
    others: list[Face] = [face for face in (1, 2, 3, 4, 5, style.sixth) if face != die.face]
    # Each side with the way down its print, so that no face is ever seen mirrored.
    ways = [(-DOWN, along), *((wall, DOWN) for wall in (across, along, -across, -along))]
    sides = [
        Side(
            normal,
            half,
            partial(_print, chance, face, style),
            np.array([np.cross(normal, down), down]) * SIDE / die.side,
        )
        for (normal, down), face in zip(ways, [die.face, *chance.sample(others, 4)], strict=True)
    ]
    centre = np.array([*die.spot, -half])
    corners = CUBE @ turned.T * half + centre
    rounding, ball = style.edge_radius * half, style.corner_radius * half
    return Solid(centre, [*sides, Side(DOWN, half)], corners, style.body, rounding, style.gloss, style.relief, ball)


def see_through(chance: Chance, colours: Array, behind: Array, style: DieStyle) -> None:
    """The table shows through the bare plastic, and so does the print on the far faces, faint and mirrored."""
    inked, reach = colours[..., 3:] / 255, len(colours) // 4
    far = np.roll(inked[::-1], (chance.randint(-reach, reach), chance.randint(-reach, reach)), (0, 1))
    ghost = cv2.blur(far, (reach // 4,) * 2)[..., None] * chance.uniform(0.05, 0.4)
    glass = np.array(style.body) * (1 - style.clearness + style.clearness * cv2.blur(behind, (reach // 3,) * 2) / 200)
    colours[..., :3] = colours[..., :3] * inked + (glass + (np.array(style.ink) - glass) * ghost) * (1 - inked)
