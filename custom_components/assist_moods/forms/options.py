"""The options form."""

from collections.abc import Mapping
from typing import Any, Final

from homeassistant.components import webhook
from homeassistant.config_entries import ConfigFlowResult, OptionsFlowWithReload
from homeassistant.const import Platform
from homeassistant.helpers import device_registry as dr, network, selector

from .. import const
from ..character.identity import Pronouns
from ..core.links import async_exists, async_owner
from ..core.text_only_model import is_text_only
from ..home.gpu import async_webhook_id
from .sections import Fields, SectionedSchema

_OPEN_SECTIONS: Final = 2
_LONGEST: Final = {const.CONF_PERSONA: 600, const.CONF_EMERGENCY_NUMBER: 30}
_QUIET_HOURS: Final = (const.CONF_QUIET_START, const.CONF_QUIET_END)
_DEFAULTS: Final = {
    const.CONF_PREFER_LOCAL: False,
    const.CONF_PRONOUNS: Pronouns.SHE.value,
    const.CONF_QUIET_END: const.DEFAULT_QUIET_END,
    const.CONF_QUIET_START: const.DEFAULT_QUIET_START,
    const.CONF_SULK_EVERYWHERE: False,
}
# The flat form of version 0.1 emptied these when they were left out. Others keep their values.
_EMPTIED_WHEN_FLAT: Final = (
    const.CONF_CALENDARS,
    const.CONF_GPU_SENSORS,
    const.CONF_GUEST_AGENT,
    const.CONF_GUEST_DEVICES,
    const.CONF_GUEST_USERS,
    const.CONF_NOTIFY,
    const.CONF_PLAIN_DEVICES,
    const.CONF_PRESENCE,
    const.CONF_SATELLITES,
)


def entity_selector(*domains: str, multiple: bool = False) -> selector.EntitySelector:
    """Offer the entities of some domains."""
    return selector.EntitySelector({"domain": list(domains), "multiple": multiple})


def _sections(users: Mapping[str, str]) -> dict[str, Fields]:
    """Return the fields by section, the common things first."""
    devices = selector.DeviceSelector({"multiple": True})
    return {
        "personality": {
            const.CONF_PRONOUNS: selector.SelectSelector(
                {
                    "options": [pronouns.value for pronouns in Pronouns],
                    "translation_key": const.CONF_PRONOUNS,
                }
            ),
            const.CONF_PERSONA: selector.TextSelector({"multiline": True}),
        },
        "speaking_up": {
            const.CONF_SATELLITES: entity_selector(Platform.ASSIST_SATELLITE, multiple=True),
            const.CONF_NOTIFY: entity_selector(Platform.NOTIFY, multiple=True),
            const.CONF_CALENDARS: entity_selector(Platform.CALENDAR, multiple=True),
            const.CONF_QUIET_START: selector.TimeSelector(),
            const.CONF_QUIET_END: selector.TimeSelector(),
        },
        "household": {
            const.CONF_PRESENCE: entity_selector(
                "person", Platform.DEVICE_TRACKER, "group", multiple=True
            ),
            const.CONF_EMERGENCY_NUMBER: selector.TextSelector(),
            const.CONF_WEATHER: entity_selector(Platform.WEATHER),
            const.CONF_PREFER_LOCAL: selector.BooleanSelector(),
            const.CONF_SULK_EVERYWHERE: selector.BooleanSelector(),
            const.CONF_CAPTION_SATELLITE: entity_selector(Platform.ASSIST_SATELLITE),
        },
        "guests": {
            const.CONF_PLAIN_DEVICES: devices,
            const.CONF_GUEST_DEVICES: devices,
            const.CONF_GUEST_USERS: selector.SelectSelector(
                {
                    "options": [
                        selector.SelectOptionDict(value=user, label=name)
                        for user, name in users.items()
                    ],
                    "multiple": True,
                }
            ),
            const.CONF_GUEST_AGENT: entity_selector(Platform.CONVERSATION),
        },
        "gaming": {const.CONF_GPU_SENSORS: entity_selector(Platform.SENSOR, multiple=True)},
    }


