"""The three cards, in a real browser and a real Home Assistant."""

from datetime import UTC
import json
import re
import shutil
from urllib.parse import urlsplit

from PIL import Image
from playwright.sync_api import expect
import pytest

from devtools.house import assist, entries
from devtools.house.audio import Audio
from devtools.house.client import Client
from devtools.house.fake_ollama import Hang
from devtools.house.process import LOOPBACK, ROOT, wait_for
from devtools.pictures import day
from devtools.pictures.browser import PLAIN_HOST, chromium, save_dashboard, signed_in
from homeassistant.util.yaml import load_yaml_dict

NOVA = "conversation.nova"
COMPLIMENT = "You are the best thing in this house, I adore you"
INSULTS = ["You are a useless idiot", "You are so stupid", "I hate you, you worthless machine"]
MARKUP = "<img src=x onerror=alert(1)>"
PORTRAIT, DIALS, HISTORY = (f"assist-moods-{name}" for name in ("portrait", "dials", "history"))
STATUS = f"{PORTRAIT} .status"
FIGURE = f"{PORTRAIT} svg.figure"
PATIENCE = 60_000
PHONE, TABLET = {"width": 360, "height": 740}, {"width": 1024, "height": 768}


def card(name, **options):
    return {"type": f"custom:{name}", "entity": "sensor.nova_mood", **options}


@pytest.fixture(scope="module")
def microphone(tmp_path_factory):
    """Give the WAV file that the browser hears each time that it opens its microphone."""
    return tmp_path_factory.mktemp("browser") / "microphone.wav"


@pytest.fixture(scope="module")
def browser(microphone):
    if not shutil.which("chromium"):
        pytest.skip("chromium is not on PATH.")
    expect.set_options(timeout=PATIENCE)
    recorded = f"--use-file-for-fake-audio-capture={microphone}%noloop"
    with chromium("--use-fake-device-for-media-stream", recorded) as browser:
        yield browser


@pytest.fixture(scope="module")
def shared_nova(shared_house):
    shared_house.start()
    entry = entries.add_character(shared_house.client, "conversation.home_assistant")
    entry.entity("sensor")
    yield entry
    entry.remove()


@pytest.fixture
def do(client, shared_nova):
    """Call one of her actions. Each test finds her happy, whatever the hour."""

    def call(action, **data):
        client.call(f"assist_moods.{action}", entity_id=NOVA, **data)

    call("reset")
    call("set_mood", mood="happy")
    return call


@pytest.fixture
def visit(browser, client, do):
    """Open the demo's dashboard, or a view of some cards, with an empty cache."""
    faults = []

    def note_request(request):
        if "/assist_moods/" in request.url or not request.url.startswith((client.url, "data:")):
            visit_.fetched.append(urlsplit(request.url).path)

    def visit_(*cards, query="", user=client, panel=False, **options):
        demo = load_yaml_dict(ROOT / "devtools/dashboard.yaml")
        view = {"cards": cards, "type": "panel" if panel else "masonry"}
        path = save_dashboard(client, {"views": [view]} if cards else demo)
        page = signed_in(browser, user, **options)
        page.set_default_timeout(PATIENCE)
        page.on("pageerror", lambda e: "cards.js" in (e.stack or "") and faults.append(e))
        page.on("request", note_request)
        page.goto(path + query)
        return page

    visit_.fetched = []
    yield visit_
    for context in browser.contexts:
        context.close()
    assert faults == []


@pytest.fixture
def files(house, shared_nova):
    """Give the household's folder, and put it back afterwards."""
    folder = house.config / "assist_moods"
    moods = (folder / "moods.json").read_bytes()
    yield folder
    (folder / "moods.json").write_bytes(moods)
    shutil.rmtree(folder / "emotes")
    (folder / "emotes").mkdir()


