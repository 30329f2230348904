"""What the generator labels, and what it keeps out of training. Nothing here needs fonts."""

import unittest

import cv2
import numpy as np

from generator.art import paint
from generator.art.faces import DieStyle
from generator.art.glyphs import FAMILIES, HELD_OUT_FAMILIES, trim
from generator.art.places import Code
from generator.art.values import BADGES, HELD_OUT_BADGES
from generator.chance import Array, Chance
from generator.world.camera import Camera
from generator.world.dice import Die
from generator.world.heaps import heap
from generator.world.lamps import Lamp
from generator.world.polyhedra import solid
from generator.world.table import Table

LAMP = Lamp(np.array([0, 0, -1]), 0.5, 0.1)


class Generator(unittest.TestCase):
    def test_held_out_art_is_never_trained_on(self) -> None:
        trained, unseen = ({Code(Chance(seed, held).fork()).frame for seed in range(300)} for held in (False, True))
        self.assertGreater(min(len(trained), len(unseen)), 3)
        self.assertFalse(trained & unseen)
        self.assertFalse(set(FAMILIES) & set(HELD_OUT_FAMILIES))
        self.assertFalse(set(BADGES) & set(HELD_OUT_BADGES))

    def test_each_die_of_a_heap_touches_another_and_none_lies_in_one(self) -> None:
        for seed in range(30):
            spots = np.array([spot for spot, _ in heap(Chance(seed), np.zeros(2), 5, 16)])
            nearest = np.sort(np.linalg.norm(spots[:, None] - spots, axis=2), 1)[:, 1]
            self.assertGreater(nearest.min(), 16 * 0.95)
            self.assertLess(nearest.max(), 16 * 1.5)

    def test_each_polyhedron_has_its_number_of_faces_and_they_are_alike(self) -> None:
        for sides, corners in {4: 3, 8: 3, 10: 4, 12: 5, 20: 3}.items():
            self.assertEqual([len(face) for _, face in solid(sides)], [corners] * sides)

    def test_a_die_shows_its_face_on_top_and_unmirrored(self) -> None:
        corner = np.zeros((40, 40), np.uint8)
        corner[:, :8] = corner[-8:, :24] = 255  # An L, which no turn makes into its mirror image.
        style = DieStyle((255, 255, 255), (0, 0, 0), lambda face: corner * (face == 4), 6, False, 0.1, 2, 0, 0, 1)
        table = Table(Camera((64, 64), 22, 0, lens=9), LAMP, paint.blank(8, 8, (255, 255, 255)))
        table.put_dice(Chance(2), [Die(4, style, np.zeros(2), 0)])
        [die] = table.labels["dice"]
        np.testing.assert_allclose(die["box"], [7, 7, 50, 50], atol=1.5)
        ink = trim((table.picture[11:-11, 11:-11, 0] < 60).astype(np.uint8))
        seen = cv2.resize(ink, (24, 40) if ink.shape[1] < len(ink) else (40, 24))

        def likeness(shape: Array) -> float:
            turns = (np.rot90(shape[:, :24] > 0, quarters) for quarters in range(4))
            return max(float((turned == seen).mean()) for turned in turns if turned.shape == seen.shape)

        self.assertGreater(likeness(corner), 0.9)
        self.assertLess(likeness(corner[::-1]), 0.8)

    def test_a_code_has_a_place_for_each_digit_in_at_most_two_rows(self) -> None:
        for seed in range(100):
            for digits in range(3, 7):
                layout = Code(Chance(seed)).layout(digits)
                self.assertEqual(len(np.unique(layout, axis=0)), digits)
                self.assertLessEqual(len(set(layout[:, 1])), 2)

    def test_what_is_partly_covered_is_ignored_and_what_is_covered_is_hidden(self) -> None:
        table = Table(Camera((60, 20), 100, 0), LAMP, paint.blank(8, 8, (0, 0, 0)))
        cover = np.zeros((20, 60), np.float32)
        cover[:, :30] = 1
        table.hide(cover, [[0, 0, 20, 20], [20, 0, 20, 20], [40, 0, 20, 20]])
        self.assertEqual((table.labels["hidden"], table.labels["ignore"]), ([[0, 0, 20, 20]], [[20, 0, 20, 20]]))
