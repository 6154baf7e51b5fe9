"""The emotes folder, as people fill it."""

from PIL import Image
import pytest
from yarl import URL

JSON = '{\n "frames": 4,\n "fps": 12,\n "count": 2,\n "motion": "bob",\n "size": 0.05\n}\n'
SPRITE = {"frames": 4, "fps": 12, "count": 2, "motion": "bob", "size": 0.05}


@pytest.fixture
def art(open_card):
    async def art_():
        return (await open_card()).view["art"]

    return art_


async def test_a_sheet_needs_no_json(draw, art):
    draw("Stars.PNG")
    sprite = (await art())["sprites"]["stars"]
    assert (sprite["frames"], sprite["motion"], sprite["count"]) == (4, "float", 1)


async def test_json_gives_the_same_sprite_however_it_was_saved(draw, emotes, art):
    variants = [
        *(JSON.encode(name) for name in ("utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32")),
        *(JSON.replace("\n", end).encode() for end in ("\r\n", "\r", "")),
        JSON.upper().encode(),
        JSON.replace('"bob"', '" Bob "').encode(),
        JSON.replace("4", "4.0").replace("12", "1.2e1").replace("0.05", "5E-2").encode(),
        JSON.replace("4", '"4"').replace("0.05", '" .05"').encode(),
        JSON.replace("4", "null").encode(),
    ]
    for number, content in enumerate(variants):
        draw(f"v{number}.png")
        (emotes / f"V{number}.JSON").write_bytes(content)
    found = await art()
    assert found["errors"] == []
    sprites = [{key: sprite[key] for key in SPRITE} for sprite in found["sprites"].values()]
    assert sprites == [SPRITE] * len(variants)


BROKEN = {
    JSON.replace('"', "'"): "line 2, column 2: Expecting property name enclosed in double quotes",
    JSON.replace('"bob"', "“bob”"): "line 5",
    JSON.replace("0.05", "0,05"): "line 6",
    JSON.replace("0.05", '"0,05"'): "'size' must be a number from 0.005 to 0.5, not '0,05'",
    JSON.replace("0.05", "5"): "'size' must be a number from 0.005 to 0.5, not 5",
    JSON.replace("12", "NaN"): "'fps' must be a number from 0.1 to 60, not nan",
    JSON.replace("12", "1e999"): "'fps' must be a number",
    JSON.replace("12", "true"): "'fps' must be a number",
    JSON.replace("12", "9" * 4000): "'fps' must be a number",
    JSON.replace("4", "4.5"): "'frames' must be a whole number",
    JSON.replace("4", "0"): "'frames' must be a whole number",
    JSON.replace("4", "[4]"): "'frames' must be a single value",
    JSON.replace("bob", "spin"): "'motion' must be one of float, slide, throb, bob, not 'spin'",
    JSON.replace("fps", "speed"): "unknown key 'speed'; the keys are frames, fps",
    JSON.replace("fps", "Frames"): "the key 'frames' appears twice",
    "": "line 1",
    "[]": "must hold one object",
    "[" * 500_000: "nested too deeply",
    JSON + " " * 2**20: "larger than 1 MB",
}


async def test_broken_json_names_its_cause_and_spares_the_other_sprites(draw, emotes, art):
    draw("good.png")
    draw("bad.png")
    for content, cause in BROKEN.items():
        (emotes / "bad.json").write_text(content, encoding="utf-8")
        found = await art()
        [error] = found["errors"]
        assert error.startswith("emotes/bad.json: ")
        assert cause in error
        assert len(error) < 200
        assert list(found["sprites"]) == ["good"]


async def test_a_broken_image_names_its_cause(draw, emotes, art):
    draw("a.png", (50, 16))
    draw("b.png")
    (emotes / "b.json").write_text('{"frames": 6}')
    (emotes / "c.png").write_text("<html>")
    (emotes / "d.png").write_bytes(bytes(11 * 2**20))
    (emotes / "e.json").write_text("{}")
    assert await art() == {
        "sprites": {},
        "pictures": {},
        "errors": [
            "emotes/a.png: 50 by 16 pixels is not a row of square frames",
            "emotes/b.png: 64 by 16 pixels is not a row of 6 square frames, as its JSON says",
            "emotes/c.png: this is not an image; save it again as PNG",
            "emotes/d.png: the file is larger than 10 MB",
            "emotes/e.json: there is no e.png beside it",
        ],
    }


@pytest.mark.parametrize("name", ["stars.png", "stars.gif", "fox/sad.jpg", "fox/sad.webp"])
async def test_an_image_that_was_cut_short_is_named(emotes, art, name):
    (path := emotes / name).parent.mkdir(exist_ok=True)
    Image.effect_noise((256, 64), 60).save(path)
    assert (await art())["errors"] == []
    path.write_bytes(path.read_bytes()[:-2000])
    error = f"emotes/{name}: the image is cut short or damaged; save it again"
    assert await art() == {"sprites": {}, "pictures": {}, "errors": [error]}


async def test_an_image_of_another_kind_is_named_unless_it_was_converted(draw, emotes, art):
    draw("stars.BMP")
    draw("fox/sad.png")
    for name in ("fox/happy.svg", "fox/sad.svg"):
        (emotes / name).write_text("<svg/>")
    assert (await art())["errors"] == [
        "emotes/fox/happy.svg: .svg files cannot be shown; save it as PNG, JPEG, WebP or GIF",
        "emotes/stars.BMP: .bmp files cannot be shown; save it as PNG, JPEG, WebP or GIF",
    ]


async def test_too_many_files_are_refused(emotes, art):
    for number in range(501):
        (emotes / f"{number}.png").touch()
    assert (await art())["errors"] == ["emotes/ holds more than 500 files, so none is used"]


async def test_what_a_desktop_leaves_behind_is_ignored(emotes, art):
    for name in ("._hearts.png", ".DS_Store", "Thumbs.db", "notes.txt"):
        (emotes / name).write_text("x")
    assert await art() == {"sprites": {}, "pictures": {}, "errors": []}


async def test_a_sprite_added_later_reaches_an_open_card(card, draw, clock):
    draw("stars.png")
    await clock(seconds=31)
    assert list((await card.get("art"))["sprites"]) == ["stars"]


async def test_a_picture_loads_from_the_address_that_the_card_got(
    draw, emotes, art, hass_client_no_auth
):
    draw("My Fox/Mu\u0308de #1?.jpg")
    address = (await art())["pictures"]["my fox"]["müde #1?"]
    browser = await hass_client_no_auth()
    response = await browser.get(URL(address, encoded=True))
    assert response.content_type == "image/jpeg"
    assert await response.read() == next(emotes.glob("*/*")).read_bytes()
    assert (await browser.get(URL(address.split("?")[0], encoded=True))).status == 404


async def test_nothing_but_the_folders_own_images_is_served(draw, emotes, art, hass_client):
    draw("stars.png")
    draw("../outside.png")
    (emotes / "link.png").symlink_to(emotes.parent / "outside.png")
    for name in ("page.html", "drawing.svg", "notes.txt"):
        (emotes / name).write_text("x")
    browser = await hass_client()

    async def is_served(name):
        return (await browser.get(URL(f"/api/assist_moods/emotes/{name}", encoded=True))).ok

    assert await is_served("stars.png")
    for name in (
        *("page.html", "drawing.svg", "notes.txt", "link.png", "none.png", "%00.png"),
        *("../outside.png", "..%2Foutside.png", "../moods.json", f"{emotes.parent}/outside.png"),
    ):
        assert not await is_served(name), name
    assert list((await art())["sprites"]) == ["stars"]
