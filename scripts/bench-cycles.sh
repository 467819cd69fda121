#!/usr/bin/env bash
# Champion's benchmark, after `make build web`.
set -euo pipefail
cd "$(dirname "$0")/.."

cmake --build --preset release --target cycles_speed cycles_fill cycles_company cycles_statistics >&2
scripts/build-web.sh --target cycles_speed >&2
node bench/cycles.js
build/release/bench/cycles/cycles_company
build/release/bench/cycles/cycles_statistics
