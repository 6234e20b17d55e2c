"""Reading back the JSON of a ruling, so that it can be shown without the rules."""

from collections.abc import Mapping
from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from basecontact.rules.log import events
from basecontact.rules.log.ruling import FORMAT, Citation, Doubt, Ruling
from basecontact.rules.log.state import State
from basecontact.rules.problems import Mistake

_AGAIN = "Save it again, with basecontact run FILE --json."


class _Saved(BaseModel):
    model_config = ConfigDict(allow_inf_nan=False, defer_build=True)

    game: str
    edition: str
    title: str
    seed: int
    log: tuple[Annotated[events.Event, Field(discriminator="type")], ...] = Field(alias="events")
    rules: dict[str, Citation]
    warnings: tuple[str, ...]
    uncertainty: Doubt | None = None


def read_ruling(data: Mapping[str, Any]) -> Ruling:
    if not isinstance(version := data.get("format"), int) or version > FORMAT:
        raise Mistake(f"format {version} is not one we know", "Upgrade basecontact.", ("format",))
    try:
        saved = _Saved.model_validate(data)
    except ValidationError as invalid:
        error = invalid.errors()[0]
        raise Mistake(
            f"this saved ruling is damaged: {error['msg']}", _AGAIN, error["loc"]
        ) from None
    _check_log(saved)
    warned = sum(isinstance(event, events.Warned) for event in saved.log)
    return Ruling(
        saved.game,
        saved.edition,
        saved.title,
        saved.seed,
        saved.log,
        saved.rules,
        saved.warnings[warned:],
        saved.uncertainty,
    )


def _check_log(saved: _Saved) -> None:
    """Check that each event is valid at its place in the log, since the renderer assumes so."""
    state, declared, ended, calls = State(), 0, 0, 0
    for place, event in enumerate(saved.log):
        declared += isinstance(event, events.Declared)
        ended += isinstance(event, events.Concluded | events.Refused)
        calls += isinstance(event, events.Called)
        model = (
            None
            if isinstance(event, events.Called | events.Placed | events.Rolled)
            else getattr(event, "model", None)
        )
        if (
            isinstance(event, events.TableLaid) != (place == 0)
            or (model is not None and model not in state.models)
            or (event.action and (event.action != declared or event.rule not in saved.rules))
            or (isinstance(event, events.Moved | events.Routed) and len(event.path) < 2)
            or (isinstance(event, events.Reconsidered) and not 0 <= event.call < calls)
        ):
            raise Mistake("this event does not follow from the others", _AGAIN, ("events", place))
        state.apply(event)
    if (doubt := saved.uncertainty) and (
        doubt.call not in (None, *range(calls)) or doubt.model not in (None, *state.models)
    ):
        raise Mistake("this does not follow from the events", _AGAIN, ("uncertainty",))
    if not saved.log or declared != ended:
        raise Mistake("this saved ruling is cut short", _AGAIN, ("events",))
