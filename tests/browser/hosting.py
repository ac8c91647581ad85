"""A plain file server on loopback, and Chromium."""

import contextlib
import functools
import http.server
import os
import shutil
import threading

from playwright.sync_api import sync_playwright

QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]


class Files(http.server.SimpleHTTPRequestHandler):
    def do_GET(self):
        self.server.asked.append(self.path)
        if any(part in self.path for part in self.server.broken):
            self.send_error(503)
        else:
            with contextlib.suppress(ConnectionError):
                super().do_GET()

    def end_headers(self):
        self.send_header("Cache-Control", "no-store")
        super().end_headers()

    def log_message(self, *_):
        pass


class Server(http.server.ThreadingHTTPServer):
    request_queue_size = 128


@contextlib.contextmanager
def serving(folder):
    """Serve a folder. `asked` lists each path, and one that holds a text in `broken` fails."""
    with Server(("127.0.0.1", 0), functools.partial(Files, directory=folder)) as server:
        server.asked, server.broken = [], []
        server.address = f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, args=[0.05], daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()


def launch(browser_type, *flags):
    path = os.environ.get("CHROMIUM") or shutil.which("chromium")
    assert path, "install chromium, or set CHROMIUM to its path"
    return browser_type.launch(executable_path=path, args=[*QUIET, "--disable-gpu", *flags])


@contextlib.contextmanager
def chromium():
    with sync_playwright() as playwright:
        yield launch(playwright.chromium)
