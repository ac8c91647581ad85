"""Follows a page of the manual as its reader would: writes its files, and applies its diffs."""

import re

BLOCK = re.compile(r"^```(\w+) (\S+)\n(.*?)^```", re.M | re.S)
"""A block that names its file."""


def steps(page):
    """The text of each numbered section."""
    return re.split(r"^## \d+\. ", page.read_text("utf-8"), flags=re.M)[1:]


def follow(step, folder):
    for language, name, text in BLOCK.findall(step):
        path = folder / name
        assert f"`{name}`" in step, "a reader cannot see the name after the backticks"
        path.write_text(
            patched(path.read_text("utf-8"), text) if language == "diff" else text, "utf-8"
        )


def patched(source, diff):
    for hunk in diff.split("@@\n"):
        lines = hunk.splitlines()
        old, new = ("".join(f"{it[1:]}\n" for it in lines if it[:1] != sign) for sign in "+-")
        assert source.count(old) == 1, old
        source = source.replace(old, new)
    return source
