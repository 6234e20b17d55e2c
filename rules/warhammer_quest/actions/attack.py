"""One model's melee, shot or whole turn."""

from typing import Literal

from pydantic import Field

from basecontact.rules import words
from basecontact.rules.calls import SIGHT
from basecontact.rules.common.hooks import first
from basecontact.rules.fields.entry import Id, ModelId
from basecontact.rules.log import events
from basecontact.rules.problems import Mistake, pick
from basecontact.rules.referee import Finding
from basecontact.rules.rule import Refusal, Rule
from basecontact.rules.verdict import Clause, Summary
from basecontact.rules.warhammer_quest.actions.base import (
    NOBODY_HURT,
    BoardAction,
    ModelAction,
    summary,
)
from basecontact.rules.warhammer_quest.board.roster import (
    enemies,
    happened,
    is_up,
    mount_of,
    must_wait,
    with_partner,
)
from basecontact.rules.warhammer_quest.board.squares import point_at, square_of
from basecontact.rules.warhammer_quest.board.traits import traits, weapons, why_unable
from basecontact.rules.warhammer_quest.cards import Fighter, Ref
from basecontact.rules.warhammer_quest.combat.blows import TO_HIT
from basecontact.rules.warhammer_quest.combat.melee import (
    MELEE,
    fight,
    has_attacked,
    why_no_target,
    why_not_fight,
    why_not_with_partner,
)
from basecontact.rules.warhammer_quest.combat.shooting import (
    SHOOTING,
    shoot,
    sightline,
    why_not_shoot,
)
from basecontact.rules.warhammer_quest.combat.spells import SPELLS
from basecontact.rules.warhammer_quest.game import GAME
from basecontact.rules.warhammer_quest.moving.floor import Floor
from basecontact.rules.warhammer_quest.moving.walker import Walker
from basecontact.rules.warhammer_quest.records import Activity, Bout
from basecontact.rules.warhammer_quest.turn.phases import has_had_turn, play_monsters, play_warriors

_NO_ATTACKS, _OTHER_WEAPON = "has no Attacks left", "has rolled its other weapon"


def _because(model: Fighter, why: str) -> str:
    return f": {'he' if model.is_warrior else 'it'} {why}"


def _why_no_blow(ref: Ref, model: Fighter, activity: Activity, otherwise: str = _NO_ATTACKS) -> str:
    """For a model that was free to strike as the action began."""
    found = why_unable(ref, model, activity)
    return found[0] if found else otherwise


def _is_in_reach(ref: Ref, bout: Bout) -> bool:
    return Floor(ref, bout.attacker).can_strike(square_of(ref, bout.attacker), bout.target)


class _Targeted(BoardAction):
    by: ModelId
    target: ModelId

    def named(self) -> list[str]:
        return [self.by, self.target]


@GAME.action
class Attack(_Targeted):
    rule = MELEE
    do: Literal["attack"] = "attack"

    def describe(self) -> str:
        return f"{self.by} is to attack {self.target}."

    def play(self, ref: Ref) -> Summary:
        bout = Bout(ref.in_play(self.by), ref.in_play(self.target))
        if why := why_not_fight(ref, bout):
            if not _is_in_reach(ref, bout):
                point_at(ref, bout.attacker, bout.target, "out of reach")
            raise why
        fight(ref, bout)
        if not happened(ref, events.Traced):
            otherwise = _NO_ATTACKS if _is_in_reach(ref, bout) else _OTHER_WEAPON
            why_not = _because(bout.attacker, _why_no_blow(ref, bout.attacker, "attack", otherwise))
            return summary(self.by, "make no attack on", self.target, why_not)
        attackers = [self.by, *(helper.id for helper in bout.helpers)]
        rolled_at = (r.model for r in happened(ref, events.Rolled) if r.name == TO_HIT.name)
        others = [name for name in dict.fromkeys(rolled_at) if name and name != self.target]
        then = f"and then {words.names(others)}" if others else ""
        return Summary([Clause(attackers, "attack", self.target, then)], if_uneventful=NOBODY_HURT)


