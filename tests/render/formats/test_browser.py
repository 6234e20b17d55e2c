"""The exported page and SVG, in a real Chromium."""

import io
import json
import shlex

import numpy as np
import pytest
from PIL import Image, ImageFilter
from playwright.sync_api import expect

import basecontact
from basecontact.cli import main
from basecontact.files import library
from basecontact.reports.export import export
from basecontact.rules.verdict.retelling import retold

from support.browser import DESKTOP, PHONE

ODD = "</script><b>\"Ünï\" & 'Жук'</b> $title"


@pytest.fixture(scope="module")
def push_chain(tmp_path_factory):
    path = tmp_path_factory.mktemp("page") / "push-chain.html"
    export(basecontact.resolve("push-chain"), path, library.rulings()["push-chain"].read_text())
    return path


def ready(page):
    expect(page.get_by_role("button", name="Play")).to_be_visible()
    return page


def downloaded(page, folder):
    with page.expect_download() as download:
        page.get_by_role("link", name="Download").press("Enter")
    download.value.save_as(path := folder / download.value.suggested_filename)
    return path


def basecontact_says(capsys, *arguments):
    with pytest.raises(SystemExit) as ended:
        main(list(arguments))
    assert ended.value.code == 0
    return capsys.readouterr().out


@pytest.mark.parametrize("width", [PHONE, DESKTOP])
def test_the_page_fits_and_its_buttons_step(visit, push_chain, width):
    page = ready(visit(push_chain, width))
    assert page.evaluate("document.documentElement.scrollWidth") == width
    for part in (".verdict", ".table", ".controls"):
        expect(page.locator(part)).to_be_in_viewport(ratio=0.99)
    assert page.locator(".table").bounding_box()["width"] >= min(width, 600)

    page.get_by_role("button", name="Step 2").click()
    expect(page.locator(".caption")).to_contain_text("Brute is knocked back (KB 12)")
    expect(page.locator(".dice")).to_contain_text("needs 12 or less")
    expect(page.locator(".table")).not_to_contain_text("prone")
    expect(page.locator(".play")).to_have_text("Play")  # until then, Next only ends this step
    page.get_by_role("button", name="Next").click()
    heights = {button.bounding_box()["height"] for button in page.locator(".controls button").all()}
    assert len(heights) == 1
    assert heights.pop() >= 44
    expect(page.locator(".table")).to_contain_text('pushed 0.56"', timeout=20_000)
    page.get_by_role("button", name="Back", exact=True).click()
    expect(page.locator("[aria-current=step]")).to_contain_text("Step 2")


def test_the_keyboard_does_it_all(visit, push_chain):
    page = ready(visit(push_chain, reduced_motion="reduce"))
    names = []
    for key in ("Home", *["ArrowRight"] * 6, "ArrowLeft", "Home", "ArrowLeft", "End"):
        page.keyboard.press(key)
        names.append(page.locator(".name").text_content())
    steps = [f"Step {number}" for number in (1, 2, 3, 4)]
    expected = ["Action 1", *steps, "Verdict", "Verdict", "Step 4", "Action 1", "Action 1"]
    assert names == [*expected, "Verdict"]

    page.keyboard.press("Space")
    expect(page.locator(".play")).to_have_text("Pause")
    page.keyboard.press("Tab")
    page.keyboard.press("Tab")
    expect(page.locator(".play")).to_be_focused()
    page.keyboard.press("Space")  # on a button it must act once, and not twice
    expect(page.locator(".play")).to_have_text("Play")


