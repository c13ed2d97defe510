#!/usr/bin/env bash
# Replays one recording on every platform, and plays the packaged OpenRAC mod. Run by scripts/test --all.
# shellcheck source=scripts/common.sh
source "$(dirname "$0")/../scripts/common.sh"

need "${platform_packages[@]}" unzip
need_node
cd "$root/build"
WINEPREFIX=$(mktemp -d)
trap 'wineserver -k -w || true; rm -rf "$WINEPREFIX"' EXIT
# Some tests crash on purpose, so the debugger is off too.
export WINEPREFIX WINEDEBUG=-all WINEDLLOVERRIDES="mscoree,mshtml,winedbg.exe="
unset DISPLAY WAYLAND_DISPLAY

say "The same bits everywhere"
wanted=$(test/bin/record tape)

# replay NAME RUNNER [CMAKE OPTION...]
replay() {
  local program=replay/$1/replay hash
  build tests/determinism "replay/$1" replay -DBEARING_STRICT=ON "${@:3}"
  [[ -f $program ]] || program+=.exe
  hash=$($2 "$program" tape | tr -d '\r')
  printf '%-16s %s\n' "$1" "$hash"
  [[ $hash == "$wanted" ]] || fail "$1 differs from the recording's $wanted"
}
wasi() { node --no-warnings --experimental-wasi-unstable-preview1 "$root/tests/determinism/wasi.mjs" "$@"; }

for compiler in g++ clang++; do
  replay "$compiler-O0" env -DCMAKE_CXX_COMPILER=$compiler -DCMAKE_CXX_FLAGS_RELEASE=-O0
  replay "$compiler-O3" env -DCMAKE_CXX_COMPILER=$compiler -DCMAKE_CXX_FLAGS_RELEASE="-O3 -march=native"
done
replay arm64 qemu-aarch64 --toolchain "$root/cmake/arm64.cmake"
replay wasm wasi --toolchain "$root/cmake/wasm.cmake"
replay windows wine --toolchain "$root/cmake/mingw.cmake"

say "The OpenRAC mod's zips"
packing "$root/scripts/package-openrac"
(cd "$root/dist" && packing sha256sum --quiet --check SHA256SUMS)
rm -rf mod
mkdir mod
for system in linux windows; do
  unzip -q "$root/dist/bearing-strafe-$version-$system-x86_64.zip" -d "mod/$system"
done
plugin() { python3 -c 'import json, sys; print(*json.load(sys.stdin)["plugin"].values())' <"mod/$1/openrac-mod.json"; }
so=mod/linux/$(plugin linux)
dll=mod/windows/$(plugin windows)

entries="openrac_mod_load openrac_mod_query openrac_mod_unload"
same() { [[ $(xargs) == "$1" ]] || fail "The mod's $2 are not just: $1"; }
nm -D --defined-only -j "$so" | same "$entries" exports
objdump -p "$so" | awk '/NEEDED/ { print $2 }' | same "libm.so.6 libc.so.6" needs
objdump -p "$dll" | sed -n '/Name Pointer\] Table/,/^$/p' | awk 'NR > 1 { print $NF }' | same "$entries" exports
objdump -p "$dll" | awk '/DLL Name/ { print $3 }' | same "KERNEL32.dll msvcrt.dll" needs

BEARING_STRAFE_LIBRARY=$so test/bin/openrac_tests --gtest_brief=1
build tests/openrac openrac-windows openrac_tests --toolchain "$root/cmake/mingw.cmake" \
  -DCMAKE_CXX_FLAGS_RELEASE="-O0 -Wa,-mbig-obj" -DCMAKE_UNITY_BUILD=ON
BEARING_STRAFE_LIBRARY=$dll wine openrac-windows/openrac_tests.exe --gtest_brief=1
