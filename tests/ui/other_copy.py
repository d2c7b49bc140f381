"""A second copy of Volley on the same data folder: python -m tests.ui.other_copy FOLDER NAME COUNT"""

import sys
from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QCoreApplication

from assistant.games.rpf.own_rows import Condition
from assistant.learn.progress import Tally
from assistant.storage.schema import structure
from assistant.ui.learn.state import Learners
from assistant.ui.state.session import Session

folder, name, count = sys.argv[1:]
application = QCoreApplication([])
session = Session(Path(folder), "en")
learners = Learners(session)
print("ready", flush=True)
input()
for number in range(int(count)):
    row = structure({"label": f"{name} {number}", "value": -1, "of": "battle"}, Condition)
    house = session.club.stored.house
    house = replace(house, conditions={**house.conditions, f"{name}_{number}": row})
    session.club.keep(replace(session.club.stored, house=house))
    learner = learners.learner.finished(f"{name} {number}")
    tally = learner.rules.get("14.3/cover", Tally())
    learners.keep(replace(learner, rules={"14.3/cover": replace(tally, right=tally.right + 1)}))
    session.settings.change(**{"theme": "dark"} if name == "a" else {"text_size": 130})
sys.exit(session.unsaved)