def test_playing_slides_the_base_and_stops_at_the_verdict(visit, push_chain):
    page = ready(visit(push_chain))
    page.clock.install()
    page.clock.pause_at(page.evaluate("Date.now() / 1000") + 60)
    page.get_by_role("button", name="Play").click()
    places = []
    for _ in range(40):
        page.clock.fast_forward(400)
        labels = page.locator(".table").get_by_text("Brute", exact=True).all()
        places += (float(label.get_attribute("x")) for label in labels)
    assert len(set(places)) >= 4
    assert places[-1] > places[0] + 150
    expect(page.locator(".name")).to_have_text("Verdict")
    expect(page.locator(".play")).to_have_text("Play")
    page.get_by_role("slider").click(position={"x": 3, "y": 20})
    expect(page.locator(".name")).to_have_text("Action 1")


def test_with_no_script_it_still_shows_the_table_and_the_whole_ruling(visit, push_chain):
    page = visit(push_chain, PHONE, java_script_enabled=False)
    expect(page.locator(".table")).to_contain_text('pushed 0.56"')
    expect(page.locator(".controls")).to_be_hidden()
    written, ruling = page.locator(".written"), retold(basecontact.resolve("push-chain"))
    for sentence in (*(step.said.caption for step in ruling.steps), *ruling.assumptions):
        expect(written).to_contain_text(sentence)
    expect(written).to_contain_text("Knock-back distance (D20): 10")
    expect(written).to_contain_text("Is a halved knock-back distance rounded? No")
    assert push_chain.stat().st_size < 200_000


def test_what_was_typed_stays_text_and_comes_back_as_typed(visit, tmp_path):
    slide = {"do": "slide", "model": "<i>&Жук", "direction": "east", "distance": 1}
    scenario = {"game": "sandbox", "title": ODD, "models": [{"id": "<i>&Жук"}], "actions": [slide]}
    text = f"# <!-- {ODD}\n{json.dumps(scenario, ensure_ascii=False)}\n"
    export(basecontact.resolve(scenario), tmp_path / "it's.html", text, theme="dark")
    page = ready(visit(tmp_path / "it's.html"))
    page.keyboard.press("Home")
    assert (page.title(), page.locator("h1").inner_text()) == (ODD, ODD)
    for part in (".verdict", ".table", ".caption", "nav", ".written"):
        expect(page.locator(part)).to_contain_text("<i>&Жук")
    expect(page.locator("body")).to_have_css("background-color", "rgb(20, 23, 28)")
    file = downloaded(page, tmp_path)
    assert (file.name, file.read_text("utf-8")) == ("it_s.yaml", text)


@pytest.mark.parametrize("is_saved", [False, True])
def test_the_download_gives_the_same_ruling(visit, tmp_path, capsys, monkeypatch, is_saved):
    monkeypatch.chdir(tmp_path)
    source = ["wedge", "--reading", "push-direction=centres"]
    ruled = basecontact_says(capsys, "run", *source, "--json")
    if is_saved:
        (tmp_path / "saved.json").write_text(ruled, "utf-8")
        source = ["saved.json"]
    basecontact_says(capsys, "render", *source, "-o", "a page.html")
    page = visit(tmp_path / "a page.html")
    assert downloaded(page, tmp_path).suffix == (".json" if is_saved else ".yaml")
    _, *command = shlex.split(page.locator("code").text_content())
    assert basecontact_says(capsys, *command, "--json") == ruled


@pytest.mark.parametrize(("name", "theme"), [("grazed-in-passing", "light"), ("tremor", "dark")])
def test_the_svg_looks_like_the_png(visit, tmp_path, name, theme):
    """Blurred, since the browser may have another font."""
    for suffix in (".svg", ".png"):
        export(basecontact.resolve(name), tmp_path / f"a{suffix}", "", theme=theme)
    with Image.open(tmp_path / "a.png") as file:
        png = file.reduce(2)
    page = visit(tmp_path / "a.svg")
    page.set_viewport_size({"width": png.width, "height": png.height})
    shot = Image.open(io.BytesIO(page.screenshot())).convert("RGB")
    one, other = (np.asarray(im.filter(ImageFilter.GaussianBlur(4)), int) for im in (png, shot))
    assert np.abs(one - other).mean() < 2
    assert np.abs(one - other).max() < 70
