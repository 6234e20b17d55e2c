"""Playing, pausing and stepping through a timeline."""

from basecontact.render.timeline import Timeline

_SETTLED = 1e-6


class Player:
    def __init__(self, timeline: Timeline) -> None:
        self.timeline, self.time = timeline, 0.0
        self._until: float | None = self._end

    @property
    def playing(self) -> bool:
        return self._until is not None

    @property
    def step(self) -> int:
        return self.timeline.beat_at(self.time)

    def tick(self, seconds: float) -> None:
        if self._until is not None:
            self.time = min(self.time + seconds, self._until)
            if self.time == self._until:
                self._until = None

    def play_or_pause(self) -> None:
        if self.playing:
            self._until = None
        elif self.time >= self._end:
            self.restart()
        else:
            self._until = self._end

    def restart(self) -> None:
        self.time, self._until = 0.0, self._end

    def forward(self) -> None:
        """Finish this step's motion or, if it is done, play the next step and stop."""
        if self.time < self._rest(self.step) - 2 * _SETTLED:
            self.go_to(self.step)
        elif (step := self.step + 1) < len(self.timeline.beats):
            self.time = self.timeline.starts[step] + self.timeline.beats[step].motion[0]
            self._until = self._rest(step)

    def back(self) -> None:
        self.go_to(max(self.step - 1, 0))

    def go_to(self, step: int) -> None:
        self.time, self._until = self._rest(step), None

    @property
    def _end(self) -> float:
        return self._rest(len(self.timeline.beats) - 1)

    def _rest(self, step: int) -> float:
        return self.timeline.starts[step] + self.timeline.beats[step].motion[1] + _SETTLED
