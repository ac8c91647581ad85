"""The Studio's Python, with a page that only keeps what it is told to show."""

import json

import pytest

from tricade.web.building.studio import content
from tricade.web.studio.studio_app import StudioApp

KINDS, LESSONS = content()["KINDS"], content()["LESSONS"]


class Studio:
    def __init__(self, folder):
        self.shown, self.folder = {}, folder
        folder.mkdir()
        self.app = StudioApp(self, str(folder))
        self.send("size", 680, 360, 1)

    def run_calls(self, calls):
        self.shown |= {name: details for name, *details in json.loads(calls)}

    def make_text(self, number, line):
        return 10

    def measure_text(self, text, weight, pixels):
        return len(text) * pixels // 2

    def use_picture(self, number, path):
        return 32, 32

    def send(self, *event):
        is_busy = self.app.frame(0, json.dumps([event]))[1]
        while is_busy or (self.app.viewer and self.app.viewer.is_seeking):
            is_busy = self.app.frame(0, "[]")[1]

    def wait(self, seconds):
        for _ in range(round(10 * seconds)):
            self.app.frame(0.1, "[]")

    def run(self, code, kind="snake", **more):
        usual = {"rival": "easy", "file": "game.py" if kind == "game" else "bot.py"}
        self.send("run", usual | {"kind": kind, "code": code, **more})
        return self.banner

    @property
    def banner(self):
        return self.shown["showBanner"][0]

    @property
    def position(self):
        return self.shown["showTimeline"][0]

    @property
    def state(self):
        variables, game = self.shown["showState"]
        return variables | game

    @property
    def cards(self):
        return self.shown["showMarks"][0]

    @property
    def has_passed(self):
        (card,) = self.cards
        return card["is_passed"]


@pytest.fixture
def studio(tmp_path):
    return Studio(tmp_path / "project")
