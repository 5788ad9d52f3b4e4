"""The module as a guest in someone else's process."""

import base64
import importlib.metadata
import os
import re
import signal
import subprocess
import sys
import textwrap
from pathlib import Path

import tomograph


def python(program, **variables):
    done = subprocess.run([sys.executable, "-c", textwrap.dedent(program)], env={**os.environ, **variables},
                          capture_output=True, text=True, timeout=120)
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout


def test_it_needs_only_numpy_and_its_own_libraries(net):
    assert [each[:5] for each in importlib.metadata.requires("tomograph")] == ["numpy"]
    loaded = python("""
        def libraries():
            return {line.split()[-1] for line in open("/proc/self/maps") if ".so" in line}
        import numpy, json, inspect
        before = libraries()
        import tomograph
        tomograph.open("net.tflite").report("net.html")
        print(*libraries() - before)""", DISPLAY=":99", QT_QPA_PLATFORM="xcb", QT_PLUGIN_PATH="/absent").split()
    foreign = {Path(path).name.split(".")[0] for path in loaded if "/tomograph/" not in path}
    assert any("Qt6Core" in path for path in loaded)
    assert foreign <= {"libdl", "libgcc_s", "libm", "libpthread", "libresolv", "librt", "libstdc++"}


def test_a_report_is_laid_out_the_same_on_a_system_without_fonts(net):
    def places(**variables):
        python("import tomograph; tomograph.open('net.tflite').report('net.html')", **variables)
        pictures = re.findall(r"svg\+xml;base64,([^\"]+)", Path("net.html").read_text())
        return [re.findall(rb'(?s)<text[^>]* x="([^"]+)"[^>]*>(.*?)<', base64.b64decode(each)) for each in pictures]

    Path("fonts.conf").write_text("<fontconfig><cachedir>cache</cachedir></fontconfig>")
    usual = places()
    assert usual[0] and places(FONTCONFIG_FILE=str(Path("fonts.conf").resolve())) == usual


def test_importing_leaves_the_locale_and_the_environment_alone():
    python("""
        import locale, subprocess
        state = lambda: (locale.setlocale(locale.LC_ALL), subprocess.check_output("env"))
        before = state()
        import tomograph
        assert state() == before""", LC_ALL="C.UTF-8")


def test_a_long_call_lets_other_threads_run_and_stops_at_ctrl_c(net):
    runtime = Path("runtime").resolve()
    runtime.write_text(f"#!/bin/sh\necho > {runtime}.started\nexec sleep 600\n")
    runtime.chmod(0o755)
    assert python("""
        import os, signal, threading, time, tomograph
        def interrupt():
            while not os.path.exists("runtime.started"):
                time.sleep(0.01)
            signal.raise_signal(signal.SIGINT)
        signal.signal(signal.SIGINT, signal.default_int_handler)  # A shell's background job begins by ignoring it.
        threading.Thread(target=interrupt).start()
        try:
            tomograph.open("net.tflite").run()
        except KeyboardInterrupt:
            print("stopped")""", TOMOGRAPH_PYTHON=str(runtime)) == "stopped\n"


def test_forked_workers_can_use_it():
    python("""
        import multiprocessing, numpy, tomograph
        numpy.save("large.npy", numpy.ones(1 << 23, "float32"))
        def mean(path):
            return tomograph.open(path).weight_statistics()["weights"][0]["mean"]
        assert mean("large.npy") == 1
        with multiprocessing.get_context("fork").Pool(2) as pool:
            assert pool.map(mean, ["large.npy"] * 2) == [1, 1]""")


def test_a_file_that_shrinks_reads_as_zeros_only_in_its_own_mappings(net):
    program = """if True:
        import mmap, os, tomograph
        values = max(tomograph.open("net.tflite").weights, key=lambda weight: weight.bytes).numpy()
        other = mmap.mmap(os.open("net.tflite", os.O_RDONLY), 0, prot=mmap.PROT_READ)
        os.truncate("net.tflite", 0)
        print(values.any(), flush=True)
        print(other[0])"""
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert (done.stdout, done.returncode) == ("False\n", -signal.SIGBUS)


def test_the_stubs_match_the_binding():
    package = Path(tomograph.__file__).parent
    stubs = {}
    exec((package / "_core.pyi").read_text(), stubs)
    assert (package / "py.typed").exists()

    def public(holder):
        return {name for name in vars(holder) if name[0] != "_"}

    assert public(tomograph._core) - {"version"} <= set(stubs)
    for name in ("Model", "Table", "Editing", "Call"):
        assert public(getattr(tomograph._core, name)) == public(stubs[name])
