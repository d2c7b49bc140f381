import pytest

from assistant.ui import dialogs
from tests.ui.player import Player


@pytest.fixture
def sit_down(qtbot, tmp_path):
    """Opens a window on the test's data folder. qtbot fails the test on any error in a Qt slot."""
    players = []

    def open_window(language="en", folder=None):
        players.append(Player(folder or tmp_path / "Клуб Ядро" / "Новая папка", language))
        return players[-1]

    yield open_window
    for each in players:
        each.leave()


@pytest.fixture
def player(sit_down):
    return sit_down()


@pytest.fixture(params=["en", "ru"])
def language(request):
    return request.param


@pytest.fixture
def choose(monkeypatch):
    """Answers the next file dialogs with a path, and every question with yes."""
    monkeypatch.setattr(dialogs, "confirm", lambda *args: True)
    return lambda path: monkeypatch.setattr(dialogs, "choose_file", lambda *args, **options: path)


@pytest.fixture(scope="session")
def qapp_args():
    return ["volley", "-style", "Fusion"]
