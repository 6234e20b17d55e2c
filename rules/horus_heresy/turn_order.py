"""Actions that come twice, or in the wrong order. They are played, and the ruling warns of them."""

from collections import defaultdict
from collections.abc import Sequence

from basecontact.rules import telling, verbs
from basecontact.rules.horus_heresy import clock
from basecontact.rules.horus_heresy.hooks import Ref
from basecontact.rules.horus_heresy.records import Shot


def remark_on_shots(ref: Ref, shots: Sequence[Shot]) -> None:
    """One for each weapon of a unit that is about to fire."""
    unit, repeats = ref[shots[0].firer.id].unit_id, defaultdict(list)
    for shot in shots:
        if _has_fired(ref, shot.firer.id, shot.weapon.id):
            repeats[shot.weapon.id].append(shot.firer.id)
        verbs.note(ref, shot.firer.id, _last_fired(shot.weapon.id), clock.player_turn(ref))
    for weapon, firers in repeats.items():
        ref.warn(
            f"{telling.roll_call(ref, firers)} already fired {weapon} in this turn, and the limit "
            "of once a turn is not applied. To fire it again, end the turn first."
        )
    together = {rule.id: rule for shot in shots if (rule := shot.delivery.together)}
    for rule in together.values():
        if clock.is_repeated(ref, f"{unit}: last came under {rule.heading}") and not repeats:
            with ref.applying(rule):
                ref.warn(
                    f"{unit} already fired in this phase, and {rule.heading} is not applied across "
                    "actions. Name the unit in `by` and the weapons in `with`, or end the turn."
                )


def remark_on_move(ref: Ref, model: str) -> None:
    if any(_has_fired(ref, model, weapon.id) for weapon in ref.card(model).weapons):
        ref.warn(
            f"{model} already fired in this turn. A move comes first, and what it would have "
            "cost the shot is not applied."
        )


def _has_fired(ref: Ref, model: str, weapon: str) -> bool:
    return ref[model].notes.get(_last_fired(weapon)) == clock.player_turn(ref)


def _last_fired(weapon: str) -> str:
    return f"last fired {weapon} in player turn"