@GAME.action
class Shoot(_Targeted):
    rule = SHOOTING
    do: Literal["shoot"] = "shoot"
    weapon: Id | None = Field(None, alias="with")

    def describe(self) -> str:
        return f"{self.by} is to shoot at {self.target}."

    def play(self, ref: Ref) -> Summary:
        shooter, target = ref.in_play(self.by), ref.in_play(self.target)
        why = why_no_target(ref, shooter, target) or why_not_shoot(ref, shooter)
        if why := why or why_not_with_partner(ref, shooter, target):
            raise why
        carried = [weapon.id for weapon in weapons(ref, shooter, missile=True)]
        try:
            name = self.weapon and pick("missile weapon", self.weapon, carried, ("with",))
        except Mistake as mistake:
            raise ref.input_error(mistake) from None
        floor = Floor(ref, shooter)
        line, blocker = sightline(floor, floor.start, target)
        seen, hidden = f"{self.by} sees {self.target}", f"hides {self.target} from {self.by}"
        text = f"{blocker} {hidden}" if blocker else seen
        label = f"blocked by {blocker}" if blocker else "in sight"
        found = Finding(
            answer=not blocker,
            margin=1.0,
            caption=f"{text}.",
            line=line,
            label=label,
            decisive=bool(blocker),
            settled=True,  # squares are counted, not measured, so this is never a close call
            sightline=True,
        )
        if not ref.call(SIGHT, target.id, found):
            raise Refusal(text if blocker else f"{target.id} is ruled out of sight")
        shoot(ref, shooter, target, name)
        if not happened(ref, events.Traced):
            why_not = _because(shooter, _why_no_blow(ref, shooter, "shoot", _OTHER_WEAPON))
            return summary(self.by, "do not get a shot off", rest=why_not)
        return summary(self.by, "shoot at", self.target, otherwise=NOBODY_HURT)


@GAME.action
class Activate(ModelAction):
    rule = Rule(
        "activate",
        "One model's turn",
        "ours",
        "Plays one Warrior or monster as its phase would: it picks a target, moves and attacks.",
    )
    do: Literal["activate"] = "activate"

    def describe(self) -> str:
        return f"{self.model} is to take its turn."

    def play(self, ref: Ref) -> Summary:
        model = ref.in_play(self.model)
        if not is_up(ref, model):
            raise Refusal(f"{model.id} lies at 0 Wounds")
        if must_wait(ref, model):
            raise Refusal(f"{model.id} came in the Monsters' Phase, and waits for the next turn")
        if has_had_turn(ref, model):
            raise Refusal(f"{model.id} has had its turn")
        had_attacked = has_attacked(ref, model)
        if model.is_warrior:
            play_warriors(ref, [model])
        else:
            play_monsters(ref, with_partner(ref, model))
        return _summarise(ref, model, had_attacked)


def _summarise(ref: Ref, model: Fighter, had_attacked: bool) -> Summary:
    moves = happened(ref, events.Moved)
    own = (move for move in moves if move.how != "carried")
    done = [Clause(move.model, "move to", rest=words.square(move.path[-1])) for move in own]
    if happened(ref, events.Traced):
        otherwise = "the attack hits" if happened(ref, events.Hit) else NOBODY_HURT
        return Summary([*done, Clause(model.id, "attack")], if_uneventful=otherwise)
    if any(move.model == model.id for move in moves):
        return Summary(done)
    if any(spent.resource == SPELLS for spent in happened(ref, events.Spent)):
        return summary(model.id, "use only its magic")
    why = _because(model, "has attacked already" if had_attacked else _why_idle(ref, model))
    verb = "do not attack" if done else "do not move or attack"
    return Summary([*done, Clause(model.id, verb, rest=why)])


def _why_idle(ref: Ref, model: Fighter) -> str:
    if why := first(ref, traits(ref, model), lambda t: t.forbids(ref, model, "act")):
        return why
    if has_attacked(ref, model) or why_unable(ref, model, "attack"):
        return _why_no_blow(ref, model, "attack")
    if not any(ref[enemy.id].health for enemy in enemies(ref, model)):
        return "has no enemy left to hurt"
    return f"has nobody to attack, and {_why_still(Walker(ref, mount_of(ref, model) or model))}"


def _why_still(walker: Walker) -> str:
    ref, mover = walker.ref, walker.mover
    if found := why_unable(ref, mover, "move"):
        return found[0]
    if walker.is_pinned:
        return f"is pinned by {words.names(walker.pinners(walker.start))}"
    if not walker.movement:
        return "has no Movement left"
    stays_back = any(trait.keeps_away for trait in walker.traits)
    return "keeps its distance" if stays_back else "can get no nearer"
