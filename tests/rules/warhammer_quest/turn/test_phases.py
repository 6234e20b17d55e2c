"""Phases, what unscripted models do, and whole combats."""

from unittest.mock import patch

import pytest

import basecontact
from basecontact.rules.log import events
from basecontact.rules.warhammer_quest.abilities.ways_of_moving import Fly

from support.play import hits, model, refusals, removed
from support.warhammer_quest import (
    BOW,
    END,
    MISSES,
    SIXES,
    activate,
    arena,
    at,
    attack,
    card,
    counters,
    do,
    lost,
    move,
    placed,
    rolled,
    scenario,
    shoot,
    struck,
    told,
)

WARRIORS, MONSTERS = do("warriors-phase", **MISSES), do("monsters-phase", **MISSES)
MEND = {"id": "mend", "casting": 2, "heal": 3}
ZAP = {"id": "zap", "casting": 2, "damage": 5}


def test_the_lantern_goes_first_and_then_initiative():
    cards = {"A": card(I=3), "B": card(I=6), "C": card(I=1, lantern=True)}
    assert struck(arena("Aa.Bb.Cc", WARRIORS, **cards)) == list("cba")


def test_a_warrior_fights_the_weakest_or_shoots_or_closes():
    assert struck(arena("aAb", WARRIORS, b=card(health=3))) == ["b"]
    ruling = arena("a...A..b", WARRIORS, A=card(weapons=[BOW]))
    assert (struck(ruling), at(ruling, "A")) == (["b"], (4, 0))
    ruling = arena("a...A..b", WARRIORS)
    assert (struck(ruling), at(ruling, "A")) == (["b"], (6, 0))


def test_a_phase_does_not_repeat_what_was_scripted():
    scripted = attack("A", "a", **MISSES), WARRIORS, attack("a", "A", **MISSES), MONSTERS
    assert struck(arena("Aa", *scripted)) == ["a", "A"]


def test_a_free_monster_heads_for_the_reachable_warrior_with_fewest_attackers():
    assert struck(arena("aA.m..B", activate("m", **MISSES))) == ["B"]
    assert struck(arena("aA.m......B", activate("m", **MISSES))) == ["A"]
    assert struck(arena("A..m..B", activate("m", draw="A", **MISSES))) == ["A"]


def test_a_monster_out_of_range_takes_the_way_round_and_queues_if_there_is_none():
    assert at(arena("m#A .#. .#. ...", activate("m")), "m") == (1, 0)
    assert at(arena("Aa...m", activate("m")), "m") == (2, 0)


def test_a_pinned_monster_stays_and_fights():
    ruling = arena("aAm.B", activate("m", **MISSES))
    assert (struck(ruling), at(ruling, "m")) == (["A"], (2, 0))


@pytest.mark.parametrize("ability", ["Fly", "Never Pinned"])
def test_some_draw_a_warrior_and_leave_contact_for_him(ability):
    ruling = arena(".Am..B", activate("m", draw="B", **MISSES), m=card(ability))
    assert (struck(ruling), at(ruling, "m")) == (["B"], (4, 0))


def test_a_flyer_passes_over_a_warrior_with_no_room_and_approaches_one_too_far():
    ruling = arena("Aam.......B", activate("m", draw="A"), m=card("Fly"))
    assert told(ruling)[0] == "With no empty square beside A, m draws again."
    assert (struck(ruling), at(ruling, "m")) == ([], (6, 0))


def test_a_shooter_moves_only_to_get_a_shot():
    archer = card(weapons=[BOW])
    assert at(arena("A...m", activate("m", **MISSES), m=archer), "m") == (4, 0)
    ruling = arena("###m A...", activate("m", **MISSES), m=archer)
    assert (struck(ruling), at(ruling, "m")) == (["A"], (3, 0))


def test_a_power_roll_of_one_brings_the_event_or_owns_up():
    for die, arrives in ((1, True), (2, False)):
        ruling = arena("A.", do("power-phase", {"event": "m"}, power=die), m=card())
        assert ("m" in ruling.state.models, ruling.warnings) == (arrives, [])
    assert "not applied" in arena("A", do("power-phase", power=1)).warnings[0]


