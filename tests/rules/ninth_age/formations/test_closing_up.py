import pytest

from basecontact.rules.log import events

from support.ninth_age import DEADLY, ON_TARGET, STONE, block, fire, shot, trooper

PEBBLE = STONE | {"template": 0.5}


def ends(ruling):
    return {model.id: tuple(model.at) for model in ruling.state.in_play()}


def test_the_rear_rank_fills_a_fallen_characters_place():
    """The hero leads a file of three, so is too short of guards to pass the hit on."""
    hero = trooper("hero", 24, 22, unit="spears", facing="south", abilities=["Character"])
    action = shot(ON_TARGET | DEADLY, aim=[24, 22])
    ruling = fire(PEBBLE, action, models=[hero], units=[block(3, 1)])
    assert ends(ruling)["spears-3"] == pytest.approx((24, 22))
    assert ends(ruling)["spears-2"] == pytest.approx((24, 24))


def test_a_character_beside_the_block_leaves_no_hole():
    hero = trooper("hero", 25.5, 23.5, unit="spears", facing="south", abilities=["Character"])
    action = shot(ON_TARGET | DEADLY, aim=[25.5, 23.5])
    ruling = fire(PEBBLE, action, models=[hero], units=[block(4, 2)])
    assert "hero" not in ends(ruling)
    assert ends(ruling)["spears-4"] == pytest.approx((23.5, 24.5))


def leader(name, x, y, **rest):
    fields = {"facing": "south", "abilities": ["Character"], "stats": {"type": "swarm"}}
    return trooper(name, x, y, unit="spears", **fields) | rest


def moved(ruling):
    return {event.model: tuple(event.path[-1]) for event in ruling.every(events.Moved)}


def slay(*leaders, unit):
    """Every hit on a leader kills, and no other does."""
    wounds = {each["id"]: 6 for each in leaders} | {"spears": "always 1"}
    action = shot(ON_TARGET | {"wound": wounds}, aim=leaders[0]["at"])
    return fire(STONE | {"template": 2.5}, action, models=leaders, units=[unit])


def test_each_hole_is_filled_from_the_right_of_the_rear_rank():
    """The two led the files of a block of three, whose rear rank is one model."""
    ruling = slay(leader("a", 24.5, 22.5), leader("b", 23.5, 22.5), unit=block(3, 2))
    assert moved(ruling) == {"spears-3": (24.5, 22.5), "spears-2": (23.5, 22.5)}


def test_a_model_that_fills_a_hole_takes_its_facing():
    ruling = slay(
        leader("a", 24, 22.5, facing=260, base='1" round'), unit=block(2, 1, base='1" round')
    )
    assert (moved(ruling), ruling.state.models["spears-2"].facing) == (
        {"spears-2": (24, 22.5)},
        260,
    )


def test_a_hole_that_no_base_fits_is_left():
    ruling = slay(leader("a", 24, 22, base='1x2"'), unit=block(2, 1))
    assert moved(ruling) == {}
    assert any("fits the place of a" in line for line in ruling.assumptions)


def test_a_character_behind_the_block_leaves_no_hole():
    assert moved(slay(leader("a", 24, 25), unit=block(3, 3))) == {}


@pytest.mark.parametrize("x", [25.5, 22.5])
def test_a_character_at_either_end_of_the_front_rank_leaves_no_hole(x):
    assert moved(slay(leader("a", x, 23.5), unit=block(4, 2))) == {}


def test_a_character_in_the_middle_of_a_lone_rank_leaves_a_hole():
    other = leader("b", 26.5, 24)
    action = shot(ON_TARGET | DEADLY, aim=[25.5, 24])
    ruling = fire(PEBBLE, action, models=[leader("a", 25.5, 24), other], units=[block(2, 2)])
    assert moved(ruling) == {"spears-2": (25.5, 24)}


def test_models_that_were_placed_one_by_one_do_not_close_up():
    models = [leader("a", 24, 24), trooper("b", 24, 25, unit="spears", facing="south")]
    assert moved(fire(PEBBLE, shot(ON_TARGET | DEADLY), models=models)) == {}
