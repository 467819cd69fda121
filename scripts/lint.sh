#!/usr/bin/env bash
# Usage: lint.sh [--fix]
# Checks format, layers, types and style, after a build. --fix only formats.
set -euo pipefail
cd "$(dirname "$0")/.."

mapfile -t cpp < <(find src tests bench -name '*.[ch]pp' | sort)
mapfile -t units < <(find src tests bench -name '*.cpp' | sort)
web=("{src,tests,bench,scripts}/**/*.{js,ts,css,html}" ./*.js)

if [[ ${1:-} == --fix ]]; then
  clang-format-19 -i "${cpp[@]}"
  npx prettier --log-level warn --write "${web[@]}"
  exit
fi

clang-format-19 --dry-run --Werror "${cpp[@]}"
npx prettier --log-level warn --check "${web[@]}"
node scripts/layers.js
find scripts tests -name '*.sh' -exec shellcheck .ci/run {} +
npx eslint .
npx tsc
# Every text must be one that a translator's tools can find.
xgettext --from-code=UTF-8 --language=C++ --keyword=tr --keyword=N_ --output=build/clew.pot "${cpp[@]}"
node scripts/tidy.js "${units[@]}"
echo "lint: clean"
