"""A contest's results as web pages. They have no script and fetch nothing, so work anywhere."""

import functools
import shlex
from collections import defaultdict
from collections.abc import Container, Iterator, Mapping, Sequence
from pathlib import Path
from urllib.parse import quote

import jinja2

from tricade.contest import exports
from tricade.contest.config import ContestConfig
from tricade.contest.ranking import EntryGame, EntryStanding
from tricade.contest.workspace import EntryError, GameReport

MAX_LOGS_SHOWN = 20
TEMPLATES = jinja2.Environment(
    loader=jinja2.FileSystemLoader(Path(__file__).parent / "templates"),
    autoescape=True,
    undefined=jinja2.StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)


def page_of(standing: EntryStanding) -> str:
    return f"entries/entry-{standing.entry.slug}.html"


def render(
    standings: Sequence[EntryStanding],
    wanted: Container[str],
    build: Path | None,
    config: ContestConfig,
    **variables: object,
) -> Iterator[tuple[str, bytes]]:
    """Yield the path and contents of the index, and of the pages of the entries that are wanted.

    Given a browser build, each game links to that.
    """

    def link(report: GameReport) -> str:
        path = f"../{exports.replay_path(report)}"
        return f"../{quote(build.name)}/index.html#replay={path}" if build else path

    ranking = [standing for standing in standings if not standing.entry.is_rival]
    players = [standing for standing in ranking if not standing.refusal]
    opponents = standings[len(ranking) :] or players
    by_score = sorted((game for it in opponents for game in it.played), key=lambda game: game.score)
    best = {game.report.pairing.seed: game for game in by_score if not game.entry.error}
    ends = [end for each in players for end in each.interval or (each.figure,)]
    variables |= {
        "config": config,
        "ranking": ranking,
        "players": players,
        "opponents": opponents,
        "is_solo": ranking[0].is_solo,
        "scale": max([1, *ends]),
        "page_of": page_of,
        "link": link,
        "commands": functools.partial(_commands, config),
        "has_build": build is not None,
    }
    yield "index.html", TEMPLATES.get_template("index.html").render(variables).encode()
    for me in (standing for standing in ranking if standing.entry.slug in wanted):
        own = {"me": me, "errors": _errors(me), "logs": _logs(me), "by_rival": _by_rival(me)}
        own["losses"] = list(_losses(me, best))
        yield page_of(me), TEMPLATES.get_template("entry.html").render(variables | own).encode()


def _losses(me: EntryStanding, best: Mapping[int, EntryGame]) -> Iterator[tuple[EntryGame, str]]:
    """Yield each lost game with its cause. Alone, a game is also lost to a seed's `best` score."""
    for game in me.played:
        leader = best.get(game.report.pairing.seed)
        if game.entry.cause:
            yield game, game.entry.cause
        elif me.is_solo and leader and leader.score > game.score:
            (name,) = leader.report.json_line["players"]
            yield game, f"It scored {game.score:,}, and {name} scored {leader.score:,}."


def _commands(config: ContestConfig, me: EntryStanding, game: EntryGame) -> Iterator[str]:
    """Yield the command that shows a game again and, if it needs no classmate, that plays it."""
    report, own_game = game.report, f"./{config.game}" if config.game_files else ""
    if report.has_replay:
        words = ["replay", exports.replay_path(report), *(["--game", own_game] if own_game else [])]
        yield f"tricade {shlex.join(words)}"
    if config.against or me.is_solo:
        players = list(report.json_line["players"])
        players[game.seat] = me.entry.own_name or "YOUR_BOT"
        words = ["sim", own_game or config.game, *config.flags, f"--seed={report.pairing.seed}"]
        yield f"tricade {shlex.join([*words, *(f'--player={name}' for name in players)])}"


def _errors(standing: EntryStanding) -> list[tuple[EntryError, list[EntryGame]]]:
    """List each different error with the games that it ended, the commonest first."""
    kinds: dict[EntryError, list[EntryGame]] = defaultdict(list)
    for game in standing.played:
        if game.entry.error:
            kinds[game.entry.error].append(game)
    return sorted(kinds.items(), key=lambda kind: -len(kind[1]))


def _logs(standing: EntryStanding) -> list[EntryGame]:
    """List the games whose logs are shown: forfeits first, and no log twice."""
    by_log: dict[str, EntryGame] = {}
    for game in [*standing.forfeited, *standing.played]:
        if game.entry.log:
            by_log.setdefault(game.entry.log, game)
    return list(by_log.values())[:MAX_LOGS_SHOWN]


def _by_rival(standing: EntryStanding) -> dict[str, list[tuple[EntryGame, EntryGame]]]:
    """Group an entry's games by the rival's slug, each as seen from the two entries' seats."""
    games = defaultdict(list)
    for game in standing.played if not standing.is_solo else ():
        theirs = EntryGame(game.report, 1 - game.seat)
        games[theirs.entry.slug].append((game, theirs))
    return games