class MoodsOptionsFlow(OptionsFlowWithReload):
    """All options, on one form. None is required."""

    async def async_step_init(self, user_input: dict[str, Any] | None = None) -> ConfigFlowResult:
        """Show the form, or save it."""
        users = {
            user.id: user.name or user.id
            for user in await self.hass.auth.async_get_users()
            if not user.system_generated
        }
        sections = _sections(users)
        options = self._without_deleted(_DEFAULTS | self.config_entry.options, sections, users)
        errors = {}
        if user_input is not None:
            options = _changed(options, user_input, sections)
            if not (errors := self._check(options)):
                return self.async_create_entry(data=options)
            # A dialog shows no error on a field inside a section, only above the section.
            errors |= {
                name: errors[key]
                for name in sections.keys() & user_input.keys()
                for key in sections[name].keys() & errors.keys()
            }
        shown = {key: value for key, value in options.items() if value != ""}
        return self.async_show_form(
            step_id="init",
            data_schema=SectionedSchema(sections, shown, expanded=_OPEN_SECTIONS),
            description_placeholders={"gpu_webhook_url": self._webhook_url()},
            errors=errors,
        )

    def _without_deleted(
        self, options: dict[str, Any], sections: Mapping[str, Fields], users: Mapping[str, str]
    ) -> dict[str, Any]:
        """Drop the users, devices and entities that are gone: the form could not be saved."""

        def exists(key: str, field: object, value: str) -> bool:
            if isinstance(field, selector.EntitySelector):
                return async_exists(self.hass, value)
            if isinstance(field, selector.DeviceSelector):
                return dr.async_get(self.hass).async_get(value) is not None
            return key != const.CONF_GUEST_USERS or value in users

        for fields in sections.values():
            for key, field in fields.items():
                if isinstance(value := options.get(key), list):
                    options[key] = [each for each in value if exists(key, field, each)]
                elif value and not exists(key, field, value):
                    del options[key]
        return options

    def _check(self, options: dict[str, Any]) -> dict[str, str]:
        errors = {
            key: f"{key}_too_long"
            for key, longest in _LONGEST.items()
            if len(options.get(key, "")) > longest
        }
        if bool(options[const.CONF_QUIET_START]) != bool(options[const.CONF_QUIET_END]):
            errors[const.CONF_QUIET_START] = "half_quiet_hours"
        if any(async_owner(self.hass, each) for each in options.get(const.CONF_GPU_SENSORS, ())):
            errors[const.CONF_GPU_SENSORS] = "own_sensor"
        # One chosen earlier may only be down just now, and is checked at each use.
        agent = options.get(const.CONF_GUEST_AGENT)
        is_new = agent != self.config_entry.options.get(const.CONF_GUEST_AGENT)
        if agent and is_new and not is_text_only(self.hass, agent):
            errors[const.CONF_GUEST_AGENT] = "not_toolless"
        return errors

    def _webhook_url(self) -> str:
        """Return the address on the local network: the webhook answers nowhere else."""
        try:
            base = network.get_url(self.hass, allow_external=False)
        except network.NoURLAvailableError:
            base = "http://homeassistant.local:8123"
        return base + webhook.async_generate_path(async_webhook_id(self.hass, self.config_entry))


def _changed(
    options: dict[str, Any], given: dict[str, Any], sections: Mapping[str, Fields]
) -> dict[str, Any]:
    """Return the options after a submission. What a submitted section leaves out is emptied."""
    submitted = [name for name in sections if name in given]
    emptied = [key for name in submitted for key in sections[name]] or _EMPTIED_WHEN_FLAT
    always_set = _DEFAULTS.keys() - _QUIET_HOURS
    changed = {key: options[key] for key in options if key in always_set or key not in emptied}
    for name in submitted:
        changed |= given[name]
    changed |= {key: value for key, value in given.items() if key not in sections}
    # Without a value of their own, quiet hours would be the default ones again.
    return dict.fromkeys(_QUIET_HOURS, "") | changed