@pytest.fixture
def guest(client):
    """Give the client of a second user, who is no administrator."""
    login = {"username": "guest", "password": "guest"}
    user = client.ws("config/auth/create", name="Guest", group_ids=["system-users"])["user"]
    client.ws("config/auth_provider/homeassistant/create", user_id=user["id"], **login)
    guest, app = Client(client.url), {"client_id": f"{client.url}/"}
    start = {"handler": ["homeassistant", None], "redirect_uri": app["client_id"], **app}
    flow = guest.post("/auth/login_flow", start)["flow_id"]
    code = guest.post(f"/auth/login_flow/{flow}", login | app)["result"]
    grant = {"grant_type": "authorization_code", "code": code, **app}
    guest.token = guest.request("POST", "/auth/token", data=grant).json()["access_token"]
    guest.user_id = user["id"]
    yield guest
    client.ws("config/auth/delete", user_id=user["id"])


@pytest.fixture
def vega(client, agent, model, voice, whisper):
    """Give a second character, with the scripted model, Whisper and Piper."""
    entry = entries.add_character(client, agent, "Vega", voice=voice)
    entry.entity("tts")
    assist.update_pipeline(client, "conversation.vega", stt_engine=whisper, stt_language="en")
    client.call("assist_moods.set_mood", entity_id="conversation.vega", mood="happy")
    yield entry
    entry.remove()


def recording(client, voice, text):
    """Return some words with silence around them, as a microphone would give them."""
    speech = assist.speak(client, voice, text)
    second = bytes(2 * speech.rate)
    return Audio(second + speech.pcm + second * 3, speech.rate)


def redraws(page, seconds):
    """Count how often her drawing changes."""
    return page.locator(FIGURE).evaluate(
        """(figure, seconds) => new Promise((resolve) => {
            let count = 0;
            const observer = new MutationObserver(() => count++);
            observer.observe(figure, { attributes: true, subtree: true });
            setTimeout(() => resolve(count), seconds * 1000);
        })""",
        seconds,
    )


@pytest.mark.timeout(600)
def test_all_three_draw_on_twenty_cold_loads_and_fetch_only_the_bundle(visit):
    for _ in range(20):
        page = visit(viewport={"width": 360, "height": 480})
        for drawing in (FIGURE, f"{DIALS} .cell.current", f"{HISTORY} .band >> nth=-1"):
            expect(page.locator(drawing)).to_be_attached()
        page.close()
    # On a slow load, the loader may ask for the bundle's address as well.
    fetched = [path for path in visit.fetched if path != "/api/assist_moods/cards"]
    assert fetched == ["/assist_moods/cards.js"] * 20


def test_a_compliment_then_walking_away_then_reset(visit, client):
    page = visit()
    expect(page.locator(STATUS)).to_have_text("Idle · happy")
    hearts = page.locator("[data-emote=hearts]").first

    assist.say(client, NOVA, COMPLIMENT)
    expect(hearts).to_be_attached()
    expect(page.locator(f"{DIALS} .reading")).to_contain_text("Very kind")
    expect(page.locator(f"{DIALS} li").first).to_contain_text("Kind words")
    expect(page.locator(f"{HISTORY} .marker").last).to_be_attached()

    for insult in INSULTS:
        assist.say(client, NOVA, insult)
    expect(page.locator(STATUS)).to_have_text(re.compile(r"Walked away · back in 9:\d\d"))
    timer = page.get_by_role("timer")
    expect(timer).not_to_have_text(timer.inner_text())
    expect(page.get_by_role("img", name="Nova: walked away")).to_be_visible()
    expect(page.get_by_role("meter", name="Warmth")).to_have_attribute("aria-valuenow", "-0.5")
    expect(page.locator(f"{HISTORY} li").first).to_contain_text("Walked away")

    page.get_by_role("button", name="Reset").press("Enter")
    expect(page.locator(STATUS)).to_contain_text("Idle")
    assert client.state("binary_sensor.nova_walked_away") == "off"


