"""Write the moods file's JSON Schema from its types: `python -m devtools.moods_schema`."""

import json
from pathlib import Path

from custom_components import assist_moods
from custom_components.assist_moods.character.json_schema import json_schema

PATH = Path(assist_moods.__file__).with_name("moods.schema.json")

if __name__ == "__main__":
    PATH.write_text(json.dumps(json_schema(), indent=1) + "\n")
