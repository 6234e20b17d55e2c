"""Abilities of shots. The target stands at [14, 10], 3" from the shooter."""

import pytest

from basecontact.rules.log import events

from support.dark_age import (
    END_TURN,
    HIT,
    MATE,
    MISS,
    SAVE,
    WOUND,
    arms,
    at_most,
    attack,
    blow,
    do,
    fighter,
    shoot,
    state,
    steps,
)
from support.play import box, hits, needed, refusals

ALL_HIT = attack({"to-hit": f"always {HIT}", "save": f"always {SAVE}"})
ALL_WOUND = attack({"to-hit": "always 2", "save": f"always {WOUND}"})
AIM = do("aim", "attacker")


def test_a_group_switches_target_once_one_is_gone_and_a_burst_does_not():
    dice = {"to-hit": [HIT, HIT, HIT], "save": [WOUND, SAVE, SAVE]}
    frail = {"weapon": {"attacks": 3}, "target": {"health": 1}, "others": MATE}
    assert hits(shoot(attack(dice, target=["target", "mate"]), **frail)) == {
        "target": [4],
        "mate": [4, 4],
    }
    assert hits(shoot(blow(WOUND), **frail)) == {"target": [4]}
    assert refusals(shoot(attack(target=["target", "mate"]), has="Burst", **frail))


@pytest.mark.parametrize(("die", "struck"), [(18, {"target"}), (19, {"target", "attacker"})])
def test_a_burst_is_rolled_to_the_end(die, struck):
    action = attack({"to-hit": [HIT, 12, die], "save": {"target": WOUND, "attacker": "always 2"}})
    ruling = shoot(action, has="Burst", weapon={"attacks": 3, "MAL": 19}, target={"health": 1})
    assert set(hits(ruling)) == struck
    last = [roll for roll in ruling.every(events.Rolled) if roll.name == "to-hit"][-1]
    assert (last.needs, last.passed) == ("under MAL 19", die == 18)


def test_rf_counts_each_attack_of_a_group():
    ruling = shoot(ALL_HIT, attack(), weapon={"attacks": 3, "RF": 2})
    assert (hits(ruling), list(refusals(ruling))) == ({"target": [4, 4]}, [2])


def test_power_drain_allows_one_such_weapon():
    guns = [
        arms("Power Drain", RN=12),
        arms("Power Drain", RN=12, id="other"),
        arms(RN=12, id="plain"),
    ]
    actions = [
        MISS,
        attack() | {"with": "other"},
        MISS,
        MISS | {"with": "plain"},
        END_TURN,
        MISS | {"with": "other"},
    ]
    assert list(refusals(shoot(*actions, attacker={"weapons": guns}))) == [2]


@pytest.mark.parametrize(
    ("gap", "readings", "caught"),
    [
        (1.99, {}, True),
        (2, {}, False),
        (2, {"template-touch": "tangent"}, True),
        (1.49, {"fa-measure": "centre"}, True),
        (1.51, {"fa-measure": "centre"}, False),
    ],
)
def test_who_full_auto_catches(gap, readings, caught):
    others = [fighter("near", "red", [14, 11 + gap])]
    assert ("near" in hits(shoot(ALL_HIT, has="FA 2", others=others, readings=readings))) == caught


def test_full_auto_takes_no_aim_or_melee_and_spares_the_shooter():
    others = [fighter("far", "blue", [13, 12]), fighter("foe", "red", "touching target at south")]
    ruling = shoot(AIM, ALL_HIT, gap=1, has="FA 2", others=others)
    assert (list(hits(ruling)), needed(ruling, "to-hit")) == (
        ["target", "foe", "far"],
        at_most(10, 8, 10),  # the target is partly in the foe's way
    )


@pytest.mark.parametrize("gun", [{"has": "FA 2"}, {"weapon": {"RN": "Stream"}}])
def test_an_attack_that_takes_no_aim_still_uses_it_up(gun):
    assert state(shoot(AIM, ALL_HIT, **gun), "attacker").status == set()


