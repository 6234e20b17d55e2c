"""The bolt thrower and its crew."""

from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import Annotated, Any, Literal

from basecontact import sim
from basecontact.rules import verbs, words
from basecontact.rules.dice import D6
from basecontact.rules.problems import Mistake, unknown
from basecontact.rules.rule import Assumption, Reading
from basecontact.rules.scenario.entry import Entry, one_of
from basecontact.rules.warhammer_quest.blows import land
from basecontact.rules.warhammer_quest.cards import Fighter
from basecontact.rules.warhammer_quest.floor import (
    Floor,
    board_of,
    covered,
    point_at,
    show,
    square_of,
)
from basecontact.rules.warhammer_quest.game import GAME
from basecontact.rules.warhammer_quest.hooks import (
    Condition,
    Ref,
    Trait,
    condition,
    entry,
    fixed,
    noted,
)
from basecontact.rules.warhammer_quest.moving import ESCAPED, MOVEMENT, Walker
from basecontact.rules.warhammer_quest.room import Room
from basecontact.rules.warhammer_quest.roster import (
    draw,
    hindrance,
    is_up,
    monsters,
    warriors,
)
from basecontact.rules.warhammer_quest.shooting import is_pinned_at, sees
from basecontact.rules.warhammer_quest.underway import (
    PAST_ARMOUR,
    Blow,
    Deed,
    StatName,
    Time,
)
from basecontact.rules.warhammer_quest.values import (
    Wounds,
)
from basecontact.sim import board_lines
from basecontact.sim.board import FLOOR

_CREW, _RANGE = 2, 20
_MANNED_BY, _CALLED, _LAST_SHOT = "crew", "relief", "last shot"

CREW = Reading(
    "bolt-crew", "How many crew does it take to fire?", {"two": "Two.", "one": "One is enough."}
)
REAR = fixed("bolt-rear", "Where do the crew stand?", "three", "In the three squares behind it.")
RELIEF = fixed(
    "bolt-relief",
    "How does a new crewman come?",
    "walks",
    "He walks, and it fires once he is there.",
)
ARC = fixed("bolt-arc", "What shape is its arc?", "cone", "A cone, a quarter turn wide.")
REPEAT = fixed("bolt-repeat", "May it shoot at last turn's target?", "never", "Never.")


class Effects(Entry):
    breaks: Annotated[Literal["disabled"], one_of("effect", "disabled")] | None = None
    damage: Wounds | None = None
    pierce: Annotated[Literal["carries-on"], one_of("effect", "carries-on")] | None = None

    def tell(self) -> str:
        given = [f"{name} {value}" for name, value in self if value]
        return f"A bolt thrower's effects are {words.listing(given) if given else 'not known'}."


EFFECTS: Assumption[Effects] = Assumption("bolt-effects", Effects, Effects.tell)


@condition
class Disabled(Condition):
    rule = GAME.rule(entry("disabled", "A broken machine, which shoots no more.", source="assumed"))

    def forbids(self, ref: Ref, bearer: Fighter, deed: Deed) -> str | None:
        return "is broken"


