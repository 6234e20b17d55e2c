"""The picture of a failed test."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from basecontact.render.layouts.film import Film
from basecontact.render.scene.drawing import Scene, corners_of
from basecontact.rules.fields.expectations import Expect
from basecontact.rules.log import events
from basecontact.rules.log.ruling import Ruling
from basecontact.rules.log.state import ModelState
from basecontact.rules.referee.expect import Difference, differences
from basecontact.rules.verdict.retelling import retold
from basecontact.sim.sight.reach import halo
from basecontact.testing.explaining import models_at_fault


def failure_picture(
    ruling: Ruling, expect: Expect | None, title: str, failures: Sequence[str]
) -> Scene:
    """The diagram with its failures, wide enough for each model at fault and its expected place."""
    wrong = list(differences(expect, ruling)) if expect else []
    at_fault, models = models_at_fault(ruling, wrong), ruling.state.models
    misplaced = list(_as_expected(ruling, expect, wrong)) if expect and ruling.steps else []
    told = retold(ruling)  # first, so that the failures keep the ids and keys of the file
    table, *rest = told.events
    log = [table, *(events.Warned(caption=f"Failed: {line}") for line in failures), *rest]
    for model in misplaced:
        last, label = told.steps[-1].said, f"where {told.voice.names[model.id]} was expected"
        areas = (halo(model.outline, 0),)
        outline = events.Outlined(action=last.action, caption="", label=label, areas=areas)
        log.insert(log.index(last), outline)
    shown = (*(models[name] for name in at_fault), *misplaced)
    film = Film(replace(told, title=title, events=tuple(log)), with_steps=True)
    return film.diagram(including=corners_of(model.outline for model in shown))


def _as_expected(
    ruling: Ruling, expect: Expect, wrong: Sequence[Difference]
) -> Iterator[ModelState]:
    """Each model with the wrong place or facing, put right, unless that is off the table."""
    layout, failed = ruling.state.layout, {difference.path for difference in wrong}
    for name, expected in expect.models.items():
        if (model := ruling.state.models.get(name)) is None:
            continue
        facing = model.facing if expected.facing is None else expected.facing
        wanted = model._replace(at=expected.at or model.at, facing=facing)
        sizes = zip(layout.corner, wanted.at, (layout.width, layout.height), strict=True)
        is_on_table = all(0 <= at - corner <= size for corner, at, size in sizes)
        if is_on_table and {("models", name, "at"), ("models", name, "facing")} & failed:
            yield wanted
