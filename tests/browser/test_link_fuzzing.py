"""Damaged and odd links to Studio projects either open or are refused, in little memory."""

import base64
import gzip
import json
import os
import random

from tests.browser.hosting import launch
from tests.browser.studio_tab import StudioTab

CASES = 20_000 if "TRICADE_LONG" in os.environ else 400
MEMORY_CAP = "--js-flags=--max-old-space-size=128"
PROJECT = {"name": "A", "kind": "game", "lesson": 0, "code": "# A", "files": [["a.png", "AAAA"]]}
ODD = [
    None,
    True,
    -1,
    1,
    7,
    1.5,
    1e308,
    "",
    " ",
    "snake",
    "__proto__",
    "length",
    "\ud800",
    "../a.png",
]
ODD += ["<b>" * 999, [], {}, [[]], {"length": 1}, {"toString": 0}, [["a.png", 5]], [["a.py", ""]]]
READ = """async (links) => {
  const main = document.querySelector("link[href$='/main.js']").href;
  const { projectIn } = await import(new URL("sharing.js", main));
  const { Refusal } = await import(new URL("dom.js", main));
  const told = (error) => (error instanceof Refusal ? error.message : Promise.reject(error));
  const answers = [];
  for (const link of links) answers.push(await projectIn(link).then(() => "opened", told));
  return answers;
}"""
CUT_SHORT = "This link is cut short or damaged. Ask for it again, and copy all of it."
TOO_LARGE = "This link is too large to open. Ask for the project as a download."


def link_of(text):
    return f"#code={base64.urlsafe_b64encode(gzip.compress(text.encode())).decode().rstrip('=')}z"


def mutated(rng):
    """Return a link with odd values in its project, or with damage to its text or its letters."""
    changes = {key: rng.choice(ODD) for key in rng.sample([*PROJECT, "changed"], rng.randrange(3))}
    text = json.dumps(PROJECT | changes)
    link = link_of(damaged(text, rng) if rng.random() < 0.25 else text)
    return f"#code={damaged(link[6:], rng)}" if rng.random() < 0.25 else link


def damaged(text, rng):
    start = rng.randrange(len(text))
    return (
        text[:start] + rng.choice(["", "A", "%", '"', "[", "é"]) + text[start + rng.randrange(9) :]
    )


def test_any_link_opens_or_is_refused(browser, server):
    rng = random.Random(1)
    links = [mutated(rng) for _ in range(CASES)]
    many_files = json.dumps(PROJECT | {"files": [["a.png", ""]] * 200_000})
    bombs = ["0" * 100_000_000, "[" * 4_000_000, "[" + "{}," * 1_300_000 + "0]", many_files]
    with launch(browser.browser_type, MEMORY_CAP) as capped:
        tab = StudioTab(capped.new_context(service_workers="block"), f"{server.site}studio/")
        answers = tab.page.evaluate(READ, links)
        assert set(answers) == {"opened", CUT_SHORT}
        assert tab.page.evaluate(READ, list(map(link_of, bombs))) == [TOO_LARGE, *[CUT_SHORT] * 3]

        opened = [link for link, answer in zip(links, answers, strict=True) if answer == "opened"]
        for link in list(dict.fromkeys(opened))[: CASES // 100]:
            before = tab.page.evaluate("studio.saver.project.id")
            tab.page.evaluate("(link) => { location.hash = link }", link)
            tab.page.wait_for_function("(id) => studio.saver.project.id !== id", arg=before)
            tab.sees("#saved", "Saved")
    assert tab.faults == []
