#!/usr/bin/env bash
# shipping.sh ZIP checks what the add-on's zip holds, and that a game with no library is not exported.
# shellcheck source=scripts/common.sh
source "$(dirname "$0")/../../scripts/common.sh"
# shellcheck source=scripts/godot.sh
source "$root/scripts/godot.sh"
# shellcheck source=tests/godot/exporting.sh
source "$root/tests/godot/exporting.sh"

zip=$(realpath "$1")
find_godot
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
project=$work/project
unzip -q "$zip" -d "$project"
cd "$project/addons/bearing"
echo config_version=5 >"$project/project.godot"

grep -q "Permission is hereby granted" licenses/toml++.txt || fail "The zip lacks the licence of toml++."
grep -q "GCC RUNTIME LIBRARY EXCEPTION" licenses/gcc.txt || fail "The zip lacks the licence of GCC's runtime."
[[ $(grep -o 'bin/[^"]*' bearing.gdextension | sort) == "$(find bin -type f | sort)" ]] ||
  fail "bearing.gdextension does not name just the libraries in the zip."

uids() { grep -r --include='*.uid' '' . | sort; }
shipped=$(uids)
import_project "$project"
diff <(echo "$shipped") <(uids) || fail "Godot had to write .uid files."
[[ $(<controller.gd.uid) == uid://gpilopiomilm ]] || fail "The ids have changed, and users' scenes have the old ones."

# refused REASON TIMES PLATFORM FILE OPTION... expects the add-on's own message TIMES times.
refused() {
  local output
  write_preset "$project" "$3" "$work/$3.template" "${@:5}"
  ! output=$(export_game "$project" "$work/game/$4" 2>&1) || fail "$output"$'\n'"Exported for $3, ${*:5}"
  [[ $output == *ERROR*"$1"* && $(grep -c "Cannot export: $1" <<<"$output") == "$2" ]] ||
    fail "$output"$'\n'"Expected: $1"
}

# The templates are never run. Godot reads only the processor from Linux's.
printf '\177ELF%14s\3\0' "" >"$work/Linux.template"
python3 -m zipfile -c "$work/Web.template"
no_library="Bearing has no library for this platform"
refused "$no_library" 0 Linux game.x86_32 'binary_format/architecture="x86_32"'
printf '[editor_plugins]\nenabled=PackedStringArray("res://addons/bearing/plugin.cfg")\n' >>"$project/project.godot"
refused "$no_library" 1 Linux game.x86_32 'binary_format/architecture="x86_32"'
refused "Bearing needs Extensions Support" 1 Web index.html variant/extensions_support=false
echo "The zip is whole, and exports with no library fail"
