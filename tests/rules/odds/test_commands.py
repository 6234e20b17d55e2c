import json
from functools import partial
from pathlib import Path
from xml.etree import ElementTree

import pytest
from PIL import Image

import basecontact
from basecontact.cli import main
from basecontact.rules.odds import aiming
from basecontact.rules.odds.figures import mean

from support.odds import blast, catapult, grenade, model

SQUAD = model("squad", 24, 28, count=6, files=3, gap=0.2, facing="south")
CROWDED = blast(model("friend", 28.5, 29, "red"), units=[SQUAD])


@pytest.fixture(autouse=True)
def _coarse(monkeypatch):
    monkeypatch.setattr(aiming, "MOST_POINTS", 80)
    monkeypatch.setattr(aiming, "_REFINED", 1)
    monkeypatch.setattr(aiming, "_FINER", 2)


@pytest.fixture
def cli(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(command, scenario, *arguments, code=0):
        (tmp_path / "shot.json").write_text(json.dumps(scenario))
        with pytest.raises(SystemExit) as ended:
            main([command, "shot.json", *arguments])
        out, err = capsys.readouterr()
        assert ended.value.code == code, err
        return err if code == 2 else out

    return run


def aimed(scenario, point):
    action = scenario["actions"][0] | {"aim": list(point.at), "target": point.target}
    action = {key: value for key, value in action.items() if value}
    return basecontact.odds(scenario | {"actions": [action]}, "hits")


@pytest.mark.parametrize("shot", [blast, partial(blast, rules="Heavy 3, Blast"), catapult, grenade])
def test_the_aims_are_legal_and_give_the_odds_that_they_promise(shot):
    scenario = shot(model("friend", 28.5, 29, "red"), units=[SQUAD])
    aims = basecontact.aim(scenario)
    assert (
        aims.best.enemy_hits
        >= max(point.enemy_hits for point in aims.points if not point.close) - 1e-9
    )
    assert not aims.best.close
    assert aims.best.enemy_hits > aims.declared.enemy_hits
    for point in (aims.best, *aims.points[::50]):
        found = aimed(scenario, point)
        assert found.refused == {}
        assert mean(found.hits.on_enemies) == pytest.approx(point.enemy_hits)
        assert found.hits.friendly_fire == pytest.approx(point.friendly_fire)


def test_an_aim_is_given_from_an_enemy_s_centre(cli):
    said = " ".join(cli("aim", blast(action={"aim": [24.25, 23.9]})).split())
    assert 'aims at (24.25, 23.9), 0.25" east and 0.1" south of the centre of target:' in said


def test_a_limit_on_friendly_fire_costs_hits(cli):
    bold = basecontact.aim(CROWDED).best
    safe = json.loads(cli("aim", CROWDED, "--max-friendly-fire", "2%", "--json"))["best"]
    assert safe["friendly_fire"] <= 0.02 < bold.friendly_fire
    assert safe["enemy_hits"] < bold.enemy_hits
    said = cli("aim", CROWDED, "--max-friendly-fire", "0", "-o", "map.png")
    assert "No aim found keeps friendly fire to 0%." in said
    assert Image.open("map.png").width > 700


@pytest.mark.parametrize(
    ("scenario", "said"),
    [
        (blast(rules="Heavy 1"), "scattering marker"),
        (blast(firer={"status": "pinned"}), "no aim is legal: gunner is pinned"),
    ],
)
def test_aim_says_what_it_cannot_do(cli, scenario, said):
    assert said in cli("aim", scenario, code=2)


def test_the_table_and_picture_give_each_model_s_chance(cli):
    said = cli("odds", blast(), "--of", "hits", "-o", "odds.svg")
    assert "Expect 0.61 enemy hits. Friendly fire: 0%.\nThese figures are exact." in said
    assert "target  61.1%" in said
    assert "61" in ElementTree.parse("odds.svg").getroot().itertext()


def varied(cli, scenario, vary):
    found = json.loads(cli("odds", scenario, "--of", "hits", "--vary", vary, "--json"))
    return {row["value"]: row["odds"]["expected_hits"] for row in found["results"]}


def test_vary_takes_stats_fields_weapons_and_readings(cli):
    def chance(ways):
        """With so many of the 36 throws of 2D6 near enough."""
        return pytest.approx(1 / 3 + 2 / 3 * ways / 36)

    assert varied(cli, blast(), "gunner.BS=3..5") == {
        "3": chance(10),
        "4": chance(15),
        "5": chance(21),
    }
    assert varied(cli, blast(), "blue.base=25mm,80mm") == {"25mm": chance(10), "80mm": chance(21)}
    assert varied(cli, blast(), "gunner.gun.range=6,48") == {"6": 0, "48": chance(15)}
    touching = blast(target={"base": '1"'})
    assert varied(cli, touching, "rim-contact") == {"overlap": chance(10), "tangent": chance(15)}
    said = cli("odds", CROWDED, "--of", "hits", "--vary", "squad.gap=0..1:0.5", "-o", "gaps.png")
    assert "squad.gap  Enemy hits  Friendly fire" in said
    assert Image.open("gaps.png").width > 700


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (("--vary", "targt.base=25mm"), "Did you mean 'target'?"),
        (("--vary", "target.bass=25mm"), "with target.bass = 25mm"),
        (("--vary", "target.base"), "no values"),
        (("--vary", "gunner.BS=1..999"), "over 40 values"),
        (("--vary", "base=25mm"), "squad.base=25mm,32mm"),
        (("--precision", "2"), "is not a chance"),
        (("--precision", "0"), "out of range"),
        (("--cores", "0"), "too few"),
        (("-o", "odds.gif"), ".png or .svg"),
    ],
)
def test_bad_options_are_explained(cli, arguments, said):
    assert said in cli("odds", blast(), *arguments, code=2)


