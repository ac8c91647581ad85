"""Let a folder of bots play each other, and write the standings as pages and a spreadsheet."""

import argparse
import contextlib
import dataclasses
import os
import sys
from collections.abc import Sequence
from pathlib import Path

import msgspec

from tricade.cli import INTERRUPTED, match_arguments, shell
from tricade.cli.progress import ProgressBar
from tricade.contest import entries, executors, journal
from tricade.contest.config import ContestConfig, schedule
from tricade.contest.ranking import EntryStanding
from tricade.contest.runner import ContestRunner
from tricade.core.errors import BadInput, quoted
from tricade.core.match import Match
from tricade.core.text import escaped
from tricade.isolation.limits import timed
from tricade.session import catalog
from tricade.storage.files import MEGABYTE
from tricade.tournament.fixtures import checked_seeds
from tricade.tournament.parallel import MAX_JOBS, check_jobs
from tricade.tournament.text_table import columns

MEMORY_MB, MIN_MEMORY_MB, MAX_MEMORY_MB = 1024, 128, 1024 * 1024
LOG_BYTES = MEGABYTE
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
        return _hold(args)
    except OSError as error:
        if error.filename is None:
            raise
        raise BadInput(f"{error.filename2 or error.filename}: {error.strerror}") from None


def _hold(args: argparse.Namespace) -> int:
    first, rules_text = _first_match(args)
    terms, title = _terms(first, args), f"{first.spec.title} contest"
    jobs = check_jobs(min(_cores(), MAX_JOBS) if args.jobs is None else args.jobs)
    entered = entries.gather(args.folder, args.out)
    schedule(terms, [entry.slug for entry in entered])  # So that too many are refused at once.
    journal.refuse_other_work(args.out)
    identity = _identity(first, terms)
    if begun := journal.first_rules(args.out, identity, first.spec):
        if not _is_as_asked(begun, first, args.levels):
            raise journal.another_contest(args.out, journal.MODE)
        terms = terms._replace(rules=msgspec.msgpack.encode(begun))
    with (
        executors.on_ray(terms, entered, args.ray, args.jobs)
        if args.ray
        else executors.local(terms, entered, jobs) as crew,
        contextlib.closing(journal.ContestJournal(args.out, identity, entered)) as kept,
    ):
        if args.web:
            _add_browser_build(args.out, first.spec)
        contest = ContestRunner(terms, entered, args.out, kept, crew)
        with ProgressBar(contest.check(), len(contest.unchecked()), "Checking") as checks:
            contest.refused |= {part.slug: part for part in checks if part.fault}
        if checks.is_interrupted:
            print(STOPPED, file=sys.stderr)
            return INTERRUPTED
        if begun or not kept.reports:
            kept.keep_rules(terms.rules)
        elif len(contest.reports) < contest.planned:
            raise BadInput(f"{args.out} has lost the replays that held its rules; use a new --out")
        contest.write(title, rules_text, is_running=True)
        with ProgressBar(contest.play(), contest.planned, "Playing", len(contest.reports)) as games:
            for played in games:
                contest.keep(played)
                if contest.is_stale:
                    contest.write(title, rules_text, is_running=True)
            standings = contest.write(title, rules_text, is_running=False)

    print(f"{title}: {games.done:,} of {contest.planned:,} games", _table(standings), sep="\n")
    print(f"The results are in {escaped(shell.as_typed(str(args.out / 'index.html')))}")
    if games.is_interrupted:
        print(STOPPED, file=sys.stderr)
    return INTERRUPTED if games.is_interrupted else 0


def _first_match(args: argparse.Namespace) -> tuple[Match, str]:
    """And its rules in words. The game's choice of options holds unless another mode is named."""
    spec = catalog.find_game(args.game)
    usual, options = spec.contest.mode or spec.default_mode, match_arguments.options(args)
    is_usual = args.mode in (None, usual) and not args.levels
    chosen = {**spec.contest.options, **options} if is_usual else options
    mode, rules = catalog.choose_rules(spec, usual if is_usual else args.mode, chosen, args.levels)
    settings = [f"{name}={value}" for name, value in chosen.items()]
    words = ", ".join([spec.modes[mode].title, *settings])
    return Match(spec, mode, rules, catalog.choose_seed(args.seed)), escaped(words)


def _terms(first: Match, args: argparse.Namespace) -> ContestConfig:
    spec, usual = first.spec, first.spec.contest
    seeds = usual.seeds if args.games is None else args.games
    ticks = (
        round(usual.seconds * first.game.tick_rate) if args.max_ticks is None else args.max_ticks
    )
    played = checked_seeds(first.seed, seeds, ticks)
    if not MIN_MEMORY_MB <= args.memory_mb <= MAX_MEMORY_MB:
        allowed = f"from {MIN_MEMORY_MB} to {MAX_MEMORY_MB:,}"
        raise BadInput(f"--memory-mb must be {allowed}, not {quoted(args.memory_mb)}")
    limits = dataclasses.replace(
        timed(usual.move_ms if args.move_ms is None else args.move_ms),
        memory_bytes=args.memory_mb * MEGABYTE,
        log_bytes=LOG_BYTES,
        in_own_folder=True,
    )
    folder = Path(catalog.source_of(spec))
    is_built_in = spec.name in catalog.BUILT_IN
    game_files = {} if is_built_in else entries.pack(folder, without=(args.folder, args.out))
    rules = msgspec.msgpack.encode(first.rules)
    return ContestConfig(
        folder.name, game_files, first.mode, rules, len(first.scores), played, ticks, limits
    )


def _is_as_asked(begun: object, asked: Match, levels: Path | None) -> bool:
    """Whether a contest's rules have the options and levels that the teacher asks for now.

    Their other numbers may differ, since a release may have retuned the game.
    """
    spec, mode = asked.spec, asked.spec.modes[asked.mode]
    if mode.chosen_options(begun) != mode.chosen_options(asked.rules):
        return False
    if spec.levels is None:
        return True
    if levels is None:
        return not spec.levels.name(begun)
    options = {name: getattr(begun, name) for name in spec.options_in(asked.mode)}
    return bool(dataclasses.replace(spec.levels.load(begun, Path(levels)), **options) == begun)


def _identity(first: Match, terms: ContestConfig) -> dict[str, str]:
    return {
        journal.GAME: f"{first.spec.name} {entries.digest(terms.game_files)}",
        journal.MODE: terms.mode,
        "--seed": str(terms.seeds.start),
        "--games": str(len(terms.seeds)),
        "--max-ticks": str(terms.max_ticks),
        "--move-ms": str(terms.limits.move_seconds),
        "--memory-mb": str(terms.limits.memory_bytes),
    }


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1


def _add_browser_build(out: Path, spec: catalog.Spec) -> None:
    from tricade.web.building import site

    own = None if spec.name in catalog.BUILT_IN else Path(catalog.source_of(spec))
    site.write(journal.browser_build(out) or out / WEB_FOLDER, own)


def _table(standings: Sequence[EntryStanding]) -> str:
    lines = [columns(standings)]
    for each in standings:
        if each.problem:
            what = "cannot play" if each.refusal else f"forfeited {each.forfeits:,}"
            lines.append(f"{each.name} {what}: {each.problem}")
    return "\n".join(lines)
