"""Plays Home Assistant's beep for a command in the satellite's own room.

A pipeline does that only for its built-in agent, and has no way for another agent to ask for it.

Not promised: anything here. The pipeline's processor is found through the function with which it
listens to the chat log. Without that, the answer is spoken.
"""

from collections.abc import Callable
from functools import partial
from inspect import getclosurevars

from homeassistant.components import assist_pipeline, conversation
from homeassistant.core import HomeAssistant
from homeassistant.helpers.intent import IntentResponse

from .guard import guarded


def beep_if_in_the_room(
    hass: HomeAssistant,
    listener: Callable[..., None] | None,
    user_input: conversation.ConversationInput,
    response: IntentResponse,
) -> None:
    """Make this turn's pipeline beep in place of speaking, if it would for the built-in agent."""
    if (
        listener is None
        or not (user_input.satellite_id or user_input.device_id)
        or not response.matched_states
    ):
        return
    with guarded(hass, "acknowledge"):
        processor = getclosurevars(listener).nonlocals["self"]
        if processor._get_all_targets_in_satellite_area(  # noqa: SLF001
            response, user_input.satellite_id, user_input.device_id
        ):
            beep = assist_pipeline.const.ACKNOWLEDGE_PATH
            processor.text_to_speech = partial(processor.text_to_speech, override_media_path=beep)
