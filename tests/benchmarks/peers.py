"""Opens a model in Netron or Model Explorer in headless Chromium, and prints what that cost as JSON.

Run it with a Python that has peers.txt installed. The viewers' update checks and telemetry are off, and the browser
reaches nothing but the viewer's own server.
"""

import argparse
import json
import re
import shutil
import socket
import subprocess
import sys
import time
from datetime import datetime
from urllib.parse import quote

import psutil
from playwright.sync_api import Error, sync_playwright

HOST = "127.0.0.1"
SERVERS = {
    "netron": "import netron; netron.start(model, (host, port), browse=False); netron.wait()",
    "model-explorer": "from model_explorer import server; server._check_new_version = lambda *_: {'version': ''}; "
    "server.start(host, port, no_open_in_browser=True, skip_health_check=True)",
}
DRAWN = {"netron": "body.default .node", "model-explorer": "webgl-renderer canvas"}


def serve(viewer, model):
    with socket.create_server((HOST, 0)) as free:
        port = free.getsockname()[1]
    script = f"import sys; model, host, port = sys.argv[1], sys.argv[2], int(sys.argv[3]); {SERVERS[viewer]}"
    server = subprocess.Popen([sys.executable, "-c", script, model, HOST, str(port)], stdout=subprocess.DEVNULL,
                              stderr=subprocess.DEVNULL)
    while server.poll() is None:
        with socket.socket() as probe:
            if probe.connect_ex((HOST, port)) == 0:
                return server, f"http://{HOST}:{port}/"
        time.sleep(0.1)
    raise RuntimeError(f"The server of {viewer} did not start.")


def quiet_netron(route):
    """A Netron of version 0.0.0 and of today sends no telemetry and asks for no update."""
    page = route.fetch().text()
    page = re.sub(r'(name="version" content=")[^"]*', r"\g<1>0.0.0", page)
    page = re.sub(r'(name="date" content=")[^"]*', rf"\g<1>{datetime.now():%Y-%m-%d %H:%M:%S}", page)
    route.fulfill(body=page, content_type="text/html")


def usage():
    """CPU seconds and MiB of the server and the browser together. Shared pages count once."""
    cpu = memory = 0
    for process in psutil.Process().children(recursive=True):
        try:
            if process.name() != "node":  # The driver of the browser.
                cpu += sum(process.cpu_times()[:2])
                memory += process.memory_full_info().pss / 2**20
        except psutil.Error:
            continue
    return cpu, memory


def is_drawn(page, viewer):
    try:
        page.wait_for_selector(DRAWN[viewer], state="attached", timeout=500)
    except Error:
        return False
    return True


def measure(page, viewer, address, options):
    if viewer == "netron":
        page.context.add_cookies([{"name": "consent", "value": "1", "url": address}])
        page.route(address, quiet_netron)
    else:
        address += "?data=" + quote(json.dumps({"models": [{"url": options.model}]}))
    before, peak = usage()
    start = time.perf_counter()
    page.goto(address, wait_until="commit")
    drawn = False
    while not drawn and time.perf_counter() - start < options.limit:
        drawn = is_drawn(page, viewer)
        wall = time.perf_counter() - start
        cpu, memory = usage()
        peak = max(peak, memory)
    if drawn and options.picture:
        page.screenshot(path=options.picture)
    return {"drawn": drawn, "wall": wall, "cpu": cpu - before, "mebibytes": peak}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("viewer", choices=SERVERS)
    parser.add_argument("model")
    parser.add_argument("--limit", type=float, default=60, help="seconds to wait for the graph")
    parser.add_argument("--picture", help="saves what was drawn as a PNG")
    options = parser.parse_args()
    server, address = serve(options.viewer, options.model)
    try:
        with sync_playwright() as playwright:
            flags = [f"--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE {HOST}", "--no-proxy-server"]
            browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=flags)
            page = browser.new_page(viewport={"width": 1600, "height": 1000})
            print(json.dumps(measure(page, options.viewer, address, options)), flush=True)
    finally:
        server.kill()


if __name__ == "__main__":
    main()
