"""What is handed to POV-Ray, which need not be installed."""

import re
import unittest
from pathlib import Path
from unittest.mock import patch

from generator.chance import Chance
from traced import language
from traced.dice import Edition, die
from traced.scene import CASES, SIZE, compose


class Traced(unittest.TestCase):
    def test_a_die_has_its_number_on_top_and_seven_on_opposite_faces(self) -> None:
        for top in range(1, 7):
            scene = die(Chance(top), Edition("", (0, 0, 0), Path("font.ttf"), 0, 6), top)
            faces = {turn: int(number) for number, turn in re.findall(r'"(\d)".*?y \* 8 rotate (.*?) }', scene)}
            self.assertEqual(sorted(faces.values()), [1, 2, 3, 4, 5, 6])
            self.assertEqual((faces["x * 0"], faces["x * 90"] + faces["x * -90"]), (top, 7))

    def test_every_die_is_labelled_and_wholly_in_view(self) -> None:
        self.enterContext(patch.object(language, "find_fonts", lambda _: [Path("font.ttf")]))
        for case in CASES:
            for seed in range(20):
                scene, dice = compose(seed, case)
                self.assertEqual(len(dice), scene.count("bounded_by"))
                self.assertEqual(not dice, case == "decoys")
                for x, y, width, height in (each["box"] for each in dice):
                    self.assertTrue(x >= 0 and y >= 0 and x + width <= SIZE[0] and y + height <= SIZE[1])