def test_the_end_of_the_turn_goes_in_order():
    troll = card("Regenerate 1", "Break", "Paralysis", unit="trolls", health=1)
    actions = attack("a", "A", to_hit=6, damage=1), attack("A", "b", to_hit=6, damage=1)
    end = do("end-turn", regenerate=1, tomb_rot=3, **{"break": 1})
    ruling = arena(
        "aAb .c.", *actions, end, a=troll, b=troll, c=card("Tomb Rot 1D3"), A=card(health=2)
    )
    order = [step.said.rule for step in ruling.steps if step.said.action == 3]
    assert order[:5] == ["regenerate", "paralysis", "break", "tomb-rot", "damage"]


def test_a_wizard_blasts_but_saves_his_power_for_the_fallen():
    wizard = card(spells=[ZAP, MEND])
    turn = do("fight", {"turns": 1}, power=3)
    assert lost(arena("A#m", turn, A=wizard), "m") == 5 - 3
    ruling = arena("BA#m", turn, A=wizard, B=card(health=0))
    assert (lost(ruling, "m"), model(ruling, "B").health) == (0, 3)


@pytest.mark.parametrize(
    ("to_hit", "verdict"),
    [
        ({"m": "always 6", "A": "always 1"}, "The Warriors win in 2 turns"),
        ({"m": "always 1", "A": "always 6"}, "The monsters win in 3 turns"),
        ("always 1", "After 30 turns"),
    ],
)
def test_a_combat_runs_until_one_side_is_gone_or_the_turns_are_up(to_hit, verdict):
    ruling = arena("Am", do("fight", power="always 3", damage="always 4", to_hit=to_hit))
    assert ruling.verdict.startswith(verdict)


def test_there_is_no_fight_without_monsters():
    assert "no monsters" in refusals(arena("A", do("fight")))[1]


@pytest.mark.parametrize(("more", "column"), [([], 4), (["Never Pinned"], 1)])
def test_a_caster_stays_back_unless_it_has_drawn_a_warrior(more, column):
    assert at(arena("A...m", MONSTERS, m=card("Magic (dark)", *more)), "m") == (column, 0)


def test_a_rider_is_activated_with_its_mount():
    assert struck(arena("A..w", activate("r", **MISSES), r=card("Rides (w)"))) == ["A", "A"]


@pytest.mark.parametrize(
    ("action", "verdict"),
    [
        (attack("A", "m", to_hit=1), "A attacks m; nobody is hurt."),
        (attack("A", "m", to_hit=6, damage=1), "A attacks m, which loses 2 Wounds."),
        (
            attack("A", "n", to_hit=[6, 1], damage=1),
            "A attacks n and then m; n is killed; "
            "going clockwise, the death-blow stops at m: the blow misses.",
        ),
        (activate("m", **MISSES), "m attacks; nobody is hurt."),
        (activate("B", **MISSES), "B moves to [2, 1] and attacks; nobody is hurt."),
        (
            move("B", [2, 0]),
            "B moves to [2, 0], using 1 of its 4 Movement, and is pinned there by m.",
        ),
    ],
)
def test_verdicts(action, verdict):
    assert arena("nm.. A..B", action, n=card(W=1)).verdict == verdict


def test_a_phase_is_played_once_a_turn_and_a_fight_plays_the_rest():
    rest = do("fight", {"turns": 1}, **MISSES)
    ruling = arena("Am", do("power-phase", power=3), do("power-phase"), rest)
    assert (list(refusals(ruling)), struck(ruling), ruling.state.turn) == ([2], ["m", "A"], 2)


@pytest.mark.parametrize("abilities", [(), ("Fly",)])
def test_a_monster_that_has_attacked_does_not_move_in_the_phase(abilities):
    actions = attack("m", "A", to_hit=6, damage=6), do("monsters-phase")
    assert at(arena("Am...B", *actions, A=card(health=1), m=card(*abilities)), "m") == (1, 0)


def test_an_activated_model_does_what_starts_its_phase_and_only_once():
    webbed = card(counters=["web"])
    assert struck(arena("Am", activate("A", break_free=3, **MISSES), A=webbed)) == ["m"]
    assert struck(arena("Am", activate("A", break_free=2), WARRIORS, A=webbed)) == []
    drain = activate("m", drain_power=5, **MISSES)
    ruling = arena("Am", drain, MONSTERS, A=card(wizard=True), m=card("Drain Power"))
    assert lost(ruling, "A") == 5


MACHINE = {"m": card("Bolt Thrower (crew)"), **dict.fromkeys("ab", card(unit="crew"))}


