#!/usr/bin/env bash
# Writes the built-in puzzles of Light Cycles, after `make build`. Small open fields give small puzzles.
set -euo pipefail
cd "$(dirname "$0")/.."
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

for size in 9x9 11x10 12x12 14x11 13x13 15x15; do
  width=${size%x*} height=${size#*x}
  {
    echo "$width $height"
    for ((row = 0; row < height; row++)); do
      if ((row == height / 2)); then printf '  1%*s\n' $((width - 5)) 2; else echo; fi
    done
  } >"$work/$size.txt"
done
build/release/clew cycles tournament hard champion:5 champion:6 champion:7 champion:8 --nodes 200 --map "$work" \
  --opening 6 --rounds 400 --seed 1 --records "$work/rounds" >&2
build/release/clew cycles puzzles "$work/rounds" --most 120 >"$work/puzzles"
mv "$work/puzzles" assets/cycles/puzzles.txt
