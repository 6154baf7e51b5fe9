"""A form that is shown in sections, for settings that are stored flat."""

from collections.abc import Mapping
from typing import Any, override

import probatio

from homeassistant.data_entry_flow import section
from homeassistant.helpers.selector import Selector

type Fields = Mapping[str, Selector[Any]]


class SectionedSchema(probatio.Schema):
    """Also takes a field outside its section, as programs written for the flat form send it."""

    def __init__(
        self, sections: Mapping[str, Fields], values: Mapping[str, Any], *, expanded: int
    ) -> None:
        """Suggest the values, and open the first few sections."""

        def schema(fields: Fields) -> probatio.Schema:
            return probatio.Schema(
                {
                    probatio.Optional(key, description={"suggested_value": values.get(key)}): field
                    for key, field in fields.items()
                }
            )

        super().__init__(
            {
                probatio.Required(name): section(schema(fields), {"collapsed": place >= expanded})
                for place, (name, fields) in enumerate(sections.items())
            }
        )
        self._sections = sections
        self._flat = schema(
            {k: field for fields in sections.values() for k, field in fields.items()}
        )

    @override
    def __call__(self, data: Any, **_options: Any) -> Any:
        """Validate the sections and the loose fields. An emptied field counts as left out."""
        nested = super().__call__({name: _filled(data.get(name, {})) for name in self._sections})
        loose = self._flat({key: data[key] for key in data if key not in self._sections})
        return {name: fields for name, fields in nested.items() if name in data} | loose


def _filled(fields: object) -> object:
    if not isinstance(fields, dict):
        return fields
    return {key: value for key, value in fields.items() if value not in (None, "")}
