import pytest

from support.horus_heresy import (
    CANNON,
    HARMLESS,
    ON_TARGET,
    TANK,
    blast,
    end,
    fire,
    gunner,
    move,
    run,
    shot,
    status,
    trooper,
)
from support.play import model, needed, refusals

SAVED = ON_TARGET | {"wound": 6, "save": 6}
HURT = ON_TARGET | {"wound": 6, "save": 1}
STURDY = {"stats": {"W": 5}}
STUNS, PINS = blast("Concussive (1)"), blast("Pinning")


def lost_skill(ruling, name="target"):
    return model(ruling, name).counters.get("concussed", 0)


@pytest.mark.parametrize(("rolled", "lost"), [(7, 0), (8, 1)])
def test_a_saved_wound_still_concusses(rolled, lost):
    assert (
        lost_skill(fire(dice=SAVED, weapon=STUNS, then=[end("phase", concussive=rolled)])) == lost
    )


def test_the_last_shot_of_a_scenario_ends_the_phase():
    assert lost_skill(fire(dice=SAVED | {"concussive": 12}, weapon=STUNS)) == 1


def test_a_hit_that_does_not_wound_calls_for_no_test():
    assert needed(fire(dice=ON_TARGET | HARMLESS, weapon=STUNS), "concussive") == []


def test_it_is_tested_once_at_the_largest_value_that_was_aimed():
    second = gunner("second", 26, **blast("Concussive (3)")) | {"unit": "others"}
    third = gunner("third", 28, **STUNS) | {"unit": "thirds"}
    miss = shot({"scatter": "north", "scatter-distance": 12}, by="second")
    actions = shot(SAVED), miss, shot(SAVED, by="third"), end("phase", concussive=12)
    ruling = run(*actions, others=[second, third], weapon=STUNS)
    assert lost_skill(ruling) == 3


def test_the_whole_unit_tests_on_its_best_leadership():
    leader, target = trooper("leader", 40, unit="squad", stats={"Ld": 9}), {"unit": "squad"}
    ruling = fire(leader, dice=SAVED | {"concussive": 10}, weapon=STUNS, target=target)
    assert (needed(ruling, "concussive"), lost_skill(ruling, "leader")) == (["9 or less"], 1)


@pytest.mark.parametrize(
    ("stats", "lost"),
    [({"WS": 2}, 1), ({"WS": 1}, 0), ({"type": "Primarch"}, 0), ({"type": "Dreadnought"}, 3)],
)
def test_skill_stops_at_one_and_only_a_primarch_is_spared(stats, lost):
    weapon = blast("Concussive (3)")
    ruling = fire(dice=SAVED | {"concussive": 12}, weapon=weapon, target={"stats": stats})
    assert lost_skill(ruling) == lost


def test_it_wears_off_with_the_assault_phase_and_is_forgotten():
    failed = shot(SAVED), end("phase", concussive=12)
    assert lost_skill(run(*failed, end("phase"), weapon=STUNS)) == 0
    assert len(needed(run(*failed, end("turn"), end("turn"), weapon=STUNS), "concussive")) == 1


def test_values_never_add():
    """The second wound comes in the Assault phase, so it lasts through the next one."""
    second = gunner("second", 26, **STUNS) | {"unit": "others"}
    fails, setting = end("phase", concussive=12), {"others": [second], "weapon": STUNS}
    twice = shot(SAVED), fails, shot(SAVED, by="second"), fails
    assert lost_skill(run(*twice, end("phase"), end("phase"), **setting)) == 1
    assert lost_skill(run(*twice, end("player-turn"), **setting)) == 0


@pytest.mark.parametrize(
    ("keywords", "abilities", "rolled", "is_pinned"),
    [
        ((), [], 7, False),
        ((), [], 8, True),
        (("Shell Shock (2)",), [], 5, False),
        (("Shell Shock (2)",), [], 6, True),
        (("Shell Shock (2)",), ["Stubborn"], 7, False),
    ],
)
def test_pinning(keywords, abilities, rolled, is_pinned):
    weapon, target = blast("Pinning", *keywords), STURDY | {"abilities": abilities}
    ruling = fire(dice=HURT | {"pinning": rolled}, weapon=weapon, target=target)
    assert ("pinned" in status(ruling)) == is_pinned