def test_the_manual_s_python_runs(capsys):
    manual = (Path(__file__).parents[3] / "docs/odds.md").read_text("utf-8")
    exec(manual.split("```python\n")[1].split("```")[0])
    assert capsys.readouterr().out.startswith("True 0 0.72")


def test_a_build_fails_on_too_much_friendly_fire(cli):
    scenario = CROWDED | {"expect": {"odds": {"friendly-fire": "at most 0.1%"}}}
    assert "odds.friendly-fire: expected at most 0.1%" in cli("test", scenario, code=1)


def test_only_one_thing_is_varied(cli):
    both = "--vary", "gunner.BS=3,4", "--vary", "rim-contact"
    assert "one thing can be varied" in cli("odds", blast(), *both, code=2)


def test_a_refusal_leads_the_odds(cli):
    assert "Action 1 is refused. Expect 0.00" in cli("odds", blast(firer={"status": "pinned"}))


def test_an_aim_that_is_barely_legal_says_so(cli):
    """The hole may go 0.505" from the centre of a 32 mm base."""
    aims = json.loads(cli("aim", blast(action={"aim": [24.49, 24]}), "--json"))
    assert (aims["declared"]["close"], aims["best"]["close"]) == (True, False)


def test_aim_gives_the_best_for_each_value(cli):
    found = json.loads(cli("aim", blast(), "--vary", "gunner.BS=2,5", "--json"))
    best = [row["aims"]["best"]["enemy_hits"] for row in found["results"]]
    # A lone 32mm base is hit by a Hit, or by a scatter of at most 2" after BS: 2D6 under BS + 3.
    assert best == pytest.approx([1 / 3 + 2 / 3 * 6 / 36, 1 / 3 + 2 / 3 * 21 / 36], abs=0.01)


def test_a_varied_aim_says_where_no_aim_is_safe_enough(cli):
    limit = "--max-friendly-fire", "0%"
    said = cli("aim", CROWDED, "--vary", "friend.side=red,blue", *limit, "-o", "aims.png")
    assert "At red, no aim is safe enough" in said
    assert Image.open("aims.png").width > 500
