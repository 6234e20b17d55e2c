import json
import math

import pytest

import basecontact
from basecontact.rules.log import events

from support.play import calls

A = {"id": "a", "base": '1"'}


def table(at, *actions, **rest):
    models = [A, {"id": "b", "base": '1"', "at": at}]
    return {"game": "sandbox", "models": models, "actions": actions, **rest}


def slide(direction="east"):
    return {"do": "slide", "model": "a", "direction": direction, "distance": 9}


def within(inches):
    return {"do": "measure", "from": "a", "to": "b", "within": inches}


@pytest.mark.parametrize(("limit", "certainty"), [(3.1, 1), (3 + 1 / 32, 0.75), (3, 0.5)])
def test_a_tape_reading_may_be_out_by_the_tape(limit, certainty):
    ruling = basecontact.resolve(table('3" from a at east', within(limit)))
    assert ruling.to_dict()["certainty"] == pytest.approx(certainty, abs=0.013)
    assert ("% sure" in ruling.verdict) == (certainty < 1)


@pytest.mark.parametrize("by_eye", [15, 25])
def test_a_bearing_by_the_clock_may_be_out_by_eye(by_eye):
    # With centres 3" apart, b is met if it is within asin(1/3) of the path.
    scenario = table("2\" from a at 2 o'clock", slide(), tape=0, **{"by-eye": by_eye})
    ruling = basecontact.resolve(scenario)
    meets = (math.degrees(math.asin(1 / 3)) - (30 - by_eye)) / (2 * by_eye)
    assert ruling.certainty == pytest.approx(1 - meets, abs=0.013)
    assert calls(ruling, "blocked")["b"].close
    assert "stops at b" in ruling.doubt[1]


def test_an_outcome_is_doubted_though_nothing_is_near_as_measured():
    # b is 2.1" clear of the path, which is too far for a call, yet 10° less would block it.
    ruling = basecontact.resolve(table('7.08" from a at 2:15', slide(), tape=0, **{"by-eye": 20}))
    assert not ruling.every(events.Called)
    assert ruling.certainty == pytest.approx(
        1 - (math.degrees(math.asin(1 / 8.08)) - 2.5) / 40, abs=0.02
    )


@pytest.mark.parametrize("at", ["touching a at 19°", "touching a at north", [25, 24.99]])
def test_what_was_not_measured_is_sure(at):
    ruling = basecontact.resolve(table(at, slide()))
    assert (ruling.certainty, ruling.uncertainty) == (1, None)
    assert all(call.error == 0 for call in ruling.every(events.Called))


def test_a_place_that_only_shifts_is_no_other_outcome():
    ruling = basecontact.resolve(table('3" from a at east', slide()))
    assert ruling.certainty == 1


def test_the_gap_that_would_settle_it_is_named_with_its_limit():
    # b is 4" from a's centre, and c is 4" due east of it. The blast on c reaches 2" to a centre.
    blast = {"do": "template", "shape": "circle", "at": "c", "diameter": 3}
    scenario = table("3\" from a at 2 o'clock", blast)
    scenario["models"].append({"id": "c", "base": '1"', "at": "3 from a at east"})
    doubt = basecontact.resolve(scenario).uncertainty
    assert (doubt.model, doubt.measurement) == ("b", 'measure b to c: under 1" is a hit')


def test_where_an_arrow_is_the_doubt_the_marker_is_measured():
    blast = {"do": "template", "shape": "circle", "at": [10, 10], "diameter": 3, "scatter": 6}
    models = [A | {"at": [16, 12.5]}]
    actions = [blast | {"dice": {"scatter": "3 o'clock"}}]
    ruling = basecontact.resolve({"game": "sandbox", "models": models, "actions": actions})
    assert ruling.uncertainty.measurement.endswith('really lands: under 1.5" is a hit')


def test_it_is_the_same_on_every_run_in_any_order_and_when_saved(cli, tmp_path):
    scenario = table("2\" from a at 2 o'clock", slide())
    scenario["models"].append({"id": "c", "at": "2\" from a at 4 o'clock"})
    saved = basecontact.resolve(scenario).to_dict()
    scenario["models"][1:] = scenario["models"][:0:-1]
    assert basecontact.resolve(scenario).certainty == saved["certainty"] < 1
    (tmp_path / "saved.json").write_text(json.dumps(saved))
    assert json.loads(cli("run", "saved.json", "--json").out) == saved


def test_a_call_that_the_players_agree_on_is_sure_and_named():
    ruling = basecontact.resolve(
        table('3" from a at east', within(3) | {"calls": {"within": True}})
    )
    assert ruling.certainty == 1
    assert any("The players agree on this" in each for each in ruling.assumptions)
