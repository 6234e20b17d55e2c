"""What the camera frames at each step of an animation, and how it glides from one to the next."""

from dataclasses import dataclass
from itertools import accumulate, groupby, pairwise

from basecontact.render.scene.drawing import Box, corners_of
from basecontact.render.table.camera import Camera, VisibleChange, points_marked, subject_of
from basecontact.render.timing.beats import Beat, beats_of, deciding_call
from basecontact.render.timing.cues import DWELL, GLIDE, CameraPlan, CloseUp, Interval
from basecontact.render.timing.schedule import Schedule
from basecontact.rules.log import events
from basecontact.rules.log.ruling import Ruling
from basecontact.sim import Vector, vector

_MOST_GLIDES = 3  # each repaints the whole table several times, which a GIF pays for
_WORTH_A_GLIDE = (2.0, 3.0)  # times larger; the next is tried if there would be too many
_TIGHTEST = 6.0  # inches
_LONGEST_CLOSE_UP = 1.0  # inches; of a longer line, only the far end is shown
_CLOSE_UP_SCALES = 80, 190  # pixels to the inch

_Lively = events.Moved | events.MarkerPlaced | events.MarkerMoved | events.Traced | events.Hit
_Involving = VisibleChange | events.Hit | events.Routed


@dataclass(frozen=True)
class Glide:
    start: Camera
    end: Camera
    time: float = 0
    """When it sets off, in seconds from its beat's start."""

    def camera(self, share: float) -> Camera:
        """The edges of what is seen move evenly, so it never leaves the `stage`."""
        scale = 1 / ((1 - share) / self.start.scale + share / self.end.scale)
        return Camera(
            self.end.view, self.start.middle.interpolate_to(self.end.middle, share), scale
        )

    @property
    def stage(self) -> Camera:
        """Sees all that the glide passes over, so that one drawing does for all of it."""
        seen = Box.around([*self.start.seen.corners, *self.end.seen.corners])
        scale = min(self.start.scale, self.end.scale)
        return Camera(Box(0, 0, seen.width * scale, seen.height * scale), seen.centre, scale)

    def window(self, share: float) -> Box:
        """The part of the stage's picture that is seen."""
        return Box.around(self.stage.pixels(self.camera(share).seen.corners))


class Director:
    """Each action opens on all who take part, and closes in on what is left to happen.

    The camera also moves in on a close call that decides the verdict, as it is made.
    """

    def __init__(self, ruling: Ruling, is_fixed: bool = False) -> None:
        self.whole = subject_of(ruling)
        beats = [beat for step in ruling.steps for beat in beats_of(step)]
        fixed, to_come = [self.whole] * (len(beats) + 1), _to_come(ruling, beats)
        plans = () if is_fixed else (self._plan(beats, to_come, worth) for worth in _WORTH_A_GLIDE)
        few = (plan for plan in plans if sum(a != b for a, b in pairwise(plan)) <= _MOST_GLIDES)
        self._subjects = next(few, fixed)
        changes = (n for n, (a, b) in enumerate(pairwise(self._subjects), 1) if a != b)
        self.plan = CameraPlan(frozenset(changes), None if is_fixed else _finest_call(ruling))

    def shot(self, beat: int, schedule: Schedule, time: float, view: Box) -> tuple[Glide, float]:
        """The glide that is `time` into a beat, and how far along it is. At 1, the camera rests."""
        before, now = (Camera.framing(self._subjects[n], view) for n in (max(beat - 1, 0), beat))
        for effect, begin, end in schedule.cues:
            if isinstance(effect, CloseUp) and begin < time < end:
                close = _close_to(effect.call, now)
                glide = Glide(now, close, begin)
                glide = glide if time < begin + GLIDE + DWELL else Glide(close, now, end - GLIDE)
                return glide, Interval(glide.time, glide.time + GLIDE).share(time)
        return Glide(before, now), Interval(0, schedule.begin).share(time)

    def _plan(self, beats: list[Beat], to_come: list[Box | None], worth: float) -> list[Box]:
        def serves(subject: Box, wanted: Box) -> bool:
            return _holds(subject, wanted) and _size(subject) < worth * _size(wanted)

        plan, subject = [], self.whole
        for beat, wanted in zip(beats, to_come, strict=True):
            is_lively = any(isinstance(event, _Lively) for event in beat.evidence)
            if wanted and not (serves if is_lively else _holds)(subject, wanted):
                subject = self.whole if serves(self.whole, wanted) else _roomy(wanted)
            plan.append(subject)
        return [*plan, self.whole]


def _holds(subject: Box, wanted: Box) -> bool:
    return all(map(subject.grown(0.3).holds, wanted.corners))


def _size(box: Box) -> float:
    return max(box.width, 1.3 * box.height, _TIGHTEST)


def _roomy(box: Box) -> Box:
    return Box.centred(box.centre, max(box.width, _TIGHTEST), max(box.height, _TIGHTEST / 2))


def _to_come(ruling: Ruling, beats: list[Beat]) -> list[Box | None]:
    """For each beat, where it and the rest of its action take place."""
    state, boxes = ruling.start.copy(), list[Box | None]()
    for _, action in groupby(beats, lambda beat: beat.action):
        each = []
        for beat in action:
            names = {m for e in beat.evidence if isinstance(e, events.Declared) for m in e.models}
            names |= {e.model for e in beat.evidence if isinstance(e, _Involving)}
            names |= {e.against or "" for e in beat.evidence if isinstance(e, events.Moved)}
            models = [state.models.get(name) for name in names]
            for event in beat.evidence:
                state.apply(event)
            models += [state.models.get(name) for name in names]
            bases = corners_of(model.outline for model in models if model)
            each.append([*points_marked(beat.evidence), *bases])
        onwards = accumulate(reversed(each), lambda later, now: [*_corners(later), *now])
        boxes += reversed([Box.around(points) if points else None for points in onwards])
    return boxes


def _corners(points: list[Vector]) -> list[Vector]:
    return Box.around(points).corners if points else []


def _finest_call(ruling: Ruling) -> events.Called | None:
    """The deciding call or else the closest that is needed, if there is more to see close to."""
    close = (call for call in ruling.every(events.Called) if call.decisive and call.close)
    call = deciding_call(ruling) or min(close, key=lambda call: abs(call.margin), default=None)
    return None if not call or call.sightline or ruling.state.layout.board else call


def _close_to(call: events.Called, camera: Camera) -> Camera:
    (start, end), (least, most) = map(vector, call.line), _CLOSE_UP_SCALES
    middle = (start + end) / 2 if start.get_distance(end) <= _LONGEST_CLOSE_UP else end
    return Camera(camera.view, middle, min(max(2 * camera.scale, least), most))
