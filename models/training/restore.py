"""python -m training.restore NET --scenes SCENES --out FILE: makes a checkpoint from the shipped weights."""

import argparse
import json
import math
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional as F

from generator.chance import Chance

from .crop_batches import Source, crop_batches
from .crops import cut_crops
from .finder_batches import finder_batches
from .folders import read_scenes
from .nets import MODELS, NETS, Conv

SCENES_USED = 200


def _shipped(name: str) -> dict[str, Tensor]:
    manifest = json.loads((MODELS / name / "model.json").read_text())["weightsManifest"][0]["weights"]
    data, offset, weights = (MODELS / name / "weights.bin").read_bytes(), 0, {}
    for entry in manifest:
        values = np.frombuffer(data, "<i4" if entry["dtype"] == "int32" else "<f2", math.prod(entry["shape"]), offset)
        weights[entry["name"]] = torch.tensor(values.astype(np.float32)).view(entry["shape"])
        offset += values.nbytes
    return weights


def _unfold(layer: Conv, kernel: Tensor, bias: Tensor, inputs: Tensor) -> None:
    """The export folds each batch norm into its convolution. This gives it back, fitted to what the layer sees."""
    scale = kernel.flatten(1).norm(dim=1).clamp(min=1e-4) / 2
    kernel = kernel / scale[:, None, None, None]
    outputs = F.conv2d(inputs, kernel.permute(0, 3, 1, 2), None, layer.stride, layer.padding)
    variance, mean = torch.var_mean(outputs, (0, 2, 3))
    layer.weight.copy_(kernel.flatten(1))
    layer.norm.running_mean, layer.norm.running_var = mean, variance
    layer.norm.weight.copy_(scale * (variance + layer.norm.eps).sqrt())
    layer.norm.bias.copy_(bias + scale * mean)


def restore(name: str, inputs: Tensor) -> nn.Module:
    net, weights = NETS[name]().eval().requires_grad_(False), _shipped(name)
    for path, layer in net.named_modules():
        key = f"layers/{path.replace('.', '_')}"
        if not isinstance(layer, Conv | nn.Conv2d):
            continue
        kernel, bias = weights[f"{key}/kernel"].permute(3, 0, 1, 2), weights[f"{key}/bias"]
        if isinstance(layer, Conv):
            layer.register_forward_pre_hook(lambda conv, seen, k=kernel, b=bias: _unfold(conv, k, b, seen[0]))
        else:
            layer.load_state_dict({"weight": kernel.permute(0, 3, 1, 2), "bias": bias})
    net(inputs)
    return net


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("net", choices=NETS)
    parser.add_argument("--scenes", type=Path, required=True, help="folders written by the generator")
    parser.add_argument("--out", type=Path, required=True, help="the checkpoint to write")
    options = parser.parse_args()

    chance, drawn = Chance(1), read_scenes(options.scenes)[:SCENES_USED]
    if options.net == "finder":
        batches = finder_batches(chance, drawn, drawn)
    else:
        batches = crop_batches(chance, options.net, [Source(cut_crops(chance, drawn, options.net, None, 1), 1)])
    inputs = torch.cat([next(batches)[0] for _ in range(4)])
    torch.save(restore(options.net, inputs).state_dict(), options.out)


if __name__ == "__main__":
    main()
