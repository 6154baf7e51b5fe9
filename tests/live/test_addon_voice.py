"""The add-on behind Home Assistant's own Wyoming integration, with no character set up."""

import pytest

from devtools.house import assist, entries, servers
from devtools.house.process import HouseError


def test_it_offers_pipers_voices_and_speaks_only_the_words(client, voice):
    assert not entries.entries(client, "assist_moods")
    offered = client.ws("tts/engine/voices", engine_id=voice, language="en_US")["voices"]
    assert {servers.VOICE, "en_US-amy-low"} <= {each["voice_id"] for each in offered}

    plain = assist.speak(client, voice, "The lamp is on.")
    assert plain.seconds > 0.5
    assert assist.speak(client, voice, "*giggles* The **lamp** is on. 💡") == plain
    assert assist.speak(client, voice, "...").seconds < 0.1


def test_an_unknown_voice_fails_that_request_alone(client, voice):
    order = {"engine_id": voice, "message": "Hello.", "options": {"voice": "nobody"}}
    with pytest.raises(HouseError, match="500"):
        client.request("GET", client.post("/api/tts_get_url", order)["path"])
    assert assist.speak(client, voice, "Still here.").seconds > 0.3
