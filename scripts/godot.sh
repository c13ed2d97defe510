# Finding Godot 4 or setting one up, and building the add-on. Source common.sh first.
# shellcheck shell=bash disable=SC2034,SC2154
godot_home=${XDG_CACHE_HOME:-$HOME/.cache}/bearing/godot
godot_packages=(godot godot-template-release libgl1 libgl1-mesa-dri libglx-mesa0 libegl1
  libxcursor1 libxinerama1 libxi6 libxrandr2 libxkbcommon0)

# Debian 12 has only Godot 3. An apt with a state of its own fetches Godot 4 from the same mirror,
# so nothing is installed on the system and no root is needed.
unpack_godot() (
  local keys=/usr/share/keyrings/debian-archive-keyring.gpg mirror work package
  local advice="Install Godot 4.4 or later, and put it on the PATH or name it in GODOT."
  [[ -n $(command -v apt-get) && -f $keys ]] || fail "$advice"
  # shellcheck disable=SC2016
  mirror=$(apt-get indextargets --no-release-info --format '$(REPO_URI)' | grep -m1 '/debian/$') || fail "$advice"
  mkdir -p "$(dirname "$godot_home")"
  exec 9>"$godot_home.lock"
  flock 9
  [[ ! -d $godot_home ]] || return 0
  say "No Godot 4 is on the PATH or named in GODOT. Unpacking Debian's in $godot_home"
  work=$(mktemp -d "$godot_home.XXXXXX")
  trap 'rm -rf "$work"' EXIT
  mkdir -p "$work"/{lists/partial,archives/partial,none,root}
  touch "$work/status"
  echo "deb [signed-by=$keys] $mirror sid main" >"$work/sources.list"
  local apt=(apt-get -o "Dir::State=$work" -o "Dir::State::status=$work/status" -o "Dir::Cache=$work"
    -o "Dir::Etc::SourceList=$work/sources.list" -o "Dir::Etc::SourceParts=$work/none"
    -o "Dir::Etc::PreferencesParts=$work/none" -o "APT::Sandbox::User=$(id -un)")
  quietly "${apt[@]}" --error-on=any update
  quietly "${apt[@]}" install -y --download-only --no-install-recommends "${godot_packages[@]}"
  for package in "$work"/archives/*.deb; do dpkg-deb -x "$package" "$work/root"; done
  mv "$work/root" "$godot_home"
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
  [[ -d $godot_home ]] || unpack_godot
  libraries=$godot_home/usr/lib/$(uname -m)-linux-gnu
  godot_loader=$(echo "$libraries"/ld-linux-*)
  godot_libraries=(--library-path "$libraries:$libraries/pulseaudio")
  export LIBGL_DRIVERS_PATH=$libraries/dri __EGL_VENDOR_LIBRARY_DIRS=$godot_home/usr/share/glvnd/egl_vendor.d
  # This Mesa is not the system's, and would crash when that one resized a cache that they shared.
  export MESA_SHADER_CACHE_DIR=$godot_home-shaders
  godot=("$godot_loader" "${godot_libraries[@]}" "$godot_home/usr/bin/godot")
}

# build_addon PROJECT SYSTEM... puts a fresh addons/bearing in a folder.
build_addon() {
  local source=$root/integrations/godot addon=$1/addons/bearing system
  need "${compiler_packages[@]}" libtomlplusplus-dev python3
  find_godot
  generate_binding godot
  [[ -f $source/native/generated/gdextension_interface.h ]] ||
    (cd "$source/native/generated" && quietly "${godot[@]}" --headless --dump-gdextension-interface)
  rm -rf "$addon"
  mkdir -p "$addon/bin"
  cp -r "$source/addons/bearing/." "$root/LICENSE" "$addon"
  sed -i "s/@VERSION@/$version/" "$addon/plugin.cfg"
  for system in "${@:2}"; do
    build_for_engine "$system" bearing_godot -DBEARING_GODOT=ON
    cp "$root/build/engines/$system"/bin/*bearing_godot.* "$addon/bin"
  done
}

# Godot goes on after most errors, so any that it prints is a failure here. Jolt's warning that
# its threads are behind says only that the machine is busy.
run_cleanly() {
  local output
  if ! output=$("$@" 2>&1) || grep -qP 'ERROR|WARNING(?!.*Jolt Physics job system)' <<<"$output"; then
    fail "$output"$'\n'"Failed: $*"
  fi
  echo "$output"
}

# use_physics FOLDER ENGINE
use_physics() { printf '[physics]\n3d/physics_engine="%s"\n' "$2" >"$1/override.cfg"; }

# import_project FOLDER does what the editor does on opening it.
import_project() {
  # Headless Godot crashes on quitting if it found an extension in that run, so it is told of ours:
  # https://github.com/godotengine/godot/issues/111048
  mkdir -p "$1/.godot"
  [[ -f $1/.godot/extension_list.cfg ]] || echo res://addons/bearing/bearing.gdextension >"$1/.godot/extension_list.cfg"
  run_cleanly "${godot[@]}" --headless --path "$1" --import >/dev/null
}
