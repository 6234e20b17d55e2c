"""Where to look for the cause of a failure."""

from collections.abc import Iterator, Sequence

from basecontact.rules.log import events
from basecontact.rules.log.ruling import Ruling
from basecontact.rules.referee.expect import Difference
from basecontact.rules.words import LengthUnit
from basecontact.sim import TOLERANCE


def models_at_fault(ruling: Ruling, wrong: Sequence[Difference]) -> set[str]:
    """The models that the differences name, by their own ids or their units'."""
    named = {name for difference in wrong for name in difference.path[1:2]}
    return {model.id for model in ruling.state.models.values() if {model.id, model.unit} & named}


def nearest_call(ruling: Ruling, wrong: Sequence[Difference], unit: LengthUnit) -> Iterator[str]:
    """The narrowest decision, about a model at fault if there is one."""
    at_fault = models_at_fault(ruling, wrong)
    # Contact that was declared has no margin, and decides nothing.
    calls = [call for call in ruling.every(events.Called) if call.close or call.margin > TOLERANCE]
    if calls and wrong:
        call = min(calls, key=lambda call: (call.model not in at_fault, call.margin))
        margin = unit.told(call.margin) + ", too close for a tape" * call.close
        yield f"Nearest call (action {call.action}, margin {margin}): {call.caption}"
