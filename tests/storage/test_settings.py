import pytest

from assistant.core.errors import InputError
from assistant.storage import settings
from assistant.storage.files import set_aside


def test_round_trip(tmp_path):
    settings.save(tmp_path / "settings.json", {"language": "ru", "learner": "Фёдор"})
    assert settings.load(tmp_path / "settings.json") == settings.DEFAULTS | {
        "language": "ru",
        "learner": "Фёдор",
    }


@pytest.mark.parametrize(
    "text",
    ["", '{"language": "r', "[]", '{"language": 5}', '{"welcomed": 1}', '{"theme": []}', '{"version": 2}'],
)
def test_a_damaged_file_is_refused_and_can_be_set_aside_twice(tmp_path, text):
    path = tmp_path / "settings.json"
    for _start in range(2):
        path.write_text(text)
        with pytest.raises(InputError) as caught:
            settings.load(path)
        assert caught.value.where[0] == str(path)
        set_aside(path)
    assert [kept.read_text() for kept in tmp_path.iterdir()] == [text, text]
