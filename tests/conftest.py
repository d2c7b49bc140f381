import gc
import os
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

# Relative, because Qt splits this value at colons, and a Windows path has one.
_SCREEN = os.path.relpath(Path(__file__).parent / "ui" / "screen.json")
os.environ["QT_QPA_PLATFORM"] = f"offscreen:configfile={_SCREEN}"

settings.register_profile(
    "quick",
    max_examples=100,
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("quick")


def pytest_configure(config):
    config.addinivalue_line("markers", "slow: left out of `run.py check`")


@pytest.fixture(autouse=True)
def _short_collections():
    """As the program does after its start. Or each collection sweeps all that earlier tests have cached."""
    gc.collect()
    gc.freeze()


@pytest.fixture(scope="session", autouse=True)
def _compiled_once(tmp_path_factory):
    """Where Python is told to keep no bytecode, each program that a test starts would compile everything."""
    with pytest.MonkeyPatch.context() as patch:
        if os.environ.get("PYTHONDONTWRITEBYTECODE"):
            patch.delenv("PYTHONDONTWRITEBYTECODE")
            patch.setenv("PYTHONPYCACHEPREFIX", str(tmp_path_factory.mktemp("bytecode")))
        yield
