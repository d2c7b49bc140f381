import os
from pathlib import Path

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
