"""Names shared across the integration."""

import logging
from typing import Final

DOMAIN: Final = "assist_moods"
LOGGER: Final = logging.getLogger(__package__)

# Chosen at set-up, changed by reconfiguring.
CONF_AGENT: Final = "agent"
CONF_CHARACTER: Final = "character"
CONF_CREATE_PIPELINE: Final = "create_pipeline"
CONF_READER: Final = "reader"
CONF_VOICE: Final = "voice"

# Kept in the entry's data, never shown as fields.
CONF_AWAITING_VOICE: Final = "awaiting_voice"
CONF_PIPELINE_ID: Final = "pipeline_id"

# Options.
CONF_CALENDARS: Final = "calendars"
CONF_CAPTION_SATELLITE: Final = "caption_satellite"
CONF_EMERGENCY_NUMBER: Final = "emergency_number"
CONF_GPU_SENSORS: Final = "gpu_sensors"
CONF_GUEST_AGENT: Final = "guest_agent"
CONF_GUEST_DEVICES: Final = "guest_devices"
CONF_GUEST_USERS: Final = "guest_users"
CONF_NOTIFY: Final = "notify"
CONF_PERSONA: Final = "persona"
CONF_PLAIN_DEVICES: Final = "plain_devices"
CONF_PREFER_LOCAL: Final = "prefer_local"
CONF_PRESENCE: Final = "presence"
CONF_PRONOUNS: Final = "pronouns"
CONF_QUIET_END: Final = "quiet_end"
CONF_QUIET_START: Final = "quiet_start"
CONF_SATELLITES: Final = "satellites"
CONF_SULK_EVERYWHERE: Final = "sulk_everywhere"
CONF_WEATHER: Final = "weather"

# A "when I say ... she answers ..." pair is a subentry.
SUBENTRY_OWN_REPLY: Final = "own_reply"
CONF_REPLY: Final = "reply"
CONF_WHEN: Final = "when"

DEFAULT_QUIET_START: Final = "22:00:00"
DEFAULT_QUIET_END: Final = "07:00:00"

EVENT_CHANGE: Final = f"{DOMAIN}_change"
EVENT_CHAT_REMARK: Final = f"{DOMAIN}_chat_remark"
