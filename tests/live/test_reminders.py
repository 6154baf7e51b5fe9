"""A reminder set by voice rings curt on a real satellite while she is away."""

import re

from devtools.house import assist
from devtools.house.process import wait_for

HER = "conversation.nova"


def test_it_rings_curt_while_she_is_away(client, voice, whisper, add_character, satellite):
    add_character("conversation.home_assistant", voice=voice).entity("tts")
    assist.update_pipeline(client, HER, stt_engine=whisper, stt_language="en")
    picker = satellite.entry.entity("select")
    wait_for(lambda: "Nova" in client.states()[picker]["attributes"]["options"], "her pipeline")
    client.call("select.select_option", entity_id=picker, option="Nova")
    client.call("number.set_value", entity_id="number.nova_walk_away_after", value=1)
    entity = satellite.entry.entity("assist_satellite")

    def speech(words):
        wait_for(lambda: client.state(entity) == "idle", "the satellite to be idle")
        return assist.speak(client, voice, words)

    satellite.ask(speech("You are a useless idiot."))
    assert client.state("binary_sensor.nova_walked_away") == "on"

    # True silence: the turn ends with nothing played, and the satellite is idle again.
    talked = client.state("sensor.nova_last_talked")
    satellite.send_speech(speech("Tell me a story about a dragon."))
    wait_for(lambda: client.state("sensor.nova_last_talked") != talked, "the turn")
    with client.subscribe("subscribe_events", event_type="call_service") as calls:
        confirmation = satellite.ask(speech("Remind me to feed the cat in five seconds."))
        assert confirmation.text.startswith("Reminder set for")
        ring = satellite.listen()
        announced = next(call["data"] for call in calls if call["data"]["service"] == "announce")

    # The time and the user's words, and nothing else.
    words = announced["service_data"]["message"]
    assert re.fullmatch(r"[\d:]+ [AP]M\. feed the cat\.", words)
    assert ring.audio.seconds >= 0.9 * assist.speak(client, voice, words).seconds
    assert client.state("binary_sensor.nova_walked_away") == "on"
    assert client.ws("persistent_notification/get") == []
