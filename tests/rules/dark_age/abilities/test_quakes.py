"""Tremor and Shock Wave."""

import pytest

from support.dark_age import (
    END_TURN,
    HUGE,
    LARGE,
    MISS,
    SAVE,
    STOMP,
    arms,
    attack,
    blow,
    do,
    fight,
    fighter,
    state,
)
from support.play import hits, refusals


@pytest.mark.parametrize(
    ("size", "reading", "needs"),
    [("large", "modified", 16), ("large", "flat", 14), ("small", "modified", 12)],
)
def test_a_tremor_floors_all_but_those_with_their_own(size, reading, needs):
    others = [
        fighter("kin", "blue", [12, 12], weapons=["stomp"]),
        fighter("far", "blue", [15.01, 10]),
    ]
    for die, status in ((needs, {"prone"}), (needs + 1, set())):
        ruling = fight(
            attack({"tremor": die}, target=None), gap=1, has="Tremor", others=others,
            attacker={"stats": {"size": size}}, readings={"tremor-size": reading},
        )  # fmt: skip
        assert (state(ruling).status, hits(ruling)) == (status, {})


@pytest.mark.parametrize(("aim", "reason"), [([11.51, 10], "beyond"), ([9, 10], "front arc")])
def test_where_a_tremor_may_not_be_centred(aim, reason):
    assert reason in refusals(fight(attack(aim=aim, target=None), has="Tremor"))[1]


@pytest.mark.parametrize(
    ("size", "reading", "x", "status"),
    [
        ("huge", "both", 13, set()),
        ("large", "both", 13, {"prone"}),
        ("medium", "both", 16, {"prone"}),
        ("medium", "knock-back", 16, set()),
    ],
)
def test_a_shock_wave_goes_by_size(size, reading, x, status):
    wave = attack({"knock-back-distance": "always 6"}, target=None)
    friend = {"side": "red", "stats": {"size": size}}
    after = state(
        fight(
            wave,
            gap=2,
            has="Shock Wave",
            attacker=HUGE,
            target=friend,
            readings={"shock-wave": reading},
        )
    )
    assert (after.at, after.status, after.counters) == ((x, 10), status, {"stun": 1})


def test_a_shock_wave_ends_the_activation_and_leaves_a_debt():
    wave, end = attack(target=None), {"do": "end-turn"}
    assert state(fight(wave, gap=2.01, has="Shock Wave")).counters == {}
    assert "over" in refusals(fight(wave, wave, has="Shock Wave"))[2]
    spent = {"has": "Shock Wave", "attacker": {"stats": {"AP": 1}}}
    assert "needs 2 AP" in refusals(fight(wave, end, wave, **spent))[3]


def test_a_shock_waves_debt_is_paid_once_and_before_any_kind_of_attack():
    armed = {"weapons": [arms("Hook 8", RN=8), "thunderclap"], "stats": {"AP": 2}}
    owing = [blow(), attack(target=None) | {"with": "thunderclap"}, END_TURN]
    tug = {"do": "tug", "by": "attacker", "target": "target", "dice": {"hook": 19, "save": SAVE}}
    tugged = fight(*owing, tug, attack(), END_TURN, MISS, MISS, gap=3, attacker=armed)
    assert list(refusals(tugged)) == [5]
    held = fight(*owing, do("hold", "attacker"), attack(), gap=3, attacker=armed)
    assert "owes 1 AP" in refusals(held)[5]


def test_a_shock_wave_ends_its_attack_group():
    both = {"weapons": ["thunderclap", "club"], "groups": {"weapon": ["thunderclap", "club"]}}
    assert hits(fight(attack(), attacker=both)) == {}


@pytest.mark.parametrize(
    ("towards", "at", "shaken"),
    [
        ({}, [14.99, 10], True),
        ({}, [15.01, 10], False),
        ({"target": "m"}, [10, 14.99], True),
        ({"aim": [10, 11.5]}, [10, 14.99], True),
        ({"aim": [10, 11]}, [10, 14.51], False),
    ],
)
def test_a_tremor_reaches_3_from_a_centre_within_1(towards, at, shaken):
    stomp = attack({"tremor": "always 14"}, target=None) | towards
    ruling = fight(stomp, gap=9, others=[fighter("m", "red", at)], **STOMP)
    assert (bool(state(ruling, "m").status), refusals(ruling)) == (shaken, {})


