"""A picture in the entry form: from a file to the catalog, or to a card of the reader's own."""

import base64
import io
import random

from PIL import Image
from playwright.sync_api import expect
from ruamel.yaml import YAML

import pictured
import sites
from forms import Form
from pages import findings

PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}
SPEAR = "_form/#change=example/gear/spear&whose=example"
CREDIT = "The Gearbook contributors, CC BY 4.0"
LIKE_SAFARI = """() => {
  const encode = HTMLCanvasElement.prototype.toDataURL;
  HTMLCanvasElement.prototype.toDataURL = function (type, quality) {
    return encode.call(this, type === "image/webp" ? "image/png" : type, quality);
  };
}"""
FILL_STORAGE = """() => {
  for (let size = 2 ** 22, n = 0; size > 1000; n++) {
    try { localStorage.setItem(`other ${n}`, "x".repeat(size)); } catch { size /= 2; }
  }
}"""


def noise(mode, side):
    """It does not compress."""
    image = Image.frombytes(mode, (side, side), random.Random(0).randbytes(side * side * len(mode)))
    image.save(stream := io.BytesIO(), "PNG", compress_level=0)
    return stream.getvalue()


def downloaded(form):
    """The proposal, and its picture's bytes."""
    proposal = YAML(typ="safe").load(form.download())
    return proposal, base64.b64decode(proposal.pop("picture"))


def test_a_photo_replaces_a_picture_and_its_credit_and_is_then_in_the_catalog(tmp_path, serve, visit):
    project = sites.starter(tmp_path / "project")
    sites.build(project, project.root / "out")
    page = visit(serve(project.root / "out"), SPEAR, **PHONE)
    form = Form(page)
    expect(form.block.locator("figcaption")).to_contain_text("The Gearbook contributors")
    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name="Take a photo").tap()
    assert chooser.value.element.get_attribute("capture") == "environment"
    chooser.value.set_files({"name": "IMG.jpg", "mimeType": "image/jpeg", "buffer": pictured.photo()})
    expect(form.block.locator("img")).to_have_js_property("naturalWidth", 240)
    expect(form["image_credit"]).to_have_value("")
    form.fill({"image_credit": CREDIT})
    assert downloaded(form)[0]["was"] == {"image": "spear.png", "image_credit": CREDIT}
    form.fill({"image_credit": "Ann"})
    page.reload()
    expect(form.block.locator("figcaption")).to_have_text("Ann")
    expect(page.get_by_text("cannot carry the picture")).to_be_visible()
    for name in ("Copy the link", "Copy the proposal"):
        expect(page.get_by_role("button", name=name)).to_be_disabled()
    assert (findings(page), page.evaluate("document.documentElement.scrollWidth")) == ([], 360)

    proposal, content = downloaded(form)
    assert proposal["sets"] == {"image_credit": "Ann"}
    assert proposal["was"] == {"image": "spear.png", "image_credit": CREDIT}
    image = Image.open(io.BytesIO(content))
    assert (image.size, dict(image.getexif()), b"Secret" in content) == ((800, 1200), {}, False)
    assert image.getpixel((400, 100))[0] > 240, "red is at the top"

    form.apply(project)
    assert project.problems() == []
    rival = visit(serve(project.root / "out"), SPEAR)
    Form(rival).choose_picture(pictured.picture("PNG", (800, 1200), "green"))
    sites.build(project, project.root / "out")
    page.reload()
    expect(page.locator("[data-landed]")).to_be_visible()
    expect(form.progress).to_have_text("No change yet")
    expect(form.block.locator("figcaption")).to_have_text("Ann")
    rival.reload()
    expect(rival.locator("[data-picture]")).to_contain_text("has been given another picture")
    Form(rival).press("Use mine")
    assert downloaded(Form(rival))[0]["clears"] == ["image_credit"]


def test_taking_an_amendments_picture_away_brings_back_the_games(tmp_path, serve, visit):
    project = sites.starter(tmp_path / "project")
    project.game("example-house", extends="example")
    own = project.write("catalog/example-house/gear/spear.png", pictured.picture())
    project.write("catalog/example-house/gear/spear.yaml", "amends: example/gear/spear\nimage: spear.png\n")
    sites.build(project, project.root / "out")
    form = Form(visit(serve(project.root / "out"), f"{SPEAR}-house"))
    expect(form["image_credit"]).to_have_value("")
    form.press("Remove the picture")
    expect(form.block.locator("figcaption")).to_have_text(CREDIT)
    expect(form.page.get_by_role("button", name="Remove the picture")).to_be_hidden()
    assert (form.proposal["clears"], "sets" in form.proposal) == (["image"], False)
    form.apply(project)
    assert (project.problems(), own.exists()) == ([], False)


