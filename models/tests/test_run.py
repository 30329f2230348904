"""A tiny run from the sources to the exported models, and the specs that are shipped."""

import json
import unittest
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from unittest.mock import Mock, patch
from zipfile import ZipFile

import numpy as np
import torch
from PIL import Image, ImageFont

from generator.art import cutouts, glyphs, textures
from training.__main__ import main
from training.export import export, probe
from training.nets import MODELS, NETS
from training.restore import restore
from training.sources import NO_DICE, PHOTO_SETS
from training.specs import SPECS


def _json(path: Path) -> Any:  # noqa: ANN401
    return json.loads(path.read_text())


class Run(unittest.TestCase):
    def setUp(self) -> None:
        self.folder = Path(self.enterContext(TemporaryDirectory()))
        self.work = self.folder / "work"
        self.command = ["--photos", str(self.folder), "--work", str(self.work), "--minutes", "0"]

    def stand_in_for_sources(self) -> None:
        """Noise for the photos, stamps and textures, and Pillow's own font for Debian's."""
        noise = Image.fromarray(np.random.default_rng(0).integers(0, 256, (256, 256, 3), np.uint8))
        for each in PHOTO_SETS:
            dice = [] if each is NO_DICE else [{"face": 3, "box": [80, 80, 40, 40]}]
            images = [{"file": "a.png", "dice": dice, "decoys": [[20, 20, 30, 30]]}] * 4
            (self.folder / each.folder).mkdir()
            (self.folder / each.folder / "labels.json").write_text(json.dumps({"images": images}))
            noise.save(self.folder / each.folder / "a.png")
        font, built_in = self.folder / "font.ttf", ImageFont.load_default(64)
        assert isinstance(built_in, ImageFont.FreeTypeFont)
        font.write_bytes(built_in.font_bytes)
        self.enterContext(patch.object(glyphs, "FONT_FOLDER", Mock(rglob=lambda _: [font])))
        self.enterContext(patch.object(cutouts, "STAMPS", self.folder))
        with ZipFile(self.folder / "textures.zip", "w") as archive:
            archive.write(self.folder / NO_DICE.folder / "a.png", "a.png")
        self.enterContext(patch.object(textures, "ARCHIVE", self.folder / "textures.zip"))

    def test_one_step_of_each_network_gives_models_in_the_shipped_form(self) -> None:
        self.stand_in_for_sources()
        main([*NETS, *self.command])

        for net in NETS:
            with self.subTest(net):
                export(net, self.work / f"{net}.pt", self.work / net)
                made, shipped = ((folder / net / "weights.bin").read_bytes() for folder in (self.work, MODELS))
                self.assertEqual(len(made), len(shipped))
                self.assertNotEqual(made, shipped)
                self.assertEqual(_json(self.work / net / "model.json"), _json(MODELS / net / "model.json"))
                for values in _json(self.work / net / "probe.json")["outputs"].values():
                    self.assertTrue(0 < np.std(values) < np.inf)

    def test_a_missing_source_is_named_before_any_work(self) -> None:
        self.assertRaisesRegex(SystemExit, "oblique is missing.*Epanemu", main, ["marks", *self.command])
        self.assertFalse(self.work.exists())

    def test_the_shipped_weights_can_be_trained_on_from(self) -> None:
        for name in NETS:
            with self.subTest(name):
                shipped = _json(MODELS / name / "probe.json")
                net = restore(name, torch.randn(8, *shipped["shape"][:0:-1]))
                for output, values in probe(net.requires_grad_(False), shipped["shape"][1])["outputs"].items():
                    expected = np.array(shipped["outputs"][output])
                    self.assertLess(np.abs(values - expected).max(), 0.02 * np.abs(expected).max())

    def test_the_shipped_specs_are_up_to_date(self) -> None:
        for net, spec in SPECS.items():
            self.assertEqual(_json(MODELS / net / "spec.json"), spec, f"Run: python -m training.export {net}")
