"""Whether a shot can be taken, and its modifiers: range, cover and melees."""

from collections.abc import Iterator
from typing import get_args

from basecontact import sim
from basecontact.rules import calls, words
from basecontact.rules.dark_age.cards import Cover, Fighter, Grade
from basecontact.rules.dark_age.game import GAME
from basecontact.rules.dark_age.hooks import PRONE, Modifier
from basecontact.rules.dark_age.saves import size_of
from basecontact.rules.referee import Finding, Referee
from basecontact.rules.rule import Question, Refusal, Rule
from basecontact.rules.scenario.values import Range

FURTHER_BAND = Question("further-band")
SCREENS = Question("screens")
ON_THE_LINE = Question("on-the-line")

RANGED_ASSAULT = GAME.rule(
    Rule(
        "ranged-assault",
        "Ranged assault",
        "assumed",
        'The target must be within RN, and the shooter not engaged. -1 for each 4" begun after '
        "the first; -2 at a prone target; -2 into a melee, and -2 for each model in it past two. "
        "A base in the corridor between the two gives partial cover (-2), or obscures if it is "
        "larger than both and on the centre line. Terrain on that line gives its `cover` grade: "
        "partial, cover (-4) or obscured. Only the worst counts.",
        questions=(calls.IN_RANGE, FURTHER_BAND, SCREENS, ON_THE_LINE),
    )
)

_BAND = 4
_GRADES: tuple[Grade, ...] = get_args(Grade)
_COVER = {"partial": Modifier("partial cover", -2), "cover": Modifier("cover", -4)}
_PLAIN_GRADE: dict[str, Grade] = {
    "impassable": "obscured",
    "obscuring": "obscured",
    "wall": "cover",
    "cover": "cover",
}


def ranged_assault(
    ref: Referee[Fighter], shooter: str, target: str, reach: float
) -> list[Modifier]:
    with ref.applying(RANGED_ASSAULT):
        if foes := _foes_touching(ref, shooter):
            ref.assume("A model in base contact with an enemy cannot shoot.")
            raise Refusal(f"{shooter} is engaged with {words.names(foes)}, and cannot shoot")
        outline = ref.table[target].outline
        calls.require_range(
            ref, shooter, outline, target, Range(0, reach), target, always_show=True
        )
        modifiers = [*_for_range(ref, shooter, target, reach), *_for_cover(ref, shooter, target)]
        if PRONE in ref[target].status:
            modifiers.append(Modifier("prone", -2, 0, "A shot at a prone model is at -2."))
        if (fighting := len(_melee(ref, target))) > 1:
            modifiers.append(Modifier("into a melee", -2 * (fighting - 1)))
        return modifiers


def _foes_touching(ref: Referee[Fighter], model: str) -> list[str]:
    return [other for other in ref.table.touching(model) if ref[other].is_enemy_of(ref[model])]


def _melee(ref: Referee[Fighter], model: str) -> list[str]:
    fighting = [model]
    for fighter in fighting:
        fighting += [foe for foe in _foes_touching(ref, fighter) if foe not in fighting]
    return fighting


def _for_range(
    ref: Referee[Fighter], shooter: str, target: str, reach: float
) -> Iterator[Modifier]:
    apart = ref.table.gap(shooter, target)
    penalty = max(0, sim.round_up(apart.gap / _BAND) - 1)
    mark = max(1, round(apart.gap / _BAND))
    if mark * _BAND < reach:
        past, margin = penalty >= mark, abs(apart.gap - mark * _BAND)
        where = f'{words.inches(margin)} {"past" if past else "short of"} the {mark * _BAND}" mark'
        found = Finding(past, margin, f"{target} is {where}.", apart.line, where)
        penalty = mark if ref.call(FURTHER_BAND, target, found) else mark - 1
    if penalty:
        yield Modifier("range", -penalty, 0, 'Range costs -1 for each 4" begun after the first.')


def _for_cover(ref: Referee[Fighter], shooter: str, target: str) -> Iterator[Modifier]:
    screens = [*_bases_between(ref, shooter, target), *_terrain_between(ref, shooter, target)]
    if not screens:
        return
    ref.assume(
        "Sight is flat. A base in the corridor between shooter and target is cover, as is terrain "
        "on the line between their centres, and only the worst cover counts."
    )
    grade, screen = max(screens, key=lambda screen: _GRADES.index(screen[0]))
    if grade == "obscured":
        raise Refusal(f"{screen} completely obscures {target} from {shooter}")
    yield _COVER[grade]


def _bases_between(ref: Referee[Fighter], shooter: str, target: str) -> Iterator[tuple[Grade, str]]:
    ends = ref.table[shooter], ref.table[target]
    corridor = sim.wrap(ends[0].outline, ends[1].outline)
    for other, apart in ref.table.within(corridor, sim.NEAR_MISS, lambda t: t.kind == "base"):
        # A neighbour that is nearest to either base itself, and not to the corridor, is behind it.
        beside = min(sim.separation(end.outline, other.outline).gap for end in ends)
        if other in ends or apart.gap > beside - sim.TOLERANCE:
            continue
        if ref.call(SCREENS, other.id, _crossing(other.id, apart, "the corridor of the shot")):
            larger = size_of(ref, other.id) > max(size_of(ref, shooter), size_of(ref, target))
            obscures = larger and _is_on_the_line(ref, shooter, target, other)
            yield "obscured" if obscures else "partial", other.id


def _terrain_between(
    ref: Referee[Fighter], shooter: str, target: str
) -> Iterator[tuple[Grade, str]]:
    line = sim.hull((ref[shooter].at, ref[target].at))
    for piece, _ in ref.table.within(line, sim.NEAR_MISS, lambda thing: thing.kind == "terrain"):
        entry = ref.scenario.terrain[piece.id]
        declared = entry.cover if isinstance(entry, Cover) else None
        plain = max((_PLAIN_GRADE.get(kind, "none") for kind in entry.kind), key=_GRADES.index)
        if (grade := declared or plain) != "none" and _is_on_the_line(ref, shooter, target, piece):
            if not declared:
                ref.assume(f"{piece.id} has no `cover` grade given, so it is taken as: {grade}.")
            yield grade, piece.id


def _is_on_the_line(ref: Referee[Fighter], shooter: str, target: str, thing: sim.Thing) -> bool:
    apart = sim.clearance(thing.pieces, sim.hull((ref[shooter].at, ref[target].at)))
    return ref.call(ON_THE_LINE, thing.id, _crossing(thing.id, apart, "the line of the shot"))


def _crossing(name: str, apart: sim.Separation, what: str) -> Finding:
    margin = abs(apart.gap)
    label = f"{words.inches(margin)} {'into' if apart.overlaps else 'clear of'} {what}"
    return Finding(apart.overlaps, margin, f"{name} is {label}.", apart.line, label, apart.overlaps)