@GAME.ability
class BoltThrower(Trait):
    rule = entry(
        "bolt-thrower",
        "A fixed machine, worked by two of the named type who stand behind it and do nothing "
        "else. The nearest plain trooper of that type fills a gap, unpinned for that turn. It "
        "shoots at a random Warrior in its arc and within 20 squares: 1 Breaks, 2-4 Miss, 5 Hit, "
        "6 Pierce. Armour is no help. The scenario supplies what the results do.",
        D6,
        readings=(CREW, REAR, RELIEF, ARC, REPEAT),
        assumes=(EFFECTS,),
    )
    acts_at = Time.OWN_TURN
    keeps_away = True
    placed = -1

    crew: str

    def check(self, bearer: Fighter, others: Mapping[str, Fighter]) -> None:
        types = [m.type for m in others.values() if not m.is_warrior and m.type != bearer.type]
        if self.crew not in types:
            raise unknown("other type of monster", self.crew, types)
        if bearer.facing % 90 or bearer.size != (1, 1):
            fix = "Face it north, south, east or west, with no `footprint`."
            raise Mistake(f"{bearer.id} must stand square in one square", fix)

    def set_down(self, room: Room, group: list[Fighter]) -> None:
        for machine in group:
            if sites := _sites(room, machine):
                place = room.pick(machine, list(sites))
                room.put(machine, place)
                verbs.turn(room.ref, machine.id, sites[place])
                crew = [m for m in room.waiting(room.arrivals) if self._may_serve(m)][:_CREW]
                for crewman in crew:
                    if posts := [
                        p for p in _posts_of(room.ref, machine) if p in room.free(crewman)
                    ]:
                        room.put(crewman, room.pick(crewman, posts))
                room.tell([machine, *crew], "The bolt thrower is set up")

    def forbids(self, ref: Ref, bearer: Fighter, deed: Deed) -> str | None:
        return "is a fixed machine that draws its own target" if deed != "defend" else None

    def restrains(self, ref: Ref, bearer: Fighter, other: Fighter, deed: Deed) -> str | None:
        is_busy = deed != "defend" and self._may_serve(other) and other in self._crew(ref, bearer)
        return f"is working {bearer.id}" if is_busy else None

    def bonus(self, ref: Ref, bearer: Fighter, stat: StatName) -> int:
        crew = self._crew(ref, bearer) if stat == "I" else []
        return min(ref.stats(m).I for m in crew) - bearer.stats.I if crew else 0

    def releases(self, ref: Ref, bearer: Fighter, other: Fighter) -> bool:
        return other.id not in noted(ref, bearer, _CALLED) and other in self._nearest(ref, bearer)

    def prepares(self, ref: Ref, bearer: Fighter) -> None:
        called = [ref.card(name) for name in noted(ref, bearer, _CALLED)]
        coming = [model for model in called if model in self._spare(ref)]
        with ref.applying(self.rule):
            for _ in range(self._short_by(ref, bearer) - len(coming)):
                if nearest := self._nearest(ref, bearer, coming):
                    coming.append(draw(ref, nearest, bearer))
                    verbs.spend(ref, coming[-1].id, ESCAPED)
                    ref.say(f"{coming[-1].id} is the nearest who can serve {bearer.id}.")
            for relief in coming:
                self._walk_in(ref, bearer, relief)
            crew = self._crew(ref, bearer)
            verbs.note(ref, bearer.id, _MANNED_BY, tuple(model.id for model in crew))
            verbs.note(ref, bearer.id, _CALLED, tuple(m.id for m in coming if m not in crew))

    def act(self, ref: Ref, bearer: Fighter) -> None:
        with ref.applying(self.rule):
            if why := self._why_idle(ref, bearer):
                ref.say(f"{bearer.id} cannot shoot: {why}.")
            elif marks := _marks(ref, bearer):
                self._shoot(ref, bearer, draw(ref, marks, bearer))
            else:
                ref.say(f"{bearer.id} has no new target in its arc.")

    def _may_serve(self, model: Fighter) -> bool:
        is_caster = any(ability.spells_a_turn for ability in model.abilities)
        is_plain = not (model.champion or is_caster or model.carrier) and model.size == (1, 1)
        return model.type == self.crew and is_plain

    def _crew(self, ref: Ref, machine: Fighter) -> list[Fighter]:
        if Disabled.on(ref, machine):
            return []
        posts, old_hands = _posts_of(ref, machine), noted(ref, machine, _MANNED_BY)
        there = [m for m in monsters(ref) if self._may_serve(m) and square_of(ref, m) in posts]
        return sorted(there, key=lambda model: model.id not in old_hands)[:_CREW]

    def _short_by(self, ref: Ref, machine: Fighter) -> int:
        return 0 if Disabled.on(ref, machine) else _CREW - len(self._crew(ref, machine))

    def _spare(self, ref: Ref) -> list[Fighter]:
        return [m for m in monsters(ref) if self._may_serve(m) and not hindrance(ref, m, "move")]

    def _nearest(self, ref: Ref, machine: Fighter, coming: Sequence[Fighter] = ()) -> list[Fighter]:
        if not self._short_by(ref, machine):
            return []
        floor = Floor(ref, machine)
        walks = floor.walks(filter(floor.is_empty, _posts_of(ref, machine)))
        spare = [m for m in self._spare(ref) if m not in coming and square_of(ref, m) in walks]
        fewest = min((walks[square_of(ref, model)] for model in spare), default=0)
        return [model for model in spare if walks[square_of(ref, model)] == fewest]

    def _walk_in(self, ref: Ref, machine: Fighter, relief: Fighter) -> None:
        ref.reading(RELIEF)
        walker, posts = Walker(ref, relief), _posts_of(ref, machine)
        if walker.can_leave:
            place = walker.towards(lambda floor: filter(floor.is_empty, posts))
            if place != walker.start:
                walker.go(place, f" to serve {machine.id}")
        verbs.spend(ref, relief.id, MOVEMENT, Walker(ref, relief).movement)

    def _why_idle(self, ref: Ref, machine: Fighter) -> str | None:
        floor, crew = Floor(ref, machine), len(self._crew(ref, machine))
        if Disabled.on(ref, machine):
            return "it is broken"
        ref.reading(REAR)
        if not crew or (crew < _CREW and ref.reading(CREW) == "two"):
            return f"it has {crew or 'no'} crew"
        if is_pinned_at(floor, floor.start):
            ref.assume("A bolt thrower is pinned, and cannot shoot, as any other shooter is.")
            return "it is pinned"
        return None

    def _shoot(self, ref: Ref, machine: Fighter, target: Fighter) -> None:
        verbs.note(ref, machine.id, _LAST_SHOT, (target.id, str(ref.state.turn)))
        point_at(ref, machine, target)
        die = ref.roll(self.die(), target.id)
        result = {1: "Breaks", 5: "Hit", 6: "Pierce"}.get(die, "Miss")
        if result == "Breaks" and _supplied(ref, "breaks", "Breaks"):
            Disabled.add(ref, machine)
        ref.say(f"{machine.id} shoots at {target.id}, and rolls {result}.")
        if result in ("Hit", "Pierce"):
            pierces = result == "Pierce" and _supplied(ref, "pierce", "Pierce")
            for victim in (target, *(_beyond(ref, machine, target) if pierces else ())):
                dice = _supplied(ref, "damage", "damage")
                land(ref, Blow(machine, victim, "missile", dice, ignores=PAST_ARMOUR))