@pytest.mark.parametrize(
    ("picture", "name", "cards", "why"),
    [
        ("am..A", "m", MACHINE, "it has only 1 crew"),
        ("..a.. A.bm.", "m", MACHINE, "it has no new target in its arc"),
        ("a... bm.A", "a", MACHINE, "it is working m"),
        ("Am", "A", {"A": card(counters="frozen")}, "he is frozen with horror"),
        ("Am", "A", {"m": card("Armour of Doom")}, "he has no Attacks left"),
        ("Am", "m", {"A": card(health=0)}, "it has no enemy left to hurt"),
        ("A#m", "m", {}, "it has nobody to attack, and can get no nearer"),
        ("A.m", "m", {"m": card(M=0)}, "it has nobody to attack, and has no Movement left"),
        ("A.m", "m", {"m": card("Orc Magic")}, "it has nobody to attack, and keeps its distance"),
        ("A.mw", "m", {"m": card("Guards (w)")}, "it has nobody to attack, and is guarding w"),
    ],
)
def test_a_model_that_does_nothing_says_why(picture, name, cards, why):
    verdict = arena(picture, activate(name), **cards).verdict
    assert verdict == f"{name} does not move or attack: {why}."


def test_a_machine_whose_relief_is_still_walking_says_why_it_does_not_shoot():
    ruling = arena("........b am......A", activate("m"), **MACHINE)
    assert ruling.verdict.endswith("; m does not attack: it has only 1 crew.")


@pytest.mark.parametrize(("blow", "picture"), [(attack, "Am"), (shoot, "A.m")])
def test_a_warrior_who_freezes_as_he_strikes_says_so(blow, picture):
    cards = {"A": card(weapons=[BOW]), "m": card("Greater Daemon 5")}
    ruling = arena(picture, blow("A", "m", greater_daemon=1), **cards)
    assert ruling.verdict.endswith(": he is frozen with horror; he gets 1 frozen counter.")


def test_a_caster_whose_spell_hurts_nobody_is_not_told_as_idle():
    caster = card("Orc Magic", spells=[{"id": "howl", "effect": "the torches go out"}])
    assert arena("A#m", activate("m"), m=caster).verdict == "m uses only its magic."


def test_a_model_has_one_turn():
    wizard = card(spells=[ZAP], counters="power x6")
    ruling = arena("A#m", activate("A"), activate("A"), WARRIORS, A=wizard)
    assert (lost(ruling, "m"), refusals(ruling)) == (5 - 3, {2: "A has had its turn"})
    ruling = arena("Am", attack("m", "A", **MISSES), activate("m"))
    assert ruling.verdict.endswith("it has attacked already.")


def test_with_nobody_down_a_wizard_heals_only_the_worst_hurt():
    cards = {"A": card(spells=[MEND]), "B": card(health=8), "C": card(health=4), "m": card(M=0)}
    ruling = arena("ABC#m", do("fight", {"turns": 1}, power=6), **cards)
    assert [model(ruling, name).health for name in "BC"] == [8, 4 + 3]


@pytest.mark.parametrize("distant", [card(weapons=[BOW]), card("Orc Magic")])
def test_a_shooter_or_caster_does_not_count_as_a_warriors_attacker(distant):
    assert struck(arena("aA.m.B", activate("m", draw="A", **MISSES), a=distant)) == ["A"]


def test_monsters_attack_by_falling_initiative_once_all_have_moved():
    ruling = arena("a.A.B.b", do("monsters-phase", **MISSES), a=card(M=1), b=card(M=1, I=5))
    moves_and_rolls = (e for e in ruling.events if isinstance(e, events.Moved | events.Rolled))
    assert [event.model for event in moves_and_rolls] == list("baBA")


def test_a_shooter_that_has_drawn_a_warrior_shoots_at_him():
    archer = card("Never Pinned", weapons=[BOW])
    assert struck(arena("A..m..B", activate("m", draw="B", **MISSES), m=archer)) == ["B"]


def test_a_monster_whose_warrior_has_left_fights_another_beside_it():
    first = activate("m", draw="A", **MISSES), move("A", [0, 0], escape=6), END
    assert struck(arena("..AmB", *first, activate("m", **MISSES))) == ["A", "B"]


def test_nothing_is_assumed_of_the_order_when_a_warrior_has_the_lantern():
    assert "lantern" not in str(
        arena("AmB", WARRIORS, B=card(lantern=True)).to_dict()["assumptions"]
    )


