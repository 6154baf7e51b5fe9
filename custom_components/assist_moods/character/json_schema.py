"""The moods file's JSON Schema, for editors."""

import probatio

from .layers import ADD, REPLACE, TAKE, Json
from .model import Character


def json_schema() -> dict[str, Json]:
    """Return the schema of one layer."""
    schema = probatio.to_json_schema(probatio.DataclassSchema(Character))
    del schema["properties"]["walk_away"]["properties"]["own_calls_for_help"]
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "Assist Moods character",
        **_as_layer(schema),
    }


def _as_layer(node: dict[str, Json]) -> dict[str, Json]:
    """Let any key of an object be left out, be `null`, or have a sign."""
    if "anyOf" in node:
        return node | {"anyOf": [_as_layer(choice) for choice in node["anyOf"]]}
    if node.get("type") != "object":
        return node
    layer = {key: value for key, value in node.items() if key != "required"}
    layer["properties"] = {key: _or_null(inner) for key, inner in node["properties"].items()}
    if isinstance(others := node.get("additionalProperties"), dict):
        layer["additionalProperties"] = _or_null(others)
    signed = f"^[{TAKE}{ADD}{REPLACE}]"
    layer["patternProperties"] = {**node.get("patternProperties", {}), signed: {}}
    return layer


def _or_null(node: dict[str, Json]) -> dict[str, Json]:
    node = _as_layer(node)
    if "anyOf" in node:
        return node | {"anyOf": [*node["anyOf"], {"type": "null"}]}
    if isinstance(node.get("type"), str):
        return node | {"type": [node["type"], "null"]}
    return node
