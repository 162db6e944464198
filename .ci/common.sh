# shellcheck shell=bash
# What every job starts with.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
export CI=true CARGO_INCREMENTAL=0

# Installs the Debian packages of the missing commands. Each word is COMMAND or COMMAND:PACKAGE.
need() {
  local word missing=()
  for word; do
    command -v "${word%%:*}" >/dev/null || missing+=("${word#*:}")
  done
  if ((${#missing[@]})); then
    apt-get update -qq
    DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "${missing[@]}"
  fi
}

# Puts these tools from PyPI on PATH.
need_from_pypi() {
  need python3
  [[ -x target/tools/bin/pip ]] || python3 -m venv target/tools
  target/tools/bin/pip install --quiet --disable-pip-version-check "$@"
  PATH="$PATH:$PWD/target/tools/bin"
}

# Cases with known answers and published tables may lie beside the checkout.
has_shared() {
  [[ -d ../shared ]] && return
  echo "SKIPPED: $1, because ../shared is absent." >&2
  return 1
}

# Runs the command on the cases, and on those of these names in ../shared/wanted.
run_cases() {
  local command=$1 name wanted=()
  for name in "${@:2}"; do
    wanted+=("../shared/wanted/$name.jsonl")
  done
  if has_shared "the cases with known answers"; then
    python3 ../shared/run-cases "$command" ../shared/cases/*.jsonl "${wanted[@]}"
  fi
}
