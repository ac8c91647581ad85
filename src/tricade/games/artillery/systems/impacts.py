"""What happens when a shell touches something."""

from tricade.games.artillery.events import Kind
from tricade.games.artillery.state import State
from tricade.games.artillery.state.landscape import Block
from tricade.games.artillery.state.things import Landing, Shell, Surface, Tank, Target, Touch


def strike(game: State, shell: Shell, touch: Touch) -> bool:
    """Settle one contact, and say whether the shell flies on."""
    weapon = game.weapon(shell.kind)
    if weapon.on_contact and weapon.on_contact(game, shell, touch, weapon.numbers):
        shell.contacts += 1
        return True
    hit(game, shell, touch.thing)
    if weapon.on_landing:
        weapon.on_landing(game, shell, touch, weapon.numbers)
    return False


def hit(game: State, shell: Shell, thing: Tank | Target | Block | None) -> None:
    """What a plain shell does. A weapon may do it to more things than the one that it touched."""
    assert game.shot is not None
    x, y, landings = shell.x, shell.y, game.shot.landings
    match thing:
        case Tank():
            seat = game.tanks.index(thing)
            landings.append(Landing(x, y, Surface.TANK, seat))
            game.announce(Kind.HIT_TANK, x, y, seat=seat)
        case Target():
            game.targets.remove(thing)
            landings.append(Landing(x, y, Surface.TARGET))
            game.announce(Kind.HIT_TARGET, thing.x, thing.y)
        case Block():
            game.blocks.remove(thing)
            landings.append(Landing(x, y, Surface.BLOCK))
            game.announce(Kind.HIT_BLOCK, *thing.box.centre)
        case None:
            landings.append(Landing(x, y, Surface.GROUND))
            game.announce(Kind.HIT_GROUND, x, y)
