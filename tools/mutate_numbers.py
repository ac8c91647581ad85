"""Change each number of the rules in turn, and see that it is stored or that a test notices.

    python tools/mutate_numbers.py [TEXT...]    only those whose FILE:LINE:COLUMN has any such text

A number goes up by a quarter, or by 1 if that would change nothing. No file is written: a forked
process imports the changed text, so this needs Linux or macOS. All of it takes over two hours.

- A stored number must change the rules of a new game. Then all stored numbers are changed at once,
  and every pinned game must play as before.
- A fixed number must differ from tests/fixed_numbers.txt.
- Any other must change a pinned game that runs its line, or fail one of its game's own tests.
  This is a part of what the test suite checks, so the suite may notice more than is counted here.
"""

import contextlib
import functools
import importlib.machinery
import multiprocessing
import os
import signal
import sys
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path

import coverage
import msgspec
import pytest

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT))

from tests import traces  # noqa: E402
from tools import rule_numbers  # noqa: E402
from tools.rule_numbers import Home, Number  # noqa: E402
from tricade.core.playback import verify  # noqa: E402
from tricade.session import catalog  # noqa: E402

PINS = [*traces.TRACED, *traces.FIXTURES.glob("1.0/pinned/*.tricade")]
PINS_COMPARED_CLOSELY = 8
SECONDS_A_CHECK = 90
"""Of processor time, so that a busy computer gets the same count. A check that hangs has failed."""
STORED, BY_LIST, BY_PIN, BY_TEST = "stored", "fixed list", "pinned game", "other test"
REFUSED, BREAKS, UNNOTICED = "refused on import", "STORED BUT BREAKS A PIN", "UNNOTICED"


def changed_texts(numbers: Iterable[Number]) -> dict[Path, bytes]:
    lines: dict[Path, list[bytes]] = {}
    for number in sorted(numbers, key=lambda number: -number.start):
        raised = type(number.value)(number.value * 1.25)
        text = repr(raised if raised != number.value else raised + 1).encode()
        file = lines.setdefault(number.path, number.path.read_bytes().split(b"\n"))
        line = file[number.line - 1]
        file[number.line - 1] = line[: number.start] + text + line[number.end :]
    return {path: b"\n".join(file) for path, file in lines.items()}


def with_changed(numbers: Iterable[Number], check: Callable[[], object]) -> object:
    """What a check gives with these numbers changed. None if it raises or hangs."""
    reader, writer = os.pipe()
    if child := os.fork():
        os.close(writer)
        with os.fdopen(reader, "rb") as pipe:
            answer = pipe.read()
        os.waitpid(child, 0)
        return msgspec.json.decode(answer) if answer else None
    texts, loader = changed_texts(numbers), importlib.machinery.SourceFileLoader
    usual = loader.get_code

    def get_code(self: importlib.machinery.SourceFileLoader, name: str) -> object:
        text = texts.get(Path(self.path))
        return compile(text, self.path, "exec") if text else usual(self, name)

    loader.get_code = get_code
    signal.setitimer(signal.ITIMER_PROF, SECONDS_A_CHECK)
    for stream in (1, 2):
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream)
    with contextlib.suppress(BaseException), os.fdopen(writer, "wb") as pipe:
        pipe.write(msgspec.json.encode(check()))
    os._exit(0)


def game_of(path: Path | str) -> str:
    return path.name.partition("-")[0] if isinstance(path, Path) else path.partition("/")[0]


def plays_as_pinned(pin: Path) -> bool:
    trace = pin.with_suffix(".trace").read_bytes()
    if pin in traces.TRACED:
        return traces.first_difference(traces.load(pin), trace) is None
    from tests import pinned  # Late: it imports the games.

    return pinned.game_trace(pin) == trace


def seem_unchanged(pins: Sequence[Path]) -> bool:
    """To save time, only the first few are compared at every tick, and the rest at checkpoints."""
    closely, loosely = pins[:PINS_COMPARED_CLOSELY], pins[PINS_COMPARED_CLOSELY:]
    return all(map(plays_as_pinned, closely)) and all(verify(traces.load(it)) for it in loosely)


