# shellcheck shell=bash
# What each script here starts with: the clone as its folder, uv, .venv and a scratch folder.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
clone=$PWD
unset PYTHONPATH  # It could hide the wheel that is being checked.
unset PYTHONDONTWRITEBYTECODE  # Each of the many processes would compile everything again.

apt_install() {
  dpkg -s "$@" >/dev/null 2>&1 && return
  local as_root
  as_root=$([ "$(id -u)" = 0 ] || echo sudo)
  $as_root apt-get update -qq &&
    $as_root env DEBIAN_FRONTEND=noninteractive \
      apt-get install -y -qq --no-install-recommends "$@" >/dev/null
}

have_micromamba() {
  command -v micromamba >/dev/null || apt_install micromamba 2>/dev/null
}

# conda_python FOLDER VERSION [FLAG...]
conda_python() {
  micromamba create --quiet --yes --prefix "$1" --channel conda-forge "${@:3}" "python=$2" >/dev/null
}

# play_every_game PROGRAM: from an empty folder, until each game has saved itself once.
play_every_game() (
  cd "$(mktemp -d -p "$scratch")"
  export TRICADE_HOME=$PWD/home SDL_VIDEODRIVER=dummy SDL_AUDIODRIVER=dummy
  for game in "breakout --mode run" "snake --mode expedition" "artillery --mode war"; do
    rm -rf home
    # shellcheck disable=SC2086
    timeout --preserve-status 120 "$1" play $game --seed 1 --player best &
    while kill -0 $! && ! compgen -G 'home/replays/*.tricade' >/dev/null; do sleep 0.2; done
    kill $!
    wait $!
    "$1" replay home/replays/*.tricade --verify
    "$1" replay home/replays/*.tricade --export clip.gif --start 0 --end 1
  done
  "$1" new catch.py >/dev/null
  "$1" sim catch.py --max-ticks 60 --json
  cp "$clone/examples/snake_bot.py" .
  "$1" contest snake snake_bot.py --against easy --games 1 --out marks
  grep -q '"forfeits": *\[\]' marks/results.jsonl
)

command -v python3 >/dev/null || apt_install python3 python3-venv
python3 -m pip --version >/dev/null 2>&1 || apt_install python3-venv
python3 run.py --version >/dev/null  # Fetches uv if need be, and makes .venv.
export PATH="$clone/.venv/bin:$clone/.uv/bin:$PATH"

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
