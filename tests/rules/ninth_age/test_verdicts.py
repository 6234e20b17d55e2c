"""What a ruling says, draws, cites and assumes."""

import pytest

from basecontact.rules.log import events

from support.ninth_age import (
    BALL,
    BOLT,
    DEADLY,
    END_TURN,
    FLAME,
    HARMLESS,
    ON_TARGET,
    STONE,
    block,
    consulted,
    fire,
    said,
    shot,
    trooper,
)
from support.play import box, calls

FOE, BEHIND = trooper("foe", 24, 24), trooper("behind", 24, 25.5)
WALL, FENCE = box("wall", "wall", 20, 27, 28, 27.2), box("fence", "wall", 20, 22, 28, 22.2)
HIT, SWEEP = {"to-hit": 6}, {"flame-distance": 2}
TOUGH = {"stats": {"W": 3}}


def shown(ruling):
    return {call.model for call in ruling.every(events.Called) if call.decisive}


def laid(ruling):
    return [(m.template.shape, m.aiming) for m in ruling.every(events.MarkerPlaced)]


def traced(ruling):
    return [[*start, *end] for start, end in (t.line for t in ruling.every(events.Traced))]


def outlined(ruling):
    return [zone.label for zone in ruling.every(events.Outlined)]


def test_a_cannon_shot():
    action = shot(HIT | DEADLY, cover="soft")
    ruling = fire(BALL, action, models=[FOE, BEHIND], terrain=[WALL])
    assert said(ruling) == [
        "Aimed at foe, machine needs 4+ (BS 3), and hits. Cover does not count against a cannon.",
        'From foe the line runs 3" to wall, and crosses behind.',
        "The ball hits foe at S10, and kills.",
        "The ball hits behind at S5, and kills.",
        "behind and foe are removed.",
    ]
    assert ruling.outcome == (
        "The ball hits foe at S10, then behind at S5, and stops at wall; "
        "behind and foe are removed."
    )
    assert laid(ruling) == [("circle", True), ("line", False)]
    assert traced(ruling) == [pytest.approx([24, 24, 24, 27])]
    assert outlined(ruling) == ["line with no wall"]
    assert calls(ruling, "cuts-line")["wall"].answer


def test_a_ball_that_a_survivor_stops_does_not_reach_the_wall():
    table = {"models": [FOE, BEHIND, trooper("last", 24, 26.5)], "terrain": [WALL]}
    ruling = fire(BALL, shot(HIT | HARMLESS), **table)
    assert ruling.outcome == "The ball hits foe at S10, then behind at S5; nobody is hurt."


def test_a_bolt_shot():
    ruling = fire(BOLT, shot(HIT | {"wound": [6, 1]}, target="spears"), units=[block(9, 3)])
    assert said(ruling) == [
        "spears is shot in the front: up to 3 hits, for 3 ranks.",
        "machine needs 4+ (BS 3), and hits.",
        "The bolt hits spears-2 at S6, and kills.",
        "The bolt hits spears-5 at S5, but does no harm.",
        "spears-9 is removed. Troopers fall from the rear.",
    ]
    assert ruling.outcome == "The bolt hits spears in the front at S6 and S5; spears-9 is removed."
    assert (laid(ruling), outlined(ruling)) == ([("circle", True)], ["arcs of spears"])
    assert traced(ruling) == [pytest.approx([24, 20, 24, 22.5])]


def test_a_flame_shot():
    ruling = fire(FLAME, shot(SWEEP | DEADLY), models=[FOE])
    assert said(ruling) == [
        'machine aims 18" away, and the danger zone is safe.',
        'The flame sweeps 2".',
        "The flame hits foe at S5.",
        "foe suffers 1 unsaved wound from 1 hit.",
        "foe is removed.",
    ]
    assert ruling.outcome == 'The flame sweeps 2" and hits foe at S5; foe is removed.'
    assert (laid(ruling), outlined(ruling)) == (
        [("circle", True), ("sweep", False)],
        ["danger zone"],
    )
    assert traced(ruling) == [pytest.approx([24, 24, 24, 26])]


def test_a_catapult_shot():
    dice = {"scatter": "north", "scatter-distance": 1} | HARMLESS
    ruling = fire(STONE, shot(dice), models=[BEHIND, trooper("far", 24, 27)])
    assert said(ruling)[:3] == [
        'machine aims a 3" disc 18" away, in sight.',
        'The disc scatters 2" north: twice 1.',
        "The disc hits behind and far, with behind at S9.",
    ]
    assert laid(ruling) == [("circle", True), ("circle", False)]


@pytest.mark.parametrize(
    ("die", "step", "verdict"),
    [
        (2, "breaks down for the rest of the game", "breaks down for the rest of the game"),
        (3, "jams, so it cannot fire next turn", "jams, so it cannot fire next turn"),
        (5, "malfunctions, and loses a Wound", "malfunctions; it loses 1 Wound"),
    ],
)
def test_a_misfire(die, step, verdict):
    ruling = fire(STONE, shot({"scatter": "hit", "scatter-distance": 6, "misfire": die}))
    assert said(ruling)[1:] == ["A 6 is a misfire: the shot is lost.", f"machine {step}."]
    assert ruling.outcome == f"machine misfires and {verdict}; nobody is hit."