def test_full_auto_lands_together_and_only_its_first_die_malfunctions():
    gun = {
        "has": "FA 2",
        "weapon": {"MAL": 18},
        "others": [fighter("behind", "blue", [15.5, 10.9])],
    }
    killing = attack({"to-hit": [HIT, 19], "save": WOUND})
    ruling = shoot(killing, target={"health": 1}, **gun)
    assert (needed(ruling, "to-hit"), list(hits(ruling))) == (at_most(10, 7), ["target"])
    assert list(hits(shoot(attack({"to-hit": 18, "save": SAVE}), **gun))) == ["attacker"]


def file(*xs, y=10):
    return [fighter(f"m{n}", "blue", [x, y]) for n, x in enumerate(xs, 1)]


@pytest.mark.parametrize(("reading", "powers"), [("flat", [5, 3, 3, 3]), ("fading", [5, 3, 1, 0])])
def test_pierce_goes_on_while_it_wounds_and_out_to_its_range(reading, powers):
    line = file(16, 20, 23, 24.1)
    ruling = shoot(
        AIM,
        ALL_WOUND,
        has="Pierce",
        weapon={"PW": 5},
        others=line,
        readings={"pierce-power": reading},
    )
    assert [taken for (taken,) in hits(ruling).values()] == powers
    assert needed(ruling, "to-hit") == at_most(12, 9, 6, 6)  # the second victim is cover


@pytest.mark.parametrize(
    ("y", "reading", "struck"),
    [
        (10.49, "ray", 2),
        (9.51, "ray", 2),
        (9.5, "ray", 1),
        (10.5, "ray", 1),
        (10.99, "corridor", 2),
        (11, "corridor", 1),
    ],
)
def test_what_is_in_line(y, reading, struck):
    ruling = shoot(ALL_WOUND, has="Pierce", others=file(17, y=y), readings={"pierce-line": reading})
    assert len(hits(ruling)) == struck


def test_a_miss_a_save_or_solid_terrain_ends_a_pierce():
    line = {"has": "Pierce", "others": file(17, 19)}
    assert list(hits(shoot(blow(), **line))) == ["target"]
    assert list(hits(shoot(attack({"to-hit": [HIT, 19], "save": WOUND}), **line))) == ["target"]
    rock = [box("rock", "impassable", 15, 9, 16, 11, cover="none")]
    assert list(hits(shoot(ALL_WOUND, terrain=rock, **line))) == ["target"]


def test_a_pierce_keeps_its_line_when_the_first_victim_is_knocked_away():
    dice = {"to-hit": [HIT, 19], "knock-back": 2, "knock-back-distance": 2, "save": WOUND}
    assert len(needed(shoot(attack(dice), has=["Pierce", "KB 9"], others=file(19)), "to-hit")) == 2


@pytest.mark.parametrize(
    ("shot", "gap", "struck"),
    [(3, 8.99, [3]), (3, 9, [3]), (3, 9.01, None), (0.5, 11.5, [3]), (12, 0.5, None)],
)
def test_a_ricochet_flies_for_the_rest_of_its_range(shot, gap, struck):
    dice = {"to-hit": HIT, "scatter": "north", "save": f"always {SAVE}"}
    stray = [fighter("m", "red", [11 + shot, 11 + gap])]
    ruling = shoot(attack(dice), gap=shot, has="Ricochet", others=stray)
    assert hits(ruling).get("m") == struck
    assert needed(ruling, "save") == at_most(12, *[13, 13] * bool(struck))


def test_a_ricochet_needs_a_save_and_can_come_straight_back():
    assert list(hits(shoot(blow(WOUND), has="Ricochet"))) == ["target"]
    assert hits(shoot(blow([SAVE] * 3, scatter="west"), has="Ricochet"))["attacker"] == [3]


def test_a_held_shot_drains_no_power():
    guns = [arms("Power Drain", RN=12), arms("Power Drain", RN=12, id="other")]
    actions = [MISS, do("activate", "attacker"), MISS | {"with": "other"}]
    assert refusals(shoot(*actions, attacker={"weapons": guns, "status": "on-hold"})) == {}


