#!/usr/bin/env bash
# Build a release into dist/ (or FOLDER): a static tdsweep for this machine, workers
# without cgo for linux/arm64 and darwin/arm64, and SHA256SUMS.
#
#   deploy/release.sh [FOLDER]
#
# It needs Linux, Go and a C compiler with a static libc. The version is the one in
# cmd/tdsweep/version.go, which CHANGELOG.md must list.
set -euo pipefail

root=$(cd "$(dirname "$0")/.." && pwd)
dist=$(realpath -m "${1:-$root/dist}")
cd "$root"

fail() {
  echo "release: $*" >&2
  exit 1
}

version=$(sed -n 's/^var version = "\(.*\)"$/\1/p' cmd/tdsweep/version.go)
grep -q "^## $version\b" CHANGELOG.md || fail "CHANGELOG.md has no section for version '$version'"
[[ $(go env GOHOSTOS) == linux ]] || fail "static linking needs Linux; elsewhere use go install ./cmd/tdsweep"
command -v "$(go env CC | cut -d' ' -f1)" >/dev/null || fail "SQLite needs a C compiler: apt install gcc, or dnf install gcc glibc-static"

stage=$(mktemp -d)
trap 'rm -rf "$stage"' EXIT
# The commit's time stamps every file, so that one commit always gives the same archives.
stamp=${SOURCE_DATE_EPOCH:-$(git log -1 --format=%ct 2>/dev/null || echo 0)}

# package PRODUCT OS ARCH CGO LINKER_FLAGS
package() {
  local name=$1-$version-$2-$3
  echo "building $name" >&2
  mkdir "$stage/$name"
  GOOS=$2 GOARCH=$3 CGO_ENABLED=$4 go build -trimpath -tags netgo,osusergo,sqlite_omit_load_extension \
    -ldflags "-s -w $5" -o "$stage/$name/tdsweep" ./cmd/tdsweep
  cp -r README.md CHANGELOG.md docs examples deploy "$stage/$name"
  tar -C "$stage" --exclude '*.go' --exclude release.sh --sort name --owner 0 --group 0 --numeric-owner \
    --mtime "@$stamp" -cf - "$name" | gzip -n >"$stage/$name.tar.gz"
}

arch=$(go env GOHOSTARCH)
package tdsweep linux "$arch" 1 "-linkmode external -extldflags -static"
"$stage/tdsweep-$version-linux-$arch/tdsweep" version >&2
package tdsweep-worker linux arm64 0 ""
package tdsweep-worker darwin arm64 0 ""

(cd "$stage" && sha256sum -- *.tar.gz >SHA256SUMS)
mkdir -p "$dist"
mv "$stage"/*.tar.gz "$stage/SHA256SUMS" "$dist"
cat "$dist/SHA256SUMS"
