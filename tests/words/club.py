"""A made-up club, with rows and tests of its own."""

import tomllib

from assistant.games.profile import Profile
from assistant.storage.schema import structure

DATA = tomllib.loads("""
[house.conditions]
rain = { label = { en = "Heavy rain", ru = "Сильный дождь" }, value = "-1/4", of = "battle" }
tired = { label = { en = "Exhausted", ru = "Измотаны" }, value = -1, of = "shooter" }
prone = { label = { en = "Lying down", ru = "Залегла" }, value = "-1/2", of = "target" }

[house.weapons.blunderbuss]
label = { en = "Blunderbuss", ru = "Мушкетон" }
ranges = { point_blank = 2, close = 4 }

[tests.morale]
label = { en = "Morale check", ru = "Проверка морали" }
dice = "2d6"
columns = [{ en = "Veteran", ru = "Ветераны" }, { en = "Recruit", ru = "Новобранцы" }]
rows = [{ high = 4, cells = ["Retreat", "Rout"] }, { low = 5, cells = ["Stand", "Stand"] }]

[tests.morale.modifiers]
flank = { label = { en = "Attacked in the flank", ru = "Атака во фланг" }, value = -2 }
lost = { label = { en = "Each base lost", ru = "Потеряно баз" }, value = -1, up_to = 3 }
hedge = { label = "Behind a hedge", value = 1, one_of = "cover" }
wall = { label = "Behind a wall", value = 2, one_of = "cover" }

[tests.melee]
label = { en = "Melee", ru = "Рукопашная" }
kind = "opposed"
dice = "d6"
rows = [{ high = 0, cells = ["Beaten"] }, { low = 1, cells = ["Wins"] }]
modifiers = { cavalry = { label = "Cavalry", value = 2 }, shaken = { label = "Disordered", value = -1 } }

[tests.saves]
label = "Saving throws"
kind = "pool"
dice = "d6"
at_least = 5
""")
PROFILE = structure(DATA, Profile)
