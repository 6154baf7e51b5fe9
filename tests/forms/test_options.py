import pytest

from custom_components.assist_moods.announce.quiet_hours import is_quiet


async def open_form(her):
    return await her.hass.config_entries.options.async_init(her.entry.entry_id)


def as_shown(form):
    """Return what a dialog would send back untouched."""
    return {
        str(name): {
            str(key): value
            for key in part.schema.schema
            if (value := key.description["suggested_value"]) is not None
        }
        for name, part in form["data_schema"].schema.items()
    }


async def submit(her, fields):
    form = await open_form(her)
    result = await her.hass.config_entries.options.async_configure(form["flow_id"], fields)
    await her.hass.async_block_till_done()
    return result


async def test_sections_are_stored_flat_and_one_left_out_is_kept(her):
    await her.configure(satellites=["assist_satellite.hall"])
    await submit(her, {"personality": {"pronouns": "he", "persona": "You love ferns."}})
    assert her.entry.options["satellites"] == ["assist_satellite.hall"]
    assert her.sensor("mood").attributes["pronouns"] == "he"
    assert "You love ferns." in (await her.status())["prompt_line"]

    await submit(her, {"personality": {"persona": ""}})
    assert "ferns" not in (await her.status())["prompt_line"]


async def test_the_flat_form_of_the_first_version_works_as_it_did(her, rooms):
    await her.configure(
        satellites=["assist_satellite.hall"], prefer_local=True, persona="Mine.", quiet_end="06:00"
    )
    await submit(her, {"sulk_everywhere": True, "guest_devices": [rooms["hall"]]})
    assert her.entry.options == {
        "guest_devices": [rooms["hall"]],
        "persona": "Mine.",
        "prefer_local": True,
        "pronouns": "she",
        "quiet_end": "06:00",
        "quiet_start": "22:00:00",
        "sulk_everywhere": True,
    }


async def test_the_form_shows_the_webhook_and_vets_the_guest_agent(her, add_model):
    result = await submit(her, {"guest_agent": await add_model()})
    assert result["errors"] == {"guest_agent": "not_toolless"}
    url = result["description_placeholders"]["gpu_webhook_url"]
    assert url.endswith(her.entry.data["webhook_id"])


@pytest.mark.parametrize(
    ("section", "field", "value", "error"),
    [
        ("gaming", "gpu_sensors", ["sensor.nova_gpu_load"], "own_sensor"),
        ("speaking_up", "quiet_start", "21:00:00", "half_quiet_hours"),
        ("personality", "persona", "x" * 601, "persona_too_long"),
    ],
    ids=["gpu", "quiet", "persona"],
)
async def test_an_error_shows_above_its_section_and_loses_nothing(
    her, section, field, value, error
):
    result = await submit(her, {section: {field: value}})
    assert result["errors"] == {field: error, section: error}
    assert as_shown(result)[section][field] == value


async def test_cleared_quiet_hours_stay_cleared(her, clock):
    await clock(hours=11)
    assert is_quiet(her.entry)
    await submit(her, {"speaking_up": {}})
    shown = as_shown(await open_form(her))
    assert shown["speaking_up"] == {}
    await submit(her, shown)
    assert not is_quiet(her.entry)


async def test_what_was_deleted_leaves_the_form(her, hass, rooms):
    stays, goes = [await hass.auth.async_create_user(name) for name in ("Ada", "Bob")]
    await her.configure(
        guest_users=[stays.id, goes.id],
        guest_devices=[rooms["hall"], "gone"],
        guest_agent="conversation.gone",
        satellites=["assist_satellite.gone", "assist_satellite.hall"],
    )
    await hass.auth.async_remove_user(goes)
    assert (await submit(her, as_shown(await open_form(her))))["type"] == "create_entry"
    assert her.entry.options["guest_users"] == [stays.id]
    assert her.entry.options["guest_devices"] == [rooms["hall"]]
    assert "gone" not in str(her.entry.options)
