"""The JSON Schemas of records and deck files. `python -m game.tools.schemas docs/schemas` writes them."""

import json
import sys
from pathlib import Path

from game.formats.models import DeckModel, RecordModel


def schemas() -> dict[str, str]:
    models = {"record.schema.json": RecordModel.model_json_schema(), "deck.schema.json": DeckModel.model_json_schema()}
    dialect = {"$schema": "https://json-schema.org/draft/2020-12/schema"}
    return {name: json.dumps(dialect | schema, indent=1, sort_keys=True) + "\n" for name, schema in models.items()}


if __name__ == "__main__":
    for file_name, text in schemas().items():
        Path(sys.argv[1], file_name).write_text(text, encoding="utf-8")
