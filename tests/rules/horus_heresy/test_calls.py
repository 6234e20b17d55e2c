"""Each geometric call: its margin, when it is close, and what overruling it does."""

import math

import pytest

import basecontact
from basecontact.rules.log import events

from support.horus_heresy import HARMLESS, TANK, fire, health, move, run, status, trooper
from support.play import box, calls, hits, model, refusals, removed

LANDS = {"scatter": "always hit", "to-hit": "always 6", "penetration": "always 1"} | HARMLESS
SQUAD, RED = {"unit": "squad"}, {"side": "red"}
MUD = box("mud", "difficult", 26, 20, 27, 23.5)
POST = box("post", "wall", 26, 20, 27, 23.5)
EAST = TANK | {"facing": "east"}


def shifted(piece, north):
    return piece | {"polygon": [[x, y + north] for x, y in piece["polygon"]]}


def act(action, dice, ruled, **setting):
    return run(action | {"dice": dice, "calls": ruled}, **setting)


def shoot(ruled, *others, dice=(), action=(), **setting):
    return fire(
        *others, dice=LANDS | dict(dice), action={"calls": ruled, **dict(action)}, **setting
    )


def on_base(spare, ruled):
    return shoot(ruled, action={"aim": [24.375 - spare, 24]})


def in_range(spare, ruled):
    return shoot(ruled, weapon={"range": 13.5 + spare}, action={"aim": [24, 24]})


def past_the_minimum(spare, ruled):
    return shoot(ruled, weapon={"range": f"{13 - spare}-48", "type": "Heavy 1"})


def on_table(spare, ruled):
    dice = {"scatter": "north", "scatter-distance": 5}
    return shoot(ruled, dice=dice, table={"height": 25 + spare})


def in_arc(spare, ruled):
    weapon = {"type": "Heavy 1", "arc": "left"}
    return shoot(ruled, weapon=weapon, firer=EAST, target={"at": [24, 23.5 + spare]})


def half_range(spare, ruled):
    return shoot(ruled, weapon={"type": "Rapid Fire", "range": 2 * (13 + spare)})


def caught(spare, ruled):
    dice = {"penetration": 6, "vehicle-damage": 6, "explosion": 2}
    weapon = {"type": "Heavy 1", "S": 9, "AP": 1}
    return shoot(ruled, trooper("man", 28.5 - spare), dice=dice, weapon=weapon, target=TANK)


def points_away(spare, ruled):
    """The tip is 5" north of the firer's centre, and the far end 5 + `spare` from it."""
    turn = math.acos((5**2 + 8.25**2 - (5 + spare) ** 2) / (2 * 5 * 8.25))
    aim = [10 + 6 * math.sin(turn), 29 - 6 * math.cos(turn)]
    weapon = {"range": "Template", "type": 'Assault 1, Torrent (6")'}
    return shoot(ruled, weapon=weapon, target={"at": aim}, action={"tip": [10, 29], "aim": aim})


def within_move(spare, ruled):
    return act(move(31 - spare), {}, ruled)


def coherent(spare, ruled):
    mate = trooper("mate", 22, **SQUAD)
    return act(move(25 - spare), {}, ruled, others=[mate], target=SQUAD)


def engaged(spare, ruled):
    others = [trooper("foe", 25, **RED), trooper("mate", 21 + spare, **SQUAD)]
    return act({"do": "engaged", "model": "squad"}, {}, ruled, others=others, target=SQUAD)


def arrives(spare, ruled):
    charge = {"do": "charge", "by": "gunner", "target": "target"}
    return act(charge, {"charge": 7}, ruled, target={"at": [18 - spare, 24]})


def at_the_edge(spare, ruled):
    back = {"do": "fall-back", "model": "gunner", "edge": "west"}
    return act(back, {"fall-back": 7}, ruled, firer={"at": [7.5 - spare, 24]})


def passes_an_enemy(spare, ruled):
    return act(move(30), {}, ruled, others=[trooper("foe", 27, 26 + spare, **RED)])


def pivots_to_an_enemy(spare, ruled):
    others, pivot = [trooper("foe", 24, 27.5 + spare, **RED)], {"do": "pivot", "model": "target"}
    return act(pivot | {"angle": 90}, {}, ruled, others=others, target=TANK)


def skirts_mud(spare, ruled):
    return act(move(31), {}, ruled, terrain=[shifted(MUD, -spare)])


def skirts_a_post(spare, ruled):
    return act(move(31), {}, ruled, terrain=[shifted(POST, -spare)])


def lands_by_an_enemy(spare, ruled):
    strike = {"do": "deep-strike", "model": "drop", "to": [17 - spare, 24]}
    dice = {"scatter": "east", "scatter-distance": 5, "pinning": 2}
    return act(strike, dice, ruled, reserves=[{"id": "drop", "base": '1"', **RED}])


def is_allowed(ruling):
    return not refusals(ruling)


