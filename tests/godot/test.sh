#!/usr/bin/env bash
# Installs the add-on's zip as a user would, plays it in Godot, and exports the example.
# shellcheck source=scripts/common.sh
source "$(dirname "$0")/../../scripts/common.sh"
# shellcheck source=scripts/godot.sh
source "$root/scripts/godot.sh"
# shellcheck source=tests/godot/exporting.sh
source "$root/tests/godot/exporting.sh"

say "Godot"
need unzip
zip=$root/$(packing "$root/scripts/package-godot")
find_godot
find_course
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
export XDG_CONFIG_HOME=$work/config XDG_CACHE_HOME=$work/cache

unpack() {
  cp -r "$1" "$2"
  unzip -q "$zip" -d "$2"
  [[ -s $2/addons/bearing/bin/bearing_godot.dll ]] || fail "The zip has no library for Windows."
  import_project "$2"
}

# play FRAMES_A_SECOND [NAME]. Some tests cause errors, and the runner judges those. Its count must be
# the last line, since leaks are reported after it.
play() {
  local output
  output=$(timeout 300 "${godot[@]}" --headless --path "$work/tests" --fixed-fps "$1" --script play.gd -- "${@:2}" 2>&1) ||
    fail "$output"
  tail -1 <<<"$output" | grep " played, 0 failures" || fail "$output"
}

unpack "$root/tests/godot/project" "$work/tests"
cp -r "$root/integrations/godot/example/online" "$work/tests"
python3 "$root/tests/support/figure_variants.py" "$work/tests/figures"
import_project "$work/tests"
for engine in "Jolt Physics" GodotPhysics3D; do
  use_physics "$work/tests" "$engine"
  echo "$engine, drawn at 60 and at 144"
  play 60
  play 144 smoothness
  play_course "$work/tests" course.gd
  "$course" judge "$work/tests/.course"
done

for project in "$root"/tests/released/*/godot; do
  echo "A game made with $(basename "${project%/*}")"
  unpack "$project" "$work/released"
  run_cleanly timeout 300 "${godot[@]}" --headless --path "$work/released" --fixed-fps 60 --script game.gd -- "$project/../files" |
    grep "^0 failures"
  rm -r "$work/released"
done

# The tour is added to the example as an autoload, since an exported game takes no script to run.
unpack "$root/integrations/godot/example" "$work/example"
cp "$root/tests/godot/tour.gd" "$work/example"
printf '\n[autoload]\nTour="res://tour.gd"\n' >>"$work/example/project.godot"
export_for_linux "$work/example" "$work/game"
rm -r "$work/example"
run_cleanly "${game[@]}" --headless --fixed-fps 60 --quit-after 6000 | grep "The tour is done"

XDG_CACHE_HOME=${cache%/*} "$root/tests/godot/shipping.sh" "$zip"
