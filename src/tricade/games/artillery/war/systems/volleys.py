"""Choosing in secret, and firing together.

While all aim or shop, each seat plays in a draft: its own copy of the game, in which the other
tanks stand as they did at the start. So nobody learns anything by waiting. When the last seat has
locked in, what each has done in its draft is brought into the game.
"""

from dataclasses import replace

from tricade.games.artillery.ballistics import flight
from tricade.games.artillery.ballistics.blocks import Column
from tricade.games.artillery.ballistics.events import EventKind
from tricade.games.artillery.ballistics.fixed import BLOCK_HEIGHT
from tricade.games.artillery.war.events import WarEventKind
from tricade.games.artillery.war.state import Phase, State
from tricade.games.artillery.war.systems import crates, harm, remnants, tank_physics


def begin_secret_choice(game: State, seats: tuple[int, ...]) -> None:
    game.waiting, game.is_draft, game.bomb_ticks = seats, False, 0
    game.turn = seats[0] if seats else 0
    _order_by_place(game)


def make_drafts(game: State) -> None:
    """Make the drafts. That waits for the first tick, so that a program may first set a scene."""
    _order_by_place(game)
    game.drafts = [game.seen_by(tank.seat) for tank in game.tanks]


def _order_by_place(game: State) -> None:
    if game.in_volleys:
        game.seat_order = tuple([it.seat for it in sorted(game.tanks, key=lambda it: it.x)])


def open_draft(game: State, seat: int) -> State:
    """Return a seat's draft, ready for a tick. It shares the seat's own tank with the game."""
    draft = game.drafts[seat]
    draft.tanks[seat], draft.seat_stats[seat] = game.tanks[seat], game.seat_stats[seat]
    draft.events = game.events
    return draft


def lock_in(game: State, seat: int) -> None:
    game.waiting = tuple([other for other in game.waiting if other != seat])
    game.turn = game.waiting[0] if game.waiting else seat
    game.announce(WarEventKind.LOCK_IN, seat=seat)


def hurry_bombers(game: State) -> None:
    """Lock in the wrecked players, once they alone have kept the others waiting for long."""
    if all(game.tanks[seat].has_bailed_out for seat in game.waiting):
        game.bomb_ticks += 1
        if game.bomb_ticks > game.ticks(game.rules.bomb_seconds):
            for seat in game.waiting:
                lock_in(game, seat)


def reveal(game: State) -> None:
    """Bring into the game what the drafts have fired, dug, built and found."""
    drafts, game.drafts = game.drafts, []
    fired, columns = game.fired.copy(), game.blocks.columns[:]
    for seat in game.seat_order:
        draft = drafts[seat]
        before = drafts[seat - 1].tanks[seat]  # Any other draft still has it where it was.
        if before.x != game.tanks[seat].x:
            game.announce(WarEventKind.MOVED, *before.centre, seat=seat)
        game.shots[seat] = draft.shots[seat]
        for kind in fired:
            game.fired[kind] += draft.fired[kind] - fired[kind]
        game.ground.levels = list(map(max, game.ground.levels, draft.ground.levels))
        for number, column in enumerate(draft.blocks.columns):
            _stack(game, number, column[len(columns[number]) :])
        if game.tanks[seat].fuse_ticks:  # It fell to its end in its draft.
            game.last_wreck_by = cause = draft.last_wreck_by
            game.announce(WarEventKind.WRECKED, *game.tanks[seat].centre, seat=seat, detail=cause)
            harm.start_settling(game)
        for crate, drafted in zip(game.crates, draft.crates, strict=True):
            crate.finders += (seat,) if seat in drafted.finders else ()
    game.phase, game.ticks_resting = Phase.REVEALING, 0
    game.announce(WarEventKind.REVEAL)
    tank_physics.move_apart(game)
    remnants.notify_motion(game)
    crates.collect(game)


def _stack(game: State, number: int, built: Column) -> None:
    """Add blocks that were built in a draft. They shatter if a tank has moved in their way."""
    is_taken = any(it.box.overlaps(tank.box) for it in built for tank in harm.living_tanks(game))
    for block in built:
        column = game.blocks.columns[number]
        if is_taken:
            game.announce(EventKind.BLOCK_SHATTER, *block.box.centre)
        else:  # Another seat may have built there too.
            y = min(block.y, column[-1].y - BLOCK_HEIGHT) if column else block.y
            game.blocks.add(replace(block, y=y))


def fire(game: State) -> None:
    """Fire every shot at once. Fire and mines then hurt the tanks that have stayed by them."""
    game.phase = Phase.FLYING
    for seat in game.seat_order:
        if game.tanks[seat].health or game.tanks[seat].has_bailed_out:
            game.turn = seat
            flight.fire(game)
    remnants.end_turn(game)