def test_an_explosion_shows_the_furthest_caught_and_the_nearest_spared():
    gaps = {"near": (24, 7), "caught": (27, 5), "spared": (20.3, 5), "far": (24, 0.7)}
    dice = {"flame-distance": 6, "misfire": 1, "explosion": 2} | HARMLESS
    ruling = fire(FLAME, shot(dice), models=[trooper(name, *at) for name, at in gaps.items()])
    assert said(ruling)[1:3] == [
        "A 6 is a misfire: the shot is lost.",
        'At -1 that makes 0: machine explodes, hitting caught and near within 2".',
    ]
    assert (shown(ruling), outlined(ruling)[-1]) == ({"caught", "spared"}, "explosion")
    assert calls(ruling, "in-explosion")["spared"].margin == pytest.approx(0.2)


def test_a_jam_that_clears():
    ruling = fire(STONE, END_TURN, machine={"status": ["jammed"]})
    assert "machine has sat out a turn, and is no longer jammed." in said(ruling)


@pytest.mark.parametrize(
    ("count", "files", "wounds", "whence"),
    [
        (1, 1, 1, ""),
        (2, 1, 1, " Troopers fall from the rear."),
        (2, 2, 1, " Troopers fall from the ends of a lone rank."),
        (3, 2, 2, " Troopers fall from the rear and then the ends of a lone rank."),
    ],
)
def test_where_casualties_fall_from(count, files, wounds, whence):
    dice = ON_TARGET | {"wound": [6] * wounds + [1] * (count - wounds)}
    ruling = fire(STONE | {"template": 9}, shot(dice), units=[block(count, files)])
    assert said(ruling)[-1].endswith(f"removed.{whence}")
    assert ("casualty-timing" in consulted(ruling)) == bool(whence)
    assert any("rear rank" in line for line in ruling.assumptions) == bool(whence)


@pytest.mark.parametrize(
    ("reading", "weapon", "action", "bears", "does_not"),
    [
        ("cannon-wall-before", BALL, shot(HIT), {"terrain": [FENCE]}, {"terrain": [WALL]}),
        ("cannon-seam", BALL, shot(HIT, aim=[24.5, 24]), {"models": [trooper("b", 25, 24)]}, {}),
        (
            "cannon-mw",
            BALL | {"abilities": "AP1, MW 2"},
            shot(HIT),
            {"models": [BEHIND | {"stats": {"W": 2}}]},
            {"models": [BEHIND]},
        ),
        ("cannon-halving", BALL | {"S": 7}, shot(HIT), {"models": [BEHIND]}, {}),
        ("cannon-friends", BALL, shot(HIT), {"models": [BEHIND | {"side": "red"}]}, {}),
        (
            "centre-hit",
            STONE,
            shot(ON_TARGET, aim=[25, 24]),
            {"models": [trooper("b", 25, 24)]},
            {},
        ),
        (
            "scatter-onto-friends",
            STONE,
            shot({"scatter": "north", "scatter-distance": 2}),
            {"models": [trooper("b", 24, 28, "red")]},
            {"models": [trooper("b", 24, 28)]},
        ),
        (
            "flame-start",
            FLAME,
            shot(SWEEP, aim=[24, 27]),
            {"models": [BEHIND]},
            {"models": [trooper("b", 24, 29.1)]},
        ),
        ("flame-walls", FLAME, shot(SWEEP), {"terrain": [WALL]}, {}),
    ],
)
def test_a_reading_is_cited_only_where_it_bears(reading, weapon, action, bears, does_not):
    def cites(table):
        table = table | {"models": [FOE, *table.get("models", ())]}
        return reading in consulted(
            fire(weapon, action | {"dice": action["dice"] | DEADLY}, **table)
        )

    assert (cites(bears), cites(does_not)) == (True, False)


@pytest.mark.parametrize(
    ("weapon", "action", "readings"),
    [
        (STONE, shot(ON_TARGET, aim=[30, 30]), set()),
        (STONE, shot(aim=[24, 17]), {"minimum-range"}),
        (STONE, shot(ON_TARGET | {"scatter-distance": 6, "misfire": 3}), {"misfire-on-hit"}),
        (STONE, shot({"scatter": "east", "scatter-distance": 6, "misfire": 3}), set()),
        (STONE, shot({"scatter": "east", "scatter-distance": 5}, visible=False), {"indirect-bs"}),
        (FLAME, shot(aim=[24, 7]), {"flame-own-base", "template-touch"}),
        (BALL, shot({"to-hit": 1, "misfire": 3}), {"cannon-one"}),
        (BALL, shot({"to-hit": 2}), set()),
    ],
)
def test_the_readings_of_a_shot_that_hits_nobody(weapon, action, readings):
    assert consulted(fire(weapon, action, models=[FOE])) == readings


