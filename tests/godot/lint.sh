#!/usr/bin/env bash
# Compiles all GDScript with Godot's warnings as errors, untyped declarations among them.
# shellcheck source=scripts/common.sh
source "$(dirname "$0")/../../scripts/common.sh"
# shellcheck source=scripts/godot.sh
source "$root/scripts/godot.sh"

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cp -r "$root"/tests/godot/{project/.,*.gd} "$root"/{bench/godot,integrations/godot/{example,pictures}}/*.gd "$work"
cp -r "$root/integrations/godot/example/online" "$work"
build_addon "$work" linux
import_project "$work"
run_cleanly "${godot[@]}" --headless --path "$work" --script lint.gd -- --configure >/dev/null
run_cleanly "${godot[@]}" --headless --path "$work" --script lint.gd >/dev/null
