"""Weapons, power-ups, twists: pieces of a game that each live in one place.

A folder of them is a `Catalogue`. `Rules` lists the ones in play as `ContentRecord`s, which is all
that a replay keeps, and a new game looks up their behaviour. So adding a piece, or changing its
numbers, changes no stored game.
"""

import dataclasses
import functools
import importlib
import itertools
import pkgutil
import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from typing import Annotated, Any, Generic, NamedTuple, Self, TypeVar, cast

import msgspec
from msgspec import Meta

from tricade.core.errors import BadInput, quoted, unknown
from tricade.core.rng import Rng

MAX_LISTED = 200
ICON_WIDTH = 24
VALID_ID = re.compile(r"(?!none$)[a-z][a-z0-9_]{0,39}")

Colour = tuple[int, int, int]
Id = Annotated[str, Meta(max_length=40)]
_ANY_SIZE = Meta(ge=-1_000_000_000, le=1_000_000_000)
Number = Annotated[int, _ANY_SIZE] | Annotated[float, _ANY_SIZE]
NumbersByName = Annotated[dict[Id, Number], Meta(max_length=32)]

NumbersT = TypeVar("NumbersT")


@dataclass(frozen=True)
class ContentRecord:
    """A piece of content as the rules list it. Its own bounds are checked when it is looked up."""

    id: Id
    numbers: NumbersByName = field(default_factory=dict, hash=False)


Records = Annotated[tuple[ContentRecord, ...], Meta(max_length=MAX_LISTED)]


def nothing(*_: object) -> Any:
    """The default of a hook, so that whoever calls one need not ask whether it is there."""


class Cue(NamedTuple):
    """How the view answers a kind of event that only one piece announces."""

    kind: str
    show: Callable[[Any, Any, Colour], None]
    """`show(effects, event, colour)` throws its particles."""
    sound: str = ""
    """If it is a rising scale, the event's value picks the note."""


class Feat(NamedTuple):
    """What a person must do, once, before a piece comes into their games."""

    text: str
    is_done: Callable[[Any], bool]
    """`is_done(game)`, for a game whose mode lists the piece."""


@dataclass(frozen=True)
class Content(Generic[NumbersT]):
    """What every piece has. A game subclasses it for each kind, and adds that kind's own fields.

    Those named `on_...` are its behaviour, `bot_...` its hints for bots, and `draw_...` its look
    in play. A hook is given the piece's numbers last.
    """

    id: str
    title: str
    about: str
    """One sentence. It may name a number: "Lasts {seconds:g} seconds."."""
    _: dataclasses.KW_ONLY
    numbers: NumbersT = cast(Any, None)  # noqa: RUF009
    """A frozen dataclass of all the numbers that decide what it does, each with `bounds`."""
    colour: Colour = (0xFF, 0x7A, 0xC6)
    icon: Callable[[Any, Colour], None] | None = None
    """`icon(pen, colour)` paints it on a pen 24 wide, around (0, 0). By default, a letter."""
    sound: str = ""
    """A file in the game's `sounds` folder, played as the piece is fired or taken, or kills."""
    cues: tuple[Cue, ...] = ()
    feat: Feat | None = None
    clashes: tuple[tuple[str, str], ...] = ()
    """The id of each piece that it cannot be played with, and why. One of the two says so."""
    catalogue: "Catalogue[Any] | None" = field(default=None, repr=False, compare=False)
    """Where it was looked up."""

    @property
    def record(self) -> ContentRecord:
        return ContentRecord(str(self.id), msgspec.to_builtins(self.numbers) or {})

    @property
    def sentence(self) -> str:
        return self.about.format_map(self.record.numbers)

    def clash_with(self, other: "Content[Any]") -> str:
        """Why the two cannot go together, as a sentence. Empty if they can."""
        why = dict(self.clashes).get(other.id) or dict(other.clashes).get(self.id)
        return f"{self.id} and {other.id} cannot go together: {why}" if why else ""

    def goes_with(self, other: "Content[Any]") -> bool:
        return self.id != other.id and not self.clash_with(other)

    def paint(self, pen: Any) -> None:
        """Fill a `Pen` with its picture: the icon, in its catalogue's frame if there is one."""
        if self.catalogue and self.catalogue.paint:
            self.catalogue.paint(pen, self)
        else:
            self.paint_icon(pen, self.colour)

    def paint_icon(self, pen: Any, colour: Colour) -> None:
        pen = pen.zoomed(ICON_WIDTH)
        if self.icon:
            self.icon(pen, colour)
        else:
            pen.text(self.title[:1].upper(), 0, 0, 0.6 * pen.height, colour)

    def __deepcopy__(self, memo: object) -> Self:
        return self

    def __reduce__(self) -> tuple[object, ...]:
        """A pickle holds its record, as a replay does, so its hooks may be any functions."""
        return _looked_up, (self.catalogue, self.record)


