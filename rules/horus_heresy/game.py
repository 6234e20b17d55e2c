from basecontact.rules.game import Game
from basecontact.rules.horus_heresy.cards import Trooper
from basecontact.rules.scenario.tabletop import Tabletop
from basecontact.rules.turns import EndTurn

GAME = Game("horus-heresy", "The Horus Heresy, second edition", Tabletop, Trooper)
GAME.action(EndTurn)
