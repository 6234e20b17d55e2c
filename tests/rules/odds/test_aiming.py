"""Aims that are cleared by a neighbour's margins, against asking the rules about every one."""

import numpy as np
import pytest
from hypothesis import given, settings

import basecontact
from basecontact.rules.odds import aiming

from support.odds import blast, model
from support.oracle import seeds

NUDGES = np.mgrid[-3:4, -3:4].reshape(2, -1).T * 0.17


def judged(scenario, monkeypatch, readings=()):
    """The points as `aim` finds them and one by one, and how often the first asked the rules."""
    scenario, asked, ask = basecontact.load(scenario), [], aiming.scatter_of
    judge = aiming.AimJudge(scenario, dict(readings))
    centres = np.array([enemy.at for enemy in judge.enemies])
    points = np.concatenate([centres, *(centre + NUDGES for centre in centres)])
    with monkeypatch.context() as patch:
        patch.setattr(aiming, "scatter_of", lambda *given: asked.append(1) or ask(*given))
        together = judge.judge(points)
    alone = [
        found
        for point in points
        for found in aiming.AimJudge(scenario, dict(readings)).judge(point[None])
    ]
    return together, alone, len(asked)


def assert_alike(together, alone):
    assert [(p.at, p.target, p.close) for p in together] == [
        (p.at, p.target, p.close) for p in alone
    ]
    assert [p.enemy_hits for p in together] == pytest.approx([p.enemy_hits for p in alone])


@settings(max_examples=8)
@given(rng=seeds)
def test_no_aim_is_cleared_that_the_rules_would_refuse_or_call_close(rng):
    friend = model("friend", 24 + rng.uniform(2.2, 3.4), 24, "red")
    base = rng.choice(["32mm", "50mm", "40x40mm"])
    scenario = blast(friend, target={"base": base}, tape=rng.choice([0, 1 / 16, 0.2]))
    scenario["models"][0]["weapons"][0]["range"] = rng.uniform(17, 18.2)
    together, alone, _ = judged(scenario, pytest.MonkeyPatch())
    assert_alike(together, alone)


def test_the_rules_are_asked_once_about_a_wide_open_base(monkeypatch):
    together, alone, asked = judged(blast(target={"base": "60mm"}), monkeypatch)
    assert_alike(together, alone)
    assert (len(together), asked) == (1 + len(NUDGES), 1)


def test_no_aim_is_cleared_where_only_the_centre_is_legal(monkeypatch):
    together, _, _ = judged(blast(), monkeypatch, {"aim-point": "centre"})
    assert {point.at for point in together} == {(24, 24)}
