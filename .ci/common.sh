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

command -v python3 >/dev/null || apt_install python3 python3-venv
python3 -m pip --version >/dev/null 2>&1 || apt_install python3-venv
python3 run.py --version >/dev/null  # Fetches uv if need be, and makes .venv.
export PATH="$clone/.venv/bin:$clone/.uv/bin:$PATH"

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