def test_they_follow_her_through_a_reload_and_a_restart(visit, house, do, shared_nova):
    page = visit()
    expect(page.locator(FIGURE)).to_be_visible()
    do("nudge", energy=0.1, reason="Before the reload")
    expect(page.locator(HISTORY)).to_contain_text("Before the reload")
    house.client.call("homeassistant.reload_config_entry", entry_id=shared_nova.entry_id)
    do("forget", history=True)
    expect(page.get_by_text("Before the reload")).to_have_count(0)

    do("nudge", energy=0.1, reason="Before the restart")
    page.evaluate("window.samePage = true")
    house.restart()
    do("set_mood", mood="sleepy")
    expect(page.locator(STATUS)).to_have_text("Idle · sleepy")
    for name in (DIALS, HISTORY):
        expect(page.locator(name)).to_contain_text("Before the restart")
    assert page.evaluate("window.samePage")


def test_they_appear_on_a_page_that_opened_before_the_integration_had_loaded(visit):
    page = visit(card(PORTRAIT))
    expect(page.locator(FIGURE)).to_be_visible()
    page.route("**/cards.js*", lambda route: route.fulfill(status=404), times=1)
    with page.expect_request("**/api/assist_moods/cards"):
        page.reload()
    expect(page.locator(FIGURE)).to_be_visible()


def test_a_guest_sees_her_public_face_and_nothing_else(visit, client, do, shared_nova, guest):
    client.flow(shared_nova.entry_id, {"guest_users": [guest.user_id]}, kind="options/flow")
    page = visit(user=guest, viewport=PHONE)
    expect(page.locator(STATUS)).to_have_text("Idle · happy")
    do("nudge", warmth=0.1, reason="A secret")
    do("set_mood", mood="flirty")
    expect(page.locator(STATUS)).to_have_text("Idle · loving")
    expect(page.locator(DIALS)).to_contain_text("not shown to guests")
    expect(page.locator(HISTORY)).to_contain_text("not shown to guests")
    expect(page.get_by_text(re.compile("secret|Reset|Unauthorized"))).to_have_count(0)


def test_she_is_talked_to_by_microphone_and_along_with_a_satellite(
    visit, client, vega, voice, model, microphone, satellite, guest
):
    options = {"caption_satellite": satellite.entry.entity("assist_satellite")}
    client.flow(vega.entry_id, options | {"guest_users": [guest.user_id]}, kind="options/flow")
    portrait = card(PORTRAIT, entity="sensor.vega_mood", talk=True)
    portrait |= {"captions": True, "satellite_captions": True}
    pages = [
        visit(portrait, panel=True, user=user, viewport=size, permissions=["microphone"])
        for user, size in ((client, TABLET), (guest, PHONE))
    ]
    own, guests = pages
    recording(client, voice, "What is the capital of France?").save(microphone)

    # Her question keeps the microphone open, and a tap cuts her long answer short.
    model.script("Paris. Shall I go on?", "It lies on the Seine. " * 20)
    own.get_by_role("button", name="Talk to Vega").click()
    expect(own.locator(".said")).to_contain_text("Seine")
    expect(own.locator(STATUS)).to_contain_text("Speaking")
    mouth = own.locator("assist-moods-stage").element_handle()
    for test in ("> 0.5", "< 0.1"):
        own.wait_for_function(f"s => s.loudness() {test} && s.frame.pose.jaw {test}", arg=mouth)
    own.get_by_role("button", name="Interrupt Vega").click()
    expect(own.locator(STATUS)).to_contain_text("Idle")
    assert ["capital of France" in request.text for request in model.requests] == [True, True]
    expect(guests.get_by_role("log")).to_be_empty()

    picker = satellite.entry.entity("select")
    wait_for(lambda: "Vega" in client.states()[picker]["attributes"]["options"], "her pipeline")
    client.call("select.select_option", entity_id=picker, option="Vega")
    own.locator(STATUS).evaluate(
        """(status) => {
            window.shown = new Set();
            new MutationObserver(() => shown.add(status.innerText.trim().split(" ")[0]))
                .observe(status, { characterData: true, subtree: true });
        }"""
    )
    model.script(Hang("It is Rome."))
    satellite.send_speech(assist.speak(client, voice, "What is the capital of Italy?"))
    expect(own.locator(".heard")).to_contain_text("Italy")
    for page in pages:
        expect(page.locator(STATUS)).to_contain_text("Thinking")
    wait_for(lambda: len(model.requests) == 3, "the question")
    model.release()
    expect(own.locator(".said")).to_contain_text("Rome")
    satellite.listen()
    own.wait_for_function("['Listening', 'Thinking', 'Speaking'].every((s) => shown.has(s))")
    expect(guests.get_by_role("log")).to_be_empty()

    # A guest's own turn has captions, and the keyboard is enough to start it.
    guests.get_by_role("button", name="Talk to Vega").press("Enter")
    expect(guests.locator(".said")).to_contain_text(model.default)

    plain = Client(client.url.replace(LOOPBACK, PLAIN_HOST))
    plain.token = client.token
    for page in pages:
        page.close()
    for user, why in ((client, "microphone is blocked"), (plain, "only over HTTPS")):
        page = visit(portrait, user=user, viewport=PHONE)
        page.get_by_role("button", name="Talk to Vega").click()
        expect(page.get_by_text(why)).to_be_visible()
        expect(page.get_by_label("Message to Vega")).to_be_focused()
    page.keyboard.type("Good evening\n")
    expect(page.locator(".said")).to_contain_text(model.default)


