"""Spare the text encoder the work that it does on zeros.

Its attention knows relative positions only a few phonemes to either side, yet the exported graph
pads them with zeros to twice the sentence's length and multiplies the lot. That is a fifth of the
wait before a long sentence. Working on the narrow band alone gives the same numbers.
"""

import onnx
from onnx import compose, parser

# `band[t, j]` is the place, in a row of scores padded by `reach`, of the j-th position near t.
_BAND = """
band (float[] query, float[] plain, float[] weights, float[] keys, float[] values)
    => (float[] added_scores, float[] added_values) {{
    zero = Constant <value = int64 {{0}}> ()
    one = Constant <value = int64 {{1}}> ()
    last = Constant <value = int64[1] {{-1}}> ()
    start = Constant <value = int64[1] {{{reach}}}> ()
    stop = Constant <value = int64[1] {{-{reach}}}> ()
    width = Constant <value = int64 {{{width}}}> ()
    margins = Constant <value = int64[8] {{0, 0, 0, {reach}, 0, 0, 0, {reach}}}> ()
    growth = Constant <value = int64[4] {{0, 0, 0, {both}}}> ()

    turned = Transpose <perm = [0, 2, 1]> (keys)
    near_scores = MatMul (query, turned)
    square = Shape (plain)
    index = Constant <value = int64 {{3}}> ()
    length = Gather (square, index)
    phonemes = Range (zero, length, one)
    rows = Unsqueeze (phonemes, last)
    offsets = Range (zero, width, one)
    places = Add (rows, offsets)
    narrow = Shape (near_scores)
    band = Expand (places, narrow)

    wide = Add (square, growth)
    blank = ConstantOfShape (wide)
    spread = ScatterElements <axis = 3> (blank, band, near_scores)
    added_scores = Slice (spread, start, stop, last)

    padded = Pad (weights, margins)
    near_weights = GatherElements <axis = 3> (padded, band)
    added_values = MatMul (near_weights, values)
}}
"""
_OLDEST_OPSET = 13


def narrow_attention(model: onnx.ModelProto) -> None:
    """Rewire each layer of a model that is laid out as VITS, and leave any other as it is."""
    nodes = list(model.graph.node)
    maker = {output: node for node in nodes for output in node.output}
    reader = {(name, node.op_type): node for node in nodes for name in node.input}
    shapes = {weight.name: weight.dims for weight in model.graph.initializer}
    tables = [node.input[0] for node in nodes if node.op_type == "Pad" and node.input[0] in shapes]
    softmaxes = [
        node for node in nodes if (node.output[0], "Pad") in reader and node.op_type == "Softmax"
    ]
    if len(tables) != 2 * len(softmaxes) or model.opset_import[0].version < _OLDEST_OPSET:
        return

    for layer, softmax in enumerate(softmaxes):
        keys, values = tables[2 * layer : 2 * layer + 2]
        weights = softmax.output[0]
        scores = maker[maker[softmax.input[0]].input[2]]
        result = reader[reader[weights, "MatMul"].output[0], "Add"]
        width, prefix = shapes[keys][1], f"band{layer}/"
        text = _BAND.format(width=width, reach=width // 2, both=width - 1)
        band = compose.add_prefix_graph(parser.parse_graph(text), prefix)
        given = maker[scores.input[0]].input[0], scores.input[0], weights, keys, values
        for source, port in zip(given, band.input, strict=True):
            model.graph.node.append(onnx.helper.make_node("Identity", [source], [port.name]))
        model.graph.node.extend(band.node)
        scores.input[1], result.input[1] = (port.name for port in band.output)
