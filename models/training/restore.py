"""Makes a network that can be trained on from the shipped weights."""

import json
import math
from functools import partial

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional as F

from .nets import MODELS, NETS, Conv


def _shipped(name: str) -> dict[str, Tensor]:
    manifest = json.loads((MODELS / name / "model.json").read_text())["weightsManifest"][0]["weights"]
    data, offset, weights = (MODELS / name / "weights.bin").read_bytes(), 0, {}
    for entry in manifest:
        values = np.frombuffer(data, "<i4" if entry["dtype"] == "int32" else "<f2", math.prod(entry["shape"]), offset)
        weights[entry["name"]] = torch.tensor(values.astype(np.float32)).view(entry["shape"])
        offset += values.nbytes
    return weights


def _unfold(kernel: Tensor, bias: Tensor, layer: Conv, inputs: tuple[Tensor, ...]) -> None:
    """The export folds each batch norm into its convolution. This gives it back, fitted to what the layer sees."""
    scale = kernel.flatten(1).norm(dim=1).clamp(min=1e-4) / 2
    kernel = kernel / scale[:, None, None, None]
    outputs = F.conv2d(inputs[0], kernel.permute(0, 3, 1, 2), None, layer.stride, layer.padding)
    variance, mean = torch.var_mean(outputs, (0, 2, 3))
    layer.weight.copy_(kernel.flatten(1))
    layer.norm.running_mean, layer.norm.running_var = mean, variance
    layer.norm.weight.copy_(scale * (variance + layer.norm.eps).sqrt())
    layer.norm.bias.copy_(bias + scale * mean)


@torch.no_grad()
def restore(name: str, inputs: Tensor) -> nn.Module:
    net, weights, hooks = NETS[name]().eval(), _shipped(name), []
    for path, layer in net.named_modules():
        key = f"layers/{path.replace('.', '_')}"
        if not isinstance(layer, Conv | nn.Conv2d):
            continue
        kernel, bias = weights[f"{key}/kernel"].permute(3, 0, 1, 2), weights[f"{key}/bias"]
        if isinstance(layer, Conv):
            unfold = partial(_unfold, kernel, bias)
            hooks.append(layer.register_forward_pre_hook(unfold))
        else:
            layer.load_state_dict({"weight": kernel.permute(0, 3, 1, 2), "bias": bias})
    net(inputs)
    for hook in hooks:
        hook.remove()
    return net
