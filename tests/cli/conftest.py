import argparse

import pytest

from assistant.cli import main


@pytest.fixture
def cli(capsys, monkeypatch):
    """Runs volley-cli, in English unless told otherwise, and returns (status, output, errors)."""
    monkeypatch.setenv("LANGUAGE", "en")
    monkeypatch.setattr(argparse, "_", argparse._)  # the command replaces it

    def run(*words):
        try:
            status = main([str(word) for word in words])
        except SystemExit as stop:
            status = stop.code
        return status, *capsys.readouterr()

    return run
