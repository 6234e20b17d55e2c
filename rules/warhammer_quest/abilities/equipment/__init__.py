"""Magic armour, items and weapons, and the tables that they are rolled on."""

from basecontact.rules.warhammer_quest.abilities.equipment import armour, items, weapons

__all__ = ["armour", "items", "weapons"]