def test_what_is_no_whole_picture_is_refused_and_any_that_is_fits_a_proposal(trial):
    page = trial("_form/#add=fleet/ships&whose=fleet")
    form = Form(page)
    form.fill({"name": "Skiff", "crew": "2"})
    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name="Choose a picture").press("Enter")
    chooser.value.set_files({"name": "a.png", "mimeType": "image/png", "buffer": noise("RGB", 1200)})
    expect(form.block.locator("img")).to_be_visible()
    assert 300_000 < len(downloaded(form)[1]) <= 700_000
    for content, words in [
        (b"A letter", "is not a picture"),
        (b"", "is not a picture"),
        (b"\0\0\0\x18ftypheic" + bytes(99), "is a HEIC photo"),
        (pictured.photo()[:-2000], "is cut short"),
        (noise("RGB", 40)[:-500], "is cut short"),
        (pictured.picture("WEBP")[:-5], "is cut short"),
    ]:
        form.offer_file(content, name := f"{len(content)}.jpg")
        expect(page.locator("[data-said]")).to_contain_text(f"“{name}” {words}")
    expect(form.block.locator("img")).to_be_visible()

    for format, script in [("WEBP", "0"), ("PNG", LIKE_SAFARI)]:
        page.evaluate(script)
        form.choose_picture(noise("RGBA", 700), f"{format}.png")
        content = downloaded(form)[1]
        image = Image.open(io.BytesIO(content))
        assert (image.format, image.mode, len(content) <= 700_000) == (format, "RGBA", True)


def test_what_cannot_carry_it_says_so_on_both_sides(trial):
    page = trial(SPEAR)
    form = Form(page)
    form.fill({"weight": "4"})
    form.choose_picture(pictured.picture())
    assert "picture%3A" in page.get_by_role("link", name="Send it on GitHub").get_attribute("href")
    form.choose_picture(noise("RGB", 500), "large.png")
    form.fill({"image_credit": "Ann"})
    expect(page.locator("[data-if=picture] b")).to_have_text(
        "A link, an issue on GitHub or a copied proposal cannot carry the picture.", use_inner_text=True
    )
    without = {"propose": "example/gear/spear", "sets": {"weight": 4}, "was": {"weight": 3}}
    assert form.proposal == without

    friend = Form(trial(form.link()))
    expect(friend.page.locator("[data-picture]")).to_contain_text("A link cannot carry the picture")
    expect(friend.progress).to_have_text("1 to decide")
    friend.press("Go on without it")
    assert friend.proposal == without

    form.press("Remove the picture")
    expect(form.block.locator("figcaption")).to_contain_text("The Gearbook contributors")
    page.locator(".toast").get_by_role("button", name="Undo").click()
    expect(form.block.locator("figcaption")).to_have_text("Ann")
    friend.press("Remove the picture")
    expect(friend.block.locator("img")).to_have_count(0)
    assert friend.proposal["clears"] == ["image", "image_credit"]


def test_without_room_for_it_the_rest_is_kept(trial):
    page = trial("_form/#add=example/gear&whose=example")
    form = Form(page)
    page.evaluate("localStorage.room = 'x'.repeat(3000)")
    page.evaluate(FILL_STORAGE)
    page.evaluate("delete localStorage.room")
    form.choose_picture(noise("RGB", 300))
    form.fill({"name": "Net"})
    expect(page.locator("[data-no-room]")).to_be_visible()
    form.press("Keep for my table")
    expect(page.locator(".toast")).to_contain_text("Net is kept. This browser has no room for its picture.")
    page.reload()
    expect(form["name"]).to_have_value("Net")
    expect(page.locator("[data-picture]")).to_contain_text("had no room to keep the picture")


def test_a_variants_own_picture_goes_on_its_card_and_through_a_backup(trial):
    page = trial("_form/#variant=example/gear/iron-spear&whose=example-house")
    form = Form(page)
    expect(form.block.locator("figcaption")).to_have_text(CREDIT)
    expect(page.get_by_text("Its card will not show the catalog’s picture")).to_be_visible()
    form.choose_picture(pictured.photo())
    form.fill({"name": "Pike", "image_credit": CREDIT})
    assert downloaded(form)[0]["sets"] == {"name": "Pike", "based_on": "iron-spear", "image_credit": CREDIT}
    form.press("Keep for my table")
    page.goto("_backup/")
    with page.expect_download() as backup:
        page.get_by_role("button", name="Save to a file").click()

    other = trial("_backup/")
    other.locator("[data-file]").set_input_files(backup.value.path())
    expect(other.locator("[data-outcome]")).to_contain_text("Added 1 draft and 1 entry")
    other.goto("_form/#variant=example/gear/iron-spear")
    expect(Form(other).block.locator("img")).to_have_js_property("naturalWidth", 240)
    other.get_by_role("link", name="Card", exact=True).click()
    expect(other.locator(".card img")).to_have_js_property("naturalWidth", 240)
    expect(other.locator(".card footer").first).to_contain_text(f"picture: {CREDIT}")
