"""The bolt thrower."""

from basecontact.rules.warhammer_quest.abilities.bolt_thrower import machine

__all__ = ["machine"]
