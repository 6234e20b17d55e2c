"""The JSON Schema of a scenario file."""

from collections.abc import Sequence
from typing import Any

from pydantic.json_schema import GenerateJsonSchema, models_json_schema
from pydantic_core import core_schema

from basecontact.rules.game import Game
from basecontact.rules.scenario.reading import file_model


class _WithoutDefaults(GenerateJsonSchema):
    """Defaults are held as already read, in inches, which is not how a file would write them."""

    def default_schema(self, schema: core_schema.WithDefaultSchema) -> dict[str, Any]:
        return self.generate_inner(schema["schema"])


def json_schema(games: Sequence[Game]) -> dict[str, Any]:
    refs, whole = models_json_schema(
        [(file_model(game, described=True), "validation") for game in games],
        schema_generator=_WithoutDefaults,
    )
    cases = []
    for game in games:
        ref = refs[file_model(game, described=True), "validation"]
        keys = whole["$defs"][ref["$ref"].rpartition("/")[2]]["properties"]
        keys["assume"] = {"type": "object", "propertyNames": {"enum": list(game.assumptions)}}
        keys["readings"] = {
            "type": "object",
            "properties": {
                reading.id: {"description": reading.question, "enum": list(reading.options)}
                for reading in game.readings.values()
            },
            "additionalProperties": False,
        }
        cases.append({"if": {"properties": {"game": {"const": game.id}}}, "then": ref})
    return {
        "$schema": GenerateJsonSchema.schema_dialect,
        "title": "basecontact scenario",
        "type": "object",
        "properties": {"game": {"enum": [game.id for game in games]}},
        "required": ["game"],
        "allOf": cases,
        **whole,
    }
