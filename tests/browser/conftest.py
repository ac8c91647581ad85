"""The browser build in Chromium. `.ci/browser` runs these; the usual test command does not."""

import os
from pathlib import Path

import pytest

from tests.browser.hosting import chromium, serving
from tests.browser.tab import FEW_FRAMES, SMALL, Tab
from tricade.web.building import site as building


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    if built := os.environ.get("TRICADE_SITE"):
        return Path(built)
    building.write(folder := tmp_path_factory.mktemp("built") / "site")
    return folder


@pytest.fixture(scope="session")
def browser():
    with chromium() as launched:
        yield launched


@pytest.fixture
def server(site, tmp_path):
    """A file server that has the build under a sub-path."""
    (tmp_path / "www/games").mkdir(parents=True)
    (tmp_path / "www/games/our arcade").symlink_to(site)
    with serving(tmp_path / "www") as running:
        running.site = f"{running.address}/games/our%20arcade/"
        yield running


@pytest.fixture
def open_tab(browser, server):
    """A function that opens tabs in one profile. None may log an error, or ask another host."""
    tabs, asked, contexts = [], [], []

    def new_tab(device=SMALL, address=None, script="", offline_copy=False, wait=True):
        if not contexts:
            contexts.append(context := browser.new_context(**device))
            context.on("request", lambda request: asked.append(request.url))
            context.add_init_script(FEW_FRAMES)
            no_worker = "delete Navigator.prototype.serviceWorker;"  # As on an insecure address.
            context.add_init_script(script if offline_copy else no_worker + script)
        tabs.append(Tab(contexts[0], address or server.site, wait))
        return tabs[-1]

    yield new_tab
    for context in contexts:
        context.close()
    faults = [fault for tab in tabs for fault in tab.faults]
    assert not faults, "\n".join(faults)
    assert [url for url in asked if "//127.0.0.1:" not in url] == []
