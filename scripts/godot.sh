# Finding Godot 4 or setting one up, and building the add-on. Source common.sh first.
# shellcheck shell=bash disable=SC2034,SC2154
godot_home=$cache/godot
godot_packages=(godot godot-template-release libgl1 libgl1-mesa-dri libglx-mesa0 libegl1
  libxcursor1 libxinerama1 libxi6 libxrandr2 libxkbcommon0)

# private_apt FOLDER ARCHITECTURE ADVICE "deb|deb-src SUITE"... sets `apt` to an apt-get with a state of its
# own that reads other releases from this system's mirror, so nothing is installed and no root is needed.
private_apt() {
  local keys=/usr/share/keyrings/debian-archive-keyring.gpg work=$1 architecture=$2 mirror entry
  [[ -n $(command -v apt-get) && -f $keys ]] || fail "$3"
  # shellcheck disable=SC2016
  mirror=$(apt-get indextargets --no-release-info --format '$(REPO_URI)' | grep -m1 '/debian/$') || fail "$3"
  mkdir -p "$work"/{lists/partial,archives/partial,none}
  touch "$work/status"
  for entry in "${@:4}"; do echo "${entry% *} [signed-by=$keys] $mirror ${entry#* } main"; done >"$work/sources.list"
  apt=(apt-get -o "Dir::State=$work" -o "Dir::State::status=$work/status" -o "Dir::Cache=$work"
    -o "Dir::Etc::SourceList=$work/sources.list" -o "Dir::Etc::SourceParts=$work/none"
    -o "Dir::Etc::PreferencesParts=$work/none" -o "APT::Sandbox::User=$(id -un)")
  [[ $architecture == native ]] || apt+=(-o "APT::Architecture=$architecture" -o "APT::Architectures=$architecture")
  quietly "${apt[@]}" --error-on=any update
}

