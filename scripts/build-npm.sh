#!/usr/bin/env bash
# Builds the rope's npm package in build/npm, and packs it there.
set -euo pipefail
cd "$(dirname "$0")/.."
export NODE_PATH="/usr/share/nodejs${NODE_PATH:+:$NODE_PATH}"
out=build/npm
package=$out/clew-rope

[[ -f $out/library/build.ninja ]] || emcmake cmake -S src/rope -B "$out/library" -G Ninja \
  -DCMAKE_BUILD_TYPE=None -DCMAKE_CXX_FLAGS="-O2 -fwasm-exceptions" -DCMAKE_POSITION_INDEPENDENT_CODE=OFF >/dev/null
cmake --build "$out/library"
calls=$(grep -oE '\bclew_[a-z_]+\(' src/rope/include/clew/rope.h | sort -u | sed 's/^/_/; s/($/,/' | tr -d '\n')
em++ -O2 -fwasm-exceptions --no-entry -sWASM_BIGINT -sALLOW_MEMORY_GROWTH -sABORTING_MALLOC=0 -sTOTAL_STACK=1MB \
  -sINITIAL_MEMORY=4MB -sEXPORTED_FUNCTIONS="${calls}_malloc,_free" "$out/library/libclew-rope.a" -o "$out/rope.wasm"

rm -rf "$package" "$out"/*.tgz
cp -R src/rope/npm "$package"
cp LICENSE "$package"
cp /usr/share/doc/emscripten/copyright "$package/LICENSE-emscripten.txt"
sed -E 's|\[([^]]+)\]\([^)]*\)|\1|g' docs/rope-javascript.md >"$package/README.md"
printf 'export const binary = "%s";\n' "$(base64 -w0 "$out/rope.wasm")" >"$package/binary.js"
npx tsc --allowJs --declaration --emitDeclarationOnly --stripInternal --strict --target es2022 --module nodenext \
  --types node --skipLibCheck --outDir "$package" src/rope/npm/index.js
(cd "$package" && npm pack --silent --pack-destination ..)
