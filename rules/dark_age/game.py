from basecontact.rules.dark_age.cards import Cover, Fighter
from basecontact.rules.game import Game
from basecontact.rules.scenario.tabletop import Tabletop
from basecontact.rules.turns import EndTurn

GAME = Game("dark-age", "Dark Age, Apocalypse edition (June 2011)", Tabletop, Fighter, Cover)
GAME.action(EndTurn)
