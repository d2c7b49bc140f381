"""packaging/run.py, with pip's download replaced by the one file that it leaves."""

import os
import subprocess
import sys

import pytest
import run


@pytest.fixture
def checkout(tmp_path, monkeypatch):
    root = tmp_path / "Клуб Ядро"
    (root / "assistant/locale").mkdir(parents=True)
    (root / "assistant/ui/assets").mkdir(parents=True)
    for name in ("pyproject.toml", "found_me.py"):
        (root / name).touch()
    venv, really = root / ".venv", run.run

    def without_download(*command):
        if "install" not in command:
            return really(*command)
        return (
            next(venv.rglob("site-packages"))
            .joinpath("_editable_impl_volley.pth")
            .write_text(str(root), "utf-8")
        )

    python = venv / run.PYTHON.relative_to(run.VENV)
    for name, value in {"ROOT": root, "VENV": venv, "PYTHON": python, "run": without_download}.items():
        monkeypatch.setattr(run, name, value)
    return root


@pytest.mark.slow
def test_a_half_made_environment_is_made_again_and_a_cyrillic_folder_needs_no_code_page(checkout):
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", run.VENV], check=True)
    run.install_volley("")
    subprocess.run([run.PYTHON, "-I", "-c", "import pip, found_me"], check=True)
    assert next(run.VENV.rglob("_*volley*.pth")).read_bytes().isascii()


@pytest.mark.skipif(os.name == "nt", reason="There is no apt-get")
def test_a_system_with_apt_get_and_no_dpkg_is_left_alone(tmp_path, monkeypatch):
    (tmp_path / "apt-get").touch(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr(run, "run", pytest.fail)
    run.install_debian("libegl1")