# unpack_unstable FOLDER ARCHITECTURE ADVICE PACKAGE... unpacks them from Debian unstable with all that
# they need, unless the folder is there. Debian 12 has only Godot 3.
unpack_unstable() (
  local stage package apt
  mkdir -p "$(dirname "$1")"
  exec 9>"$1.lock"
  flock 9
  [[ ! -d $1 ]] || return 0
  stage=$(mktemp -d "$1.XXXXXX")
  trap 'rm -rf "$stage"' EXIT
  private_apt "$stage" "$2" "$3" "deb sid"
  say "Unpacking Debian's $4 in $1"
  quietly "${apt[@]}" install -y --download-only --no-install-recommends "${@:4}"
  for package in "$stage"/archives/*.deb; do dpkg-deb -x "$package" "$stage/root"; done
  mv "$stage/root" "$1"
)

# Sets `godot` to the command that runs it. For an unpacked one, `godot_loader` is the program that
# starts it, and `godot_libraries` the arguments that the loader needs.
find_godot() {
  local name libraries
  godot_loader=
  if [[ -n ${GODOT:-} ]]; then
    command -v "$GODOT" >/dev/null || fail "GODOT names $GODOT, which is not a program."
    godot=("$GODOT")
    return
  fi
  for name in godot godot4; do
    if command -v "$name" >/dev/null && [[ $("$name" --headless --version) == 4.* ]]; then
      godot=("$name")
      return
    fi
  done
  [[ -d $godot_home ]] || unpack_unstable "$godot_home" native \
    "Install Godot 4.4 or later, and put it on the PATH or name it in GODOT." "${godot_packages[@]}"
  libraries=$godot_home/usr/lib/$(uname -m)-linux-gnu
  godot_loader=$(echo "$libraries"/ld-linux-*)
  godot_libraries=(--library-path "$libraries:$libraries/pulseaudio")
  export LIBGL_DRIVERS_PATH=$libraries/dri __EGL_VENDOR_LIBRARY_DIRS=$godot_home/usr/share/glvnd/egl_vendor.d
  # This Mesa is not the system's, and would crash when that one resized a cache that they shared.
  export MESA_SHADER_CACHE_DIR=$godot_home-shaders
  godot=("$godot_loader" "${godot_libraries[@]}" "$godot_home/usr/bin/godot")
}

# What bearing.gdextension calls each system's library.
declare -A godot_library=([linux]=libbearing_godot.so [linux-arm64]=libbearing_godot.arm64.so
  [windows]=bearing_godot.dll [macos]=libbearing_godot.dylib [web]=bearing_godot.wasm
  [web-threads]=bearing_godot.threads.wasm)

# build_godot_library SYSTEM FILE
build_godot_library() {
  local part parts=("$1") built=()
  [[ $1 != macos ]] || parts=(macos-x86_64 macos-aarch64)
  for part in "${parts[@]}"; do
    build_for_engine "$part" bearing_godot -DBEARING_GODOT=ON
    built+=("$root/build/engines/$part"/bin/*bearing_godot.*)
  done
  if [[ $1 == macos ]]; then
    "$(llvm-config --bindir)/llvm-lipo" -create "${built[@]}" -output "$2"
  else
    cp "${built[@]}" "$2"
  fi
}

# Users' scenes know a script by the id in its .uid file. Each is made from the script's path, so it is
# the same in every release. Godot reads the letters a to y as digits.
write_uids() {
  local file
  find "$1" -regextype egrep -regex '.*\.(gd|gdextension|gdshader|gdshaderinc)' -printf '%P\n' | while read -r file; do
    echo "uid://$(printf %s "addons/bearing/$file" | sha256sum | cut -c-12 | tr 0-9a-f b-q)" >"$1/$file.uid"
  done
}

# build_addon PROJECT SYSTEM... puts a fresh addons/bearing in a folder.
build_addon() {
  local source=$root/integrations/godot addon=$1/addons/bearing system library
  need "${compiler_packages[@]}" libtomlplusplus-dev python3
  find_godot
  generate_binding godot
  [[ -f $source/native/generated/gdextension_interface.h ]] ||
    (cd "$source/native/generated" && quietly "${godot[@]}" --headless --dump-gdextension-interface)
  rm -rf "$addon"
  mkdir -p "$addon/bin"
  cp -r "$source/addons/bearing/." "$root/LICENSE" "$addon"
  sed -i "s/@VERSION@/$version/" "$addon/plugin.cfg"
  write_uids "$addon"
  for system in "${@:2}"; do build_godot_library "$system" "$addon/bin/${godot_library[$system]}"; done
  # Godot is told only of the libraries that are there.
  for library in "${godot_library[@]}"; do
    [[ -f $addon/bin/$library ]] || sed -i "\|\"bin/$library\"|d" "$addon/bearing.gdextension"
  done
}

# Godot goes on after most errors, so any that it prints is a failure here. Jolt's warning that
# its threads are behind says only that the machine is busy.
run_cleanly() {
  # Godot's release templates print this on freeing any Container, even in an empty project.
  local output engines_own=": Attempt to disconnect .*'(size_flags|visibility)_changed', callable: ''"
  if ! output=$("$@" 2>&1) || grep -qP "ERROR(?!$engines_own)"'|WARNING(?!.*Jolt Physics job system)' <<<"$output"; then
    fail "$output"$'\n'"Failed: $*"
  fi
  echo "$output"
}

# use_physics FOLDER ENGINE
use_physics() { printf '[physics]\n3d/physics_engine="%s"\n' "$2" >"$1/override.cfg"; }

# find_course sets `course` to the program that writes and judges the body's course.
find_course() {
  course=$root/build/test/bin/course
  [[ -x $course ]] || fail "$course is not built; run scripts/test first"
}

# play_course PROJECT SCRIPT leaves the plays and their traces in the project's folder, under .course.
play_course() {
  "$course" write "$1/.course"
  rm -f "$1"/.course/*.trace.json
  run_cleanly timeout 900 "${godot[@]}" --headless --path "$1" --fixed-fps 30 --script "$2" -- "$1/.course" >/dev/null
}

# import_project FOLDER does what the editor does on opening it.
import_project() {
  # Headless Godot crashes on quitting if it found an extension in that run, so it is told of ours:
  # https://github.com/godotengine/godot/issues/111048
  mkdir -p "$1/.godot"
  [[ -f $1/.godot/extension_list.cfg ]] || echo res://addons/bearing/bearing.gdextension >"$1/.godot/extension_list.cfg"
  run_cleanly "${godot[@]}" --headless --path "$1" --import >/dev/null
}
