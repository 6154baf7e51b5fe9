"""Cut a Piper model into a planner and stages that can work on part of a sentence.

The planner (text encoder and duration predictor) must see the whole sentence. Everything after
it is convolutions, whose output at any moment depends only on input within a fixed reach.
"""

from collections.abc import Iterable
from itertools import pairwise
import math
from pathlib import Path

import onnx
from onnx import NodeProto, TensorProto, helper

from .attention import narrow_attention
from .windows import PLANNER, Stage


def cut(model_path: Path, folder: Path) -> list[Stage]:
    """Write the parts into the folder. Raise LookupError if the model is not laid out as VITS."""
    model = onnx.load(model_path)
    narrow_attention(model)
    graph = _Graph(model)

    durations = graph.of_type("Ceil")[0].input[0]
    # The prior is the mean, plus noise times the spread times the noise scale.
    noise = graph.of_type("RandomNormalLike")[-1]
    spread_noise = graph.reader(noise.output[0], "Mul")
    prior = graph.reader(graph.reader(spread_noise.output[0], "Mul").output[0], "Add").output[0]
    mean = graph.per_phoneme(noise.input[0])
    log_spread = graph.per_phoneme(graph.maker[spread_noise.input[1]].input[0])
    graph.save(folder / PLANNER, [], [durations, mean, log_spread])

    # Each cut spares what follows it the margin that the stages before it need. The flow is cut
    # after each of its layers, and the decoder at its second upsampling: nearly all of its reach
    # lies before that point, and most of its work after it.
    first_up, second_up = graph.of_type("ConvTranspose")[:2]
    latent = graph.maker[graph.maker[first_up.input[0]].input[0]].input[0]
    mask = graph.maker[latent].input[1]
    joins = [node for node in graph.between([prior, mask], [latent]) if node.op_type == "Concat"]
    coarse, audio = second_up.input[0], model.graph.output[0].name

    stages = []
    cuts = [prior, *(join.output[0] for join in joins), coarse, audio]
    for number, (source, result) in enumerate(pairwise(cuts)):
        file, inputs = f"stage{number}.onnx", [source] if source == coarse else [source, mask]
        nodes = graph.save(folder / file, inputs, [result])
        stages.append(Stage(file, inputs, *_reach_and_growth(nodes, source, result)))
    return stages


class _Graph:
    """A model, indexed for walking from a tensor to the nodes on either side of it."""

    def __init__(self, model: onnx.ModelProto) -> None:
        self.model = model
        self.nodes = list(model.graph.node)
        self.maker = {output: node for node in self.nodes for output in node.output}

    def of_type(self, op_type: str) -> list[NodeProto]:
        return [node for node in self.nodes if node.op_type == op_type]

    def reader(self, tensor: str, op_type: str) -> NodeProto:
        return {name: node for node in self.of_type(op_type) for name in node.input}[tensor]

    def per_phoneme(self, per_frame: str) -> str:
        """Return x from Transpose(MatMul(alignment, Transpose(x)))."""
        product = self.maker[self.maker[per_frame].input[0]]
        return str(self.maker[product.input[1]].input[0])

    def between(self, inputs: list[str], outputs: list[str]) -> list[NodeProto]:
        """Return the nodes that lead from the inputs to the outputs, in the model's order."""
        made: set[str] = set()
        pending = list(outputs)
        while pending:
            tensor = pending.pop()
            if tensor in self.maker and tensor not in made and tensor not in inputs:
                made.add(tensor)
                pending.extend(self.maker[tensor].input)
        return [node for node in self.nodes if not made.isdisjoint(node.output)]

    def save(self, path: Path, inputs: list[str], outputs: list[str]) -> list[NodeProto]:
        """Write the part that leads from inputs to outputs, and return its nodes.

        onnx.utils.Extractor does this only for tensors whose shapes it can infer: not these.
        """
        nodes = self.between(inputs, outputs)
        needed = {name for node in nodes for name in node.input}
        part = onnx.ModelProto(
            ir_version=self.model.ir_version, opset_import=self.model.opset_import
        )
        part.graph.name = path.stem
        part.graph.node.extend(nodes)
        part.graph.input.extend(i for i in self.model.graph.input if i.name in needed)
        part.graph.input.extend(_floats(inputs))
        part.graph.output.extend(_floats(outputs))
        part.graph.initializer.extend(w for w in self.model.graph.initializer if w.name in needed)
        onnx.save(part, path)
        return nodes


def _floats(names: Iterable[str]) -> list[onnx.ValueInfoProto]:
    return [helper.make_tensor_value_info(name, TensorProto.FLOAT, None) for name in names]


def _reach_and_growth(nodes: list[NodeProto], source: str, result: str) -> tuple[int, int]:
    """Return how many input steps to either side shape an output step, and outputs per input."""
    known = {source: (0.0, 1)}
    for node in nodes:
        if node.op_type == "Shape" or not (inputs := [known[i] for i in node.input if i in known]):
            continue
        reach, growth = max(inputs)
        settings = {attribute.name: attribute.ints for attribute in node.attribute}
        if node.op_type == "ConvTranspose":
            growth *= settings["strides"][0]
            reach += settings["kernel_shape"][0] / 2 / growth
        elif node.op_type == "Conv":
            reach += max(settings["pads"]) / growth
        known.update(dict.fromkeys(node.output, (reach, growth)))
    reach, growth = known[result]
    return math.ceil(reach), growth
