"""Let a class's bots play each other or ours, and write the results as pages and a spreadsheet."""

import argparse
import os
import secrets
import sys
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path

import msgspec

from tricade.cli import INTERRUPTED, match_arguments, shell
from tricade.cli.progress import ProgressBar
from tricade.contest import config as settings
from tricade.contest import entries, exports, submissions
from tricade.contest.checking import CheckedEntries
from tricade.contest.config import ContestConfig
from tricade.contest.entries import ContestEntry
from tricade.contest.executors import LocalExecutor, RayExecutor
from tricade.contest.journal import (
    FILE_NAME,
    ContestJournal,
    EarlierRun,
    browser_build,
    earlier_run,
    site_folder,
)
from tricade.contest.runner import ContestRunner
from tricade.core.errors import BadInput, unknown
from tricade.core.match import Match
from tricade.core.options import as_text
from tricade.core.rng import FIRST_SECRET_SEED
from tricade.core.text import escaped
from tricade.isolation import listings, projects
from tricade.isolation.limits import in_range
from tricade.isolation.sandbox import policy
from tricade.session import catalog
from tricade.storage import files
from tricade.tournament.fixtures import MAX_GAMES, checked_seeds
from tricade.tournament.parallel import MAX_JOBS

MEMORY_MB = 1024
WEB_FOLDER = "play"
STOPPED = "Stopped. The same command goes on from here."


def add_arguments(parser: argparse.ArgumentParser) -> None:
    match_arguments.add_rules(parser)
    parser.epilog = "With no --seed, the seeds are chosen in secret, and kept with the results."
    add = parser.add_argument
    about = "a folder or a zip: of bots, or as Moodle, Canvas or Google Classroom exports it"
    add("source", type=Path, metavar="SOURCE", help=about)
    add("--out", type=Path, metavar="DIR", help="for the results")
    add("--list", action="store_true", help="only show which file would play for whom, and why")
    add("--against", metavar="A,B,C", help="each entry plays these built-in bots, and no classmate")
    add("--aliases", action="store_true", help="put pages with made-up names in DIR/public")
    add("--trust-entries", action="store_true", help="run entries unconfined, with all your rights")
    seeds = f"each pair plays N seeds, from both seats; with --against, {settings.MARKING_SEEDS}"
    add("--games", type=int, metavar="N", help=f"{seeds} by default")
    add("--move-ms", type=int, metavar="N", help="for each move, with a bank of a second a game")
    add("--memory-mb", type=int, default=MEMORY_MB, metavar="N", help=f"default {MEMORY_MB}")
    add("--max-ticks", type=int, metavar="N", help="then the higher score wins")
    add("--jobs", type=int, metavar="N", help="games at a time; by default, one for each core")
    add("--ray", metavar="ADDRESS", help="play on a Ray cluster, for the same results")
    add("--web", action="store_true", help="add the browser build, so that each game is a link")


def run(args: argparse.Namespace) -> int:
    if not (args.out or args.list):
        raise BadInput("give --out DIR for the results, or --list to see the entries")
    try:
        return _run(args)
    except OSError as error:
        if error.filename is None:
            raise
        raise BadInput(f"{error.filename2 or error.filename}: {error.strerror}") from None


def _run(args: argparse.Namespace) -> int:
    earlier = earlier_run(args.out) if args.out else None
    config, first = _config(args, earlier)
    jobs = min(_cores(), MAX_JOBS) if args.jobs is None else args.jobs
    in_range("--jobs", jobs, 1, MAX_JOBS)
    found = _submissions(args, config, has_exports=not (earlier and earlier.is_from_1_1))
    entered = entries.gather(found, config.against, config.alias_key)
    settings.schedule(config, [entry.slug for entry in entered])  # This refuses too many games.
    # The executor comes first, so that nothing is written if a cluster or a sandbox cannot be had.
    with closing(RayExecutor(args.ray, args.jobs) if args.ray else LocalExecutor(jobs)) as executor:
        executor.load(config, entered)
        if args.list:
            if not _check(checked := CheckedEntries(entered), executor):
                return INTERRUPTED
            print(*exports.choice_lines(entered, checked), sep="\n")
            return 0
        is_rehearsal = submissions.is_rehearsal(args.source, found)
        with closing(ContestJournal(args.out, config, entered, first, is_rehearsal)) as journal:
            if journal.games_replaced:
                print(f"This replaces the {journal.games_replaced:,} games of the last rehearsal.")
            if journal.rules and journal.rules != config.rules:  # An earlier release began it.
                executor.load(config._replace(rules=journal.rules), entered)
            if args.web:
                _add_browser_build(site_folder(args.out, config), first.spec)
            return _play(config, entered, journal, executor)


def _play(
    config: ContestConfig,
    entered: Sequence[ContestEntry],
    journal: ContestJournal,
    executor: LocalExecutor | RayExecutor,
) -> int:
    if not _check(checked := CheckedEntries(entered, journal.slugs_played), executor):
        print(STOPPED, file=sys.stderr)
        return INTERRUPTED
    contest = ContestRunner(config, entered, checked, journal)
    planned = len(contest.pairings)
    with ProgressBar(contest.play(executor), planned, "Playing", len(contest.reports)) as games:
        for report, replay in games:
            contest.save_game(report, replay)
        standings = contest.finish()
    print(f"{config.title}: {games.done:,} of {planned:,} games\n{exports.text_table(standings)}")
    in_doubt = [it for it in entered if len(it.candidates) > 1 and it.slug not in checked.refused]
    for line in exports.choice_lines(in_doubt, checked):
        print(line)
    index = site_folder(journal.out, config) / "index.html"
    print(f"The results are in {escaped(shell.as_typed(str(index)))}")
    if games.is_interrupted:
        print(STOPPED, file=sys.stderr)
    return INTERRUPTED if games.is_interrupted else 0


