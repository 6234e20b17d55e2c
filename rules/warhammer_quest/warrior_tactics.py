"""What a Warrior does when the scenario does not say."""

from basecontact.rules import words
from basecontact.rules.rule import Rule
from basecontact.rules.warhammer_quest.cards import Fighter
from basecontact.rules.warhammer_quest.floor import Floor
from basecontact.rules.warhammer_quest.game import GAME
from basecontact.rules.warhammer_quest.hooks import Ref
from basecontact.rules.warhammer_quest.melee import fight, has_attacked, targets_of
from basecontact.rules.warhammer_quest.monster_tactics import close_in
from basecontact.rules.warhammer_quest.moving import Walker
from basecontact.rules.warhammer_quest.roster import in_play, is_up, monsters, mount_of
from basecontact.rules.warhammer_quest.shooting import is_shooter, sees, shoot, why_not_shoot
from basecontact.rules.warhammer_quest.spells import cast, why_not_cast, wizards
from basecontact.rules.warhammer_quest.squares import distance
from basecontact.rules.warhammer_quest.underway import Bout

POLICY = GAME.rule(
    Rule(
        "warrior-policy",
        "Unscripted Warriors",
        "ours",
        "A Warrior never tries to escape. He fights the monster in reach with fewest Wounds; "
        "failing that he shoots the nearest that he sees; failing that he walks to the nearest "
        "and fights. A Wizard first casts his first affordable harmful spell at the nearest, "
        "unless he can heal and a Warrior is down. As the turn ends he heals the fallen, or else "
        "the worst hurt.",
    )
)


def play(ref: Ref, warrior: Fighter) -> None:
    with ref.applying(POLICY):
        ref.assume("Unscripted Warriors fight the weakest in reach, or go for the nearest.")
    _cast_harm(ref, warrior)
    if not (is_up(ref, warrior) and _by_distance(ref, warrior)):
        return
    if not _in_reach(ref, warrior) and not _shoots(ref, warrior):
        _advance(ref, warrior)
    while near := _in_reach(ref, warrior):
        fight(ref, Bout(warrior, min(near, key=lambda monster: ref[monster.id].health)))


def tend_the_hurt(ref: Ref) -> None:
    for wizard in wizards(ref):
        party = [model for model in in_play(ref) if model.is_warrior]
        hurt = [model for model in party if ref[model.id].health < ref[model.id].full_health]
        hurt.sort(key=lambda model: ref[model.id].health)
        for patient in [model for model in hurt if not ref[model.id].health] or hurt[:1]:
            cures = (spell for spell in wizard.spells if spell.heal)
            usable = (spell for spell in cures if not why_not_cast(ref, wizard, spell, [patient]))
            if not ref[wizard.id].removed and (spell := next(usable, None)):
                cast(ref, wizard, spell, [patient])


def _by_distance(ref: Ref, warrior: Fighter) -> list[Fighter]:
    """The monsters that can be hurt."""
    mortal = (monster for monster in monsters(ref) if ref[monster.id].health)
    return sorted(mortal, key=lambda monster: distance(ref, warrior, monster))


def _in_reach(ref: Ref, warrior: Fighter) -> list[Fighter]:
    if not is_up(ref, warrior):
        return []
    return [monster for monster in targets_of(ref, warrior) if ref[monster.id].health]


def _cast_harm(ref: Ref, wizard: Fighter) -> None:
    if idle := [spell.id for spell in wizard.spells if not (spell.damage or spell.heal)]:
        ref.warn(
            f"Unscripted, {wizard.id} only harms or heals, and never casts {words.names(idle)}."
        )
    is_anyone_down = any(model.is_warrior and not is_up(ref, model) for model in in_play(ref))
    if is_anyone_down and any(spell.heal for spell in wizard.spells):
        return
    targets = _by_distance(ref, wizard)[:1]
    for spell in wizard.spells if targets else ():
        if spell.damage and not why_not_cast(ref, wizard, spell, targets):
            cast(ref, wizard, spell, targets)
            return


def _shoots(ref: Ref, warrior: Fighter) -> bool:
    if not is_shooter(ref, warrior) or why_not_shoot(ref, warrior):
        return False
    floor = Floor(ref, warrior)
    target = next((m for m in _by_distance(ref, warrior) if sees(floor, floor.start, m)), None)
    if target:
        shoot(ref, warrior, target)
    return target is not None


def _advance(ref: Ref, warrior: Fighter) -> None:
    walker = Walker(ref, warrior)
    if has_attacked(ref, warrior) or not walker.can_leave:
        return
    afoot = [monster for monster in _by_distance(ref, warrior) if not mount_of(ref, monster)]
    steps = [(n, monster) for monster in afoot if (n := walker.steps_to(monster)) is not None]
    if afoot:
        close_in(walker, min(steps, key=lambda pair: pair[0])[1] if steps else afoot[0])
