import subprocess
import sys
from pathlib import Path

import pytest


@pytest.fixture(autouse=True)
def empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def command():
    """Runs the command that the wheel installed."""

    def run(line):
        program = Path(sys.executable).with_name("mazewright")
        return subprocess.run([program, *line.split()], capture_output=True, text=True, check=False)

    return run
