"""What the trainer reads, keeps and learns from."""

import json
import math
import unittest
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import torch

from generator.chance import Chance
from training.augment import Views, recolour
from training.false_finds import false_finds
from training.finder_batches import WINDOW, finder_targets
from training.folders import Photo, Piece, read_folder
from training.muon import Muon
from training.specs import KINDS, LENGTH_UNIT
from training.stock import Stock, deliver
from training.windows import boxes_in

CARD = {"code": "1x3", "value": 2, "digits": [[0, 0, 10, 10], [10, 0, 10, 10], [20, 0, 10, 10]]}


class Training(unittest.TestCase):
    def setUp(self) -> None:
        self.folder = Path(self.enterContext(TemporaryDirectory()))

    def label(self, card: dict[str, object]) -> None:
        images = [{"file": "a.jpg", "dice": [], "cards": [card]}]
        (self.folder / "labels.json").write_text(json.dumps({"images": images}))

    def test_a_card_gives_its_places_and_its_value(self) -> None:
        self.label({**CARD, "values": [[20, 20, 8, 8]], "headings": [0] * 4})
        [photo] = read_folder(self.folder)
        self.assertEqual([piece.label for piece in photo.pieces], ["digit1", "covered", "digit3", "value2"])

    def test_a_card_labelled_only_for_scoring_is_refused(self) -> None:
        self.label(CARD)
        self.assertRaisesRegex(SystemExit, 'a.jpg.*"values" and "headings"', read_folder, self.folder)

    def test_a_folder_without_labels_is_named(self) -> None:
        self.assertRaisesRegex(SystemExit, "has no labels.json", read_folder, self.folder)

    def test_a_die_is_learned_where_it_lies_on_a_place(self) -> None:
        place, die = np.array([100, 100, 24, 24]), np.array([102, 100, 32, 32])
        pieces = [Piece("place", "digit1", place, obscured=True), Piece("die", "pips1", die)]
        boxes = boxes_in(Photo(self.folder, pieces, [], [place]), np.array([256, 256]), np.eye(2, 3))
        as_it_is = Views(torch.full((1, 2), WINDOW / 2), torch.ones(1, 2), torch.zeros(1), WINDOW)
        targets = finder_targets(torch.from_numpy(boxes)[None], as_it_is)
        self.assertEqual(targets.heat[0, :, 12, 12].tolist(), [float(kind == "die") for kind in KINDS])
        self.assertEqual(targets.geometry[0, :4, 12, 12].tolist(), [2 / LENGTH_UNIT, 0, 0, 0])
        self.assertTrue(targets.counted[0, 12, 12])

    def test_a_view_moves_a_label_with_its_pixels(self) -> None:
        picture = torch.zeros(1, 40, 40, 3, dtype=torch.uint8)
        picture[0, 11:13, 25:27] = 255
        views = Views(torch.tensor([[22.0, 18]]), torch.tensor([[-1.5, 1.2]]), torch.tensor([math.pi / 3]), 32)
        seen, steps = views.look(picture)[0, 0], torch.arange(32) + 0.5
        middle = torch.stack([seen.sum(0) @ steps, seen.sum(1) @ steps]) / seen.sum()
        self.assertLess((middle - views.points(torch.tensor([[[26.0, 12]]]))).abs().max().item(), 0.1)

    def test_a_red_marker_stays_red_unless_it_may_be_recoloured_freely(self) -> None:
        torch.manual_seed(1)
        red = torch.tensor([200.0, 40, 40]).expand(200, 2, 2, 3).permute(0, 3, 1, 2)
        strongest = recolour(red, torch.arange(200) >= 100)[:, :, 0, 0].argmax(1)
        self.assertEqual(set(strongest[:100].tolist()), {0})
        self.assertEqual(set(strongest[100:].tolist()), {0, 1, 2})

    def test_each_half_of_a_domino_that_is_found_is_learned_as_foreign(self) -> None:
        dominoes = [np.array([x, 100, 30, 60]) for x in (50, 100, 150, 200)]
        halves = [Piece("die", "none", np.array([x, y, 30, 30])) for x, *_ in dominoes for y in (85, 115)]
        photo = Photo(self.folder, [], [], [], tiles=dominoes)
        learned = false_finds(Chance(1), photo, np.array([256, 256]), "faces", halves)
        self.assertEqual([find.label for find in learned if find.box[2:].tolist() == [30, 30]], ["foreign"] * 8)

    def test_a_full_stock_keeps_the_newest_examples_with_their_labels(self) -> None:
        stock = Stock(self.folder, 4 * 12, torch.device("cpu"))
        for lot in (range(3), range(3, 6)):
            deliver([(np.full((2, 2, 3), n, np.uint8), np.array([n])) for n in lot], self.folder, "lot")
            stock.take_in()
        pictures, labels = stock.pick(200)
        self.assertEqual(pictures[:, 0, 0, 0].tolist(), labels[:, 0].tolist())
        self.assertEqual(set(labels[:, 0].tolist()), {2, 3, 4, 5})
        self.assertEqual(list(self.folder.iterdir()), [])

    def test_muon_brings_matrices_of_any_shape_to_their_targets(self) -> None:
        targets = [torch.arange(24.0).view(shape).sin() for shape in ((4, 6), (12, 2))]
        matrices = [torch.zeros_like(target, requires_grad=True) for target in targets]
        muon = Muon(matrices)
        for step in range(800):
            for matrix, target in zip(matrices, targets, strict=True):
                matrix.grad = matrix.detach() - target
            muon.step(0.03 * (1 - step / 800))
        for matrix, target in zip(matrices, targets, strict=True):
            self.assertLess((matrix.detach() - target).abs().max().item(), 0.05)
