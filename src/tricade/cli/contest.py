"""Let a folder of bots play each other, and write the standings as pages and a spreadsheet."""

import argparse
import os
import sys
from contextlib import closing
from pathlib import Path

import msgspec

from tricade.cli import INTERRUPTED, match_arguments, shell
from tricade.cli.progress import ProgressBar
from tricade.contest import entries, exports
from tricade.contest.config import ContestConfig, entry_limits, first_match, schedule
from tricade.contest.executors import LocalExecutor, RayExecutor
from tricade.contest.journal import ContestJournal, browser_build
from tricade.contest.runner import ContestRunner
from tricade.core.errors import BadInput
from tricade.core.match import Match
from tricade.core.text import escaped
from tricade.isolation.limits import in_range
from tricade.session import catalog
from tricade.tournament.fixtures import checked_seeds
from tricade.tournament.parallel import MAX_JOBS

MEMORY_MB = 1024
WEB_FOLDER = "play"
STOPPED = "Stopped. The same command goes on from here."


def add_arguments(parser: argparse.ArgumentParser) -> None:
    match_arguments.add_rules(parser)
    parser.set_defaults(seed=0)
    parser.epilog = "Entries run with all your rights: the limits stop mistakes, and not malice."
    add = parser.add_argument
    add("folder", type=Path, metavar="FOLDER", help="each file or folder in it is an entry")
    add("--out", type=Path, required=True, metavar="DIR", help="for the results")
    add("--games", type=int, metavar="N", help="each pair plays N seeds, from both seats")
    add("--move-ms", type=int, metavar="N", help="for each move, with a bank of a second a game")
    add("--memory-mb", type=int, default=MEMORY_MB, metavar="N", help=f"default {MEMORY_MB}")
    add("--max-ticks", type=int, metavar="N", help="then the higher score wins")
    add("--jobs", type=int, metavar="N", help="games at a time; by default, one for each core")
    add("--ray", metavar="ADDRESS", help="play on a Ray cluster, for the same results")
    add("--web", action="store_true", help="add the browser build, so that each game is a link")


def run(args: argparse.Namespace) -> int:
    try:
        return _run_contest(args)
    except OSError as error:
        if error.filename is None:
            raise
        raise BadInput(f"{error.filename2 or error.filename}: {error.strerror}") from None


def _run_contest(args: argparse.Namespace) -> int:
    options = match_arguments.options(args)
    first, rules_text = first_match(args.game, args.mode, options, args.levels, args.seed)
    config = _config(first, rules_text, args)
    jobs = min(_cores(), MAX_JOBS) if args.jobs is None else args.jobs
    in_range("--jobs", jobs, 1, MAX_JOBS)
    entered = entries.gather(args.folder, args.out)
    schedule(config, [entry.slug for entry in entered])  # This refuses too many games at once.
    # The executor comes first, so that nothing is written if a cluster cannot be reached.
    executor = RayExecutor(args.ray, args.jobs) if args.ray else LocalExecutor(jobs)
    with closing(executor), closing(ContestJournal(args.out, config, entered, first)) as journal:
        contest = ContestRunner(config, entered, journal, executor)
        if args.web:
            from tricade.web.building import site

            build = browser_build(args.out) or args.out / WEB_FOLDER
            site.write(build, catalog.own_folder(first.spec))
        with ProgressBar(contest.check(), len(contest.unchecked), "Checking") as checks:
            contest.refused |= {report.slug: report for report in checks if report.error}
        if checks.is_interrupted:
            print(STOPPED, file=sys.stderr)
            return INTERRUPTED
        planned = len(contest.pairings)
        with ProgressBar(contest.play(), planned, "Playing", len(contest.reports)) as games:
            for report, replay in games:
                contest.save_game(report, replay)
            standings = contest.write_results(is_running=False)

    print(f"{config.title}: {games.done:,} of {planned:,} games\n{exports.text_table(standings)}")
    print(f"The results are in {escaped(shell.as_typed(str(args.out / 'index.html')))}")
    if games.is_interrupted:
        print(STOPPED, file=sys.stderr)
    return INTERRUPTED if games.is_interrupted else 0


def _config(first: Match, rules_text: str, args: argparse.Namespace) -> ContestConfig:
    """Take each setting from the arguments, or else from the game's defaults for contests."""
    spec, defaults = first.spec, first.spec.contest
    default_ticks = round(defaults.seconds * first.game.tick_rate)
    max_ticks = default_ticks if args.max_ticks is None else args.max_ticks
    games = defaults.seeds if args.games is None else args.games
    move_ms = defaults.move_ms if args.move_ms is None else args.move_ms
    own = catalog.own_folder(spec)
    return ContestConfig(
        title=f"{spec.title} contest",
        rules_text=rules_text,
        seeds=checked_seeds(first.seed, games, max_ticks),
        max_ticks=max_ticks,
        limits=entry_limits(move_ms, args.memory_mb),
        game=own.name if own else spec.name,
        game_files=entries.pack(own, without=(args.folder, args.out)) if own else {},
        mode=first.mode,
        rules=msgspec.msgpack.encode(first.rules),
        level_file=args.levels,
        seats=len(first.scores),
    )


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1
