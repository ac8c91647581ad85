"""Watch replays, check them without a window, or export part of one as a GIF or as JSON."""

import argparse
import math
import re
import sys
from collections.abc import Sequence
from pathlib import Path

from tricade.arcade.backend import CLIP_SECONDS, CLIP_TAIL_SECONDS, CLIP_WIDTH
from tricade.core.errors import BadInput
from tricade.core.match import Match
from tricade.core.playback import Playback, ReplayDiverged, verify
from tricade.core.text import escaped
from tricade.isolation import json_lines
from tricade.isolation.limits import in_range
from tricade.session import catalog
from tricade.storage import files, replays

MAX_CLIP_SECONDS = 60
MAX_CLIP_PIXELS = 400_000_000
"""The most pixels in all of a clip's frames. Each takes a byte of memory until it is written."""
MIN_WIDTH, MAX_WIDTH = 160, 1280
MAX_LINES_BYTES = 256 * files.MEGABYTE


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("file", type=Path, nargs="+", metavar="FILE", help="or several, or a folder")
    add("--verify", action="store_true", help="check it; status 1 if it differs")
    exported = "a clip (.gif), or the lines that a bot reads (.jsonl)"
    add("--export", type=Path, metavar="FILE", help=exported)
    default = f"by default a clip is the last {CLIP_SECONDS} s"
    add("--start", type=moment, metavar="TIME", help=f"as 75 or 1:15; {default}")
    add("--end", type=moment, metavar="TIME", help="where the clip ends")
    add("--width", type=int, default=CLIP_WIDTH, metavar="PIXELS", help=f"default {CLIP_WIDTH}")
    add("--game", metavar="GAME", help="the file or folder of a game that is your own")


def moment(text: str) -> float:
    """Parse a time such as 75 or 1:15 into seconds. argparse shows this name in its error."""
    minutes, _, seconds = text.rpartition(":")
    found = 60 * int(minutes or 0) + float(seconds)
    if not 0 <= found < 1e9:
        raise ValueError(text)
    return found


def run(args: argparse.Namespace) -> int:
    games = [catalog.find_game(args.game)] if args.game else catalog.built_in_games()
    if not args.export and (args.start, args.end) != (None, None):
        raise BadInput("--start and --end go with --export")
    paths = [found for path in args.file for found in _replays_in(path)]
    if len(paths) > 1 and args.export:
        raise BadInput("--export takes one replay")
    if len(paths) > 1 and not args.verify:
        _watch_all(paths, games)
        return 0
    return max(_run_one(path, games, args) for path in paths)


def _replays_in(path: Path) -> list[Path]:
    """List the replays in a folder or its `replays` folder, in natural order, or else the file."""
    if not files.is_folder(path):
        return [path]
    found = [*path.glob(f"*{replays.SUFFIX}")] or [*path.glob(f"replays/*{replays.SUFFIX}")]
    if not found:
        raise BadInput(f"{path}: the folder holds no replays")
    return sorted(found, key=lambda it: re.sub(r"\d+", lambda run: run[0].zfill(20), it.name))


def _watch_all(paths: Sequence[Path], games: Sequence[catalog.Spec]) -> None:
    from tricade.arcade.replays.playlist import play_all
    from tricade.desktop import launch

    launch.run(lambda app, _: play_all(app, paths), games[0])


def _run_one(path: Path, games: Sequence[catalog.Spec], args: argparse.Namespace) -> int:
    """Handle one replay and return its exit status, so that a bad file stops no others."""
    try:
        replay = replays.load(path, games)
        if args.verify:
            which = "" if args.file == [path] else f" ({escaped(path.name)})"
            _print_verified(verify(replay), which)
        if args.export and args.export.suffix.lower() == ".jsonl":
            _export_lines(Playback(replay), args)
        elif args.export:
            _export_gif(Playback(replay), args)
        if not args.verify and not args.export:
            _watch(Playback(replay))
    except ReplayDiverged as problem:
        name = escaped(str(path))
        print(f"tricade: {name}: the replay does not verify: {problem}", file=sys.stderr)
        return 1
    except BadInput as problem:
        print(f"tricade: {escaped(str(problem))}", file=sys.stderr)
        return 2
    return 0


def _print_verified(match: Match, which: str) -> None:
    ending = match.outcome.reason if match.outcome else "unfinished"
    game = f"{match.spec.name} {escaped(match.mode)}, seed {match.seed}"
    print(f"verified: {game}, {match.ticks} ticks, scores {match.scores}, {ending}{which}")


def _watch(playback: Playback) -> None:
    from tricade.arcade.replays.viewer import ReplayViewerScene
    from tricade.desktop import launch

    launch.run(lambda app, _: app.push(ReplayViewerScene(app, playback)), playback.match.spec)


def _export_lines(playback: Playback, args: argparse.Namespace) -> None:
    match, replay = playback.match, playback.replay
    rate, whole = match.game.tick_rate, replay.header.ticks
    end = math.inf if args.end is None else args.end
    start, end = _clip_range(args.start or 0, end, whole / rate)
    playback.run_to(round(start * rate))
    written = bytearray()
    while not playback.finished and match.seconds < end:
        for seat, command in zip(match.acting, replay.moves[replay.log[match.ticks]], strict=False):
            written += json_lines.state_line(match, seat, command=command._asdict()) + b"\n"
        if len(written) > MAX_LINES_BYTES:
            size = f"{MAX_LINES_BYTES // files.MEGABYTE} MB"
            raise BadInput(f"the lines pass {size} at {match.seconds:.0f} s; use --start and --end")
        playback.step()
    _write(args.export, bytes(written))
    count = written.count(b"\n")
    print(f"wrote {count:,} lines, {len(written) / 1000:,.0f} kB")


def _write(path: Path, data: bytes) -> None:
    with files.errors_as_bad_input(path):
        files.write_atomically(path, data)


def _export_gif(playback: Playback, args: argparse.Namespace) -> None:
    tick_rate = playback.match.game.tick_rate
    start, end = _clip_range(args.start, args.end, playback.replay.header.ticks / tick_rate)
    if args.export.suffix.lower() != ".gif":
        raise BadInput(f"{args.export}: the name must end in .gif or .jsonl")
    in_range("--width", args.width, MIN_WIDTH, MAX_WIDTH)

    from rich.console import Console
    from rich.progress import Progress

    from tricade.desktop import gif

    longest = min(MAX_CLIP_SECONDS, MAX_CLIP_PIXELS / gif.FRAME_RATE / (args.width**2 * 9 / 16))
    if end - start > longest:
        raise BadInput(f"at this width a clip lasts {int(longest)} s at most, not {end - start:g}")
    with Progress(console=Console(stderr=True), transient=True) as bar:
        task = bar.add_task("Drawing", total=1)
        playback.run_to(round(start * tick_rate))
        recorder = gif.PillowGifRecorder(playback, end - start, args.width)
        for share in recorder.record():
            bar.update(task, completed=share)
        data = recorder.gif()
    _write(args.export, data)
    print(f"wrote {end - start:.1f} s, {len(data) / 1000:,.0f} kB")


def _clip_range(start: float | None, end: float | None, length: float) -> tuple[float, float]:
    last = length + CLIP_TAIL_SECONDS
    if end is None:
        end = last if start is None else start + CLIP_SECONDS
    end = min(end, last)
    if start is None:
        start = max(0, end - CLIP_SECONDS)
    if start > length:
        raise BadInput(f"--start is past the end of the replay, which lasts {length:.1f} s")
    if start >= end:
        raise BadInput("--end must come after --start")
    return start, end
