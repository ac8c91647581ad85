"""The pages for the projector. They have no script and fetch nothing, so they work anywhere."""

import functools
from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote

import jinja2

from tricade.contest import exports
from tricade.contest.ranking import EntryGame, EntryStanding
from tricade.contest.workspace import EntryError, GameReport

LOGS_SHOWN = 20


class ContestHeading(NamedTuple):
    title: str
    rules: str
    played: int
    planned: int
    is_running: bool


@functools.cache
def _templates() -> jinja2.Environment:
    loader = jinja2.FileSystemLoader(Path(__file__).parent / "templates")
    return jinja2.Environment(
        loader=loader,
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )


def page_of(standing: EntryStanding) -> str:
    return f"entries/entry-{standing.entry.slug}.html"


def pages(
    heading: ContestHeading, ranking: Sequence[EntryStanding], build: Path | None
) -> Iterator[tuple[str, bytes]]:
    """Each with its path. With a browser build beside them, each game links to that."""

    def link(report: GameReport) -> str:
        path = f"../{exports.replay_path(report)}"
        return f"../{quote(build.name)}/index.html#replay={path}" if build else path

    players = [standing for standing in ranking if not standing.refusal]
    is_solo = ranking[0].is_solo
    ends = [end for each in players for end in each.interval or (each.figure,)]
    shared = {
        "heading": heading,
        "ranking": ranking,
        "players": players,
        "is_solo": is_solo,
        "scale": max([1, *ends]),
        "page_of": page_of,
        "link": link,
        "has_build": build is not None,
    }
    yield "index.html", _templates().get_template("index.html").render(shared).encode()
    for standing in ranking:
        own = {"me": standing, "faults": _faults(standing), "logs": _logs(standing)}
        page = _templates().get_template("entry.html").render(shared | own, met=_met(standing))
        yield page_of(standing), page.encode()


def _faults(standing: EntryStanding) -> list[tuple[EntryError, list[EntryGame]]]:
    """Each kind once, the commonest first."""
    kinds: dict[EntryError, list[EntryGame]] = defaultdict(list)
    for game in standing.played:
        if game.part.fault:
            kinds[game.part.fault].append(game)
    return sorted(kinds.items(), key=lambda kind: -len(kind[1]))


def _logs(standing: EntryStanding) -> list[EntryGame]:
    """Forfeits come first, and no log twice."""
    unlike: dict[str, EntryGame] = {}
    for game in [*standing.forfeited, *standing.played]:
        if game.part.log:
            unlike.setdefault(game.part.log, game)
    return list(unlike.values())[:LOGS_SHOWN]


def _met(standing: EntryStanding) -> dict[str, list[tuple[EntryGame, EntryGame]]]:
    """By the rival's slug: each game, as each of the two played it."""
    met = defaultdict(list)
    for game in standing.played if not standing.is_solo else ():
        theirs = EntryGame(game.report, 1 - game.seat)
        met[theirs.part.slug].append((game, theirs))
    return met
