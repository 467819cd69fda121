#!/usr/bin/env bash
# Builds the static site in build/site. Any arguments go to `cmake --build`.
set -euo pipefail
cd "$(dirname "$0")/.."

# Debian's emcc looks for its JavaScript optimiser's parser where only Debian's Node.js would find it.
export NODE_PATH="/usr/share/nodejs${NODE_PATH:+:$NODE_PATH}"
[[ -f build/web/build.ninja ]] || emcmake cmake --preset web -DCMAKE_CROSSCOMPILING_EMULATOR=node
cmake --build --preset web "$@"