def test_a_weapon_may_be_typed_as_its_card_prints_it():
    printed = {"RF": "-", "MAL": "19+", "abilities": "Kaboom (15+), Stun"}
    jam = attack({"to-hit": 19, "kaboom": 14, "save": SAVE})
    assert hits(shoot(jam, weapon=printed)) == {"attacker": [4]}


@pytest.mark.parametrize("has", ["FA 2", "Pierce"])
@pytest.mark.parametrize(("status", "struck"), [([], ["target"]), ("prone", ["target", "m1"])])
def test_a_skewering_shot_spreads_only_to_the_prone(has, status, struck):
    others = [file(16)[0] | {"status": status}]
    ruling = shoot(ALL_WOUND, has=[has, "Skewer"], target={"status": "prone"}, others=others)
    assert list(hits(ruling)) == struck
    assert ("m1 is standing" in " ".join(steps(ruling))) == (not status)


def test_full_auto_to_the_rear_spares_those_in_front():
    others = [fighter("ahead", "blue", [14, 12]), fighter("behind", "blue", [14, 8])]
    ruling = shoot(ALL_HIT, has=["FA 2", "Rear Attack"], attacker={"facing": 100}, others=others)
    assert list(hits(ruling)) == ["target", "behind"]


@pytest.mark.parametrize("measure", ["edge", "centre"])
def test_full_auto_goes_outwards_from_the_shooter_to_all_in_range_and_sight(measure):
    others = [
        fighter("a-far", "blue", [13, 11.9]),
        fighter("near", "blue", [11, 12]),
        fighter("hidden", "blue", [12, 8]),
        fighter("beyond", "blue", [14.1, 10]),
    ]
    ruling = shoot(
        ALL_HIT, gap=1, has="FA 3", weapon={"RN": 3}, others=others,
        terrain=[box("wood", "obscuring", 10.8, 8.8, 11.2, 9.2)], readings={"fa-measure": measure},
    )  # fmt: skip
    assert list(hits(ruling)) == ["target", "near", "a-far"]


@pytest.mark.parametrize("has", ["FA 2", "BL 2", "Smoke Cloud 2", "Throwing Puds"])
def test_no_gun_fires_while_engaged_or_past_its_range(has):
    assert "engaged" in refusals(shoot(attack(), has=has, others=file(9)))[1]
    assert "beyond the range" in refusals(shoot(attack(), has=has, gap=12.01))[1]


def test_a_bursts_wasted_shots_count_against_its_rf():
    burst = attack({"to-hit": [HIT, 12], "save": WOUND})
    gun = {"has": "Burst", "weapon": {"attacks": 3, "RF": 2, "MAL": 19}, "others": MATE}
    ruling = shoot(burst, attack(target="mate"), target={"health": 1}, **gun)
    assert (len(needed(ruling, "to-hit")), list(refusals(ruling))) == (2, [2])


def test_a_burst_may_name_its_one_target_twice():
    burst = ALL_HIT | {"target": ["target", "target"]}
    assert hits(shoot(burst, has="Burst", weapon={"attacks": 2})) == {"target": [4, 4]}


def test_drained_power_does_not_stop_a_held_shot():
    guns = [arms("Power Drain", RN=12), arms("Power Drain", RN=12, id="other")]
    actions = [MISS, do("hold", "attacker"), MISS | {"with": "other"}]
    assert refusals(shoot(*actions, attacker={"weapons": guns})) == {}


@pytest.mark.parametrize(
    ("situation", "needs"),
    [
        ({"others": [*file(18), fighter("screen", "blue", [16, 10.9])]}, [10, 7]),
        ({"others": file(18), "terrain": [box("wall", "wall", 16, 9, 16.5, 11)]}, [10]),
        ({"others": file(18), "terrain": [box("scrub", "cover", 16, 9, 16.5, 11)]}, [10, 5]),
        ({"others": file(18), "terrain": [box("wood", "obscuring", 16, 9, 16.5, 11)]}, [10]),
        ({"others": file(23.01)}, [10]),
    ],
)
def test_a_pierce_meets_its_own_cover_and_range(situation, needs):
    assert needed(shoot(ALL_WOUND, has="Pierce", **situation), "to-hit") == at_most(*needs)