@pytest.mark.parametrize(
    ("picture", "first"), [("Am", MONSTERS), ("A.", do("place", {"phase": "monsters"}))]
)
def test_a_fight_begun_in_the_monsters_phase_gives_the_warriors_no_extra_turn(picture, first):
    ruling = arena(picture, first, do("fight", {"turns": 2}, power=3, **MISSES), m=card())
    assert struck(ruling).count("m") == 1


@pytest.mark.parametrize(
    ("picture", "monster", "column"),
    [
        ("...... A...m.", card(footprint="2x2"), 1),
        ("...... m....A", card(footprint="2x2"), 3),
        ("A.......m", card(), 4),
        ("A.o......m", card("Bounce"), 5),
        ("A.#......m", card("Fly"), 5),
        ("A#.......m", card(M=9), 9),
    ],
)
def test_where_a_monster_ends_its_approach(picture, monster, column):
    assert at(arena(picture, activate("m", **MISSES), m=monster), "m")[0] == column


@pytest.mark.parametrize(
    ("picture", "end"), [("..... A...m .....", (1, 1)), ("..m ... ... A..", (0, 1))]
)
def test_of_squares_as_few_steps_away_a_monster_takes_the_nearest_to_its_warrior(picture, end):
    assert at(arena(picture, activate("m", **MISSES)), "m") == end


def test_a_monster_prefers_a_warrior_that_it_has_a_way_to():
    assert at(arena("A#m.......B", activate("m")), "m") == (6, 0)
    assert at(arena("An...m#B", activate("m", draw="always A")), "m") == (5, 0)


def test_a_monster_that_is_on_its_way_counts_as_an_attacker():
    ruling = arena(
        "A......ab......B",
        do("monsters-phase", draw="always A"),
        a=card("Ethereal"),
        b=card("Ethereal"),
    )
    assert [at(ruling, name)[0] for name in "ab"] == [3, 12]
    assert rolled(ruling) == ["draw"]


def test_a_monster_does_not_count_itself_when_it_chooses_again():
    turns = activate("m", draw="A"), END, activate("m", draw="B")
    assert at(arena("A......m......B", *turns, m=card(M=1)), "m") == (7, 0)


def test_a_monster_in_the_second_rank_keeps_to_its_warrior():
    turns = activate("m", draw="A", **MISSES), END, activate("m", **MISSES)
    cards = {"m": card("Fight in Ranks", M=1)}
    assert struck(arena("AnmpB", *turns, **cards)) == ["A"] * 2


def test_a_pinned_monster_fights_the_least_attacked_and_keeps_to_him():
    turns = activate("m", **MISSES), END, attack("A", "n", **SIXES), activate("m", **MISSES)
    assert struck(arena("nAmB", *turns, n=card(W=1))) == list("BnB")


def test_a_shooter_draws_afresh_each_turn_among_those_that_it_sees():
    turns = activate("m", draw="A", **MISSES), END, activate("m", draw="B", **MISSES)
    assert struck(arena("A..m..B", *turns, m=card(weapons=[BOW]))) == ["A", "B"]
    assert struck(arena("A#.m..B", activate("m", **MISSES), m=card(weapons=[BOW]))) == ["B"]


def test_a_shooter_that_fought_a_warrior_is_not_bound_to_shoot_at_him():
    turns = (
        activate("m", **MISSES),
        move("A", [0, 0], escape=6),
        END,
        activate("m", draw="B", **MISSES),
    )
    assert struck(arena(".Am..B", *turns, m=card(weapons=[BOW]))) == ["A", "B"]


def test_a_shooter_does_not_seek_a_shot_from_where_it_would_be_pinned():
    ruling = arena("#m.. A...", activate("m", **MISSES), m=card(weapons=[BOW]))
    assert at(ruling, "m") == (2, 0)


def test_a_shooter_that_has_drawn_a_warrior_moves_to_see_him():
    archer = card("Never Pinned", weapons=[BOW])
    ruling = arena("###m..B A......", activate("m", draw="A", **MISSES), m=archer)
    assert (struck(ruling), at(ruling, "m")) == (["A"], (3, 0))


def test_a_shooter_that_cannot_see_its_warrior_shoots_at_another():
    archer = card("Never Pinned", weapons=[BOW])
    assert struck(arena("A#m..B", activate("m", draw="A", **MISSES), m=archer)) == ["B"]


def test_a_shooter_with_no_shot_in_reach_comes_nearer():
    assert at(arena("A###### ......m", activate("m"), m=card(weapons=[BOW], M=2)), "m") == (4, 0)


