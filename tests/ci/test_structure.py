import subprocess
import sys
from pathlib import Path

import pytest

SCRIPT = Path(__file__).resolve().parents[2] / ".ci/structure.py"

SOUND = {
    "core/model/Model.h": "// As in MindIR, where fork() is no operator.\nint from = 1'000; /* onnx */ int Omega;",
    "core/formats/Format.h": '#include "core/model/Model.h"',
    "core/formats/om/Om.h": '#include "core/formats/Format.h"\nauto id = "om";',
    "core/platform/Sync.cpp": "#include <unistd.h>\nvoid sync(int file) { ::fsync(file); }",
    "ui/shell/Window.h": '#include "core/formats/Format.h"\nvoid f() { QFile::open(1); file.read(2); }',
}


def check(root, files):
    for name, text in files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(text)
    return subprocess.run([sys.executable, SCRIPT, root], capture_output=True, text=True)


def test_a_sound_tree_passes(tmp_path):
    done = check(tmp_path, SOUND)
    assert (done.returncode, done.stdout, done.stderr) == (0, "", "")


def test_an_empty_tree_does_not(tmp_path):
    assert check(tmp_path, {}).returncode == 1


@pytest.mark.parametrize(
    "name, text, complaint",
    [
        ("core/model/Planted.cpp", '#include "ui/shell/Window.h"', "cycle"),
        ("core/formats/Planted.cpp", '#include "core/formats/om/Om.h"', "cycle"),
        ("core/model/Planted.cpp", '#include "../formats/Format.h"', "root"),
        ("app/Planted.cpp", 'bool is = model.formatId == "mindir";', "core/formats"),
        ("app/Planted.cpp", 'auto url = "a//b"; auto ending = ".om";', "core/formats"),
        ("ui/Planted.cpp", "bool isCircleModel();", "core/formats"),
        ("ui/Planted.cpp", '#include "core/formats/one/PartFile.h"', "core/formats"),
        ("core/model/Planted.cpp", "#include <sys/mman.h>", "core/platform"),
        ("core/formats/om/Planted.cpp", "int child = fork();", "core/platform"),
        ("app/Planted.cpp", "int file = ::open(path, 0);", "core/platform"),
    ],
)
def test_a_planted_violation_fails(tmp_path, name, text, complaint):
    done = check(tmp_path, SOUND | {name: "\n" + text})
    assert done.returncode == 1
    assert f"{name}:2" in done.stdout and complaint in done.stdout
