"""A 4" slide into a blocker among 200 bases, against stepping it in pymunk for a second."""

from common import BASE, bodies, race

from basecontact import sim

DISTANCE, STEP, REPEATS = 4.0, 1 / 600, 20


def measure() -> dict[str, float]:
    space, table = bodies(200), sim.Table(120, 120, (-20, -20))
    mover, blocker = list(space.bodies)[:2]
    start = mover.position = blocker.position - (0, DISTANCE + BASE)
    for number, body in enumerate(space.bodies):
        table.place(str(number), sim.disc(body.position, BASE / 2))

    def stepped() -> None:
        """At 4" a second, until it has gone the whole way."""
        mover.position, mover.velocity = start, (0, DISTANCE)
        for _ in range(round(1 / STEP)):
            space.step(STEP)

    def swept() -> float:
        return next(met for met in sim.slide(table, "0", 90, DISTANCE + 1) if met.enters).distance

    theirs, ours = race(9, stepped, lambda: [swept() for _ in range(REPEATS)])
    return {
        "stepped, ms": theirs,
        "swept, ms": ours / REPEATS,
        "swept, times as fast": theirs / ours * REPEATS,
        "its error, inches": abs(swept() - DISTANCE),
    }