@pytest.mark.parametrize(
    ("dice", "target"),
    [
        (SAVED, STURDY),
        (HURT, STURDY | {"abilities": "Fearless"}),
        (HURT, {"stats": {"type": "Automata", "W": 5}}),
        (HURT, STURDY | {"status": "pinned"}),
        (HURT, {"stats": {"type": "Cavalry", "W": 5}}),
        (HURT, {"stats": {"type": "Infantry (Monstrous)", "W": 5}}),
        (ON_TARGET | {"penetration": 4}, TANK | {"facing": "east"}),
    ],
)
def test_who_takes_no_pinning_test(dice, target):
    assert needed(fire(dice=dice, weapon=PINS, target=target), "pinning") == []


def test_one_pinning_test_for_each_firing_unit_in_a_phase():
    other, tested = gunner("other", 26, **PINS) | {"unit": "others"}, HURT | {"pinning": 2}
    mate = gunner("mate", 22, type="Assault 1, Pinning")
    again = shot({"to-hit": 6, "wound": 6, "save": 1}, by="mate")
    actions = shot(tested), again, shot(tested, by="other"), end("turn"), shot(tested)
    ruling = run(*actions, others=[other, mate], weapon=PINS, target=STURDY)
    assert len(needed(ruling, "pinning")) == 3


@pytest.mark.parametrize(
    ("first", "endings", "still_pinned"),
    [
        ([], ["player-turn"], True),
        ([], ["player-turn", "phase", "phase"], True),
        ([], ["player-turn", "player-turn"], False),
        ([], ["turn"], False),
        (["player-turn"], ["turn"], True),
        (["player-turn"], ["turn", "player-turn"], False),
    ],
)
def test_pinning_lasts_through_the_victims_next_turn(first, endings, still_pinned):
    actions = *map(end, first), shot(HURT | {"pinning": 12}), *map(end, endings)
    assert ("pinned" in status(run(*actions, weapon=PINS, target=STURDY))) == still_pinned


@pytest.mark.parametrize(("endings", "still_pinned"), [(2, True), (3, False)])
def test_a_friend_pinned_in_its_own_turn_stays_so_through_the_next(endings, still_pinned):
    friend = trooper("friend", 24, 32, side="red", **STURDY)
    stray = shot(HURT | {"scatter": "north", "scatter-distance": 12, "pinning": 12})
    ruling = run(stray, *[end("player-turn")] * endings, others=[friend], weapon=PINS)
    assert ("pinned" in status(ruling, "friend")) == still_pinned


def test_a_typed_status_lasts_through_the_models_first_turn():
    actions = shot(ON_TARGET | HARMLESS), end("player-turn"), move(26), end("turn"), move(26)
    assert list(refusals(run(*actions, target={"status": "pinned"}))) == [3]


@pytest.mark.parametrize(
    ("first", "endings", "fields"),
    [
        ([], ["turn", "player-turn", "phase", "phase"], 1),
        ([], ["turn", "turn"], 0),
        (["player-turn"], ["turn", "player-turn"], 1),
        (["player-turn"], ["turn", "turn"], 0),
    ],
)
def test_a_graviton_field_goes_as_the_next_game_turn_ends(first, endings, fields):
    actions = *map(end, first), shot(ON_TARGET | {"graviton-pulse": 1}), *map(end, endings)
    assert len(run(*actions, weapon=CANNON).state.markers) == fields


def test_a_last_shot_takes_its_concussive_test_in_any_phase():
    first = end("phase"), end("phase")
    ruling = fire(dice=SAVED | {"concussive": 12}, weapon=STUNS, first=first)
    assert dict(model(ruling, "target").counters) == {"concussed": 1}


def test_a_last_move_takes_the_concussive_test_that_is_owed():
    last = move(11, 30, model="other", dice={"concussive": 8})
    ruling = run(shot(SAVED), move(26), last, others=[trooper("other", 10, 30)], weapon=STUNS)
    assert ruling.verdicts[1:] == ['target moves 2".', 'other moves 1"; target is concussed.']


@pytest.mark.parametrize("refused", [move(40), shot(visible=False)])
def test_a_refused_last_action_says_that_the_test_is_not_taken(refused):
    (warning,) = run(shot(SAVED), refused, weapon=STUNS).warnings
    assert "Concussive test for target is not taken" in warning
    assert run(shot(SAVED), refused, end("phase", concussive=2), weapon=STUNS).warnings == []
    assert run(shot(ON_TARGET | HARMLESS), refused, weapon=STUNS).warnings == []