@pytest.mark.parametrize("has", ["Tremor", "Shock Wave"])
def test_a_quake_that_malfunctions_shakes_nobody(has):
    jam = attack({"to-hit": 18, "save": SAVE})
    ruling = fight(jam, has=has, weapon={"MAL": 18}, attacker=LARGE)
    after = state(ruling)
    assert (hits(ruling), after.status, after.counters) == ({"attacker": [4]}, set(), {})


def test_a_shock_wave_throws_the_furthest_first_and_spares_those_behind():
    others = [fighter("far", "blue", [12.5, 10]), fighter("behind", "blue", [8.5, 10])]
    wave = attack({"knock-back-distance": "always 4"})
    ruling = fight(wave, has="Shock Wave", attacker=HUGE, others=others)
    ends = [state(ruling, name).at[0] for name in ("target", "far", "behind")]
    assert (ends, hits(ruling)) == (pytest.approx([13, 14.5, 8.5]), {})
    assert state(ruling, "behind").counters == {}


@pytest.mark.parametrize(("blows", "spent", "next_turn"), [(0, 2, 1), (1, 3, 1), (2, 3, 2)])
def test_a_shock_wave_is_paid_for_at_once_if_it_can_be(blows, spent, next_turn):
    turn = [*[MISS] * blows, attack(target=None) | {"with": "thunderclap"}]
    armed = {"weapons": [arms(), "thunderclap"]}
    now, later = (fight(*turn, *more, attacker=armed) for more in ([], [END_TURN, MISS]))
    assert [state(ruling, "attacker").spent["AP"] for ruling in (now, later)] == [spent, next_turn]


def test_a_shock_waves_debt_does_not_touch_a_move():
    wave, walk = attack(target=None), do("move", "attacker", to=[10, 13])
    actions = [wave, END_TURN, walk, END_TURN, wave]
    ruling = fight(*actions, gap=5, has="Shock Wave", attacker={"stats": {"AP": 1}})
    assert list(refusals(ruling)) == [5]


@pytest.mark.parametrize(("gap", "x", "refused"), [(6, 16, []), (6.01, 10, [5])])
def test_a_charge_that_leaves_no_ap_for_a_shock_waves_debt_moves_nobody(gap, x, refused):
    wave = attack(target=None) | {"with": "thunderclap"}
    owing = [*[do("move", "attacker", to=[10, y]) for y in (11, 10)], wave, END_TURN]
    charge = attack({"to-hit": "always 19"}, charge=True)
    ruling = fight(*owing, charge, gap=gap, attacker={"weapons": [arms(), "thunderclap"]})
    assert list(refusals(ruling)) == refused
    assert state(ruling, "attacker").at == pytest.approx((x, 10))


def test_a_tremor_weapon_strikes_its_target_and_shakes_the_ground_if_it_hits():
    struck = fight(blow(19, tremor=14), has="Tremor")
    assert (hits(struck), state(struck).health, state(struck).status) == (
        {"target": [4]},
        2,
        {"prone"},
    )
    assert state(fight(attack({"to-hit": 11}), has="Tremor")).status == set()


def test_a_tremor_that_follows_a_hit_can_be_aimed():
    others = [fighter("m", "blue", [10, 14.99])]
    aimed = blow(tremor="always 14") | {"aim": [10, 11.5]}
    assert state(fight(aimed, has="Tremor", others=others), "m").status == {"prone"}
    assert "front arc" in refusals(fight(attack(aim=[9, 10]), has="Tremor"))[1]


@pytest.mark.parametrize(
    ("action", "gap", "reason"),
    [
        (attack(aim=[12, 10]), 2, "beyond the range"),
        (attack(aim=[12, 10], charge=True), 0, "beyond the range"),
        (blow(tremor=19) | {"aim": [13, 10], "charge": True}, 2, ""),
    ],
)
def test_a_tremors_centre_is_measured_from_where_its_user_strikes(action, gap, reason):
    refused = refusals(fight(action, gap=gap, has=["Tremor", "RE 2"]))
    assert (bool(refused), reason in refused.get(1, "")) == (bool(reason), True)


@pytest.mark.parametrize(("aim", "refused"), [(None, [1]), ([9, 10], [])])
def test_a_tremor_towards_a_model_behind_needs_an_aim_in_front(aim, refused):
    stomp = attack({"tremor": "always 19"}, aim=aim)
    ruling = fight(stomp, attacker=STOMP["attacker"] | {"facing": "west"})
    assert list(refusals(ruling)) == refused
