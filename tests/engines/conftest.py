"""The browser build in Firefox and WebKitGTK, on a virtual screen. `.ci/engines` runs these."""

import contextlib
import os
import shutil
import signal
import subprocess
from pathlib import Path

import pytest

from tests.browser.hosting import serving
from tests.engines.remote_tab import RemoteTab, eventually

FIREFOX_PREFERENCES = """
user_pref("app.update.enabled", false);
user_pref("browser.aboutwelcome.enabled", false);
user_pref("browser.preonboarding.enabled", false);
user_pref("browser.shell.checkDefaultBrowser", false);
user_pref("datareporting.policy.dataSubmissionEnabled", false);
user_pref("network.captive-portal-service.enabled", false);
user_pref("network.connectivity-service.enabled", false);
user_pref("network.manage-offline-status", false);
user_pref("termsofuse.bypassNotification", true);
user_pref("toolkit.telemetry.enabled", false);
"""


@contextlib.contextmanager
def running(*command, **options):
    """Run a program, and end it with all its children afterwards."""
    options = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL} | options
    with subprocess.Popen(command, start_new_session=True, **options) as process:
        try:
            yield process
        finally:
            os.killpg(process.pid, signal.SIGKILL)


@pytest.fixture
def desktop(tmp_path, monkeypatch):
    """A screen with a window manager, a sound server and an empty home folder."""
    for name in ("HOME", "XDG_RUNTIME_DIR"):
        (tmp_path / name).mkdir(mode=0o700)
        monkeypatch.setenv(name, str(tmp_path / name))
    monkeypatch.setenv("PULSE_SERVER", "tcp:127.0.0.1")
    monkeypatch.setenv("WEBKIT_DISABLE_COMPOSITING_MODE", "1")  # There is no graphics card.
    screen = "Xvfb", "-displayfd", "1", "-screen", "0", "900x640x24"
    modules = "-Lmodule-null-sink", "-Lmodule-native-protocol-tcp listen=127.0.0.1 auth-anonymous=1"
    with running(*screen, stdout=subprocess.PIPE) as xvfb:
        monkeypatch.setenv("DISPLAY", f":{int(xvfb.stdout.readline())}")
        with running("openbox"), running("pulseaudio", "-n", "--exit-idle-time=-1", *modules):
            eventually(lambda: subprocess.run(["pactl", "info"], capture_output=True).stdout)
            yield


@pytest.fixture
def server(tmp_path):
    shutil.copytree(os.environ["TRICADE_SITE"], tmp_path / "site")
    with serving(tmp_path / "site") as started:
        yield started


@pytest.fixture(params=["firefox", "webkit"])
def open_tab(request, desktop, server, tmp_path):
    """A function that starts the browser, with a new profile, and waits for the arcade."""
    with contextlib.ExitStack() as stack:
        tab = stack.enter_context(contextlib.closing(RemoteTab()))
        for page in (tmp_path / "site/index.html", tmp_path / "site/studio/index.html"):
            text = page.read_text("utf-8")
            page.write_text(text.replace("</body>", f"{tab.agent}</body>"), "utf-8")

        def start(address=f"{server.address}/", until=None):
            stack.enter_context(running(*browser_command(request.param, tmp_path), address))
            tab.wait_for(until) if until else tab.started()
            return tab

        yield start
        assert tab.faults == []


def browser_command(engine, folder):
    if engine == "webkit":
        return max(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")), "--geometry=880x600"
    (folder / "profile").mkdir()
    (folder / "profile/user.js").write_text(FIREFOX_PREFERENCES)
    return "firefox-esr", "--no-remote", "--profile", folder / "profile"
