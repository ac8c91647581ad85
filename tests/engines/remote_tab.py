"""Drives the page in any browser: a script in the page answers questions, and xdotool presses.

WebDriver is not used, because what it runs counts as a player's press, and that is under test.
"""

import contextlib
import http.server
import json
import queue
import subprocess
import threading
import time

from tests.browser.page_driver import PageDriver

X_NAMES = {"Enter": "Return", "Space": "space", "Control+s": "ctrl+s"}
AGENT = """
<script type="module">
globalThis.faults = [];
addEventListener("error", (event) => faults.push(event.message));
addEventListener("unhandledrejection", (event) => faults.push(String(event.reason)));
addEventListener("pointermove", (event) => {
  globalThis.pointer = [event.clientX, event.clientY];
}, true);
const page = Math.random();
let answer = {};
while (true) {
  const body = JSON.stringify({page, ...answer});
  const script = await (await fetch("ADDRESS", {method: "POST", body})).text();
  try {
    answer = script ? {value: (await (0, eval)(script)) ?? null} : {};
  } catch (error) {
    answer = {error: String(error)};
  }
}
</script>
"""


class AgentHandler(http.server.BaseHTTPRequestHandler):
    """Takes the page's last answer, and replies with the next script to run."""

    def do_POST(self):
        said, script = json.loads(self.rfile.read(int(self.headers["Content-Length"]))), ""
        if said["page"] not in self.server.pages:
            self.server.pages.append(said["page"])
        if said.keys() & {"value", "error"}:
            self.server.answers.put(said)
        with contextlib.suppress(queue.Empty):
            script = self.server.scripts.get(timeout=0.2)
        with contextlib.suppress(ConnectionError):
            self.send_response(200)
            self.send_header("Access-Control-Allow-Origin", "*")
            self.end_headers()
            self.wfile.write(script.encode())

    def log_message(self, *_):
        pass


class RemoteTab(PageDriver):
    def __init__(self):
        self._server = server = http.server.ThreadingHTTPServer(("127.0.0.1", 0), AgentHandler)
        server.scripts, server.answers, server.pages = queue.Queue(), queue.Queue(), []
        threading.Thread(target=server.serve_forever, args=[0.05], daemon=True).start()
        self.agent = AGENT.replace("ADDRESS", f"http://127.0.0.1:{server.server_port}/")
        """The markup that the page must have, to be driven."""
        self._corner = None

    def close(self):
        self._server.shutdown()
        self._server.server_close()

    @property
    def faults(self):
        return self.evaluate("faults")

    def evaluate(self, script):
        self._server.scripts.put(script)
        answer = self._server.answers.get(timeout=90)
        assert "error" not in answer, answer["error"]
        return answer["value"]

    def reload(self):
        count = len(self._server.pages)
        self.key("F5")
        eventually(lambda: len(self._server.pages) > count)
        time.sleep(0.5)  # The old page's last request must not take a script.
        self.started()

    def frames(self, count=1):
        for _ in range(count + 1):
            self.evaluate("new Promise(requestAnimationFrame)")

    def key(self, name):
        xdotool("key", X_NAMES.get(name, name.removeprefix("Arrow")))
        time.sleep(0.2)

    def click_at(self, x, y):
        left, top = self._corner or self._find_corner()
        xdotool("mousemove", round(left + x), round(top + y), "sleep", 0.1, "click", 1)
        time.sleep(0.2)

    def _find_corner(self):
        """Find where the page begins on the screen, by what it makes of a known pointer."""
        xdotool("mousemove", 301, 301, "sleep", 0.3, "mousemove", 300, 300, "sleep", 0.5)
        self.frames()
        x, y = self.evaluate("pointer")
        self._corner = 300 - x, 300 - y
        return self._corner


def xdotool(*words):
    command = ["xdotool", *map(str, words)]
    return subprocess.run(command, capture_output=True, text=True, timeout=30).stdout.strip()


def eventually(condition, seconds=60):
    deadline = time.monotonic() + seconds
    while not (found := condition()):
        assert time.monotonic() < deadline, "it never came true"
        time.sleep(0.2)
    return found
