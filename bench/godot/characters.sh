#!/usr/bin/env bash
# bench/godot/characters.sh [MODEL.glb...] prints each model's slide and cost, as in docs/characters.md.
# shellcheck source=scripts/common.sh
source "$(dirname "$0")/../../scripts/common.sh"
# shellcheck source=scripts/godot.sh
source "$root/scripts/godot.sh"

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
(($# > 0)) || set -- "$root/integrations/godot/example/figure.glb"
cp "$root"/tests/godot/project/{project.godot,*.gd} "$root"/bench/godot/*.gd "$@" "$work"
build_addon "$work" linux
import_project "$work"
echo "| slide in Godot | 0° | 45° | 90° | 135° | 180° | -135° | -90° | -45° |"
run_cleanly "${godot[@]}" --headless --path "$work" --fixed-fps 120 --script bench.gd -- characters "${@##*/}" | grep '^|'
