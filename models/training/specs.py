"""How each network is fed and how its outputs are read. The export writes this to `spec.json`, for the app."""

KINDS = ["die", "place", "value"]
GEOMETRY = ["middleX", "middleY", "logWidth", "logHeight", "codeX", "codeY"]
"""What a cell says after its scores: the way to its piece's middle, the piece's size, and the way to its code."""
LONG_SIDE = 576
SIDE_MULTIPLE = 32
PIXEL_OFFSET, PIXEL_SPREAD = 128, 64
STRIDE = 8
LENGTH_UNIT = 32
"""The finder gives lengths in units of this many pixels."""

FACES = ["none", *(f"{kind}{n}" for kind in ("pips", "numeral") for n in range(1, 7)), "chip", "emblem", "foreign"]
"""A foreign piece has a digit or pips, and belongs to another game: a tile, a key, a die without six faces."""
MARKS = ["none", *(f"digit{n}" for n in range(1, 6)), "covered", *(f"value{n}" for n in range(2, 6))]
CROP_SIZES = {"faces": 48, "marks": 32}
CROP_MARGIN = 1.25
"""A crop spans this many times its piece's box."""
ADDED_SPREAD = 8
"""Added to a crop's own spread before dividing by it, so that the noise of a blank crop stays small."""
HEADINGS = 16
BOX_OUTPUTS = 3
"""Where a piece lies in its crop: across and down in boxes, and the logarithm of its size."""
BOX_GAIN = 5


def _indexes(names: list[str], first: int = 0) -> dict[str, int]:
    """As keys, the names are checked by the TypeScript compiler."""
    return {name: index for index, name in enumerate(names, first)}


def _crop(net: str) -> dict[str, float]:
    return {"size": CROP_SIZES[net], "margin": CROP_MARGIN, "addedSpread": ADDED_SPREAD}


SPECS: dict[str, dict[str, object]] = {
    "finder": {
        "input": {"longSide": LONG_SIDE, "sideMultiple": SIDE_MULTIPLE, "offset": PIXEL_OFFSET, "spread": PIXEL_SPREAD},
        "stride": STRIDE,
        "lengthUnit": LENGTH_UNIT,
        "classes": _indexes(KINDS),
        "geometry": _indexes(GEOMETRY, len(KINDS)),
        "thresholds": {
            # A lower score is no find. These are low, because the classifiers throw out what is no piece.
            "least": {"die": 0.2, "place": 0.3, "value": 0.3},
            # What is read from a lower find is never sure.
            "sure": {"die": 0.3, "place": 0.45, "value": 0.45},
            # A higher find needs nothing to bear it out.
            "clear": {"die": 0.5, "place": 0.6},
        },
    },
    "faces": {
        "input": _crop("faces"),
        "classes": _indexes(FACES),
        "boxGain": BOX_GAIN,
        "thresholds": {
            "sure": 0.85,
            # A first look at least this clear needs no second.
            "clear": {"face": 0.95, "none": 0.85},
        },
    },
    "marks": {
        "input": _crop("marks"),
        "classes": _indexes(MARKS),
        "headings": HEADINGS,
        "boxGain": BOX_GAIN,
        "thresholds": {
            # A spot shows a mark, whatever the finder says.
            "present": 0.75,
            "legible": 0.8,
            "sure": 0.88,
            "clear": {"place": 0.95, "value": 0.985, "none": 0.9},
            # What `quick-marks` is this certain of, `marks` need not read.
            "quick": 0.97,
        },
    },
}