def test_a_monster_with_a_bow_and_no_bs_closes_in():
    assert at(arena("A..m", activate("m", **MISSES), m=card(weapons=[BOW], BS="-")), "m") == (1, 0)


def test_a_flyer_with_no_room_beside_anyone_draws_nobody():
    ruling = arena("Aa.m.bB", activate("m", draw="A"), m=card("Fly"))
    assert (rolled(ruling), struck(ruling)) == (["draw"], [])


def test_monsters_of_equal_initiative_go_by_id_with_numbers_in_order():
    whole = scenario(
        "aAb", do("monsters-phase", **SIXES), a=card(id="orc-10", S=1), b=card(id="orc-9", S=2)
    )
    assert hits(basecontact.resolve(whole)) == {"A": [2, 1]}


def test_a_monster_that_is_slain_in_the_phase_before_its_turn_loses_it():
    cards = MACHINE | {"n": card("Doomfire Ring", W=1, I=1)}
    assume = {"bolt-effects": {"damage": 9, "pierce": "carries-on"}}
    ruling = arena("a.... bm.An", do("monsters-phase", bolt_thrower=6), assume=assume, **cards)
    assert (removed(ruling), rolled(ruling)) == ({"n"}, ["bolt-thrower"])


@pytest.mark.parametrize(
    ("picture", "cards", "end", "victims"),
    [
        ("a#A...b", {}, 5, "b"),
        ("a......A.......b", {}, 3, ""),
        ("aB..A", {}, 2, ""),
        ("a#A...b", {"A": card(weapons=[BOW])}, 2, "b"),
        ("aA...b", {"A": card(weapons=[BOW])}, 1, "a"),
        ("A..w", {"r": card("Rides (w)", W=1)}, 2, "w"),
        ("A..a", {"A": card(counters="frozen")}, 0, ""),
        ("A..a", {"A": card(weapons=[BOW], BS="-")}, 2, "a"),
        ("A.a", {"A": card("Fight in Ranks")}, 0, "a"),
    ],
)
def test_where_an_unscripted_warrior_goes_and_whom_he_strikes(picture, cards, end, victims):
    ruling = arena(picture, activate("A", **MISSES), **cards)
    assert (at(ruling, "A")[0], struck(ruling)) == (end, list(victims))


def test_a_warrior_goes_for_the_monster_that_is_fewest_steps_away():
    ruling = arena("........ .#...... a#A....b", activate("A", **MISSES), A=card(M=6))
    assert struck(ruling) == ["b"]


def test_a_warrior_with_no_shot_walks_and_one_who_has_shot_does_not():
    assert at(arena("A####### .......a", activate("A"), A=card(weapons=[BOW])), "A") == (3, 0)
    ruling = arena("A...a", shoot("A", "a", **MISSES), activate("A"), A=card(weapons=[BOW]))
    assert at(ruling, "A") == (0, 0)


def test_an_unscripted_warrior_turns_his_spare_attacks_on_the_next_weakest():
    cards = {"A": card(A=2), "a": card(health=2), "b": card(health=1)}
    assert struck(arena("aAb ..c", activate("A", **SIXES), **cards)) == ["b", "a"]


def test_a_wizard_casts_one_spell_the_first_that_he_can_afford_at_the_nearest():
    spells = [
        MEND,
        ZAP | {"id": "dear", "casting": 7, "damage": 12},
        ZAP,
        ZAP | {"id": "last", "damage": 9},
    ]
    ruling = arena("a.#A#b", activate("A"), A=card(spells=spells, counters="power x6"))
    assert (lost(ruling, "a"), lost(ruling, "b"), counters(ruling, "A")) == (0, 2, {"power": 4})


def test_a_wizard_with_no_cure_casts_though_a_warrior_is_down():
    cards = {"A": card(spells=[ZAP], counters="power x6"), "B": card(health=0)}
    assert lost(arena("BA#m", activate("A"), **cards), "m") == 2


def test_a_wizard_fights_after_his_spell_and_casts_none_with_no_monster():
    wizard = card(spells=[ZAP], counters="power x6")
    assert struck(arena("Am", activate("A", **MISSES), A=wizard)) == ["m"]
    assert counters(arena("A", activate("A"), A=wizard), "A") == {"power": 6}


