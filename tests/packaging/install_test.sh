#!/bin/sh
# Installs a build, moves the result, runs the program, and builds the example of docs/install.md.
#
# Usage: install_test.sh BUILD_FOLDER SOURCE_FOLDER
set -eu
build=$1
source=$2
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

fail() {
  echo "FAILED: $*" >&2
  exit 1
}

# Naming the component spares install_manifest.txt, which may record a real installation.
DESTDIR=$scratch/staged cmake --install "$build" --prefix /opt/life --component Unspecified >/dev/null
prefix="$scratch/moved prefix"
mv staged/opt/life "$prefix"

for file in man/man1/life.1 bash-completion/completions/life zsh/site-functions/_life \
  fish/vendor_completions.d/life.fish doc/life/LICENSE doc/life/usage.md; do
  [ -s "$prefix/share/$file" ] || fail "share/$file was not installed"
done
if grep -rF -e "$source/" -e "$build/" "$prefix"/lib*/ --include='*.cmake'; then
  fail "the CMake package points into the source or the build"
fi

"$prefix/bin/life" run "$prefix/share/life/examples/r-pentomino.rle" --gens 4 --json >run.json
grep -q '"population": *8\b' run.json || fail "life run said $(cat run.json)"

code_block() { sed -n "/^\`\`\`$1\$/,/^\`\`\`\$/p" "$source/docs/install.md" | sed '1d;$d'; }
mkdir example
code_block cpp >example/main.cpp
code_block cmake >example/CMakeLists.txt
cmake -S example -B example/build -G Ninja -DCMAKE_PREFIX_PATH="$prefix"
grep -qF "life_DIR:PATH=$prefix/" example/build/CMakeCache.txt || fail "another life was found"
cmake --build example/build
said=$(example/build/pentomino)
[ "$said" = 116 ] || fail "the example said $said"
