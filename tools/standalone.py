"""Build `dist/tricade/`, a folder that runs without Python: `python3 run.py standalone`."""

import shutil
from pathlib import Path

import PyInstaller.__main__
from PyInstaller.utils.hooks import collect_submodules

ROOT = Path(__file__).resolve().parent.parent
SOURCE = ROOT / "src" / "tricade"
NOT_FOR_PLAYERS = ("tricade.envs", "numpy", "gymnasium", "pettingzoo", "matplotlib", "tkinter")
NOT_FOR_PLAYERS += ("pytest", "hypothesis", "mypy", "setuptools", "pkg_resources", "ray")


def main() -> None:
    # Games, views and subcommands are imported by name, which PyInstaller cannot follow.
    modules = collect_submodules("tricade", lambda name: not name.startswith(NOT_FOR_PLAYERS))
    PyInstaller.__main__.run(
        [
            str(SOURCE / "__main__.py"),
            "--name=tricade",
            "--noconfirm",
            "--log-level=ERROR",
            f"--distpath={ROOT / 'dist'}",
            f"--workpath={ROOT / 'build'}",
            f"--specpath={ROOT / 'build'}",
            *(f"--hidden-import={name}" for name in modules),
            "--collect-data=tricade",
            "--collect-all=font_manrope",
            "--collect-submodules=rich",
            f"--add-data={SOURCE / 'templates'}:tricade/templates",  # `tricade new` copies these.
            *(f"--exclude-module={name}" for name in NOT_FOR_PLAYERS),
        ]
    )
    shutil.copy(ROOT / "LICENSE", ROOT / "dist" / "tricade")
    print(f"Built {ROOT / 'dist' / 'tricade'}. Start the program called tricade inside it.")


if __name__ == "__main__":
    main()
