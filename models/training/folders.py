"""Labelled folders, real and drawn alike, as photos with pieces in them."""

import json
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import cv2
import numpy as np

from generator.chance import Array


@dataclass
class Piece:
    kind: str
    label: str
    box: Array
    """Middle x, middle y, width, height."""
    heading: float = 0
    code_middle: Array | None = None
    obscured: bool = False
    """Partly covered: the finder may find it or not, but the reader of marks must learn how little it then knows."""


@dataclass
class Photo:
    path: Path
    pieces: list[Piece]
    decoys: list[Array]
    ignored: list[Array]
    tiles: list[Array] = field(default_factory=list)
    """Decoys that carry a digit or pips."""
    polyhedra: list[Array] = field(default_factory=list)
    """Dice without six faces. The finder need not tell them from ours: the reader of faces does."""

    def load(self) -> Array:
        picture = cv2.imread(str(self.path), cv2.IMREAD_COLOR_RGB)
        if picture is None:
            raise OSError(f"Cannot open {self.path}")
        return picture


def _centred(box: list[float]) -> Array:
    x, y, width, height = box
    return np.array([x + width / 2, y + height / 2, width, height], np.float32)


def _pieces(entry: dict[str, Any], path: Path) -> list[Piece]:
    obscured, hidden, pieces = entry.get("ignore", []), entry.get("hidden", []), []
    for die in entry.get("dice", []):
        label = (
            die["face"]
            if isinstance(die["face"], str)
            else f"{'numeral' if die.get('numeral') else 'pips'}{die['face']}"
        )
        box = die.get("box") or [0, 0, *Photo(path, [], [], []).load().shape[1::-1]]
        if box not in hidden + obscured:
            pieces.append(Piece("die", label, _centred(box)))
    for card in entry.get("cards", []):
        if not {"values", "headings"} <= card.keys():
            # A value without a label would be learned as no value.
            raise SystemExit(f'{path}: to be trained on, a card needs "values" and "headings". See models/README.md.')
        middle = np.mean([_centred(box)[:2] for box in card["digits"]], 0)
        labels = [("place", "covered" if digit == "x" else f"digit{digit}") for digit in card["code"]]
        labels += [("value", f"value{card['value']}")] * len(card["values"])
        for (kind, label), box, heading in zip(labels, card["digits"] + card["values"], card["headings"], strict=True):
            if box not in hidden:
                pieces.append(Piece(kind, label, _centred(box), heading, middle, box in obscured))
    return pieces


def photo_of(entry: dict[str, Any], path: Path) -> Photo:
    return Photo(
        path,
        _pieces(entry, path),
        [_centred(box) for box in entry.get("decoys", [])],
        [_centred(box) for box in entry.get("ignore", []) if box not in entry.get("hidden", [])],
        [_centred(box) for box in entry.get("tiles", [])],
        [_centred(box) for box in entry.get("polyhedra", [])],
    )


def read_folder(folder: Path) -> list[Photo]:
    if not (folder / "labels.json").is_file():
        raise SystemExit(f"{folder} has no labels.json.")
    entries = json.loads((folder / "labels.json").read_text())["images"]
    return [photo_of(entry, folder / entry["file"]) for entry in entries]
