"""The light over a table."""

from dataclasses import dataclass, field

import numpy as np

from ..chance import Array, Chance


@dataclass
class Lamp:
    towards: Array
    """A unit vector from the table to the lamp."""
    ambient: float
    softness: float
    power: float = 1.1
    contrast: float = 0.8
    """How the camera shows light and shade: 0.5 is true to life, and 1 is hard."""
    window: Array = field(default_factory=lambda: np.array([0.8, 0, -0.6]))
    """A unit vector to a bright patch of the room, which glossy things mirror."""

    @property
    def shade(self) -> float:
        """The share of the table's brightness that a shadow takes away."""
        return float(1 - self.ambient**self.contrast)


def _above(chance: Chance, spread: float) -> Array:
    way = np.array([chance.gauss(0, spread), chance.gauss(0, spread), -1])
    return np.asarray(way / np.linalg.norm(way))


def pick_lamp(chance: Chance) -> Lamp:
    ambient, softness, contrast = chance.uniform(0.25, 0.92), chance.scale(0.03, 0.35), chance.uniform(0.45, 1)
    return Lamp(_above(chance, 0.6), ambient, softness, contrast=contrast, window=_above(chance, 1.5))


def harsh_lamp(chance: Chance) -> Lamp:
    """A bare bulb or the sun: black shadows with hard edges, and faces that burn out."""
    ambient, power, contrast = chance.uniform(0.06, 0.3), chance.uniform(1.2, 2), chance.uniform(0.55, 1)
    return Lamp(_above(chance, 0.9), ambient, 0.02, power, contrast, _above(chance, 1.5))