def test_a_pierce_cannot_malfunction_on_its_way():
    shot = attack({"to-hit": [HIT, 19], "save": WOUND})
    assert list(hits(shoot(shot, has="Pierce", weapon={"MAL": 18}, others=file(17)))) == ["target"]


@pytest.mark.parametrize(
    ("situation", "struck"),
    [
        ({}, ["m1"]),
        ({"terrain": [box("wall", "wall", 15, 9, 15.5, 11)]}, []),
        ({"terrain": [box("scrub", "cover", 15, 9, 15.5, 11)]}, ["m1"]),
        ({"terrain": [box("rock", "impassable", 15, 9, 15.5, 11)]}, []),
        ({"others": file(17, y=10.9)}, []),
        ({"others": file(17, y=10.9), "readings": {"pierce-line": "corridor"}}, ["m1"]),
    ],
)
def test_a_ricochet_stops_at_the_first_base_or_solid_terrain(situation, struck):
    shot = blow(f"always {SAVE}", scatter="east")
    ruling = shoot(shot, has="Ricochet", **{"others": file(17, 19)} | situation)
    assert list(hits(ruling)) == ["target", *struck]


def test_a_large_model_that_is_pierced_is_cover_but_does_not_obscure():
    others = [fighter("ogre", "blue", [16, 10], stats={"size": "large"}), *file(18)]
    ruling = shoot(ALL_WOUND, has="Pierce", others=others)
    assert needed(ruling, "to-hit") == at_most(10, 9, 7)


def test_a_point_blank_shot_pierces_and_ricochets():
    close = {"gap": 0, "others": file(14)}
    pierced = shoot(ALL_WOUND, has=["Point Blank", "Pierce"], **close)
    bounced = shoot(
        blow(f"always {SAVE}", scatter="east"), has=["Point Blank", "Ricochet"], **close
    )
    assert hits(pierced) == {"target": [4], "m1": [2]}
    assert hits(bounced) == {"target": [4], "m1": [3]}


def test_a_malfunction_has_no_line_to_pierce_along():
    jam = attack({"to-hit": 19, "save": WOUND})
    assert hits(shoot(jam, has="Pierce", weapon={"MAL": 19})) == {"attacker": [4]}


def test_a_ricochet_can_set_off_kaboom():
    keg = [fighter("keg", "blue", [18, 10], weapons=[arms("Kaboom 15", PW=7)])]
    shot = blow(f"always {SAVE}", scatter="east", kaboom=15)
    assert hits(shoot(shot, has="Ricochet", others=keg))["keg"] == [3, 7]


def test_a_pierces_corridor_stays_as_wide_as_its_first_target():
    others = [fighter("wide", "blue", [17, 10], base='1.5"'), fighter("aside", "blue", [20, 11.1])]
    ruling = shoot(ALL_WOUND, has="Pierce", others=others, readings={"pierce-line": "corridor"})
    assert list(hits(ruling)) == ["target", "wide"]


def test_a_pierces_line_runs_from_each_victim_to_the_next_and_ends_at_its_range():
    ruling = shoot(ALL_WOUND, has="Pierce", others=file(17, 24))
    ends = [[x for x, _ in trace.line] for trace in ruling.every(events.Traced)]
    assert ends == [pytest.approx(pair) for pair in ((10.5, 13.5), (13.5, 16.5), (16.5, 22.5))]


@pytest.mark.parametrize(
    "gunner", [{"weapon": {"attacks": 1}}, {"attacker": {"groups": {"both": ["weapon"] * 2}}}]
)
def test_a_burst_whose_shots_are_given_assumes_nothing_of_them(gunner):
    assert "burst is one shot" not in " ".join(shoot(MISS, has="Burst", **gunner).assumptions)


def test_an_attack_whose_target_is_gone_passes_to_the_next_listed():
    volley = attack(
        {"to-hit": [HIT, HIT, 19], "save": [WOUND, SAVE]}, target=["target", "target", "mate"]
    )
    ruling = shoot(volley, weapon={"attacks": 3}, target={"health": 1}, others=MATE)
    assert hits(ruling) == {"target": [4], "mate": [4]}
