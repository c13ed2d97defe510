# Shared by the other scripts: where the project is, installing what is missing, and building.
# shellcheck shell=bash disable=SC2034
set -euo pipefail
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
version=$(sed -n 's/^project(Bearing VERSION \([0-9.]*\).*/\1/p' "$root/CMakeLists.txt")
cache=${XDG_CACHE_HOME:-$HOME/.cache}/bearing

compiler_packages=(g++ cmake ninja-build)
play_packages=("${compiler_packages[@]}" pkg-config libbullet-dev libcli11-dev libepoxy-dev libfmt-dev
  libdraco-dev libglib2.0-dev libmeshoptimizer-dev
  libglm-dev libimgui-dev libsdl2-dev libstb-dev libtomlplusplus-dev
  nlohmann-json3-dev libegl1 libegl-mesa0 libgl1 libgl1-mesa-dri fonts-roboto-unhinted)
test_packages=("${play_packages[@]}" libbenchmark-dev libgmock-dev libgtest-dev librapidcheck-dev
  python3 python3-pycparser xauth xvfb)
wasm_packages=(clang lld wasi-libc libclang-rt-dev-wasm32 libc++-dev-wasm32)
windows_packages=(g++-mingw-w64-x86-64-posix)
platform_packages=("${wasm_packages[@]}" "${windows_packages[@]}" g++-aarch64-linux-gnu qemu-user wine wine64)
sanitizers="-g -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all"

say() { printf '\n== %s\n' "$*" >&2; }

fail() {
  printf '%s\n' "$*" >&2
  exit 1
}

need() {
  if ! command -v apt-get >/dev/null; then
    say "This is not Debian or Ubuntu. If the build fails, install your system's equivalents of: $*"
    return
  fi
  local package missing=() sudo=()
  for package in "$@"; do
    [[ $(dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null) =~ (^|$'\n')installed ]] ||
      missing+=("$package")
  done
  ((${#missing[@]} > 0)) || return 0
  say "Installing ${missing[*]}"
  ((EUID == 0)) || sudo=(sudo)
  "${sudo[@]}" apt-get update -qq
  quietly "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get -o DPkg::Lock::Timeout=600 install -y --no-install-recommends "${missing[@]}"
}

need_node() { command -v npm >/dev/null || need nodejs npm; }

# fetch_tool FOLDER PACKAGE NAME installs from conda-forge what Debian lacks, in the user's cache.
fetch_tool() {
  # The history is written last, so a fetch that was cut short is done again.
  [[ ! -s $cache/$1/conda-meta/history ]] || return 0
  command -v micromamba >/dev/null || fail "Install $3, or micromamba to have it fetched."
  say "Installing $3 in $cache/$1"
  rm -rf "${cache:?}/$1"
  quietly micromamba create -y -p "$cache/$1" --override-channels -c conda-forge "$2"
}

# Godot needs Emscripten 4, and Debian 12 has 3.
need_emscripten() {
  [[ $(emcc --version 2>/dev/null) != *") 4."* ]] || return 0
  fetch_tool emscripten-4.0.9 emscripten=4.0.9 "Emscripten 4"
  # Only these, since the folder also has a Clang, a Python and a Node.js.
  mkdir -p "$cache/emscripten-4.0.9/front"
  ln -sf "$cache"/emscripten-4.0.9/bin/em* "$cache/emscripten-4.0.9/front"
  PATH=$cache/emscripten-4.0.9/front:$PATH
}

need_zig() {
  [[ $(zig version 2>/dev/null) != 0.15.* ]] || return 0
  fetch_tool zig-0.15 zig=0.15 "Zig 0.15"
  PATH=$cache/zig-0.15/bin:$PATH
}

# Debian has no .NET. Version 8 carries .NET Standard's reference library, so it builds offline.
need_dotnet() {
  export DOTNET_CLI_TELEMETRY_OPTOUT=1 DOTNET_NOLOGO=1 DOTNET_SYSTEM_GLOBALIZATION_INVARIANT=1
  export DOTNET_CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE=1 MSBUILDDISABLENODEREUSE=1 UseSharedCompilation=false
  ! command -v dotnet >/dev/null || return 0
  fetch_tool dotnet dotnet-sdk=8 "the .NET SDK 8 or later"
  export DOTNET_ROOT=$cache/dotnet/lib/dotnet PATH=$cache/dotnet/lib/dotnet:$PATH
}

# Shows a command's output only if it fails.
quietly() {
  local output
  output=$("$@" 2>&1) || fail "$output"$'\n'"Failed: $*"
}

# together COMMAND... runs them all at once, so that one's waits and serial steps leave no core idle.
# Each one's output is shown whole, in the order given, and it fails if any of them does.
together() {
  local logs index jobs=() failed=() commands=("$@")
  logs=$(mktemp -d)
  # The shell makes its background jobs deaf to Ctrl-C.
  trap 'kill 0' INT
  for index in "${!commands[@]}"; do
    "${commands[index]}" >"$logs/$index" 2>&1 &
    jobs+=($!)
  done
  for index in "${!commands[@]}"; do
    tail -n +1 -s 0.2 -f --pid "${jobs[index]}" "$logs/$index"
    wait "${jobs[index]}" || failed+=("${commands[index]}")
  done
  rm -r "$logs"
  ((${#failed[@]} == 0)) || fail "Failed: ${failed[*]}"
}

# packing COMMAND... waits its turn, since the packages share build folders and dist/.
packing() {
  mkdir -p "$root/build"
  flock --close "$root/build/packing.lock" "$@"
}

build_preset() {
  say "Building"
  quietly cmake -S "$root" --preset "$1"
  cmake --build "$root/build/$1" >&2
}

# build SOURCE FOLDER TARGET [CMAKE OPTION...] makes a release build in build/FOLDER.
build() {
  quietly cmake -S "$root/$1" -B "$root/build/$2" -G Ninja -DCMAKE_BUILD_TYPE=Release "${@:4}"
  quietly cmake --build "$root/build/$2" --target "$3"
}

# notice NAME FILE copies to NAME.txt the licence of something that a library contains, as it was installed.
notice() {
  [[ -f $2 || -z ${BEARING_LOCAL_BUILD:-} ]] || return 0
  [[ -f $2 ]] || fail "The licence of ${1##*/} is not at $2. Pack on Debian or Ubuntu, or set BEARING_LOCAL_BUILD=1."
  install -Dm644 "$2" "$1.txt"
}

# engine_notices FOLDER has those for what build_for_engine makes for Linux and Windows.
engine_notices() {
  notice "$1/toml++" /usr/share/doc/libtomlplusplus-dev/copyright
  notice "$1/gcc" /usr/share/doc/libstdc++6/copyright
  notice "$1/mingw-w64" /usr/share/doc/mingw-w64-common/copyright
}

# build_for_engine SYSTEM TARGET [CMAKE OPTION...] builds in build/engines, where the libraries that
# engines load share their objects.
build_for_engine() {
  local cross=()
  case $1 in
  linux) ;;
  linux-arm64) cross=(--toolchain "$root/cmake/arm64.cmake") ;;
  windows) cross=(--toolchain "$root/cmake/mingw.cmake") ;;
  macos-*) cross=(--toolchain "$root/cmake/macos.cmake" -DCMAKE_SYSTEM_PROCESSOR="${1#*-}") ;;
  web) cross=(--toolchain "$root/cmake/emscripten.cmake") ;;
  web-threads) cross=(--toolchain "$root/cmake/emscripten.cmake" -DBEARING_THREADS=ON) ;;
  *) fail "There is no toolchain for $1." ;;
  esac
  if [[ $1 != linux ]]; then
    # A cross compiler must see toml++ and nothing else of this system's headers.
    mkdir -p "$root/build/engines/include"
    ln -sfn /usr/include/toml++ "$root/build/engines/include/toml++"
    cross+=(-DBEARING_TOML_INCLUDE_DIR="$root/build/engines/include")
  fi
  build . "engines/$1" "${@:2}" "${cross[@]}"
}

