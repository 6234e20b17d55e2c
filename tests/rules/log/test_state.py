from basecontact import sim
from basecontact.rules.log import events
from basecontact.rules.log.state import State


def test_a_table_built_afresh_keeps_the_height_of_a_wreck():
    hull = sim.Circle((5, 5), 4)
    wreck = {"label": "wreck 1", "kinds": ("impassable",), "span": (0, 2)}
    log = [
        events.TableLaid(width=10, height=10, caption=""),
        events.MarkerPlaced(marker=1, template=hull, stays=True, aiming=False, caption="", **wreck),
    ]
    (thing,) = State(log).build_table().near(sim.disc((5, 5)), 0)
    assert (thing.id, thing.span) == ("wreck 1", (0, 2))


def test_events_are_equal_only_if_of_one_kind_with_the_same_values():
    hit = events.Hit(model="a", strength=4, caption="")
    assert {hit} == {events.Hit(model="a", strength=4, caption="")}
    assert hit != events.Hit(model="a", strength=5, caption="")
    assert events.Assumed(caption="So.") != events.Explained(caption="So.")
