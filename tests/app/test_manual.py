import json
import re
import runpy
from pathlib import Path

import numpy as np
import pytest
import reference
from PIL import Image, ImageFilter

import basecontact
from basecontact import toolkit
from basecontact.reports.ruling import report

from support.packages import installed

ROOT = Path(__file__).parents[2]


def block(page, language):
    return re.search(rf"```{language}\n(.*?)```", (ROOT / page).read_text("utf-8"), re.DOTALL)[1]


def test_the_readme_shows_the_real_output(tmp_path):
    (tmp_path / "blast.yaml").write_text(block("README.md", "yaml"), "utf-8")
    assert report(basecontact.resolve(tmp_path / "blast.yaml")) + "\n" == block("README.md", "text")


def test_the_python_example_runs(capsys):
    exec(block("docs/commands.md", "python"))
    assert capsys.readouterr().out.startswith("kicker hits brute")


def test_the_dispute_goes_as_the_guide_says(cli):
    typed = block("docs/disputes.md", "yaml")
    assert block("docs/disputes.md", "text") in cli("run", "kick.yaml", kick=typed).out
    overruled = typed + "    calls: {blocked: {ogre: no}}\n"
    assert 'knocked back 5"' in cli("run", "kick.yaml", kick=overruled).out


@pytest.mark.parametrize("page", ["docs/games/dark-age.md", "docs/games/sandbox.md"])
def test_a_game_s_first_example_gives_the_verdict_that_it_quotes(page, tmp_path):
    (tmp_path / "first.yaml").write_text(block(page, "yaml"), "utf-8")
    assert f"`{basecontact.resolve(tmp_path / 'first.yaml').outcome}`" in (ROOT / page).read_text(
        "utf-8"
    )


def test_the_lesson_example_works(cli):
    assert cli("test", "mine.yaml", mine=block("docs/lessons.md", "yaml")).code == 0


def test_the_board_example_loads(tmp_path):
    text = "game: warhammer-quest\n" + block("docs/games/warhammer-quest.md", "yaml")
    (tmp_path / "board.yaml").write_text(text, "utf-8")
    assert basecontact.load(tmp_path / "board.yaml").opening[0].board.wall_between((2, 0), (3, 0))


def test_the_smallest_game_gives_the_verdict_that_the_manual_shows(tmp_path):
    page = "docs/new-game.md"
    (tmp_path / "duel").mkdir()
    (tmp_path / "duel/__init__.py").write_text(block(page, "python"))
    (tmp_path / "shot.yaml").write_text(block(page, "yaml"))
    run = installed(tmp_path, block(page, "toml"))
    verdict = json.loads(run("run", "shot.yaml", "--json"))["verdict"]
    assert f"`{verdict}`" in (ROOT / page).read_text("utf-8")


def test_a_house_rule_in_its_own_package_is_listed_applied_drawn_and_counted(tmp_path):
    page = "docs/house-rules.md"
    (tmp_path / "club_rules.py").write_text(block(page, "python"))
    (tmp_path / "trip.yaml").write_text(block(page, "yaml"))
    run = installed(tmp_path, block(page, "toml"))
    assert "On a hit, X+ floors the target." in run("rules", "dark-age")
    assert "guard is tripped. [Trip (X), house rule]" in run("run", "trip.yaml")
    run("render", "trip.yaml", "-o", "trip.html")
    assert "<span>Guard is tripped.</span>" in (tmp_path / "trip.html").read_text("utf-8")
    guard = json.loads(run("odds", "trip.yaml", "--json"))["models"]["guard"]
    assert guard["prone"] == pytest.approx(10 / 20 * 3 / 6)


def test_the_toolkit_exports_exactly_what_its_page_lists():
    listed = (item for items in reference.toolkit().values() for item in items)
    assert {item.name for item in listed if item.module == toolkit.__name__} == {*toolkit.__all__}


def test_the_generated_pages_and_animation_are_not_stale(tmp_path):
    runpy.run_path(str(ROOT / "docs/generate.py"))["generate"](tmp_path)
    for fresh in tmp_path.glob("*/*.md"):
        kept = ROOT / "docs" / fresh.relative_to(tmp_path)
        assert kept.read_text("utf-8") == fresh.read_text("utf-8")

    def last_frame(folder):
        with Image.open(folder / "stray-concussion.gif") as gif:
            gif.seek(gif.n_frames - 1)
            return np.asarray(gif.convert("L").filter(ImageFilter.GaussianBlur(6)), float)

    kept, fresh = last_frame(ROOT / "docs"), last_frame(tmp_path)
    assert kept.shape == fresh.shape
    assert np.abs(kept - fresh).max() < 28  # another FreeType shifts letters by a pixel or so


@pytest.mark.parametrize(
    "page", [ROOT / "README.md", *sorted(ROOT.glob("docs/**/*.md"))], ids=lambda page: page.name
)
def test_every_link_leads_somewhere(page):
    for target, anchor in re.findall(r"\]\(([^)#:]*)#?([^):]*)\)", page.read_text("utf-8")):
        path = page.parent / target if target else page
        assert path.exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.*)", path.read_text("utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w-]", "", h.lower().replace(" ", "-")) for h in headings]
