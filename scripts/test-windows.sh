#!/usr/bin/env bash
# Builds the rope and its tests for Windows with MinGW, and runs them under Wine.
set -euo pipefail
cd "$(dirname "$0")/.."
out=build/windows

cmake -S tests/rope/windows -B "$out" -G Ninja -DCMAKE_SYSTEM_NAME=Windows -DCMAKE_CXX_FLAGS=-O1 \
  -DCMAKE_C_COMPILER=x86_64-w64-mingw32-gcc-posix -DCMAKE_CXX_COMPILER=x86_64-w64-mingw32-g++-posix \
  -DCMAKE_EXE_LINKER_FLAGS=-static
cmake --build "$out"

export WINEPREFIX=$PWD/$out/wine WINEDEBUG=-all
wine "$out/tests.exe" --gtest_brief=1
diff <(wine "$out/scene.exe" | tr -d '\r') tests/rope/same_bits/expected.txt
echo "ok: the same bits on Windows"
