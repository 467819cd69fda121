#!/usr/bin/env bash
# Usage: need.sh GROUP...
# Names and installs the Debian packages that these groups need and that are missing.
set -euo pipefail

common=(g++ cmake ninja-build ccache nlohmann-json3-dev libfmt-dev libutfcpp-dev libxxhash-dev libboost-dev librapidxml-dev
  fonts-inter fonttools gettext)
wanted=()
for group in "$@"; do
  case $group in
    desktop) wanted+=("${common[@]}" pkg-config libcli11-dev libsdl2-dev libsdl2-ttf-dev libsdl2-image-dev libgl1-mesa-dri zlib1g-dev libssl-dev libqrcodegencpp-dev) ;;
    web) wanted+=("${common[@]}" emscripten binaryen esbuild node-acorn node-qrcode-generator python3 python3-brotli librsvg2-bin) ;;
    unit) wanted+=(libgtest-dev libgmock-dev librapidcheck-dev libbox2d-dev) ;;
    drive) wanted+=(xvfb xauth xdotool xclip x11-xkb-utils x11-apps imagemagick chromium firefox-esr webkit2gtk-driver weston nginx-light openssl zbar-tools libegl1 libegl-mesa0) ;;
    windows) wanted+=(cmake ninja-build g++-mingw-w64-x86-64-posix wine wine64 googletest) ;;
    tiled) wanted+=(tiled zstd) ;;
    package) wanted+=(dpkg-dev zip) ;;
    inspect) wanted+=(lintian appstream desktop-file-utils shared-mime-info man-db unzip systemd) ;;
    clang) wanted+=(clang-19 libclang-rt-19-dev llvm-19) ;;
    lint) wanted+=(clang-format-19 clang-tidy-22 shellcheck gettext) ;;
    bench) wanted+=(libbenchmark-dev libbox2d-dev) ;;
    # Node.js from its makers has npm inside it, and conflicts with Debian's package of that name.
    node) command -v npm >/dev/null || wanted+=(nodejs npm) ;;
    *) echo "need.sh: no group is named $group" >&2 && exit 2 ;;
  esac
done
((${#wanted[@]} > 0)) || exit 0

if ! command -v apt-get >/dev/null; then
  echo "This is not Debian. If the build fails, install what these packages hold: ${wanted[*]}" >&2
  exit 0
fi

missing=()
for package in $(printf '%s\n' "${wanted[@]}" | sort -u); do
  [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed ]] || missing+=("$package")
done
((${#missing[@]} > 0)) || exit 0

echo "Installing: ${missing[*]}" >&2
as_root=()
((EUID == 0)) || as_root=(sudo)
"${as_root[@]}" apt-get update -qq
"${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}"
