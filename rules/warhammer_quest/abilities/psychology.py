"""Fear and its kin, Break, Hate and Frenzy."""

from basecontact.rules import verbs
from basecontact.rules.dice import D6
from basecontact.rules.log.events import Token
from basecontact.rules.warhammer_quest.board.roster import came_late, enemies, is_alive
from basecontact.rules.warhammer_quest.board.traits import modifier, passes, traits
from basecontact.rules.warhammer_quest.cards import Condition, Fighter, Ref
from basecontact.rules.warhammer_quest.combat.damage import SLAIN, remove
from basecontact.rules.warhammer_quest.combat.fear import FEAR_STACK, FailedTest
from basecontact.rules.warhammer_quest.game import GAME, condition, entry, fixed
from basecontact.rules.warhammer_quest.hooks import MonsterAbility, SharedAbility
from basecontact.rules.warhammer_quest.records import Activity, Blow, Bout, FearTest, Time
from basecontact.rules.warhammer_quest.values import Points, Rating

DAEMON_ONE = fixed(
    "daemon-one",
    "What does a natural 1 against a Greater Daemon do?",
    "freezes",
    "It always freezes him, and he takes no -2 to hit afterwards.",
)
FRENZY_STACK = fixed(
    "frenzy-stack", "How does Frenzy add up?", "once", "It doubles A once, before any bonus."
)


class OneTurnCondition(Condition):
    """It lasts for one Warriors' Phase, and comes off as that turn ends."""

    acts_at = Time.TURN_END

    @classmethod
    def lay(cls, ref: Ref, model: Fighter, through_next_turn: bool) -> None:
        verbs.set_tokens(ref, model.id, cls.rule.id, [Token(ref.state.turn + through_next_turn)])

    def act(self, ref: Ref, bearer: Fighter) -> None:
        tokens = ref[bearer.id].tokens.get(self.rule.id, ())
        if all(token.value == ref.state.turn for token in tokens):
            self.clear(ref, bearer)


class _Frightening(MonsterAbility):
    rating: Points

    def frightens(self, ref: Ref, bearer: Fighter, warrior: Fighter, tests: list[FearTest]) -> None:
        tests.append(FearTest(self.rule.id, self.rating))


@condition
class Afraid(FailedTest):
    rule = entry(
        "fear",
        "Each Warrior rolls once for the type, and passes if D6 + Battle-level beats the rating. "
        "If not, for this combat he is at -1 to hit it, and spells on it cost him 1 more.",
        D6,
        readings=(FEAR_STACK,),
    )
    penalty = 1


@GAME.ability
class Fear(_Frightening):
    rule = Afraid.rule


@condition
class Terrified(FailedTest):
    rule = entry(
        "terror", "Like Fear, at -2 to hit and 2 more to cast.", D6, readings=(FEAR_STACK,)
    )
    penalty = 2


@GAME.ability
class Terror(_Frightening):
    rule = Terrified.rule


def deepen(tests: list[FearTest], rating: int) -> None:
    """Cause Fear or, where there is Fear already, make Terror of it."""
    fear, terror = Afraid.rule.id, Terrified.rule.id
    if any(test.counter == fear for test in tests):
        tests[:] = [FearTest(terror, t.rating) if t.counter == fear else t for t in tests]
    else:
        tests.append(FearTest(fear, rating))


@condition
class Frozen(OneTurnCondition):
    rule = entry("frozen", "For one turn he does nothing, and every blow hits him.")

    def forbids(self, ref: Ref, bearer: Fighter, activity: Activity) -> str | None:
        return "is frozen with horror"

    def aimed_at(self, ref: Ref, blow: Blow) -> None:
        blow.cannot_miss = True


