#!/usr/bin/env bash
# Builds the rope's example outside the checkout: by find_package, by pkg-config and by FetchContent.
set -euo pipefail
library=$(cd "$(dirname "$0")/../../src/rope" && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

expect() {
  diff <("$2") - <<<$'12.0 m of rope, round 2 corners\nhome at 0, 0'
  echo "ok: $1"
}

# Usage: consume NAME CMAKE_LINES [CMAKE_OPTION...]
consume() {
  mkdir "$1"
  cp "$library/example/tether.cpp" "$1"
  cat >"$1/CMakeLists.txt" <<END
cmake_minimum_required(VERSION 3.21)
project(Tether CXX)
$2
add_executable(tether tether.cpp)
target_link_libraries(tether PRIVATE clew::rope)
END
  cmake -S "$1" -B "$1/build" "${@:3}" >/dev/null
  cmake --build "$1/build" >/dev/null
  expect "$1" "$1/build/tether"
}

# A repository of the library alone, as it stands now: it must need nothing else of the arcade.
mkdir -p origin/src
cp -R "$library" origin/src/rope
git -C origin init --quiet --initial-branch=main
git -C origin add .
git -C origin -c user.name=test -c user.email=test@example.invalid -c commit.gpgsign=false commit --quiet -m rope

cmake -S origin/src/rope -B library -DCMAKE_BUILD_TYPE=Debug -DCMAKE_INSTALL_LIBDIR=lib >/dev/null
cmake --build library >/dev/null
cmake --install library --prefix "$work/prefix" >/dev/null
consume find_package 'find_package(ClewRope 1 REQUIRED)' -DCMAKE_PREFIX_PATH="$work/prefix"

read -ra flags < <(PKG_CONFIG_PATH=prefix/lib/pkgconfig pkg-config --cflags --libs clew-rope)
"${CXX:-c++}" -std=c++20 "$library/example/tether.cpp" "${flags[@]}" -o tether
expect pkg-config ./tether

consume FetchContent "include(FetchContent)
FetchContent_Declare(ClewRope GIT_REPOSITORY file://$work/origin GIT_TAG main SOURCE_SUBDIR src/rope)
FetchContent_MakeAvailable(ClewRope)"