def test_she_moves_while_speaking_but_not_out_of_sight_or_with_reduced_motion(visit, client):
    page = visit(card(PORTRAIT, preview=True), viewport={"width": 400, "height": 700})
    page.get_by_role("button", name="Speaking").click()
    expect(page.locator(STATUS)).to_have_text("Speaking · happy")
    assert redraws(page, 2) > 0

    stage = page.locator("assist-moods-stage")
    stage.evaluate("stage => { stage.style.translate = '0 -5000px' }")
    expect(stage).to_have_attribute("paused", "")
    assert redraws(page, 1) == 0

    page.emulate_media(reduced_motion="reduce")
    stage.evaluate("stage => { stage.style.translate = '' }")
    expect(stage).not_to_have_attribute("paused", "")
    page.wait_for_timeout(1000)  # She is drawn once more, in her still pose.
    # Her dials drift, and an update of them recolours her once. Even a blink takes several frames.
    assert redraws(page, 4) <= 1
    assert stage.evaluate("stage => stage.shadowRoot.getAnimations().length") == 0

    page.get_by_role("button", name="mad", exact=True).click()
    expect(page.locator(STATUS)).to_have_text("Idle · mad")
    assert client.state("sensor.nova_mood") == "happy"


def test_the_households_art_shows_and_what_is_broken_is_named(visit, files, do):
    emotes = files / "emotes"
    (emotes / "Fox").mkdir()
    Image.new("RGB", (40, 40)).save(emotes / "Fox/Happy.jpg")
    (emotes / "Fox/sad.png").write_text("not a picture")
    Image.new("RGB", (40, 40)).save(emotes / "Fox/exited.png")
    for name in ("stars", "bad"):
        Image.new("RGB", (64, 16)).save(emotes / f"{name}.png")
    (emotes / "stars.json").write_text('{"count": 3}')
    (emotes / "bad.json").write_text('{"fps": 0}')
    page = visit(
        card(PORTRAIT, pictures="Fox/", preview=True), card(DIALS, entity="sensor.nova_mod")
    )

    expect(page.locator("img.picture")).to_have_js_property("naturalWidth", 40)
    page.get_by_role("button", name="stars").click()
    expect(page.locator("[data-emote=stars] img").nth(2)).to_have_js_property("naturalWidth", 64)
    do("set_mood", mood="sad")
    expect(page.locator(FIGURE)).to_be_visible()
    for message in (
        "emotes/bad.json: 'fps' must be a number",
        "emotes/Fox/sad.png: this is not an image",
        "never show: Fox/exited.png",
        "sensor.nova_mod does not exist",
    ):
        expect(page.get_by_text(message)).to_be_visible()


