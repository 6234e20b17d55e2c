"""Going round obstacles, by the shortest way or by a given one."""

from typing import Literal

from basecontact import sim
from basecontact.rules import sliding, verbs, words
from basecontact.rules.common import spots
from basecontact.rules.common.questions import WITHIN, within
from basecontact.rules.fields.entry import ModelId
from basecontact.rules.fields.models import Model
from basecontact.rules.fields.places import Spot
from basecontact.rules.log import events
from basecontact.rules.referee import Action, Referee
from basecontact.rules.rule import Refusal, Rule
from basecontact.rules.sandbox.game import GAME
from basecontact.rules.values import Length
from basecontact.rules.verdict import Clause, Summary


@GAME.action
class Walk(Action[Model]):
    rule = Rule(
        "walk",
        "Walk",
        "ours",
        "A round base takes the shortest way round bases, impassable terrain and walls, to a point "
        "or into contact with something. Any other base, or one that is given `via`, goes in "
        "straight lines without turning. A way that is blocked, or not `within` the limit, is "
        "refused.",
        questions=(sliding.BLOCKED, WITHIN),
    )
    do: Literal["walk"] = "walk"
    model: ModelId
    to: Spot
    via: tuple[Spot, ...] = ()
    within: Length | None = None

    def named(self) -> list[str]:
        return [self.model]

    def describe(self) -> str:
        return f"{self.model} is to walk to {spots.name_of(self.to)}."

    def resolve(self, ref: Referee[Model]) -> Summary:
        ref.in_play(self.model)
        is_free = ref[self.model].outline.is_disc and not self.via
        track, length = self._shortest(ref) if is_free else self._as_given(ref)
        way = words.inches(length)
        try:
            if not is_free:
                sliding.require_clear(ref, self.model, track, sliding.is_in_the_way)
            self._require_within(ref, track, length, is_free)
        except Refusal:
            caption = f"{self.model} cannot go this way."
            ref.log(events.Routed, model=self.model, path=track.points, label=way, caption=caption)
            raise
        verbs.move(ref, self.model, track.points[1:], "walk", distance=length)
        return Summary([Clause(self.model, "walk", rest=f"{way} to {spots.name_of(self.to)}")])

    def _require_within(
        self, ref: Referee[Model], track: sim.Track, length: float, is_shortest: bool
    ) -> None:
        if self.within is None:
            return
        excess = track.at(min(self.within, track.length)), track.points[-1]
        found = within(f"{self.model}'s way", length, self.within, excess)
        if not ref.call(WITHIN, self.model, found):
            way, over = words.inches(length), words.inches(found.margin)
            raise Refusal(f"the {'shortest ' * is_shortest}way is {way}, which is {over} too far")

    def _shortest(self, ref: Referee[Model]) -> tuple[sim.Track, float]:
        """With the true length, since a track only samples a curve."""
        goal = self._target(ref) or self._point(ref, self.to)
        if not (path := sim.shortest_path(ref.table, self.model, goal, sliding.is_in_the_way)):
            raise Refusal(f"{self.model} has no way to {spots.name_of(self.to)}")
        return sim.Track(ref[self.model].outline, path.points), path.length

    def _as_given(self, ref: Referee[Model]) -> tuple[sim.Track, float]:
        model = ref[self.model]
        points = [model.at, *(self._point(ref, spot) for spot in self.via)]
        if pieces := self._target(ref):
            there = model.base.placed(points[-1], model.facing)
            apart = sim.nearest_piece(pieces, there)
            points.append(apart.normal * -max(apart.gap, 0.0) + points[-1])
        else:
            points.append(self._point(ref, self.to))
        track = sim.Track(model.outline, points)
        return track, track.length

    def _point(self, ref: Referee[Model], spot: Spot) -> sim.Point:
        model = ref[self.model]
        return spots.find(ref, spot, model.base.placed(sim.ORIGIN, model.facing))

    def _target(self, ref: Referee[Model]) -> list[sim.Convex]:
        """What it is to end in contact with, if `to` is an id."""
        if (name := spots.id_of(self.to)) is None:
            return []
        if self.model in ref.state.members(name):
            raise Refusal(f"{self.model} cannot walk to itself or its own unit")
        return spots.pieces_of(ref, name)
