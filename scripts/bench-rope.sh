#!/usr/bin/env bash
# Usage: bench-rope.sh                            three ropes on the same dives, then two short soaks
#        bench-rope.sh soak [RUNS [FIRST_SEED]]   the two soaks alone: 100,000 runs each unless told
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
    run rope_motion_soak "${@:2}"
    ;;
  '')
    scripts/need.sh desktop bench
    cmake --preset release >/dev/null
    run rope_bench
    run rope_soak 2000
    run rope_motion_soak 2000
    ;;
  *) echo "Usage: bench-rope.sh [soak [RUNS [FIRST_SEED]]]" >&2 && exit 2 ;;
esac