def _supplied(ref: Ref, effect: str, name: str) -> Any:
    if not (value := getattr(ref.assumed(EFFECTS), effect)):
        ref.warn(f"A bolt thrower's {name} is not known, and was not applied ({EFFECTS.id}).")
    return value


def _posts(board: sim.Board, place: sim.Square, facing: float) -> list[sim.Square]:
    behind = board_lines.cone(place, board_lines.way_of(facing + 180), 1)
    posts = (behind[1], behind[0], behind[2])
    return [post for post in posts if board[post] == FLOOR and board.adjacent([place], [post])]


def _posts_of(ref: Ref, machine: Fighter) -> list[sim.Square]:
    return _posts(board_of(ref), square_of(ref, machine), ref[machine.id].facing)


def _arc(place: sim.Square, facing: float) -> set[sim.Square]:
    return set(board_lines.cone(place, board_lines.way_of(facing), _RANGE))


def _sites(room: Room, machine: Fighter) -> dict[sim.Square, float]:
    """Places with room for a crew, the best first, each with the facing that covers most."""
    ref, free = room.ref, room.free(machine)
    party = {square_of(ref, warrior) for warrior in warriors(ref)}
    facings = (
        [machine.facing] if "facing" in machine.model_fields_set else [0.0, 90.0, 180.0, 270.0]
    )
    ranked = [
        (-len(_arc(place, facing) & party), -room.squares[place], place, facing)
        for place in free
        for facing in facings
        if sum(post in free for post in _posts(board_of(ref), place, facing)) >= _CREW
    ]
    sites: dict[sim.Square, float] = {}
    for _, _, place, facing in sorted(ranked, key=lambda site: (not site[0], site[1], site[0])):
        sites.setdefault(place, facing)
    return sites


def _marks(ref: Ref, machine: Fighter) -> list[Fighter]:
    floor = Floor(ref, machine)
    arc = _arc(floor.start, ref[machine.id].facing)
    ref.reading(ARC)
    lit = (
        s for s in arc if floor.board[s] == FLOOR and not floor.board.wall_between(floor.start, s)
    )
    show(ref, f"{machine.id}'s arc", lit)
    marks = [w for w in warriors(ref) if arc & set(covered(ref, w)) and sees(floor, floor.start, w)]
    last = noted(ref, machine, _LAST_SHOT)
    fresh = [warrior for warrior in marks if last != (warrior.id, str(ref.state.turn - 1))]
    if len(fresh) < len(marks):
        ref.reading(REPEAT)
    return fresh


def _beyond(ref: Ref, machine: Fighter, target: Fighter) -> list[Fighter]:
    """Whoever else is on the line, up to the first wall."""
    floor, aim = Floor(ref, machine), square_of(ref, target)
    line = board_lines.crossed(floor.start, board_lines.carried_on(floor.start, aim, _RANGE))
    struck: dict[str, Fighter] = {}
    for last, square in pairwise(line[line.index(aim) :]):
        if floor.board.wall_between(last, square):
            break
        if (other := floor.occupants.get(square)) and other.id != target.id and is_up(ref, other):
            struck[other.id] = other
    return list(struck.values())
