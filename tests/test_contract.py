"""What the arcade relies on from every game and mode, and from what `tricade new` writes."""

import contextlib
import dataclasses
import json
import pickle
import random
from importlib import resources

import msgspec
import pygame
import pytest
from msgspec import inspect

import tricade
from tests import sharing
from tests.layout_faults import help_text
from tests.playing import MODES, play_randomly, recorded
from tricade import cli
from tricade.core import replay
from tricade.core.geometry import Box
from tricade.core.playback import Playback, verify
from tricade.desktop.graphics import new_canvas
from tricade.draw.presenter import MatchPresenter, silent_context
from tricade.draw.view import ResponsiveView
from tricade.session import catalog

TICKS = 1500


@pytest.fixture(scope="module")
def pong(tmp_path_factory):
    folder = tmp_path_factory.mktemp("own") / "pong"
    assert cli.main(["new", str(folder)]) == 0
    return str(folder)


@pytest.fixture(params=[*MODES, ("pong", "match"), ("pong", "sudden_death")], ids="-".join)
def new(request, pong):
    game, mode = request.param
    return lambda seed=3, **options: tricade.new_match(
        pong if game == "pong" else game, mode, seed, **options
    )


def test_the_same_seed_and_commands_give_the_same_game(new):
    first, second = new(), new()
    assert play_randomly(first, TICKS) == play_randomly(second, TICKS)
    assert first.game == second.game
    assert first.game != new().game
    json.dumps(first.stats)


@pytest.mark.parametrize("clone", [tricade.Match.copy, lambda m: pickle.loads(pickle.dumps(m))])
@pytest.mark.sweep
def test_a_copy_plays_on_identically_and_apart(new, clone):
    match = new()
    play_randomly(match, round(match.game.tick_rate))
    twin, before = clone(match), pickle.dumps(match.game)
    events = play_randomly(twin, TICKS, seed=1)
    assert pickle.dumps(match.game) == before
    assert play_randomly(match, TICKS, seed=1) == events
    assert (match.game, match.history.log) == (twin.game, twin.history.log)


def moments(match):
    """A match in the hands of `best`, at moments that are spread over its first 40 s."""
    bots = [match.spec.bots["best"](seat) for seat in range(len(match.scores))]
    while match.outcome is None and match.seconds < 40:
        if match.ticks % round(1.7 * match.game.tick_rate) == 0:
            yield match
        match.step({seat: bots[seat](match.game, seat) for seat in match.acting})
    yield match


@pytest.mark.sweep
def test_a_copy_shares_nothing_that_changes_and_forgets_nothing(new):
    for match in moments(new()):
        assert sharing.faults_of_copy(match.game, match.copy().game, match.rules) == []


@pytest.mark.sweep
def test_equal_games_and_only_those_have_the_same_hash(new):
    hashes = [match.state_hash() for match in moments(new())]
    assert len(set(hashes)) == len(hashes) > 1
    match = new()
    play_randomly(match, 300)
    decoded = verify(replay.decode(replay.encode(recorded(match)), [match.spec]))
    assert decoded.state_hash() == match.copy().state_hash() == match.state_hash()
    match.game.rng.bits()  # No fact and no picture shows this, but it is part of the state.
    assert match.state_hash() != decoded.state_hash()