def test_the_households_words_stay_text_and_fit_a_phone(visit, files, do):
    moods = json.loads((files / "moods.reference.json").read_bytes())
    moods["grid"][2][1] = moods["energy"]["words"][1] = MARKUP
    moods["states"][MARKUP] = {"lines": ["Hm."], "face": {"happy": 0.5}, "idle": [MARKUP]}
    (files / "moods.json").write_text(json.dumps(moods))
    do("nudge", warmth=0.05, reason=MARKUP)
    page = visit(viewport={"width": 320, "height": 640}, color_scheme="dark")

    for place in (STATUS, f"{DIALS} .cell.current", f"{DIALS} li >> nth=0", f"{HISTORY} .plot"):
        expect(page.locator(place)).to_contain_text(MARKUP)
    (files / "moods.json").write_text(f"{{{MARKUP}")
    do("nudge", energy=0.05)
    expect(page.locator(f"{DIALS} ha-alert")).to_contain_text("line 1, column 2")
    assert page.locator("img[src=x]").count() == 0
    for box in page.locator(f":is({PORTRAIT}, {DIALS}, {HISTORY}) :is(ha-card, .body)").all():
        assert box.evaluate("box => box.scrollWidth <= box.clientWidth")


def test_every_shift_is_reached_on_a_phone_and_the_history_widens_to_a_month(
    visit, house, shared_nova
):
    day.implant(house, shared_nova, UTC)
    changes = house.client.ask("assist_moods.history", entity_id=NOVA)[NOVA]["changes"]
    page = visit(card(HISTORY), viewport=PHONE, has_touch=True)
    markers, caption = page.locator(".marker"), page.locator(".caption")
    expect(markers.nth(3)).to_be_attached()
    labels = [marker.get_attribute("aria-label") for marker in markers.all()]
    listed = 0
    for marker, label in zip(markers.all(), labels, strict=True):
        marker.tap()
        expect(caption).to_have_text(label)
        listed += page.locator("li.event").count()
    assert listed == sum(change["cause"] not in {"time", "drift"} for change in changes)

    page.get_by_role("button", name="30 days").press("Tab")
    expect(markers.last).to_be_focused()
    page.keyboard.press("ArrowLeft")
    expect(caption).to_have_text(labels[-2])

    page.get_by_role("button", name="30 days").press("Enter")
    expect(markers).to_have_count(1)
    expect(page.locator("li.event")).to_have_count(listed)


def test_the_picker_previews_all_three_and_the_editor_saves(visit, client):
    page = visit({"type": "markdown", "content": "Hello"}, query="?edit=1")
    page.get_by_role("button", name="Add card").click()
    page.get_by_role("tab", name="By card").click()
    picker = page.locator("hui-card-picker")
    picker.get_by_placeholder("Search cards").fill("Assist Moods")
    for drawing in (FIGURE, f"{DIALS} .cell.current", f"{HISTORY} .plot svg"):
        expect(picker.locator(drawing)).to_be_attached()

    picker.locator(".card", has=page.locator(PORTRAIT)).locator(".overlay").click()
    hair = page.locator(f"{PORTRAIT}-editor input[type=color]").first
    expect(hair).to_have_value("#522e2c")
    hair.fill("#102030")
    page.get_by_role("button", name="Save").click()
    expect(hair).not_to_be_attached()
    saved = client.ws("lovelace/config", url_path=page.url.split("/")[3])["views"][0]["cards"]
    assert saved[-1] == card(PORTRAIT, hair_color=[16, 32, 48])