@condition
class Overawed(FailedTest):
    rule = entry(
        "greater-daemon",
        "Each Warrior tests as for Terror, whomever he fights, and the penalty adds to any other. "
        "On a natural 1 he is frozen for a turn instead of taking the -2 to hit, and still pays 2 "
        "more to cast. As a caster, the daemon draws again when it draws a spell with no effect.",
        D6,
        readings=(FEAR_STACK, DAEMON_ONE),
    )
    penalty = 2
    is_daemonic = True

    @classmethod
    def needs(cls, rating: int, level: int) -> int:
        return max(super().needs(rating, level), 2)

    @classmethod
    def tested(cls, ref: Ref, warrior: Fighter, monster: Fighter, die: int, passed: bool) -> str:
        if die != 1:
            return super().tested(ref, warrior, monster, die, passed)
        ref.reading(DAEMON_ONE)
        cls.lay(ref, warrior, Token(0, source=monster.type))
        Frozen.lay(ref, warrior, through_next_turn=came_late(ref, monster))
        return "is frozen for a turn"


@GAME.ability
class GreaterDaemon(_Frightening):
    rule = Overawed.rule
    redraws_failures = True


@GAME.ability
class Break(MonsterAbility):
    rule = entry(
        "break",
        "At the end of a turn in which the type lost a model, a D6 of at least the number left "
        "makes them all flee. They are worth no gold, but the Treasure card is still earned.",
        D6,
    )
    acts_at = Time.MORALE
    acts_for = "type"

    def act(self, ref: Ref, bearer: Fighter) -> None:
        kin = [model.id for model in ref.state.models.values() if model.unit_id == bearer.type]
        left = [ref.card(model) for model in kin if is_alive(ref, model)]
        if not (left and any(verbs.spent(ref, model, SLAIN) for model in kin)):
            return
        text = f"With {len(left)} of {bearer.type} left"
        if passes(ref, self, bearer, len(left)):
            flee = f"{text}, they break: no gold for those, but the Treasure is earned."
            remove(ref, left, flee, "put to flight")
        else:
            ref.say(f"{text}, they stand their ground.")


@GAME.ability
class Hate(SharedAbility):
    rule = entry(
        "hate",
        "In melee with that race it has -1 to hit, and +1 Attack, which cannot go to anyone else.",
        aliases=("hates",),
    )

    race: str

    def attacks(self, ref: Ref, bout: Bout, count: int) -> int:
        hates = (trait for trait in traits(ref, bout.attacker) if isinstance(trait, Hate))
        felt = [hate for hate in hates if bout.target.is_a(hate.race)]
        return count + 1 if self in felt[:1] else count  # once, if it hates both race and type

    def aiming(self, ref: Ref, blow: Blow) -> None:
        if blow.is_melee and blow.target.is_a(self.race):
            blow.to_hit.append(modifier(self, -1, family=self.rule.id))


@condition
class Frenzied(Condition):
    rule = entry(
        "frenzy",
        "Each turn, whether or not it has anyone to strike, the roll doubles its Attacks for the "
        "rest of the combat.",
        D6,
        readings=(FRENZY_STACK,),
    )
    ends_with_combat = True
    order = -1

    def attacks(self, ref: Ref, bout: Bout, count: int) -> int:
        ref.reading(FRENZY_STACK)
        return count * 2


@GAME.ability
class Frenzy(SharedAbility):
    rule = Frenzied.rule
    acts_at = Time.BEFORE_MOVING

    rating: Rating

    def act(self, ref: Ref, bearer: Fighter) -> None:
        if enemies(ref, bearer):
            self._roll(ref, bearer)

    def before_attacks(self, ref: Ref, bout: Bout) -> None:
        self._roll(ref, bout.attacker)

    def _roll(self, ref: Ref, fighter: Fighter) -> None:
        if Frenzied.on(ref, fighter) or verbs.spent(ref, fighter.id, self.rule.id):
            return
        verbs.spend(ref, fighter.id, self.rule.id)
        if passes(ref, self, fighter, self.rating):
            Frenzied.add(ref, fighter)
            ref.say(f"{fighter.id} goes into a frenzy, which doubles its Attacks.")
        else:
            ref.say(f"{fighter.id} does not go into a frenzy.")
