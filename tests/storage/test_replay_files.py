"""Replays come from strangers."""

import contextlib
import dataclasses
import math
import random
import tracemalloc
import zlib

import msgspec
import pytest
from PIL import Image

import tricade
from tests.playing import MODES, play_bots, recorded
from tricade import cli
from tricade.core import replay
from tricade.core.playback import Playback, ReplayDiverged
from tricade.games.breakout import Command
from tricade.session import catalog

START = b"TRICADE\x1a\x01\x00"


@pytest.fixture(scope="module")
def good():
    return recorded(play_bots("snake", "arcade", ticks=200))


def with_header(original, **changes):
    return dataclasses.replace(original, header=msgspec.structs.replace(original.header, **changes))


def repacked(data, change):
    return START + zlib.compress(change(zlib.decompress(data[len(START) :])))


def run(tmp_path, capsys, data, *flags):
    (tmp_path / "a.tricade").write_bytes(data)
    status = cli.main(["replay", str(tmp_path / "a.tricade"), *flags])
    out, err = capsys.readouterr()
    return status, out + err


def test_a_good_replay_verifies(good, tmp_path, capsys):
    status, said = run(tmp_path, capsys, replay.encode(good), "--verify")
    assert status == 0
    assert said.startswith("verified: snake arcade, seed 1, 200 ticks")


def test_verify_names_the_first_checkpoint_that_differs(good, tmp_path, capsys):
    marks = list(good.checkpoints)
    marks[2] ^= 1
    marks[3] ^= 1
    data = replay.encode(dataclasses.replace(good, checkpoints=marks))
    assert run(tmp_path, capsys, data, "--verify") == (
        1,
        f"tricade: {tmp_path / 'a.tricade'}: the replay does not verify:"
        " checkpoint 3 differs, at tick 120 (15.0 s)\n",
    )


def test_a_forged_score_does_not_verify(good, tmp_path, capsys):
    status, said = run(
        tmp_path, capsys, replay.encode(with_header(good, scores=(999,))), "--verify"
    )
    assert (status, "the last checkpoint differs" in said) == (1, True)


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda data: b"", "the file is empty"),
        (lambda data: b"GIF89a" + data, "not a Tricade replay"),
        (lambda data: data[:9], "cut short"),
        (lambda data: data[:40], "cut short"),
        (lambda data: data[:-2], "cut short"),
        (lambda data: data[:-1] + bytes([data[-1] ^ 1]), "damaged"),
        (lambda data: data[:8] + b"\x04\x00" + data[10:], "needs a newer Tricade"),
        (lambda data: data + bytes(17 << 20), "larger than the limit of 16 MB"),
        (lambda data: repacked(data, lambda b: b.replace(b"snake", b"../os")), "another game"),
        (lambda data: repacked(data, lambda b: b.replace(b"width\x14", b"width\x7f")), "<= 100"),
    ],
)
def test_a_bad_file_gets_one_line_and_status_2(good, tmp_path, capsys, damage, cause):
    status, said = run(tmp_path, capsys, damage(replay.encode(good)), "--verify")
    assert (status, said.count("\n"), cause in said, "a.tricade" in said) == (2, 1, True, True)


def test_a_bomb_is_refused_in_bounded_memory(good):
    packer = zlib.compressobj(1)
    bomb = START + packer.compress(zlib.decompress(replay.encode(good)[len(START) :]))
    bomb += b"".join(packer.compress(bytes(1 << 20)) for _ in range(300)) + packer.flush()
    tracemalloc.start()
    with pytest.raises(tricade.BadInput, match="unpacks to more than the limit, 48 MB"):
        replay.decode(bomb, [good.spec])
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 110e6


def test_a_replay_that_would_run_for_ever_is_refused_before_it_starts(good, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(replay, "MAX_TICKS", 10**12)
        data = replay.encode(with_header(good, ticks=10**11))
    with pytest.raises(tricade.BadInput, match="past the limit of 6,000,000"):
        replay.decode(data, [good.spec])


@pytest.mark.parametrize(("game", "mode"), MODES)
def test_fuzzed_replays_only_ever_raise_the_two_expected_errors(game, mode):
    rng = random.Random(f"{game} {mode}")
    data = replay.encode(recorded(play_bots(game, mode, ticks=40)))

    def mutated(plain):
        changed = bytearray(plain)
        for _ in range(rng.randint(1, 3)):
            at = rng.choice([rng.randrange(len(changed)), rng.randrange(400), -rng.randrange(400)])
            changed[at : at + rng.choice([0, 1, 1, 1, 2])] = rng.randbytes(1)
        return bytes(changed)

    accepted = 0
    for _ in range(120):
        with contextlib.suppress(tricade.BadInput, ReplayDiverged):
            Playback(replay.decode(repacked(data, mutated), catalog.built_in_games())).run_to(40)
            accepted += 1
    assert accepted < 100


def test_mouse_play_is_small():
    """Half an hour may take 500 kB, so a minute 16 kB. benchmarks/ measures the whole of it."""
    match, rng = tricade.new_match("breakout", "endless", 1), random.Random(1)
    while match.ticks < 7200 and match.outcome is None:
        ball = max(match.game.balls, key=lambda ball: ball.y, default=match.game.paddle)
        hand = round(ball.x + 6 * math.sin(match.ticks / 40) + rng.uniform(-2, 2))
        for _ in range(2):
            match.step({0: Command(target=hand, launch=True)})
    empty = len(replay.encode(recorded(tricade.new_match("breakout", "endless", 1))))
    assert match.ticks == 7200
    assert len(replay.encode(recorded(match))) - empty < 16_000


def test_export_makes_a_moving_gif_of_the_range(good, tmp_path, capsys):
    clip = tmp_path / "clip.gif"
    flags = ["--export", str(clip), "--start", "0:02", "--end", "3", "--width", "320"]
    assert run(tmp_path, capsys, replay.encode(good), *flags)[0] == 0
    with Image.open(clip) as gif:
        milliseconds = 0
        for frame in range(gif.n_frames):
            gif.seek(frame)
            milliseconds += gif.info["duration"]
        assert (gif.size, milliseconds, gif.n_frames > 20) == ((320, 180), 1000, True)


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--export", "a.gif", "--start", "99"], "past the end of the replay, which lasts 25.0 s"),
        (["--export", "a.gif", "--start", "5", "--end", "4"], "--end must come after --start"),
        (["--export", "a.gif", "--start", "soon"], "--start"),
        (["--export", "a.gif", "--width", "1280", "--start", "0", "--end", "25"], "17 s at most"),
        (["--export", "a.mp4"], "must end in .gif"),
        (["--start", "1"], "go with --export"),
    ],
)
def test_a_bad_export_is_refused(good, tmp_path, capsys, flags, cause):
    status, said = run(tmp_path, capsys, replay.encode(good), *flags)
    assert (status, cause in said) == (2, True)
