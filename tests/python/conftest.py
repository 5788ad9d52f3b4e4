import json
import os
import subprocess
from pathlib import Path

import pytest

import tomograph

ROOT = Path(__file__).resolve().parents[2]


@pytest.fixture(autouse=True)
def in_a_folder_of_its_own(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture(params=["om", "mindir", "circle", "tflite"])
def model(request):
    return tomograph.sample(f"net.{request.param}")


@pytest.fixture
def net():
    return tomograph.sample("net.tflite")


@pytest.fixture
def tomo():
    """What the command line prints as JSON, or None for a command that writes a file."""
    def run(*words):
        program = os.environ.get("TOMO", ROOT / "build/release/bin/tomo")
        done = subprocess.run([program, *map(str, words)], capture_output=True)
        assert done.returncode in (0, 1), done.stderr
        return json.loads(done.stdout) if "--json" in words else None
    return run
