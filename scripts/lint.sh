#!/usr/bin/env bash
# Usage: lint.sh [--fix]
# Checks format, layers, types and style, after a build. --fix only formats, and updates the catalogues.
set -euo pipefail
cd "$(dirname "$0")/.."

mapfile -t cpp < <(find src tests bench -name '*.[ch]pp' -o -name '*.[ch]' | sort)
mapfile -t units < <(find src tests bench -name '*.cpp' | sort)
web=("{src,tests,bench,scripts}/**/*.{js,ts,css,html}" ./*.js)

if [[ ${1:-} == --fix ]]; then
  clang-format-19 -i "${cpp[@]}"
  npx prettier --log-level warn --write "${web[@]}"
  scripts/catalogues.sh --update
  exit
fi

clang-format-19 --dry-run --Werror "${cpp[@]}"
npx prettier --log-level warn --check "${web[@]}"
node scripts/layers.js
find scripts tests -name '*.sh' -exec shellcheck .ci/run packaging/completion/clew {} +
npx eslint .
npx tsc
scripts/catalogues.sh
node scripts/tidy.js "${units[@]}"
echo "lint: clean"
