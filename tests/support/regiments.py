"""Ninth Age blocks on 1" squares. The spears are 5" by 2", and their front is the line y = 11."""

import pytest

from basecontact.rules.log import events

from support.play import play, problem


def block(name, x, y, facing, count=10, files=5, side="blue", **rest):
    shape = {"count": count, "files": files, "base": '1x1"', "stats": {"M": 4, "Ld": 7}}
    return {"id": name, "side": side, "at": [x, y], "facing": facing} | shape | rest


def spears(**rest):
    return block("spears", 24, 10, 90, side="red") | rest


def orcs(x=24, y=18, facing=270, **rest):
    """By default their front is 6" from the spears'."""
    return block("orcs", x, y, facing, **rest)


def lone(name, x, y, facing=90, side="blue", **rest):
    return {"id": name, "side": side, "at": [x, y], "facing": facing, "base": '1x1"'} | rest


def hero(x, y, **rest):
    """A character of the spears."""
    return lone("hero", x, y, side="red", unit="spears", abilities=["Character"]) | rest


def machine(name, x, y, **rest):
    return lone(name, x, y, base='2"', stats={"type": "war-machine"}) | rest


def rule(units, *actions, models=(), **rest):
    return play("ninth-age", list(models), *actions, units=units, **rest)


def move(*path, **rest):
    return {"do": "move", "model": "spears", "path": list(path)} | rest


def charge(*dice, **rest):
    rolled = {"dice": {"charge": list(dice)}} if dice else {}
    return {"do": "charge", "by": "spears", "target": "orcs"} | rolled | rest


def flee(*rolled, dice=(), **rest):
    return {"do": "flee", "model": "orcs", "dice": {"flee": list(rolled)} | dict(dice)} | rest


def mistake(units, action):
    return problem({"game": "ninth-age", "units": units, "actions": [action]}).message


def place(ruling, model):
    state = ruling.state.models[model]
    return pytest.approx((*state.at, (state.facing + 1e-9) % 360), abs=1e-4)


def having(ruling, status, unit):
    """The numbers of a unit's models that have a status."""
    models = (m for m in ruling.state.in_play() if m.unit == unit and status in m.status)
    return {int(model.id.rpartition("-")[2]) for model in models}


def centre(ruling, unit):
    """The mean of a unit's centres, and its facing."""
    models = [model for model in ruling.state.in_play() if model.unit == unit]
    x, y = (sum(model.at[axis] for model in models) / len(models) for axis in (0, 1))
    return pytest.approx((x, y, (models[0].facing + 1e-9) % 360), abs=1e-4)


def warnings(ruling):
    return [warning.caption for warning in ruling.every(events.Warned)]
