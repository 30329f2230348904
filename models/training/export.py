"""python -m training.export NET [CHECKPOINT]: writes a TensorFlow.js model, its spec and the outputs it must give."""

import argparse
import base64
import json
import math
import operator
from pathlib import Path
from typing import Any

import numpy as np
import torch
from torch import Tensor, fx, nn

from generator.chance import Array

from .nets import MODELS, NETS, Conv, load_net, task_of
from .specs import CROP_SIZES, SPECS

FLOAT = {"type": "DT_FLOAT"}


def _text(value: str) -> dict[str, str]:
    return {"s": base64.b64encode(value.encode()).decode()}


def _integers(*values: int) -> dict[str, Any]:
    return {"list": {"i": [str(value) for value in values]}}


class Graph:
    def __init__(self) -> None:
        self.nodes: list[dict[str, Any]] = []
        self.weights: list[dict[str, Any]] = []
        self.data = bytearray()

    def node(self, name: str, op: str, inputs: list[str], **attributes: object) -> str:
        self.nodes.append({"name": name, "op": op, "input": inputs, "attr": attributes})
        return name

    def constant(self, name: str, values: Array) -> str:
        whole = values.dtype == np.int32
        storage = {"dtype": "int32"} if whole else {"dtype": "float32", "quantization": {"dtype": "float16"}}
        self.weights.append({"name": name, "shape": list(values.shape), **storage})
        self.data += values.astype("<i4" if whole else "<f2").tobytes()
        return self.node(name, "Const", [])

    def convolution(
        self, name: str, source: str, kernel: Tensor, bias: Tensor, stride: int = 1, pad: int = 0, relu: bool = False
    ) -> str:
        """`kernel` runs output, row, column, input."""
        weights = [
            self.constant(f"{name}/kernel", kernel.permute(1, 2, 3, 0).numpy()),
            self.constant(f"{name}/bias", bias.numpy()),
        ]
        return self.node(
            name, "_FusedConv2D", [source, *weights],
            T=FLOAT, num_args={"i": "1"}, data_format=_text("NHWC"),
            strides=_integers(1, stride, stride, 1), dilations=_integers(1, 1, 1, 1),
            padding=_text("EXPLICIT"), explicit_paddings=_integers(0, 0, pad, pad, pad, pad, 0, 0),
            fused_ops={"list": {"s": [_text(op)["s"] for op in ["BiasAdd", "Relu"][: 1 + relu]]}},
        )  # fmt: skip

    def layer(self, name: str, source: str, layer: nn.Module) -> str:
        if isinstance(layer, Conv):
            norm = layer.norm
            assert norm.running_var is not None and norm.running_mean is not None
            gain = norm.weight / (norm.running_var + norm.eps).sqrt()
            kernel, bias = (layer.weight * gain[:, None]).view(layer.shape), norm.bias - norm.running_mean * gain
            return self.convolution(name, source, kernel, bias, layer.stride, layer.padding, relu=True)
        if isinstance(layer, nn.Conv2d) and layer.bias is not None:
            return self.convolution(name, source, layer.weight.permute(0, 2, 3, 1), layer.bias)
        if isinstance(layer, nn.AdaptiveAvgPool2d):
            axes = self.constant(f"{name}/axes", np.array([1, 2], np.int32))
            return self.node(name, "Mean", [source, axes], keep_dims={"b": True})
        if isinstance(layer, nn.Upsample):
            # The picture may have any size, so the graph works out the doubled one itself.
            begin, two = (self.constant(f"{name}/{n}", np.array([n], np.int32)) for n in (1, 2))
            size = self.node(f"{name}/size", "Slice", [self.node(f"{name}/shape", "Shape", [source]), begin, two])
            return self.node(
                name, "ResizeNearestNeighbor", [source, self.node(f"{name}/doubled", "AddV2", [size, size])]
            )
        raise ValueError(f"Cannot export {layer}")


class Tracer(fx.Tracer):
    def is_leaf_module(self, m: nn.Module, module_qualified_name: str) -> bool:
        return isinstance(m, Conv) or super().is_leaf_module(m, module_qualified_name)


def _translate(net: nn.Module) -> Graph:
    graph = Graph()
    for step in Tracer().trace(net).nodes:
        name, sources = f"layers/{step.name}", [f"layers/{source.name}" for source in step.all_input_nodes]
        if step.op == "placeholder":
            shape = {"dim": [{"size": size} for size in ("-1", "-1", "-1", "3")]}
            graph.node(name, "Placeholder", [], dtype=FLOAT, shape={"shape": shape})
        elif step.op == "call_module":
            graph.layer(name, sources[0], net.get_submodule(step.target))
        elif step.target is operator.add:
            graph.node(name, "AddV2", sources, T=FLOAT)
        elif step.op == "output":
            for output, source in step.args[0].items():
                graph.node(output, "Identity", [f"layers/{source.name}"])
        else:
            raise ValueError(f"Cannot export {step.format_node()}")
    return graph


def probe(net: nn.Module, size: int) -> dict[str, Any]:
    """PyTorch's outputs for a pattern that the test can make again."""
    shape = [1, size, size, 3]
    pattern = torch.tensor([math.sin(i * 0.37) + math.cos(i * i * 1e-5) for i in range(math.prod(shape))])
    outputs = net(pattern.view(shape).permute(0, 3, 1, 2))
    rounded = {
        name: [round(x, 4) for x in value.permute(0, 2, 3, 1).flatten().tolist()] for name, value in outputs.items()
    }
    return {"shape": shape, "outputs": rounded}


def export(name: str, checkpoint: Path | None, folder: Path) -> None:
    folder.mkdir(exist_ok=True)
    if checkpoint:
        net = load_net(name, checkpoint).requires_grad_(False)
        graph = _translate(net)
        model = {
            "format": "graph-model",
            "modelTopology": {"node": graph.nodes, "versions": {"producer": 1}},
            "weightsManifest": [{"paths": ["weights.bin"], "weights": graph.weights}],
        }
        (folder / "weights.bin").write_bytes(graph.data)
        (folder / "model.json").write_text(json.dumps(model, separators=(",", ":")) + "\n")
        (folder / "probe.json").write_text(json.dumps(probe(net, CROP_SIZES.get(task_of(name), 64))) + "\n")
    if name in SPECS:
        (folder / "spec.json").write_text(json.dumps(SPECS[name], indent=2) + "\n")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("net", choices=NETS)
    parser.add_argument("checkpoint", type=Path, nargs="?", help="without one, only the spec is written")
    options = parser.parse_args()
    export(options.net, options.checkpoint, MODELS / options.net)


if __name__ == "__main__":
    main()