generate_binding() {
  build . static bearing_describe
  need python3-pycparser
  PATH=/usr/bin:$PATH python3 "$root/bindings/generate/generate.py" "$root/build/static/bin/bearing_describe" "$1"
}

# check_portable LIBRARY... fails unless each Linux library needs no more than Ubuntu 22.04 has:
# glibc 2.35, and the libstdc++ and libgcc of GCC 12.
check_portable() {
  local -A newest=([GLIBC]=2.35 [GLIBCXX]=3.4.30 [CXXABI]=1.3.13 [GCC]=12.0.0)
  local library headers name limit lacking
  [[ -z ${BEARING_LOCAL_BUILD:-} ]] || return 0
  for library in "$@"; do
    headers=$(LC_ALL=C readelf --wide --dynamic --version-info "$library") || fail "Cannot read $library"
    lacking=()
    while read -r name; do
      [[ $name =~ ^(lib(c|m|dl|pthread|stdc\+\+|gcc_s|bearing)|ld-linux.*)\.so ]] || lacking+=("$name")
    done < <(sed -n 's/.*(NEEDED).*\[\(.*\)\]/\1/p' <<<"$headers")
    while read -r name; do
      limit=${newest[${name%_*}]:-}
      [[ -n $limit ]] && printf '%s\n' "${name##*_}" "$limit" | sort -CV || lacking+=("$name")
    done < <(sed -n 's/.*Name: \([^ ]*\) *Flags:.*/\1/p' <<<"$headers")
    ((${#lacking[@]} == 0)) || fail "$library needs ${lacking[*]}, which Ubuntu 22.04 lacks; objdump -T shows for what.
Pack on Debian 12 or Ubuntu 22.04, or set BEARING_LOCAL_BUILD=1 if it is only for systems like this one."
  done
}

write_checksums() (
  cd "$root/dist"
  shopt -s nullglob
  sha256sum -- *.zip *.tar.gz *.tgz *.nupkg >SHA256SUMS
)
