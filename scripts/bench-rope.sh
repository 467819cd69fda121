#!/usr/bin/env bash
# Usage: bench-rope.sh                            three ropes on the same dives, then a short soak
#        bench-rope.sh soak [DIVES [FIRST_SEED]]  the soak alone: 100,000 dives unless told
set -euo pipefail
cd "$(dirname "$0")/.."

run() {
  cmake --build --preset release --target "$1" >&2
  "build/release/bench/rope/$1" "${@:2}"
}

case ${1:-} in
  soak)
    scripts/need.sh desktop
    cmake --preset release >/dev/null
    run rope_soak "${@:2}"
    ;;
  '')
    scripts/need.sh desktop bench
    cmake --preset release >/dev/null
    run rope_bench
    run rope_soak 2000
    ;;
  *) echo "Usage: bench-rope.sh [soak [DIVES [FIRST_SEED]]]" >&2 && exit 2 ;;
esac