def lines_run_by(pin: Path) -> object:
    def measure() -> object:
        catalog.built_in_games()
        meter = coverage.Coverage(data_file=None, include=[f"{rule_numbers.SOURCE}/*"])
        with meter.collect():
            verify(traces.load(pin))
        data = meter.get_data()
        return [f"{file}:{line}" for file in data.measured_files() for line in data.lines(file)]

    return with_changed([], measure)


def new_rules(game: str) -> str:
    """All that a new game of any mode, or with any piece, would store."""
    spec = catalog.find_game(game)
    pieces = [piece.record for catalogue in spec.catalogues for piece in catalogue]
    return str(hash(msgspec.json.encode([[mode.rules for mode in spec.modes.values()], pieces])))


@functools.cache
def usual_rules(game: str) -> object:
    return with_changed([], functools.partial(new_rules, game))


def passes_own_tests(number: Number) -> bool:
    """The tests of its rule set, without those that draw or that run another Python."""
    game = game_of(number.file)
    deep = [part for part in ("war", "run") if f"/{part}/" in number.file]
    folder = ROOT.joinpath("tests", game, *deep)
    slow = ("view", "controls", "new_content", "bots", "computer", "together", "other_games")
    ignored = [f"--ignore-glob=*/test_{name}.py" for name in slow]
    return pytest.main(["-x", "--timeout=0", "-p", "no:cacheprovider", str(folder), *ignored]) == 0


def verdict_on(task: tuple[Number, Sequence[Path]]) -> str:
    number, pins = task
    if number.home is Home.FIXED:
        found = rule_numbers.find(changed=changed_texts([number]))
        listed = (ROOT / "tests" / "fixed_numbers.txt").read_text("utf-8").splitlines()
        return UNNOTICED if rule_numbers.fixed_values(found) == listed else BY_LIST
    if number.home is Home.STORED:
        game = game_of(number.file)
        rules = with_changed([number], functools.partial(new_rules, game))
        if rules != usual_rules(game):
            return STORED if rules else REFUSED
    if not with_changed([number], lambda: seem_unchanged(pins)):
        return BY_PIN
    return UNNOTICED if with_changed([number], lambda: passes_own_tests(number)) else BY_TEST


def breaking(numbers: Sequence[Number], pins: Sequence[Path]) -> list[Number]:
    """Those of some stored numbers that change a pinned game, found by halving."""
    # Each pin has a process of its own, since all together would pass the limit of time.
    broken = [
        pin for pin in pins if not with_changed(numbers, functools.partial(plays_as_pinned, pin))
    ]
    if not broken:
        return []
    half = len(numbers) // 2
    if not half:
        return [*numbers]
    return breaking(numbers[:half], broken) + breaking(numbers[half:], broken)


def main() -> None:
    wanted = sys.argv[1:] or [""]
    numbers = [it for it in rule_numbers.find() if any(text in str(it) for text in wanted)]
    games = {game_of(number.file) for number in numbers}
    pins = sorted(
        (pin for pin in PINS if game_of(pin) in games),
        key=lambda pin: pin.with_suffix(".trace").stat().st_size,
    )
    verdicts = {}
    with multiprocessing.get_context("fork").Pool() as pool:
        lines = dict(zip(pins, map(set, pool.map(lines_run_by, pins, 1)), strict=True))
        tasks = []
        for number in numbers:
            own = [pin for pin in pins if game_of(pin) == game_of(number.file)]
            running = [pin for pin in own if f"{number.path}:{number.line}" in lines[pin]]
            is_read_on_import = not number.owner.lstrip("_").islower()
            tasks.append((number, running or (own if is_read_on_import else [])))
        for number, verdict in zip(numbers, pool.imap(verdict_on, tasks), strict=True):
            verdicts[number] = verdict
            print(f"{number}: {verdict}", flush=True)
        stored = [number for number in numbers if verdicts[number] == STORED]
        groups = [
            (
                [it for it in stored if game_of(it.file) == game],
                [it for it in pins if game_of(it) == game],
            )
            for game in games
        ]
        for number in (it for found in pool.starmap(breaking, groups) for it in found):
            verdicts[number] = BREAKS
            print(f"{number}: {BREAKS}")
    counts = Counter((number.home.value, verdict) for number, verdict in verdicts.items())
    print(
        *(f"{count:5} {home}: {verdict}" for (home, verdict), count in sorted(counts.items())),
        sep="\n",
    )


if __name__ == "__main__":
    main()
