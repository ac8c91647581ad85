"""Converting the mazes of GNOME Nibbles and nSnake to Tricade's marks."""

import re
from pathlib import Path

from tricade.games.snake.levels.board import Board, maze_board
from tricade.games.snake.levels.draft import MazeDraft, at_line
from tricade.games.snake.levels.grid import MAX_SIDE, Cell, Direction
from tricade.games.snake.levels.maze import ARROWS, FLOOR, MAX_NAME, WALL, Maze, NibblesWarp
from tricade.kit import printable, quoted

NIBBLES_SUFFIX, NSNAKE_SUFFIX = ".gnl", ".nsnake"
NIBBLES_WALLS = frozenset(map(chr, range(0x2500, 0x2580)))
"""The wall marks of GNOME Nibbles: Unicode's box-drawing characters."""
NIBBLES_STARTS = {"▲": "^", "▼": "v", "◀": "<", "▶": ">"}
NIBBLES_WARPS = "RSTUVWXYZ"
NIBBLES_FLOOR = f".+Q{NIBBLES_WARPS}{NIBBLES_WARPS.lower()}"
"""The marks read as floor. Q is a random warp in Nibbles, which none of its levels uses."""
OLD_NIBBLES_MARKS = str.maketrans("abcdefghijklmnop", ".┃━┗┛┏┓┻┣┫┳╋▲◀▼▶")
"""Up to version 3.36, Nibbles drew its floor, walls and starts in letters. Warps are the same."""
OLD_NIBBLES_ROW = re.compile(r"[a-z]{92}")
"""A row of such a maze, in lower case. They are all of this width."""
NSNAKE_MARKS = {"#": WALL, "@": ">"}
NSNAKE_NAME = re.compile(r"name\s*=(.*)", re.IGNORECASE)
WIDE_BOARD, CELLS_PER_APPLE = 64, 800
CLEAR_START = 3
"""The free cells needed ahead of a start. With fewer, it is turned to face the longest way."""


def draft_of(lines: list[str], path: Path) -> MazeDraft | None:
    """Parse a Nibbles or nSnake file, known by contents or suffix. Return None for any other."""
    name = printable(path.stem)[:MAX_NAME]
    words = [line.strip().lower() for line in lines]
    drawn = [word for word in words if word and word[0] != ";" and not {":", "="} & set(word)]
    if "start" in words or path.suffix.lower() == NSNAKE_SUFFIX:
        return _parse_nsnake(lines, words, name)
    is_old_nibbles = bool(drawn) and all(map(OLD_NIBBLES_ROW.fullmatch, drawn))
    is_nibbles = NIBBLES_STARTS.keys() & "".join(drawn) or path.suffix.lower() == NIBBLES_SUFFIX
    if is_nibbles or is_old_nibbles:
        return _parse_nibbles(lines, re.sub(r"^level0*(?=\d)", "Level ", name))
    return None


def made_playable(draft: MazeDraft) -> Maze:
    """Build another game's maze, mending starts that face walls and goals that lack room."""
    maze = draft.maze()
    board = maze_board(maze, wrap=True)
    if len(board.spawn_cells) < 4:
        line = draft.row_lines[maze.starts[0].cell[1]]
        raise at_line(line, "the start is walled in: there is no room to turn round")
    arrows = {way: arrow for arrow, way in ARROWS.items()}
    for cell, heading in maze.starts:
        if _free_ahead(board, cell, heading) < CLEAR_START:
            best = max(Direction, key=lambda way: _free_ahead(board, cell, way))
            x, y = cell
            draft.rows[y] = draft.rows[y][:x] + arrows[best] + draft.rows[y][x + 1 :]
    draft.apples = min(draft.apples, len(board.spawn_cells) // 2)
    return draft.maze()


def apples_at_once(maze: Maze) -> int:
    """Return how many apples a maze shows at once. On a very wide one, one would be too far off."""
    return 1 + maze.width * maze.height // CELLS_PER_APPLE if maze.width > WIDE_BOARD else 1


def _free_ahead(board: Board, cell: Cell, way: Direction) -> int:
    count = 0
    while (cell := board.ahead[cell][way]) in board.floor and count < MAX_SIDE:
        count += 1
    return count


def _parse_nsnake(lines: list[str], words: list[str], name: str) -> MazeDraft:
    if "start" not in words:
        raise at_line(1, "an nSnake maze is drawn after a line that says start, and there is none")
    first = words.index("start") + 1
    if "end" not in words[first:]:
        raise at_line(first, "this start has no line that says end after it")
    last = words.index("end", first)
    names = [found[1] for line in lines[:first] if (found := NSNAKE_NAME.match(line.strip()))]
    own_name = printable(names[0]).strip()[:MAX_NAME] if names else ""
    draft = MazeDraft(first, own_name or name, world="dunes")
    rows = {number + 1: lines[number].expandtabs().rstrip() for number in range(first, last)}
    width = min(max(map(len, rows.values()), default=0), MAX_SIDE)
    for number, row in rows.items():  # An editor may have cut the spaces off a row's end.
        marks = [NSNAKE_MARKS.get(mark, FLOOR) for mark in row[: 2 * MAX_SIDE].ljust(width)]
        draft.add_row("".join(marks), number)
    if not any("@" in row for row in rows.values()):
        raise at_line(first, "this maze has no start; mark one with @")
    return draft


def _parse_nibbles(lines: list[str], name: str) -> MazeDraft:
    draft, letters = MazeDraft(1, name, world="cavern"), dict[str, list[tuple[int, int]]]()
    ours = dict.fromkeys(NIBBLES_FLOOR, FLOOR) | dict.fromkeys(NIBBLES_WALLS, WALL) | NIBBLES_STARTS
    for number, line in enumerate(lines, start=1):
        row = line.strip().translate(OLD_NIBBLES_MARKS)
        for x, mark in enumerate(row):
            if mark not in ours:
                known = ". for floor, box lines for walls, ▲ ▼ ◀ ▶ for starts, R to Z for warps"
                raise at_line(number, f"unknown mark {quoted(mark)} in column {x + 1}; use {known}")
            if mark.upper() in NIBBLES_WARPS:
                letters.setdefault(mark, []).append((x, len(draft.rows)))
        if row:
            draft.add_row("".join(ours[mark] for mark in row), number)
    if not any(arrow in row for row in draft.rows for arrow in ARROWS):
        raise at_line(1, "this maze has no start; mark one with ▲ ▼ ◀ or ▶")
    for number, letter in enumerate(NIBBLES_WARPS, start=1):
        doors, exits = letters.get(letter, []), letters.get(letter.lower(), [])
        corners = [(x - 1, y - 1) for x, y in doors]
        if (len(doors), len(exits)) == (2, 0):
            for corner, other in (corners, corners[::-1]):
                draft.warps.append(NibblesWarp(number, corner, other, one_way=False))
        elif (len(doors), len(exits)) == (1, 1):
            draft.warps.append(NibblesWarp(number, corners[0], exits[0], one_way=True))
        elif doors or exits:
            fault = f"warp {letter} needs a second {letter}, or one {letter.lower()} for its exit"
            raise at_line(draft.row_lines[[*doors, *exits][-1][1]], fault)
    return draft
