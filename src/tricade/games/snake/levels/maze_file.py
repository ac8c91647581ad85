"""Finding and reading maze files. docs/mazes.md describes the formats."""

import re
from collections.abc import Collection
from pathlib import Path
from typing import NamedTuple

from tricade.games.snake.levels import other_games
from tricade.games.snake.levels.board import maze_board
from tricade.games.snake.levels.draft import MazeDraft, at_line
from tricade.games.snake.levels.grid import OPPOSITE, Direction
from tricade.games.snake.levels.maze import FLOOR, MAX_APPLES, MAX_MAZES, MAX_NAME, BadMaze, Maze
from tricade.kit import BadInput, files, printable, quoted, unknown

SETTINGS = ("name", "apples", "world")
SETTING_LINE = re.compile(r"([^\W\d_]+) *[:=](.*)")
COMMENT = ";"
INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\ufe0e\ufe0f"))
"""A table that deletes the invisible characters which editors leave in pasted text."""
OWN_SOURCE = "Yours"
OTHER_GAMES = (
    ("GNOME Nibbles", "gnome-nibbles", other_games.NIBBLES_SUFFIX),
    ("nSnake", "nsnake", other_games.NSNAKE_SUFFIX),
)


class MazeFile(NamedTuple):
    path: Path
    source: str
    """The label of the file's origin: "Yours", or another game's title."""


def own_folder() -> Path:
    return files.data_folder() / "mazes"


def find_files() -> list[MazeFile]:
    """Return the player's own maze files, and then those of each installed game."""
    found = [MazeFile(path, OWN_SOURCE) for path in sorted(files.files_in(own_folder()))]
    for source, program, suffix in OTHER_GAMES:
        paths = {path.name: path for path in reversed(files.installed_levels(program))}
        names = sorted((name for name in paths if name.endswith(suffix)), key=str.casefold)
        found += [MazeFile(paths[name], source) for name in names]
    return found


def built_in_mazes(folder: str) -> tuple[Maze, ...]:
    """Load a folder of built-in mazes. A test proves them playable, so no launch has to."""
    paths = sorted((Path(__file__).parent / folder).glob("[0-9]*.txt"))
    return tuple(draft.maze() for path in paths for draft in _drafts(_lines(path), None))


def read_mazes(path: Path, worlds: Collection[str] | None = None) -> tuple[Maze, ...]:
    """Read and check a maze file of any known format. `worlds` are the ids that it may use."""
    with files.expecting("a maze", path):
        lines = _lines(path)
        try:
            if other := other_games.draft_of(lines, path):
                return (other_games.made_playable(other),)
            if not (drafts := _drafts(lines, worlds)):
                raise BadInput("there is no maze in this file")
            return tuple(draft.maze(_check_playable) for draft in drafts)
        except BadInput as fault:
            raise BadInput(f"{path}: {fault}") from None


def _lines(path: Path) -> list[str]:
    lines = files.text_lines(files.read_bytes(path, files.MEGABYTE))
    return [line.translate(INVISIBLE).replace("\xa0", " ") for line in lines]


def _drafts(lines: list[str], worlds: Collection[str] | None) -> list[MazeDraft]:
    """Split a file into mazes: a setting that follows a drawing begins the next one."""
    drafts: list[MazeDraft] = []
    for number, line in enumerate(lines, start=1):
        text = line.strip()
        if not text or text.startswith(COMMENT):
            continue
        setting = SETTING_LINE.fullmatch(text.replace("\t", " "))
        if not drafts or (setting and drafts[-1].rows):
            drafts.append(MazeDraft(number, f"Maze {len(drafts) + 1}"))
        try:
            if len(drafts) > MAX_MAZES:
                raise BadInput(f"a file holds at most {MAX_MAZES} mazes")
            if setting:
                _apply(drafts[-1], setting[1].lower(), setting[2].strip(), worlds)
            else:
                drafts[-1].add_row(text.replace(" ", FLOOR).replace("V", "v"), number)
        except BadInput as fault:
            raise at_line(number, fault) from None
    return drafts


def _apply(draft: MazeDraft, setting: str, value: str, worlds: Collection[str] | None) -> None:
    if setting not in SETTINGS:
        raise unknown("setting", setting, SETTINGS)
    if setting in draft.settings:
        raise BadInput(f"{setting} is given twice, with no drawing between")
    draft.settings.append(setting)
    if setting == "name":
        draft.name = printable(value) or draft.name
        if len(draft.name) > MAX_NAME:
            raise BadInput(f"a name has at most {MAX_NAME} characters")
    elif setting == "world":
        draft.world = value.lower()
        if worlds is not None and draft.world not in worlds:
            raise unknown("world", value, worlds)
    elif re.fullmatch("[0-9]{1,9}", value) and 1 <= int(value) <= MAX_APPLES:
        draft.apples = int(value)
    else:
        raise BadInput(f"apples must be a whole number from 1 to {MAX_APPLES}, not {quoted(value)}")


def _check_playable(maze: Maze) -> None:
    """Raise BadMaze if a start or a portal is unfair, or the apples have too little room."""
    board = maze_board(maze, wrap=True)
    reached = board.within(len(board.floor), [maze.starts[0].cell])
    for (x, y), heading in maze.starts:
        if (x, y) not in reached:
            raise BadMaze(f"the start in column {x + 1} is walled off from the first start", y)
        if board.ahead[x, y][heading] not in board.floor:
            raise BadMaze(f"the start in column {x + 1} faces a wall", y)
    for x, y in board.portals:
        for direction in Direction:
            entrance = board.wrapped((x, y), OPPOSITE[direction])
            if entrance in board.floor and board.ahead[entrance][direction] not in board.floor:
                fault = f"going {direction} into this portal {maze.rows[y][x]} leads into a wall"
                raise BadMaze(f"{fault} or a portal; its twin needs floor on that side", y)
    if maze.apples > len(board.spawn_cells) // 2:
        room = f"{len(board.spawn_cells)} cells that a snake can reach and leave again"
        raise BadMaze(f"{maze.apples} apples need twice as many cells, and this maze has {room}")
