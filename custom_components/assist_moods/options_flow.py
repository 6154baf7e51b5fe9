"""The options form."""

from typing import Any

import probatio

from homeassistant.components import webhook
from homeassistant.config_entries import ConfigFlowResult, OptionsFlowWithReload
from homeassistant.const import Platform
from homeassistant.helpers import network, selector

from . import const
from .core.text_only_model import is_text_only
from .home.gpu import async_webhook_id


def entity_selector(*domains: str, multiple: bool = False) -> selector.EntitySelector:
    """Offer the entities of some domains."""
    return selector.EntitySelector({"domain": list(domains), "multiple": multiple})


class MoodsOptionsFlow(OptionsFlowWithReload):
    """All options, on one form. None is required."""

    async def async_step_init(self, user_input: dict[str, Any] | None = None) -> ConfigFlowResult:
        """Show the form, or save it."""
        errors = {}
        if user_input is not None:
            guest_agent = user_input.get(const.CONF_GUEST_AGENT)
            if not guest_agent or is_text_only(self.hass, guest_agent):
                return self.async_create_entry(data=user_input)
            errors[const.CONF_GUEST_AGENT] = "not_toolless"
        return self.async_show_form(
            step_id="init",
            data_schema=self.add_suggested_values_to_schema(
                await self._async_schema(), user_input or self.config_entry.options
            ),
            description_placeholders={"gpu_webhook_url": self._webhook_url()},
            errors=errors,
        )

    async def _async_schema(self) -> probatio.Schema:
        users = [
            selector.SelectOptionDict(value=user.id, label=user.name or user.id)
            for user in await self.hass.auth.async_get_users()
            if not user.system_generated
        ]
        options = self.config_entry.options
        devices = selector.DeviceSelector({"multiple": True})

        def kept(key: str, default: object) -> probatio.Optional:
            return probatio.Optional(key, default=options.get(key, default))

        return probatio.Schema(
            {
                kept(const.CONF_PREFER_LOCAL, default=False): selector.BooleanSelector(),
                kept(const.CONF_SULK_EVERYWHERE, default=False): selector.BooleanSelector(),
                probatio.Optional(const.CONF_SATELLITES): entity_selector(
                    Platform.ASSIST_SATELLITE, multiple=True
                ),
                probatio.Optional(const.CONF_CAPTION_SATELLITE): entity_selector(
                    Platform.ASSIST_SATELLITE
                ),
                probatio.Optional(const.CONF_NOTIFY): entity_selector(
                    Platform.NOTIFY, multiple=True
                ),
                probatio.Optional(const.CONF_CALENDARS): entity_selector(
                    Platform.CALENDAR, multiple=True
                ),
                kept(const.CONF_QUIET_START, const.DEFAULT_QUIET_START): selector.TimeSelector(),
                kept(const.CONF_QUIET_END, const.DEFAULT_QUIET_END): selector.TimeSelector(),
                probatio.Optional(const.CONF_PRESENCE): entity_selector(
                    "person", Platform.DEVICE_TRACKER, "group", multiple=True
                ),
                probatio.Optional(const.CONF_GPU_SENSORS): entity_selector(
                    Platform.SENSOR, multiple=True
                ),
                probatio.Optional(const.CONF_PLAIN_DEVICES): devices,
                probatio.Optional(const.CONF_GUEST_DEVICES): devices,
                probatio.Optional(const.CONF_GUEST_USERS): selector.SelectSelector(
                    {"options": users, "multiple": True}
                ),
                probatio.Optional(const.CONF_GUEST_AGENT): entity_selector(Platform.CONVERSATION),
            }
        )

    def _webhook_url(self) -> str:
        """Return the address on the local network: the webhook answers nowhere else."""
        try:
            base = network.get_url(self.hass, allow_external=False)
        except network.NoURLAvailableError:
            base = "http://homeassistant.local:8123"
        return base + webhook.async_generate_path(async_webhook_id(self.hass, self.config_entry))