@pytest.mark.parametrize(("power", "healths"), [(2, [3, 0, 1]), (4, [3, 3, 1]), (6, [3, 3, 1])])
def test_a_wizard_heals_all_the_fallen_that_he_can_afford(power, healths):
    cards = {
        "A": card(spells=[MEND]),
        "B": card(health=0),
        "C": card(health=0),
        "D": card(health=1),
    }
    ruling = arena("ABCD#m", do("fight", {"turns": 1}, power=power), m=card(M=0), **cards)
    assert [model(ruling, name).health for name in "BCD"] == healths


def test_a_wizard_does_not_heal_the_unhurt_or_a_monster():
    cards = {"A": card(spells=[MEND]), "m": card("Magic Dispel 2+", health=1)}
    assert rolled(arena("A#m", do("fight", {"turns": 1}, power=6), **cards)) == ["power"]


def test_a_fight_begun_after_the_warriors_phase_goes_on_with_the_monsters():
    ruling = arena("Am", WARRIORS, do("fight", {"turns": 1}, **MISSES))
    assert (rolled(ruling), ruling.state.turn) == (["to-hit", "to-hit"], 2)


def test_each_phase_is_played_once_a_turn():
    ruling = arena("Am", WARRIORS, WARRIORS, MONSTERS, MONSTERS, END, WARRIORS, MONSTERS)
    assert list(refusals(ruling)) == [2, 4]


def test_an_event_in_a_fight_brings_monsters_once_and_they_attack_that_turn():
    fight = do("fight", {"turns": 2, "event": "n"}, power=[1, 1], **MISSES)
    ruling = arena(".A#m", fight, n=card(), p=card())
    assert (placed(ruling), struck(ruling), len(ruling.warnings)) == ("n", list("nAnA"), 1)


@pytest.mark.parametrize(("event", "health"), [({}, 12), ({"event": "m"}, 0)])
def test_an_event_brings_nobody_unnamed_or_with_no_warrior_standing(event, health):
    ruling = arena("A.", do("power-phase", event, power=1), m=card(), A=card(health=health))
    assert (placed(ruling), len(ruling.warnings)) == ("", 1)


def test_a_monster_that_came_late_does_nothing_as_the_turn_starts():
    actions = do("place", {"phase": "monsters"}), do("power-phase", power=3)
    assert rolled(arena("A.", *actions, m=card("Breathe Fire 1"))) == ["power"]


def test_a_fight_lasts_no_more_than_two_hundred_turns_and_needs_warriors():
    assert basecontact.load(scenario("Am", do("fight", {"turns": 200}))).actions[0].turns == 200
    assert "no warriors" in refusals(arena("m", do("fight")))[1]


def test_the_fallen_cannot_be_activated():
    assert "0 Wounds" in refusals(arena("Am", activate("A"), A=card(health=0)))[1]


def test_what_acts_as_a_phase_starts_comes_before_what_acts_in_a_monsters_turn():
    cards = {"A": card(wizard=True, W=30), "m": card("Doomfire Ring", "Frenzy 2+", "Drain Power")}
    phase = do("monsters-phase", drain_power=3, frenzy=1, doomfire_ring=1, **MISSES)
    assert rolled(arena("Am", phase, **cards)) == [
        "drain-power",
        "frenzy",
        "doomfire-ring",
        "to-hit",
    ]


def test_a_warrior_with_no_way_to_any_monster_goes_towards_the_nearest():
    assert at(arena("aB..A.....Cb", activate("A")), "A") == (2, 0)


def test_a_wizard_whose_spells_all_harm_or_heal_gets_no_warning():
    assert arena("A#m", activate("A"), A=card(spells=[ZAP, MEND])).warnings == []


def test_a_monster_plans_its_way_with_moves_that_a_house_rule_gives_in_the_open():
    """From 14 two leaps and a step get it beside A, as they do from 9, and a step comes first."""

    def leaps(self, floor, start):
        return [(x, 0) for x in (start[0] - 6, start[0] + 6) if floor.can_stand((x, 0))]

    with patch.multiple(Fly, extra_moves=leaps, is_plain_in_the_open=False):
        assert at(arena(f"A{'.' * 14}m", activate("m"), m=card("Fly", M=1)), "m") == (14, 0)


def test_the_verdict_gives_where_a_long_move_ends():
    assert arena("A.......m", activate("m")).verdict == "m moves to [4, 0]."


def test_an_unscripted_warrior_who_fells_himself_does_no_more():
    cards = {"A": card(A=2, health=1), "m": card("Warpstone Talisman")}
    assert struck(arena("Am", activate("A", to_hit=1, damage=1), **cards)) == ["m"]