# The scene, its question, the answer when there is room to spare, and what then happens.
SCENES = [
    (on_base, "on-base", True, is_allowed),
    (in_range, "in-range", True, is_allowed),
    (past_the_minimum, "in-range", True, is_allowed),
    (on_table, "on-table", True, hits),
    (in_arc, "in-arc", True, is_allowed),
    (half_range, "half-range", True, lambda ruling: hits(ruling)["target"][1:]),
    (caught, "caught", True, lambda ruling: "man" in hits(ruling)),
    (points_away, "points-away", True, is_allowed),
    (within_move, "within-move", True, is_allowed),
    (coherent, "coherent", True, lambda ruling: "out of coherency" not in ruling.outcome),
    (engaged, "engaged", True, lambda ruling: status(ruling, "mate")),
    (arrives, "arrives", True, status),
    (at_the_edge, "at-the-edge", True, removed),
    (passes_an_enemy, "too-near", False, is_allowed),
    (pivots_to_an_enemy, "too-near", False, is_allowed),
    (skirts_mud, "crosses", False, is_allowed),
    (skirts_a_post, "blocked", False, is_allowed),
    (lands_by_an_enemy, "mishap", False, lambda ruling: "mishap" not in ruling.outcome),
]
FINAL = {"blocked", "mishap"}
# A player who moves right up to a limit has measured it, so that is no close call.
MEASURED_BY_THE_PLAYER = {"within-move", "coherent", "engaged", "too-near", "mishap", "blocked"}


def last_call(ruling, question):
    return [call for call in ruling.every(events.Called) if call.question == question][-1]


@pytest.mark.parametrize(("scene", "question", "with_room", "succeeds"), SCENES)
@pytest.mark.parametrize("spare", [0.2, 0, -0.03])
def test_a_call_gives_its_margin_and_the_limit_itself_is_within(
    scene, question, with_room, succeeds, spare
):
    ruling = scene(spare, {})
    call = last_call(ruling, question)
    assert (call.answer == with_room, bool(succeeds(ruling))) == (spare >= 0, spare >= 0)
    assert call.margin == pytest.approx(abs(spare), abs=1e-5)
    assert call.close == (spare < 0 or (spare == 0 and question not in MEASURED_BY_THE_PLAYER))


@pytest.mark.parametrize(
    ("scene", "question", "with_room", "succeeds"), [s for s in SCENES if s[1] not in FINAL]
)
def test_a_judge_may_allow_what_the_tape_just_denies(scene, question, with_room, succeeds):
    assert succeeds(scene(-0.03, {question: with_room}))


@pytest.mark.parametrize(
    ("scene", "question"), [(skirts_a_post, "blocked"), (lands_by_an_enemy, "mishap")]
)
def test_no_judge_puts_one_base_through_another(scene, question):
    with pytest.raises(basecontact.ScenarioError, match="there is no call"):
        scene(-0.03, {question: False})


@pytest.mark.parametrize(
    "scene", [on_base, on_table, in_arc, caught, within_move, arrives, at_the_edge, skirts_mud]
)
def test_the_tape_of_a_call_that_fails_spans_its_margin(scene):
    question = next(question for each, question, *_ in SCENES if each is scene)
    assert math.dist(*last_call(scene(-0.2, {}), question).line) == pytest.approx(0.2, abs=1e-5)


@pytest.mark.parametrize(("aside", "armour"), [(4.9, "Front"), (5.1, "Side")])
def test_the_margin_of_a_facing_is_to_the_diagonal(aside, armour):
    """10" ahead of the hull's centre, the diagonal is 5" aside, and slopes 1 in 2."""
    ruling = shoot({}, weapon={"S": 9}, firer={"at": [14, 24 + aside]}, target=TANK)
    assert calls(ruling, "end-on")["target"].margin == pytest.approx(0.1 * 2 / math.sqrt(5))
    assert f"on its {armour}" in ruling.outcome


@pytest.mark.parametrize(("share", "is_hidden"), [(0.45, True), (0.25, True), (0.15, False)])
def test_the_margin_of_cover_is_the_width_that_is_over_or_short_of_a_quarter(share, is_hidden):
    edge = 24 + 12.5 * math.tan(math.asin(0.5 / 14) * (1 - 2 * share))
    dice, wall = {"wound": 6, "save": "always 6"}, box("wall", "wall", 22, edge, 22.5, 28)
    ruling = shoot({}, dice=dice, weapon={"AP": 1}, terrain=[wall])
    call = calls(ruling, "in-cover")["target"]
    assert (call.answer, health(ruling)) == (is_hidden, is_hidden)
    assert call.margin == pytest.approx(abs(share - 0.25), abs=0.002)


def test_a_judge_may_fail_a_charge_that_the_roll_would_make():
    ruling = arrives(0.5, {"arrives": False})
    assert (model(ruling, "gunner").at, status(ruling)) == (pytest.approx((14, 24)), set())


@pytest.mark.parametrize(
    ("piece", "target", "margin"),
    [
        ({}, {"base": '2"'}, 0.75 * 2),
        (
            box("wood", "cover", 20, 20, 21, 28, height=9),
            {"base": '2"', "elevation": 3},
            0.75 * 1.5,
        ),
    ],
)
def test_the_margin_of_full_cover_goes_by_the_lesser_of_width_and_height(piece, target, margin):
    wood = box("wood", "cover", 22, 22, 26, 26) | piece
    ruling = shoot(
        {}, dice={"wound": 6, "save": 6}, weapon={"AP": 1}, target=target, terrain=[wood]
    )
    assert calls(ruling, "in-cover")["target"].margin == pytest.approx(margin, abs=0.01)