def _check(checked: CheckedEntries, executor: LocalExecutor | RayExecutor) -> bool:
    """Give each entry its trial. Return False if that was interrupted."""
    with ProgressBar(checked.check(executor), len(checked.unchecked), "Checking") as checks:
        list(checks)
    return not checks.is_interrupted


def _submissions(
    args: argparse.Namespace, config: ContestConfig, has_exports: bool
) -> list[submissions.Submission]:
    source, may_be_one = args.source, bool(config.against)
    for path in filter(None, [source, args.out] if config.limits.is_confined else []):
        if shared := next(filter(path.resolve().is_relative_to, policy.readable_paths()), None):
            raise BadInput(f"{path} is in {shared}, which every entry may read; move it")
    found = submissions.read(source, args.out, may_be_one, has_exports)
    limit = settings.MAX_MARKED_ENTRIES if may_be_one else settings.MAX_ENTRIES
    if not found:
        raise BadInput(f"{source} holds no entries")
    if len(found) == 1 and not (may_be_one or args.list):
        only = found[0].source or found[0].name
        raise BadInput(f"{source} holds only one entry, {only}; mark it with --against")
    if len(found) > limit:
        advice = "" if may_be_one else "; mark them with --against"
        raise BadInput(
            f"{source} holds {len(found):,} entries, past the limit of {limit:,}{advice}"
        )
    return found


def _config(args: argparse.Namespace, earlier: EarlierRun | None) -> tuple[ContestConfig, Match]:
    """Take each setting from the arguments, an earlier run or the game. Also make a first match."""
    spec = catalog.find_game(args.game)
    catalog.check_takes_bots(spec)
    preset = settings.preset_of(spec, args.mode, args.levels, not (earlier and earlier.is_from_1_1))
    options = {**preset.options, **match_arguments.options(args)}
    mode, rules = catalog.choose_rules(spec, preset.mode, options, args.levels)
    unnamed_seed = earlier.seed if earlier else _secret_seed()
    seed = catalog.choose_seed(unnamed_seed if args.seed is None else args.seed)
    first = Match(spec, mode, rules, seed)
    usual_games = settings.MARKING_SEEDS if args.against else preset.seeds
    unnamed_games = earlier.games if earlier else usual_games
    games = unnamed_games if args.games is None else args.games
    usual_ticks = round(preset.seconds * first.game.tick_rate)
    max_ticks = usual_ticks if args.max_ticks is None else args.max_ticks
    move_ms = preset.move_ms if args.move_ms is None else args.move_ms
    chosen = [f"{name}={as_text(value)}" for name, value in options.items()]  # type: ignore[arg-type]
    flags = [f"--mode={mode}", *(f"--set={option}" for option in chosen)]
    flags += [f"--levels={Path(args.levels).name}"] if args.levels else []
    alias_key = (earlier and earlier.alias_key) or secrets.token_hex(16)
    own = catalog.own_path(spec)
    return ContestConfig(
        title=f"{spec.title} contest",
        rules_text=escaped(", ".join([spec.modes[mode].title, *chosen])),
        flags=(*flags, f"--max-ticks={max_ticks}", f"--move-ms={move_ms}"),
        seeds=checked_seeds(seed, games, max_ticks),
        max_ticks=max_ticks,
        limits=settings.entry_limits(move_ms, args.memory_mb, not args.trust_entries),
        game=own.name if own else spec.name,
        game_files=_game_files(own, args) if own else {},
        mode=mode,
        rules=msgspec.msgpack.encode(rules),
        level_file=args.levels,
        seats=len(first.scores),
        against=_rivals(spec, args.against),
        alias_key=alias_key if args.aliases else "",
    ), first


def _secret_seed() -> int:
    return FIRST_SECRET_SEED + secrets.randbelow(catalog.MAX_SEED - FIRST_SECRET_SEED - MAX_GAMES)


def _rivals(spec: catalog.Spec, text: str | None) -> tuple[str, ...]:
    names = [] if text is None else [name.strip() for name in text.split(",")]
    for name in names:
        if name not in spec.bots:
            raise unknown(f"{spec.name} bot", name, spec.bots)
    return tuple(dict.fromkeys(names))


def _game_files(folder: Path, args: argparse.Namespace) -> files.Files:
    """Read a user's game, which every entry may read, and so without the entries or any results."""
    private = [path.resolve() for path in (args.source, args.out) if path]
    private += [journal.parent.resolve() for journal in folder.rglob(FILE_NAME)]
    listing = listings.list_folder(folder, private)
    public = {name: file for name, file in listing.items() if file.path not in private}
    with files.naming(folder):
        return projects.read_all(public)


def _add_browser_build(folder: Path, spec: catalog.Spec) -> None:
    from tricade.web.building import site

    site.write(browser_build(folder) or folder / WEB_FOLDER, catalog.own_path(spec))


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1
