"""Make every sound and tune in the arcade: `python tools/compose.py [BANK ...]`.

The same sources always give the same files. See docs/sound.md for the note text.
"""

import argparse
from pathlib import Path

from sound import layers, mastering, song
from sound.effects import arcade, artillery, breakout, snake

TOOLS = Path(__file__).resolve().parent
BANKS = {
    "arcade": (arcade, "arcade"),
    "breakout": (breakout, "games/breakout"),
    "snake": (snake, "games/snake"),
    "artillery": (artillery, "games/artillery"),
}


def compose(bank: str, package_root: Path, with_music: bool) -> None:
    recipes, package = BANKS[bank]
    folder = package_root / package / "sounds"
    folder.mkdir(parents=True, exist_ok=True)
    for name, (loudness, wave) in recipes.effects().items():
        mastering.write_ogg(folder / f"{name}.ogg", mastering.finish_effect(wave, loudness))
    if with_music:
        for name, source in song.tunes_of(bank).items():
            tune = song.read(source)
            mastering.write_ogg(folder / f"{name}.ogg", mastering.finish_music(song.render(tune)))
            if bank in layers.KITS:
                add_layers(folder / name, tune, bank)
    sizes = [file.stat().st_size for file in folder.glob("*.ogg")]
    print(f"{bank}: {len(sizes)} files, {sum(sizes) // 1000} kB")


def add_layers(stem: Path, tune: song.Song, kit: str) -> None:
    for name in layers.LAYERS:
        mastering.write_ogg(Path(f"{stem}.{name}.ogg"), layers.layer(tune, kit, name))
    for name in layers.STINGERS:
        mastering.write_ogg(Path(f"{stem}.{name}.ogg"), layers.stinger(tune, name))


def main() -> None:
    parser = argparse.ArgumentParser(description="Make the arcade's sounds and tunes.")
    parser.add_argument("banks", nargs="*", metavar="BANK", help=f"of {', '.join(BANKS)}")
    parser.add_argument("--no-music", action="store_true", help="only the effects, which is quick")
    parser.add_argument("--into", type=Path, default=TOOLS.parent / "src" / "tricade")
    arguments = parser.parse_args()
    if unknown := [bank for bank in arguments.banks if bank not in BANKS]:
        parser.error(f"there is no bank called {unknown[0]}; choose from {', '.join(BANKS)}")
    for bank in arguments.banks or BANKS:
        try:
            compose(bank, arguments.into, not arguments.no_music)
        except ValueError as problem:
            parser.exit(2, f"{bank}: {problem}\n")


if __name__ == "__main__":
    main()
