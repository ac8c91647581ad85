"""What each kind of shell does to the thing that it touches."""

from tricade.core import maths
from tricade.core.game import Event
from tricade.core.geometry import Contact
from tricade.games.artillery.collision import Touch
from tricade.games.artillery.events import Kind
from tricade.games.artillery.rules import Arsenal
from tricade.games.artillery.terrain import Block
from tricade.games.artillery.world import (
    Landing,
    Shell,
    ShellKind,
    Shot,
    Surface,
    Tank,
    Target,
    World,
)


def strike(world: World, shot: Shot, shell: Shell, touch: Touch, events: list[Event]) -> bool:
    """Settle one contact, and say whether the shell flies on."""
    arsenal = world.rules.arsenal
    if arsenal and _carries_on(world, arsenal, shot, shell, touch, events):
        shell.contacts += 1
        return True

    _hit(world, shot, shell, touch.thing, events)
    if arsenal and shell.kind is ShellKind.BLAST:
        _blast(world, arsenal.blast_radius, shot, shell, touch, events)
    if arsenal and shell.kind is ShellKind.WALL:
        world.blocks.drop_wall(shell.x, arsenal.wall_blocks, arsenal.wall_top_row, shot.seat)
        events.append(Event(Kind.BUILD, shell.x, shell.y, shot.seat))
    return False


def _hit(
    world: World, shot: Shot, shell: Shell, thing: Tank | Target | Block | None, events: list[Event]
) -> None:
    """What an ordinary shell does."""
    match thing:
        case Tank():
            seat = world.tanks.index(thing)
            shot.landings.append(Landing(shell.x, shell.y, Surface.TANK, seat))
            events.append(Event(Kind.HIT_TANK, shell.x, shell.y, seat))
        case Target():
            world.targets.remove(thing)
            shot.landings.append(Landing(shell.x, shell.y, Surface.TARGET))
            events.append(Event(Kind.HIT_TARGET, thing.x, thing.y, shot.seat))
        case Block():
            world.blocks.remove(thing)
            shot.landings.append(Landing(shell.x, shell.y, Surface.BLOCK))
            events.append(Event(Kind.HIT_BLOCK, *thing.box.centre, shot.seat))
        case None:
            shot.landings.append(Landing(shell.x, shell.y, Surface.GROUND))
            events.append(Event(Kind.HIT_GROUND, shell.x, shell.y, shot.seat))


def _carries_on(
    world: World, arsenal: Arsenal, shot: Shot, shell: Shell, touch: Touch, events: list[Event]
) -> bool:
    """Bounce or dig, if this shell still can."""
    if isinstance(touch.thing, Tank | Target):
        return False
    if shell.kind is ShellKind.BOUNCER and shell.contacts < arsenal.bounces:
        _bounce(shell, touch.contact, arsenal)
        events.append(Event(Kind.BOUNCE, shell.x, shell.y, shot.seat, shell.contacts))
        return True
    if shell.kind is ShellKind.DIGGER and touch.thing and shell.contacts < arsenal.blocks_dug:
        world.blocks.remove(touch.thing)
        events.append(Event(Kind.DIG, *touch.thing.box.centre, shot.seat, shell.contacts))
        return True
    return False


def _bounce(shell: Shell, contact: Contact, arsenal: Arsenal) -> None:
    outward = shell.vx * contact.nx + shell.vy * contact.ny
    along_x, along_y = shell.vx - outward * contact.nx, shell.vy - outward * contact.ny
    shell.vx = along_x * arsenal.skid + abs(outward) * arsenal.rebound * contact.nx
    shell.vy = along_y * arsenal.skid + abs(outward) * arsenal.rebound * contact.ny


def _blast(
    world: World, radius: int, shot: Shot, shell: Shell, touch: Touch, events: list[Event]
) -> None:
    """Hit all else within the radius. The nearer tank comes first, so it decides the point."""
    x, y = shell.x, shell.y
    tanks = sorted(world.tanks, key=lambda tank: tank.box.distance(x, y))
    reached: list[Tank | Target | Block] = [
        *(tank for tank in tanks if tank is not touch.thing and tank.box.distance(x, y) <= radius),
        *(t for t in world.targets if maths.length(t.x - x, t.y - y) <= radius + t.radius),
        *(block for block in world.blocks if block.box.distance(x, y) <= radius),
    ]
    events.append(Event(Kind.BLAST, x, y, shot.seat, radius))
    for thing in reached:
        _hit(world, shot, shell, thing, events)