ContentT = TypeVar("ContentT", bound=Content[Any])


@dataclass(frozen=True)
class Catalogue(Generic[ContentT]):
    """Every piece of one kind that stands in a package's files, alone or in a tuple.

    Its order is for showing only. Nothing that decides a game may depend on it.
    """

    kind: str
    type: type[ContentT]
    package: str
    paint: Callable[[Any, ContentT], None] | None = field(default=None, compare=False)
    """`paint(pen, piece)` draws a piece's icon in the frame that this kind has."""

    def __iter__(self) -> Iterator[ContentT]:
        return iter(_found_in(self).values())

    def __contains__(self, piece_id: str) -> bool:
        return piece_id in _found_in(self)

    def __getitem__(self, piece_id: str) -> ContentT:
        if piece_id not in self:
            raise unknown(self.kind.replace("_", "-"), piece_id, _found_in(self))
        return cast(ContentT, _found_in(self)[piece_id])

    def records(self, *ids: str) -> Records:
        """A list for a mode, with each piece's numbers as its file has them today."""
        return tuple(self[piece_id].record for piece_id in ids)

    def look_up(self, records: Iterable[ContentRecord]) -> tuple[ContentT, ...]:
        """The pieces that some rules list, with the numbers that those rules give them."""
        return tuple([_looked_up(self, record) for record in records])

    def look_up_together(self, records: Iterable[ContentRecord]) -> tuple[ContentT, ...]:
        """The same, for pieces that are in play at once. Raises BadInput if two of them clash."""
        pieces = self.look_up(records)
        for one, other in itertools.combinations(pieces, 2):
            if why := one.clash_with(other):
                raise BadInput(why)
        return pieces

    def roll(self, rng: Rng, count: int, ids: Iterable[str]) -> tuple[str, ...]:
        """So many of some pieces, at random, that go together."""
        pool, rolled = [self[key] for key in ids], list[ContentT]()
        rng.shuffle(pool)
        for piece in pool:
            if len(rolled) < count and all(map(piece.goes_with, rolled)):
                rolled.append(piece)
        return tuple(str(piece.id) for piece in rolled)


@functools.cache
def _found_in(catalogue: Catalogue[Any]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for piece in _declared_in(catalogue.package):
        if isinstance(piece, catalogue.type):
            if not VALID_ID.fullmatch(piece.id):
                rule = "a small letter, then up to 39 small letters, digits or _, and not 'none'"
                raise BadInput(f"{catalogue.package}: an id is {rule}; not {quoted(piece.id)}")
            if found.setdefault(piece.id, piece) is not piece:
                raise BadInput(f"{catalogue.package}: two pieces have the id {quoted(piece.id)}")
    return {str(key): dataclasses.replace(found[key], catalogue=catalogue) for key in found}


def _declared_in(package: str) -> Iterator[object]:
    top = importlib.import_module(package)
    names = sorted(file.name for file in pkgutil.iter_modules(getattr(top, "__path__", [])))
    for module in [top, *(importlib.import_module(f"{package}.{name}") for name in names)]:
        for value in list(vars(module).values()):
            yield from value if isinstance(value, tuple) else [value]


@functools.lru_cache(maxsize=1024)
def _looked_up(catalogue: Catalogue[Any], record: ContentRecord) -> Any:
    piece = catalogue[record.id]
    known = piece.record.numbers
    for name in record.numbers:
        if name not in known:
            raise unknown(f"number of {record.id}", name, known)
    if not known:
        return piece
    try:
        numbers = msgspec.convert(known | record.numbers, type(piece.numbers), strict=False)
    except msgspec.ValidationError as error:
        raise BadInput(f"the numbers of {record.id} are wrong: {error}") from None
    return dataclasses.replace(piece, numbers=numbers)
