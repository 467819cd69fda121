#!/usr/bin/env bash
# Usage: speed.sh [MOVES]
# The 2048 engine natively and in WebAssembly, after `make build web`: the CPU time to be ready, and the speed.
# Fails unless both give the same advice at equal nodes.
set -euo pipefail
cd "$(dirname "$0")/../.."
moves=${1:-2000}
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

export NODE_PATH="/usr/share/nodejs${NODE_PATH:+:$NODE_PATH}" # as in build-web.sh
for preset in release web; do cmake --build --preset "$preset" --target twenty48_speed >&2; done
gunzip -c assets/2048/network.gz >"$work/data"

native() { build/release/bench/2048/twenty48_speed "$@"; }
wasm() { node build/web/bench/2048/twenty48_speed.js "$@"; }

# Prints the hash, the nodes, the seconds of play, and the whole process's user and system seconds.
timed() {
  local TIMEFORMAT='%U %S'
  { time "$@" >"$work/out" 2>&3; } 3>&2 2>"$work/time"
  paste -d ' ' "$work/out" "$work/time"
}

compare() {
  local name=$1 size=$2
  shift 2
  for platform in native wasm; do
    timed "$platform" "$size" 0 "$@"
    timed "$platform" "$size" "$moves" "$@"
  done >"$work/runs"
  awk -v name="$name" '
    { advice[NR] = $1 " " $2; nodes = $2; play[NR] = $3; cpu[NR] = $4 + $5 }
    END {
      if (advice[2] != advice[4]) { print name ": the advice differs"; exit 1 }
      native = nodes / play[2] / 1e6
      wasm = nodes / play[4] / 1e6
      printf "%-16s %8.2f %8.2f %8.1f %8.1f %5.0f%%\n", name, cpu[1], cpu[3], native, wasm, 100 * wasm / native
    }' "$work/runs"
}

printf '%-16s %17s %17s\n' '' 'seconds to start' 'million nodes/s'
printf '%-16s %8s %8s %8s %8s %6s\n' search native wasm native wasm share
for size in 3 4 5; do
  compare "$size x $size, network" "$size" "$work/data"
  compare "$size x $size, no data" "$size"
done
echo "The advice is the same on both."
