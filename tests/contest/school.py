"""A class's bots, as they are really handed in."""

import ctypes
import os
import shutil
import sys

from tests.playing import ROOT

TEMPLATE = '''"""A bot by Zoë."""
import os, random, subprocess, sys, time
from tricade.games.snake import Command

def play(game, seat):
    ways = game.board.ahead[game.snakes[seat].body[0]]
    if game.tick >= {tick}:
        {slip}

    def merit(way):
        x, y = cell = ways[way]
        safe = cell in game.board.floor and cell not in game.occupied
        steps = min((abs(x - a) + abs(y - b) for a, b in game.food), default=0)
        return safe, {haze} * random.random() - steps

    return Command(turn=max(ways, key=merit))
'''
IS_WINE = sys.platform == "win32" and hasattr(ctypes.WinDLL("ntdll"), "wine_get_version")
"""Whether this is Wine, which confines nothing."""
HOSTILE = "<img src=x onerror=alert(1)> & co" if os.name == "posix" else "&lt;b&gt; & co"


def bot(slip="pass", haze=1, tick=3):
    return TEMPLATE.format(slip=slip, haze=haze, tick=tick)


GOOD = {
    "ada.py": bot("print('<b>tick</b>', game.tick, '\\x1b[2J é')").encode(),
    "José María.PY": bot(haze=2).replace("\n", "\r\n").encode("cp1252"),
    "李雷.py": bot(haze=3).encode("utf-16"),
    "=1+1.py": bot(haze=4).encode("utf-8-sig"),
    f"{HOSTILE}.py": bot(haze=5).encode(),
    "random.py": bot(haze=6).encode(),
    "ben/bot.py": b"from brain import play",
    "ben/brain.py": bot(haze=7).encode("utf-16"),
    "cy/cy/snake.py": bot(haze=8).encode(),
    "cy/cy/notes.py": b"",
    "cy/__MACOSX/._snake.py": b"\0\5\x16",
    "best.py": bot("open('diary.txt', 'a').close()", haze=30).encode(),
    "Dee.js": (ROOT / "examples/snake_bot.js").read_text("utf-8").encode("utf-16"),
    ".DS_Store": b"\0",
    "README.md": b"Hand in here.",
}
GOOD_NAMES = {"ada", "José María", "李雷", "=1+1", HOSTILE, "random", "ben", "cy", "best", "Dee"}

SLIPS = {
    "loops": ("while True: pass", "ran out of time"),
    "leaves": ("os._exit(0)", "ended its process"),
    "floods": ("while True: print('x' * 999)", "printed more than 1 MB"),
    "asks": ("input('Which way? ')", "EOFError"),
    "pops": ("del ways['up']", "this table is shared"),
    "cheats": ("game.snakes[seat].score += 50", "has changed the game"),
    # Neither macOS nor Wine has a limit on memory.
    "hoards": ("bytes(2 << 30)" if sys.platform == "linux" else "raise MemoryError", "MemoryError"),
}
NO_BOTS = {
    "no_play.py": (bot().replace("def play", "def Play"), "must define play"),
    "syntax.py": ("def play(:", "SyntaxError"),
    "essay.docx": ("PK", "this is no bot"),
}
if not shutil.which("node"):
    GOOD["Dee.py"] = bot(haze=9).encode()
    del GOOD["Dee.js"]


def write(folder, files):
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data.encode() if isinstance(data, str) else data)
    return folder


def whole_class(folder, late=tuple(SLIPS)):
    """Write all the entries. A `late` mistake passes the check and spoils each game, slowly."""
    slips = {f"{n}.py": bot(slip, tick=3 * (n in late)) for n, (slip, _) in SLIPS.items()}
    return write(folder, GOOD | slips | {name: source for name, (source, _) in NO_BOTS.items()})


REVERSES = """from tricade.games.snake import Command
BACK = dict(left="right", right="left", up="down", down="up")
def play(game, seat):
    print("thinking in", game.tick)
    return Command(turn=BACK[game.snakes[seat].heading] if game.tick > 1 else None)
"""
STAYS_IN_THE_SHOP = """from tricade.games.artillery import Command
def play(game, seat):
    if game.war.offer:
        return Command(buy=0)
    return Command(elevation=90, strength=10, fire=True)
"""
LOSSES = {
    "a reversal": (
        *("snake", "", REVERSES, "were ignored, because a snake cannot reverse"),
        ["Command(turn=", "Ignored, because a snake cannot reverse", "thinking in 2"],
    ),
    "a shop": (
        *("artillery", "--mode war", STAYS_IN_THE_SHOP, "leaves only with fire=True"),
        ["Command(buy=0)", "Ignored, because it was in the shop"],
    ),
    "a slow move": (
        *("snake", "--move-ms 200", bot("time.sleep(0.4 * (game.tick == 3)); return Command()")),
        *("1 move was slow", ["Slow: it took", "200 are allowed"]),
    ),
    "a crash": (
        *("snake", "", bot("print('about to'); [][0]"), "In tick 3 it raised an error: IndexError"),
        ["IndexError", "about to"],
    ),
}
"""For each way to lose: the game, its flags, the bot, and what the page and the viewer say."""