@pytest.mark.sweep
def test_a_view_goes_on_when_its_state_is_replaced(new):
    states = [match.copy() for match in moments(new())]
    context = silent_context(states[0], ["human"] * len(states[0].scores))
    stage = MatchPresenter(states[0].copy(), context, lambda: play_randomly(stage.match, 1)[0])
    view, shown, fresh = stage.view, new_canvas((640, 360)), new_canvas((640, 360))
    for state in [states[-1], *states[::-5], states[len(states) // 2]]:
        stage.advance(0.3)
        stage.draw(shown)
        old = stage.match
        stage.replace(state.copy())
        view.effects.clear()
        alike = share_alike(
            settled(stage, shown), settled(MatchPresenter(state, context, list), fresh)
        )
        assert stage.view is view
        assert sharing.held_by(view, old.game, old.rules) == []
        assert alike > 0.999


def settled(stage, canvas):
    for _ in range(30):
        stage.view.update(0.1)
        stage.view.draw(canvas, 1)
    return canvas.surface


def share_alike(one, other):
    """Not quite all of two pictures of one state is alike: clouds, for one, drift on."""
    return pygame.mask.from_threshold(one, 0, (40, 40, 40), other).count() / one.width / one.height


@pytest.mark.sweep
def test_no_bot_changes_the_game(new):
    assert {"random", "best"} <= set(new().spec.bots)
    for make in new().spec.bots.values():
        match = new()
        bots = [make(seat) for seat in range(len(match.scores))]
        while match.outcome is None and match.ticks < 200:
            before = match.copy().game if match.ticks % 20 == 0 else None
            commands = {seat: bots[seat](match.game, seat) for seat in match.acting}
            assert before is None or match.game == before
            match.step(commands)


@pytest.mark.sweep
def test_drawing_changes_nothing(new):
    watched, unwatched = new(), new()
    context = silent_context(watched, ["human"] * len(watched.scores))
    stage = MatchPresenter(watched, context, lambda: play_randomly(watched, 1, watched.ticks)[0])
    canvas, card = new_canvas((320, 200)), Box(20, 20, 400, 300)
    for _ in range(40):
        stage.advance(0.21)
        stage.draw(canvas)
        stage.view.draw_card(canvas.clipped(card), card, 0.5)
    if isinstance(stage.view, ResponsiveView):
        assert help_text(stage.view)
    else:
        stage.view.draw_help(canvas)
    while unwatched.ticks < watched.ticks:
        play_randomly(unwatched, 1, unwatched.ticks)
    assert watched.game == unwatched.game


@pytest.mark.sweep
def test_stopping_and_continuing_ends_like_playing_straight_through(new):
    straight, broken, rng = new(), new(), random.Random(5)
    for part in range(6):
        ticks = rng.randint(1, round(3 * straight.game.tick_rate))
        play_randomly(straight, ticks, part)
        play_randomly(broken, ticks, part)
        broken = verify(replay.decode(replay.encode(recorded(broken)), [broken.spec]))
    assert (broken.game, broken.history.checkpoints) == (
        straight.game,
        straight.history.checkpoints,
    )
    assert recorded(broken) == recorded(straight)


@pytest.mark.sweep
def test_any_allowed_options_play_or_are_refused_in_words(new):
    rng = random.Random(9)
    played = 0
    for _ in range(25):
        options = {}
        for option in rng.sample(list(new().spec.options_in(new().mode).values()), 2):
            values = {"switch": [True, False], "choice": option.choices}
            values["list"] = [rng.sample(option.choices, n) for n in range(len(option.choices) + 1)]
            options[option.name] = rng.choice(values.get(option.kind, [option.low, option.high]))
        try:
            match = new(**options)
        except tricade.BadInput:
            continue
        play_randomly(match, 200)
        played += match.ticks > 0
    assert played >= 5


@pytest.mark.sweep
def test_a_strangers_extreme_rules_cannot_hang_a_game(new):
    """Each tuning number at each of its bounds. Refusing is fine; only returning is required."""
    match = new()
    original = recorded(match)
    started = 0
    for change in extremes(match.rules, inspect.type_info(type(match.rules))):
        try:
            hostile = Playback(
                dataclasses.replace(original, rules=change(), header=endless(original))
            )
            started += 1
            play_randomly(hostile.match, 60)
        except tricade.BadInput:
            continue
    assert started > 0


def endless(original):
    return msgspec.structs.replace(original.header, ticks=1)


def extremes(value, declared):
    """Functions that each make the value with one of its numbers at a bound."""
    match declared:
        case inspect.Metadata(type=inner) | inspect.UnionType(types=(inner, inspect.NoneType())):
            yield from extremes(value, inner) if value is not None else ()
        case inspect.IntType(ge=low, le=high) | inspect.FloatType(ge=low, le=high):
            yield from (lambda: low, lambda: high)
        case inspect.DataclassType(fields=fields):
            for field in fields:
                for change in extremes(getattr(value, field.name), field.type):
                    yield lambda f=field, c=change: dataclasses.replace(value, **{f.name: c()})


@pytest.mark.parametrize("game", catalog.BUILT_IN)
def test_all_that_a_replay_can_carry_is_bounded(game):
    spec = catalog.find_game(game)
    carried = {spec.command, *(type(mode.rules) for mode in spec.modes.values())}
    assert [path for kind in carried for path in unbounded(inspect.type_info(kind))] == []


@pytest.mark.parametrize("game", catalog.BUILT_IN)
def test_every_piece_of_content_is_whole(game):
    spec, canvas = catalog.find_game(game), new_canvas((1280, 720))
    sounds = {
        path.name.partition(".")[0] for path in (resources.files(spec.package) / "sounds").iterdir()
    }
    pictures = {}
    for catalogue in spec.catalogues:
        for piece in catalogue:
            assert piece.title
            assert piece.sentence.endswith(".")
            assert {piece.sound, *(cue.sound for cue in piece.cues)} <= {"", *sounds}
            assert (
                catalogue.look_up([piece.record])
                == (piece,)
                == (pickle.loads(pickle.dumps(piece)),)
            )
            if piece.numbers is not None:
                assert list(unbounded(inspect.type_info(type(piece.numbers)))) == []
            picture = pygame.image.tobytes(canvas.sprite(piece.paint, 28, 28), "RGBA")
            assert any(picture)
            assert pictures.setdefault(picture, piece.id) == piece.id
    assert len(pictures) >= 5


@pytest.mark.parametrize("game", catalog.BUILT_IN)
@pytest.mark.slow
def test_a_strangers_extreme_content_cannot_hang_a_game(game):
    spec, played = catalog.find_game(game), 0
    lists = {
        (name, option.catalogue): [
            mode for mode in spec.modes if spec.options_in(mode).get(name) == option
        ]
        for mode in spec.modes
        for name, option in spec.options_in(mode).items()
        if option.kind == "list"
    }
    for (name, catalogue), modes in lists.items():
        for piece in catalogue:
            mode = max(
                modes, key=lambda mode: piece.record in getattr(spec.modes[mode].rules, name)
            )
            for change in extremes(piece.numbers, inspect.type_info(type(piece.numbers))):
                with contextlib.suppress(tricade.BadInput):
                    listed = (dataclasses.replace(piece, numbers=change()).record,)
                    rules = dataclasses.replace(spec.modes[mode].rules, **{name: listed})
                    played += bool(play_randomly(tricade.Match(spec, mode, rules, 1), 300))
    assert played > 5


def unbounded(declared, path=""):
    if isinstance(declared, inspect.IntType | inspect.FloatType):
        yield from [path] * (declared.ge is None or declared.le is None)
    if hasattr(declared, "max_length") and declared.max_length is None:
        yield from [path] * (getattr(declared, "pattern", None) is None)
    for field in getattr(declared, "fields", ()):
        yield from unbounded(field.type, f"{path}.{field.name}")
    inner = [getattr(declared, f"{name}type", None) for name in ("", "item_", "key_", "value_")]
    for part in [*inner, *getattr(declared, "types", ()), *getattr(declared, "item_types", ())]:
        yield from unbounded(part, path) if part else ()