def test_with_no_sides_each_unit_is_a_player():
    pinned, endings = shot(HURT | {"pinning": 12}), [end("player-turn")] * 2
    sideless = {"weapon": PINS, "firer": {"side": None}, "target": STURDY | {"side": None}}
    assert status(run(pinned, endings[0], **sideless)) == {"pinned"}
    assert status(run(pinned, *endings, **sideless)) == set()
    typed = sideless | {"target": {"side": None, "status": "pinned"}}
    assert status(run(shot(ON_TARGET | HARMLESS), endings[0], **typed)) == {"pinned"}


def test_a_bare_concussive_is_one_and_the_next_phase_starts_afresh():
    second = gunner("second", 26, **blast("Concussive (3)")) | {"unit": "others"}
    miss = shot({"scatter": "north", "scatter-distance": 12}, by="second")
    actions = miss, end("turn"), shot(SAVED | {"concussive": 12})
    assert lost_skill(run(*actions, others=[second], weapon=blast("Concussive"))) == 1


def test_a_charge_first_ends_the_shooting_phase():
    charge = {
        "do": "charge",
        "by": "pal",
        "target": "target",
        "dice": {"concussive": 12, "charge": 2},
    }
    ruling = run(
        shot(SAVED), charge, move(40), others=[trooper("pal", 24, 32, "red")], weapon=STUNS
    )
    assert (lost_skill(ruling), ruling.warnings) == (1, [])


def test_lost_skill_stays_when_a_scenario_stops_in_the_assault_phase():
    actions = shot(SAVED), end("phase", concussive=12), move(26)
    assert lost_skill(run(*actions, weapon=STUNS)) == 1


def test_lost_skill_from_the_second_players_shot_goes_with_that_turn():
    actions = end("player-turn"), shot(SAVED), end("phase", concussive=12)
    assert lost_skill(run(*actions, weapon=STUNS)) == 1
    assert lost_skill(run(*actions, end("phase"), weapon=STUNS)) == 0


@pytest.mark.parametrize(("leadership", "needs"), [(5, ["2 or less"]), (4, [])])
def test_a_test_that_only_a_double_one_passes_is_still_rolled(leadership, needs):
    weapon, target = blast("Pinning", "Shell Shock (3)"), {"stats": {"W": 5, "Ld": leadership}}
    ruling = fire(dice=HURT | {"pinning": 2}, weapon=weapon, target=target)
    assert (needed(ruling, "pinning"), bool(status(ruling))) == (needs, not needs)


def test_shell_shock_counts_only_for_the_unit_that_its_weapon_wounds():
    """The plain shell scatters onto another unit."""
    second, other = gunner("second", 26, **PINS), trooper("other", 24, 32, **STURDY)
    dice = {
        "scatter": ["hit", "north"],
        "scatter-distance": 12,
        "wound": [6, 6],
        "save": [1, 1],
        "pinning": [2, 2],
    }
    weapon = blast("Pinning", "Shell Shock (2)")
    ruling = fire(second, other, dice=dice, weapon=weapon, target=STURDY, action={"by": "battery"})
    assert needed(ruling, "pinning") == ["5 or less", "7 or less"]


def test_a_unit_that_is_partly_pinned_tests_and_is_then_all_pinned():
    mate = trooper("mate", 40, unit="squad", status="pinned", stats={"Ld": 8})
    ruling = fire(mate, dice=HURT | {"pinning": 12}, weapon=PINS, target=STURDY | {"unit": "squad"})
    assert status(ruling) == {"pinned"}


def test_one_stubborn_model_steadies_its_unit():
    mate, weapon = (
        trooper("mate", 40, unit="squad", abilities="Stubborn"),
        blast("Pinning", "Shell Shock (2)"),
    )
    ruling = fire(
        mate, dice=HURT | {"pinning": 7}, weapon=weapon, target=STURDY | {"unit": "squad"}
    )
    assert needed(ruling, "pinning") == ["7 or less"]


@pytest.mark.parametrize("before", range(4))
@pytest.mark.parametrize(("between", "lasts"), [(0, 2), (1, 3), (2, 2)])
def test_the_sides_alternate_from_whichever_turn_the_first_model_acts_in(before, between, lasts):
    """The target is pinned in its own turn if one has ended since the firer moved."""
    turn, hit = end("player-turn"), {"to-hit": 6, "wound": 6, "save": 1, "pinning": 12}
    actions = *[turn] * before, move(11, model="gunner"), *[turn] * between, shot(hit)
    setting = {"weapon": {"type": "Assault 1, Pinning"}, "target": STURDY}
    assert status(run(*actions, *[turn] * (lasts - 1), **setting)) == {"pinned"}
    assert status(run(*actions, *[turn] * lasts, **setting)) == set()
