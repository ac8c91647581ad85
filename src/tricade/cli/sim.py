"""Let bots play without a window: one game, many, or a tournament."""

import argparse
import contextlib
import dataclasses
import functools
import itertools
import json
import os
import re
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import TextIO

from tricade.cli import INTERRUPTED, match_arguments, progress
from tricade.core.errors import BadInput
from tricade.core.text import escaped
from tricade.isolation.limits import BotLimits, in_range, time_limits
from tricade.session.lineup import short_names
from tricade.session.seats import last_lines
from tricade.storage import files, replays
from tricade.tournament.fixtures import DEFAULT_MAX_TICKS, Fixture, fixtures
from tricade.tournament.parallel import MAX_JOBS, parallel_map
from tricade.tournament.referee import Referee
from tricade.tournament.result import Result
from tricade.tournament.text_table import table

MAX_NAME_LENGTH = 150
NOT_IN_FILE_NAMES = re.compile(r"\.py\b|\W", re.ASCII | re.IGNORECASE)
STDOUT, STDERR = 1, 2


def add_arguments(parser: argparse.ArgumentParser) -> None:
    match_arguments.add(parser)
    match_arguments.add_inline(parser)
    parser.set_defaults(seed=0)
    parser.epilog = "`best` sits where no player is named. With no --seed, the first seed is 0."
    add = parser.add_argument
    add("--games", type=int, default=1, metavar="N", help="play N seeds; game k has seed + k")
    add("--tournament", action="store_true", help="every pairing plays each seed from every seat")
    limit = f"after N ticks, the highest score wins (default {DEFAULT_MAX_TICKS:,})"
    add("--max-ticks", type=int, default=DEFAULT_MAX_TICKS, metavar="N", help=limit)
    add("--jobs", type=int, default=1, metavar="N", help="use N processes, for the same results")
    add("--move-ms", type=int, metavar="N", help="a bot that keeps taking longer forfeits")
    add("--record", type=Path, metavar="DIR", help="write each game's replay into this folder")
    add("--json", action="store_true", help="print one line for each game, in place of the table")


def run(args: argparse.Namespace) -> int:
    match_arguments.refuse_bot_as_game(args.game, "sim")
    if args.inline and args.move_ms is not None:
        raise BadInput("--move-ms cannot stop a bot that runs --inline")
    limits = BotLimits(inline=args.inline) if args.move_ms is None else time_limits(args.move_ms)
    limits = dataclasses.replace(limits, keeps_prints=bool(args.record))
    jobs = in_range("--jobs", args.jobs, 1, MAX_JOBS)
    with _prints_diverted() as out:
        first = match_arguments.new_match(args)
        challenge, named = match_arguments.challenge(first.spec, args), args.player
        if challenge:
            named = [*(named or ["best"]), *challenge.rivals]
        planned = fixtures(first, named, args.games, args.max_ticks, every_seat=args.tournament)
        challenge_id = challenge.id if challenge else ""
        planned = [each._replace(challenge=challenge_id, limits=limits) for each in planned]
        work = functools.partial(_play, folder=_make_folder(args.record) if args.record else None)
        label = "" if args.json and out.isatty() else "Playing"
        tracebacks: set[str] = set()
        with progress.ProgressBar(parallel_map(work, planned, jobs), len(planned), label) as bar:
            results = _print_forfeits(bar, tracebacks)
            if args.json:
                more = ["players"] * args.tournament + ["stars"] * bool(challenge)
                for result in results:
                    print(json.dumps(result.json_line(*more), default=str), file=out, flush=True)
            elif earliest := next(results, None):
                standings = table(itertools.chain([earliest], results))
        if bar.done and not args.json:
            assert earliest
            stopped = f", stopped after {bar.done:,}" if bar.is_interrupted else ""
            print(_title(earliest, args.games, len(planned)) + stopped, file=out)
            print(standings, file=out)
            if len(planned) == 1 and not earliest.failures:
                for name, cause in zip(earliest.players, earliest.causes, strict=True):
                    if cause:
                        print(escaped(f"{name} lost. {cause}"), file=out)
    return INTERRUPTED if bar.is_interrupted else 1 if tracebacks else 0


def _print_forfeits(results: Iterable[Result], seen: set[str]) -> Iterator[Result]:
    """Pass results on and print their forfeits. A traceback in `seen` shows only its end."""
    for result in results:
        for failure in result.failures:
            trace = failure.traceback
            if trace in seen:
                trace = "".join(f"{line}\n" for line in last_lines(trace))
            seen.add(failure.traceback)
            print(trace + failure.summary, file=sys.stderr)
        yield result


def _play(fixture: Fixture, folder: Path | None) -> Result:
    referee = Referee(fixture)
    result = referee.play()
    if folder:
        with files.errors_as_bad_input(folder):
            try:
                _save_replay(referee.recording(), folder, result)
            except BadInput as problem:
                print(f"tricade: seed {result.seed} is not recorded: {problem}", file=sys.stderr)
    return result


def _make_folder(folder: Path) -> Path:
    with files.errors_as_bad_input(folder):
        try:
            folder.mkdir(parents=True, exist_ok=True)
        except FileExistsError:
            raise BadInput(f"{folder}: --record takes a folder, and this is a file") from None
    return folder.absolute()


def _save_replay(data: bytes, folder: Path, result: Result) -> None:
    """Write a replay under a name that says what it is, and never over another."""
    words = [result.game, result.mode, f"seed{result.seed}", *short_names(result.players)]
    stem = "-".join(NOT_IN_FILE_NAMES.sub("", word.replace("/", "_")) for word in words)
    for number in itertools.count(1):
        ending = f"-{number}" if number > 1 else ""
        path = folder / f"{stem[:MAX_NAME_LENGTH]}{ending}{replays.SUFFIX}"
        try:
            path.touch(exist_ok=False)  # Claim the name, which another job may want too.
        except FileExistsError:
            if path.is_file() and path.read_bytes() == data:
                return
            continue
        try:
            files.write_atomically(path, data)
        except BaseException:
            path.unlink()
            raise
        return


def _title(first: Result, seeds: int, games: int) -> str:
    what = f"{first.game} {first.mode}"
    if games == 1:
        length = f"{first.ticks:,} ticks ({first.seconds:,.1f} s)"
        stars = "" if first.stars is None else f"; stars: {first.stars}"
        return f"{what}, seed {first.seed}: {length}, ended by: {first.reason}{stars}"
    last = first.seed + seeds - 1
    which = f"seeds {first.seed} to {last}" if seeds > 1 else f"seed {first.seed}"
    return f"{what}, {which}: {games:,} games"


@contextlib.contextmanager
def _prints_diverted() -> Iterator[TextIO]:
    """Send all that a user's code prints to standard error, and yield the true standard output."""
    stdout = sys.stdout
    stdout.flush()
    with (
        os.fdopen(os.dup(STDOUT), "w", encoding=stdout.encoding, errors=stdout.errors) as saved,
        contextlib.redirect_stdout(sys.stderr),
    ):
        os.dup2(STDERR, STDOUT)  # For the jobs' processes, and for libraries written in C.
        try:
            yield saved if stdout is sys.__stdout__ else stdout
        finally:
            stdout.flush()
            os.dup2(saved.fileno(), STDOUT)
