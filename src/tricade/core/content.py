"""Content: the pieces of a game, such as weapons and power-ups, each defined in one place.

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

MAX_RECORDS = 200
ICON_WIDTH = 24
VALID_ID = re.compile(r"(?!none$)[a-z][a-z0-9_]{0,39}")

Colour = tuple[int, int, int]
Id = Annotated[str, Meta(max_length=40)]
_NUMBER_BOUNDS = Meta(ge=-1_000_000_000, le=1_000_000_000)
Number = Annotated[int, _NUMBER_BOUNDS] | Annotated[float, _NUMBER_BOUNDS]
NumbersByName = Annotated[dict[Id, Number], Meta(max_length=64)]

NumbersT = TypeVar("NumbersT")


@dataclass(frozen=True)
class ContentRecord:
    """A piece of content as the rules list it. Its own bounds are checked when it is looked up."""

    id: Id
    numbers: NumbersByName = field(default_factory=dict, hash=False)


Records = Annotated[tuple[ContentRecord, ...], Meta(max_length=MAX_RECORDS)]


def nothing(*_: object) -> Any:
    """Do nothing. This is the default hook, so that a caller need not check that there is one."""


class Cue(NamedTuple):
    """The particles and sound for a kind of event that only one piece of content emits."""

    kind: str
    show: Callable[[Any, Any, Colour], None]
    """A function `show(effects, event, colour)` that adds the event's particles."""
    sound: str = ""
    """The name of the event's sound. For a rising scale, the event's value picks the note."""


class Feat(NamedTuple):
    """An achievement that a player must earn, once, to unlock a piece of content."""

    text: str
    is_done: Callable[[Any], bool]
    """A function that says whether a game, in a mode that lists the piece, has earned the feat."""


@dataclass(frozen=True)
class Content(Generic[NumbersT]):
    """The base of every piece of content. A game subclasses it for each kind, such as weapons.

    A subclass's fields named `on_...` are behaviour, `bot_...` hints for bots, and `draw_...` the
    look in play. A hook is given the piece's numbers last.
    """

    id: str
    title: str
    about: str
    """A sentence that describes the piece. It may name a number: "Lasts {seconds:g} seconds."."""
    _: dataclasses.KW_ONLY
    numbers: NumbersT = cast(Any, None)  # noqa: RUF009
    """A frozen dataclass of all the numbers that decide what the piece does, each with `bounds`."""
    colour: Colour = (0xFF, 0x7A, 0xC6)
    icon: Callable[[Any, Colour], None] | None = None
    """A function that paints the piece's icon, 24 wide around (0, 0). None paints a letter."""
    sound: str = ""
    """A file in the game's `sounds` folder, played as the piece is fired or taken, or kills."""
    cues: tuple[Cue, ...] = ()
    feat: Feat | None = None
    clashes: tuple[tuple[str, str], ...] = ()
    """The id of each incompatible piece, with the reason. Only one of a pair lists the other."""
    catalogue: "Catalogue[Any] | None" = field(default=None, repr=False, compare=False)
    """The catalogue in which the piece was found."""

    @property
    def record(self) -> ContentRecord:
        return ContentRecord(str(self.id), msgspec.to_builtins(self.numbers) or {})

    @property
    def sentence(self) -> str:
        return self.about.format_map(self.record.numbers)

    def clash_with(self, other: "Content[Any]") -> str:
        """Return a sentence on why two pieces cannot be played together, or "" if they can."""
        why = dict(self.clashes).get(other.id) or dict(other.clashes).get(self.id)
        return f"{self.id} and {other.id} cannot go together: {why}" if why else ""

    def goes_with(self, other: "Content[Any]") -> bool:
        return self.id != other.id and not self.clash_with(other)

    def paint(self, pen: Any) -> None:
        """Paint the piece's icon to fill a `Pen`, in its catalogue's frame if there is one."""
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
        """Pickle only the piece's record, as a replay does, so its hooks may be any functions."""
        return _look_up, (self.catalogue, self.record)


ContentT = TypeVar("ContentT", bound=Content[Any])


@dataclass(frozen=True)
class Catalogue(Generic[ContentT]):
    """All the pieces of one kind that a package's modules define, alone or in a tuple.

    The order is only for display. Nothing that decides a game may depend on it.
    """

    kind: str
    piece_class: type[ContentT]
    package: str
    paint: Callable[[Any, ContentT], None] | None = field(default=None, compare=False)
    """A function that paints a piece's icon in the frame that this kind of content has."""

    def __iter__(self) -> Iterator[ContentT]:
        return iter(_pieces_by_id(self).values())

    def __contains__(self, piece_id: str) -> bool:
        return piece_id in _pieces_by_id(self)

    def __getitem__(self, piece_id: str) -> ContentT:
        if piece_id not in self:
            raise unknown(self.kind.replace("_", "-"), piece_id, _pieces_by_id(self))
        return cast(ContentT, _pieces_by_id(self)[piece_id])

    def records(self, *ids: str) -> Records:
        """Return the records of some pieces, with their current numbers, for a mode's rules."""
        return tuple(self[piece_id].record for piece_id in ids)

    def look_up(self, records: Iterable[ContentRecord]) -> tuple[ContentT, ...]:
        """Return the pieces that some records name, each with its record's numbers."""
        return tuple([_look_up(self, record) for record in records])

    def look_up_together(self, records: Iterable[ContentRecord]) -> tuple[ContentT, ...]:
        """Look up pieces that are in play at once, and raise BadInput if two of them clash."""
        pieces = self.look_up(records)
        for one, other in itertools.combinations(pieces, 2):
            if why := one.clash_with(other):
                raise BadInput(why)
        return pieces

    def roll(self, rng: Rng, count: int, ids: Iterable[str]) -> tuple[str, ...]:
        """Return the ids of up to `count` compatible pieces, chosen at random from `ids`."""
        pool = [self[key] for key in ids]
        chosen: list[ContentT] = []
        rng.shuffle(pool)
        for piece in pool:
            if len(chosen) < count and all(map(piece.goes_with, chosen)):
                chosen.append(piece)
        return tuple(str(piece.id) for piece in chosen)


@functools.cache
def _pieces_by_id(catalogue: Catalogue[Any]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for piece in _module_values(catalogue.package):
        if isinstance(piece, catalogue.piece_class):
            if not VALID_ID.fullmatch(piece.id):
                rule = "a small letter, then up to 39 small letters, digits or _, and not 'none'"
                raise BadInput(f"{catalogue.package}: an id is {rule}; not {quoted(piece.id)}")
            if found.setdefault(piece.id, piece) is not piece:
                raise BadInput(f"{catalogue.package}: two pieces have the id {quoted(piece.id)}")
    return {str(key): dataclasses.replace(found[key], catalogue=catalogue) for key in found}


def _module_values(package: str) -> Iterator[object]:
    top = importlib.import_module(package)
    names = sorted(file.name for file in pkgutil.iter_modules(getattr(top, "__path__", [])))
    for module in [top, *(importlib.import_module(f"{package}.{name}") for name in names)]:
        for value in list(vars(module).values()):
            yield from value if isinstance(value, tuple) else [value]


@functools.lru_cache(maxsize=1024)
def _look_up(catalogue: Catalogue[Any], record: ContentRecord) -> Any:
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
