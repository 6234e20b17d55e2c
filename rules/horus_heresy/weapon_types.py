"""Assault, Pistol, Heavy, Ordnance, Destroyer, Bomb and Melee: how a weapon is fired."""

import re
from typing import Annotated

from basecontact.rules import verbs, words
from basecontact.rules.dice import D3, TOTAL, Dice, Roll
from basecontact.rules.horus_heresy import clock
from basecontact.rules.horus_heresy.game import GAME
from basecontact.rules.horus_heresy.hooks import Ref, WeaponRule
from basecontact.rules.horus_heresy.records import PenetrationRoll, Shot, Strike
from basecontact.rules.problems import Mistake
from basecontact.rules.rule import Refusal, Rule
from basecontact.rules.scenario.values import Written, tidy

SHOTS, DESTROYER = Roll("shots", TOTAL), Roll("destroyer", D3)

_MOST_SHOTS = 100


def _read_shots(typed: object) -> int | Dice:
    if dice := re.fullmatch(r"(?i)([1-9]?)D([36])", tidy(typed)):
        return Dice(int(dice[1] or 1), int(dice[2]))
    if re.fullmatch(r"[0-9]{1,3}", tidy(typed)) and 1 <= int(tidy(typed)) <= _MOST_SHOTS:
        return int(tidy(typed))
    fix = f"Give from 1 to {_MOST_SHOTS}, or dice like D6 or 2D6."
    raise Mistake(f"'{typed}' is not a number of shots", fix)


class _Type(WeaponRule):
    slot = "a weapon type"
    number: Annotated[int | Dice | None, Written(_read_shots, "Like 2 or D6.")] = None

    def shots(self, ref: Ref, shot: Shot, so_far: int | None) -> int | None:
        if not isinstance(self.number, Dice):
            return self.number
        with ref.applying(self.rule):
            rolled = ref.roll(SHOTS.of(self.number), shot.firer.id)
            ref.say(f"{shot.firer.id} gets {words.count(rolled, 'shot')}.")
        return rolled


@GAME.ability
class Assault(_Type):
    rule = Rule(
        "assault",
        "Assault and Pistol weapons",
        "public",
        "The number, or the dice, give the weapon's shots. With none it fires once.",
        aliases=("Pistol",),
        rolls=(SHOTS,),
    )


@GAME.ability
class Heavy(_Type):
    rule = Rule(
        "heavy",
        "Heavy weapons",
        "public",
        "The number gives the weapon's shots. What moving costs it is not applied, and a ruling "
        "says so if a firer on foot has moved.",
        rolls=(SHOTS,),
    )

    def check(self, ref: Ref, shot: Shot) -> None:
        if _has_moved_on_foot(ref, shot):
            with ref.applying(self.rule):
                ref.warn(f"{shot.firer.id} has moved; any cost to a Heavy weapon is not applied.")


@GAME.ability
class Ordnance(_Type):
    rule = Rule(
        "ordnance",
        "Ordnance",
        "public",
        "It rolls two dice to penetrate, and keeps the higher. It cannot fire Snap Shots, and only "
        "a Vehicle or a Dreadnought can fire it after moving.",
        rolls=(SHOTS,),
    )

    def effect(self, changed: object) -> str:
        return (
            "Ordnance keeps the higher of two dice." if isinstance(changed, PenetrationRoll) else ""
        )

    def check(self, ref: Ref, shot: Shot) -> None:
        if limited := clock.snap_shots_only(ref, shot.firer.id):
            raise Refusal(f"{limited}, and Ordnance cannot fire those", self.rule)
        if _has_moved_on_foot(ref, shot):
            raise Refusal(f"{shot.firer.id} has moved, so it cannot fire Ordnance", self.rule)

    def to_penetrate(self, strike: Strike, roll: PenetrationRoll) -> PenetrationRoll:
        return roll._replace(dice=2, kept=1)


@GAME.ability
class Destroyer(_Type):
    rule = Rule(
        "destroyer",
        "Destroyer",
        "public",
        "It rolls three dice to penetrate, and adds the best two. Each Wound or Hull Point that it "
        "takes becomes D3, all from the one model.",
        rolls=(SHOTS, DESTROYER),
    )

    def effect(self, changed: object) -> str:
        return (
            "A Destroyer adds the best two of three dice."
            if isinstance(changed, PenetrationRoll)
            else ""
        )

    def to_penetrate(self, strike: Strike, roll: PenetrationRoll) -> PenetrationRoll:
        return roll._replace(dice=3, kept=2)

    def loss(self, ref: Ref, victim: str, so_far: int) -> int:
        if ref[victim].health <= so_far:
            return so_far
        with ref.applying(self.rule):
            return ref.roll(DESTROYER, victim)


@GAME.ability
class Bomb(_Type):
    rule = Rule(
        "bomb",
        "Bombs",
        "ours",
        "The number gives the weapon's shots. The bombing run is not applied: the marker is aimed "
        "and scatters like any other, and the ruling says so.",
        rolls=(SHOTS,),
    )

    def check(self, ref: Ref, shot: Shot) -> None:
        with ref.applying(self.rule):
            ref.warn(f"A bombing run is not applied: {shot.weapon.id} is fired like any marker.")


@GAME.ability
class Melee(WeaponRule):
    rule = Rule(
        "melee", "Melee weapons", "ours", "It cannot be fired, and close combat is not played."
    )
    slot = _Type.slot
    order = -9

    def check(self, ref: Ref, shot: Shot) -> None:
        raise Refusal(f"{shot.weapon.id} is a Melee weapon", self.rule)


def _has_moved_on_foot(ref: Ref, shot: Shot) -> bool:
    is_steady = shot.firer.stats.type.kind in ("Vehicle", "Dreadnought")
    return not is_steady and bool(verbs.spent(ref, shot.firer.id, "move"))
