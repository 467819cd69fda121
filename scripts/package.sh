#!/usr/bin/env bash
# Makes the four packages in build/packages, from the program, the site and the npm package that have been built.
# DEBFULLNAME and DEBEMAIL name the .deb's maintainer, who is otherwise the last commit's author.
set -euo pipefail
cd "$(dirname "$0")/.."
umask 022

VERSION=$(build/release/clew --version | cut -d' ' -f2)
out=$PWD/build/packages
stage=$PWD/build/staging
rm -rf "$out" "$stage"
mkdir -p "$out" "$stage"

# Usage: add_licences FOLDER PACKAGE...
add_licences() {
  mkdir -p "$1/licences"
  for package in fonts-inter nlohmann-json3-dev libfmt-dev libxxhash-dev libutfcpp-dev librapidxml-dev "${@:2}"; do
    cp "/usr/share/doc/$package/copyright" "$1/licences/$package.txt"
  done
}

notice() { cat LICENSE <(echo) packaging/bundled.txt; }

# dpkg-shlibdeps works only beside a source package.
libraries_of() (
  mkdir "$stage/debian"
  touch "$stage/debian/control"
  cd "$stage"
  dpkg-shlibdeps -O "$1" 2>/dev/null | cut -d= -f2-
)

make_deb() {
  local usr=$stage/deb/usr
  local doc=$usr/share/doc/clew
  cmake --install build/release --prefix "$usr" --strip >/dev/null
  # Where Debian keeps these.
  mv "$usr/bin" "$usr/games"
  mv "$usr/share/zsh/site-functions" "$usr/share/zsh/vendor-completions"
  mkdir -p "$usr/share/clew" "$stage/deb/lib/systemd/system"
  cp -R build/site packaging/server/nginx.conf "$usr/share/clew"
  cp packaging/server/clew@.service "$stage/deb/lib/systemd/system"
  add_licences "$doc" libcli11-dev libboost-dev emscripten node-qrcode-generator
  notice >"$doc/copyright"
  cp -R README.md CHANGELOG.md docs "$doc"

  MAINTAINER="${DEBFULLNAME:-$(git log -1 --format=%an)} <${DEBEMAIL:-$(git log -1 --format=%ae)}>"
  printf 'clew (%s) unstable; urgency=medium\n\n  * Built from commit %s.\n\n -- %s  %s\n' \
    "$VERSION" "$(git rev-parse --short HEAD)" "$MAINTAINER" "$(git log -1 --format=%cD)" >"$doc/changelog"
  gzip -9n "$doc/changelog" "$usr/share/man/man6/clew.6"
  chmod -R u=rwX,go=rX "$stage/deb"

  mkdir "$stage/deb/DEBIAN"
  (cd "$stage/deb" && find lib usr -type f -exec md5sum {} + >DEBIAN/md5sums)
  env VERSION="$VERSION" MAINTAINER="$MAINTAINER" ARCHITECTURE="$(dpkg --print-architecture)" \
    KILOBYTES="$(du -sk "$usr" | cut -f1)" DEPENDS="$(libraries_of "$usr/games/clew")" \
    envsubst <packaging/control >"$stage/deb/DEBIAN/control"
  dpkg-deb --root-owner-group --build "$stage/deb" "$out" >/dev/null
}

# itch.io wants index.html at the top.
make_site() {
  cp -R build/site "$stage/site"
  add_licences "$stage/site" emscripten node-qrcode-generator
  notice >"$stage/site/LICENSE.txt"
  (cd "$stage/site" && zip -qrX "$out/clew-site-$VERSION.zip" .)
}

make_rope() {
  local name
  name=clew-rope-$(sed -nE 's/^project\(ClewRope VERSION ([0-9.]+).*/\1/p' src/rope/CMakeLists.txt)
  cp -R src/rope "$stage/$name"
  cp LICENSE "$stage/$name"
  # Its manual, with the paths that hold in the archive, and without the links that lead out of it.
  sed -E 's|\.\./src/rope/||g; s|-S src/rope|-S .|; s|\[([^]]+)\]\([a-z-]+\.md[^)]*\)|\1|g' docs/rope.md >"$stage/$name/README.md"
  tar -C "$stage" --owner=0 --group=0 --sort=name -czf "$out/$name.tar.gz" "$name"
}

make_deb
make_site
make_rope
cp build/npm/*.tgz "$out"
rm -rf "$stage"
ls -1 build/packages/*