@pytest.mark.parametrize(
    ("save", "wounds", "is_cited"),
    [("6+", [6, 1], True), ("6+", 1, False), ("none", [6, 1], False)],
)
def test_a_bolts_later_hit_on_armour_cites_its_reading(save, wounds, is_cited):
    action = shot(HIT | {"wound": wounds}, target="spears")
    cited = consulted(fire(BOLT, action, units=[block(2, 1, stats={"Save": save})]))
    assert ("bolt-armour" in cited, "bolt-path" in cited) == (is_cited, True)


def test_the_tables_for_a_hard_shot_are_spelt_out():
    action = shot({"to-hit": 2}, target="foe", cover="hard")
    told = fire(BOLT, action, models=[FOE], machine={"stats": {"BS": 2}}).assumptions
    assert {
        "To hit, 7+ is a 6 and then 4+, 8+ is a 6 and then 5+, 9+ is a 6 and then 6+, "
        "10+ is impossible (hard-shots).",
        "To hit: long range -1, moved -1, stand and shoot -1, soft cover -1, hard cover -2 "
        "(hit-modifiers).",
    } <= set(told)


@pytest.mark.parametrize(
    ("unit", "is_assumed"),
    [({"count": 2}, True), ({"count": 1}, False), ({"count": 2, "facing": "east"}, False)],
)
def test_a_facing_is_assumed_only_for_several_that_give_none(unit, is_assumed):
    spears = trooper("spears", 24, 24, files=1) | unit
    told = fire(STONE, shot(ON_TARGET | DEADLY), units=[spears]).assumptions
    assert ("spears has no facing given, so it faces east." in told) == is_assumed
    assert not any("bodyguard" in line or "not one block" in line for line in told)


@pytest.mark.parametrize(
    ("rules", "remark"), [("MW 3", "(3) makes 3."), ("MW 4", "(4) makes 4, capped at W 3.")]
)
def test_multiple_wounds_say_when_they_are_capped(rules, remark):
    ruling = fire(FLAME | {"abilities": rules}, shot(SWEEP | DEADLY), models=[FOE | TOUGH])
    assert f"foe suffers 3 unsaved wounds from 1 hit. Multiple Wounds {remark}" in said(ruling)


@pytest.mark.parametrize(
    ("question", "model", "margin"),
    [
        ("long-range", "machine", 24 - 17.5),
        ("on-base", "foe", 0.25),
        ("engaged", "foe", 0.5),
        ("cuts-line", "wall", 0.75),
        ("covered", "foe", 0.25),
    ],
)
def test_each_call_gives_how_far_it_is_from_going_the_other_way(question, model, margin):
    table = {
        "models": [FOE, trooper("friend", 22.5, 24, "red")],
        "terrain": [box("wall", "wall", 25, 26, 28, 27)],
        "machine": {"at": [24.25, 5]},
    }
    ruling = fire(BALL | {"range": 48}, shot(HIT | DEADLY, aim=[24.25, 24]), **table)
    assert calls(ruling, question)[model].margin == pytest.approx(margin)


def test_a_ball_along_a_seam_makes_each_call_once():
    table = {"units": [block(6, 2)], "models": [trooper("friend", 26, 24, "red")]}
    ruling = fire(BALL, shot(HIT | DEADLY, aim=[24, 23]), **table)
    made = [(call.question, call.model) for call in ruling.every(events.Called)]
    assert (made.count(("engaged", "spears")), len(set(made))) == (1, len(made))


@pytest.mark.parametrize(
    ("x", "label"),
    [(24.25, 'centre 0.25" inside'), (24.5, "centre on the edge"), (24.75, 'centre 0.25" outside')],
)
def test_the_discs_centre_is_labelled_against_the_base(x, label):
    ruling = fire(STONE, shot(ON_TARGET | HARMLESS, aim=[x, 24]), models=[FOE])
    assert calls(ruling, "under-centre")["foe"].label == label


@pytest.mark.parametrize(
    ("at", "wound", "upshot"),
    [
        (7, 6, "near at S5; near is removed; machine is destroyed"),
        (7, 1, "near at S5; machine is destroyed; nobody else is hurt"),
        (12, None, "nobody; machine is destroyed"),
    ],
)
def test_the_verdict_of_an_explosion(at, wound, upshot):
    dice = {"flame-distance": 6, "misfire": 1, "explosion": 2} | ({"wound": wound} if wound else {})
    ruling = fire(FLAME, shot(dice), models=[trooper("near", 24, at)])
    assert ruling.outcome == f"machine misfires and explodes; the explosion hits {upshot}."


@pytest.mark.parametrize(("aim", "ending"), [(24, "at S9; nobody is hurt."), (30, "hits nobody.")])
def test_nobody_is_hurt_only_if_somebody_is_hit(aim, ending):
    assert fire(STONE, shot(ON_TARGET | HARMLESS, aim=[aim, 24]), models=[FOE]).outcome.endswith(
        ending
    )


def test_an_unknown_rule_is_named_only_if_its_weapon_fires():
    assert fire(STONE | {"abilities": "Earthshaker"}, END_TURN).warnings == []
