#!/usr/bin/env bash
# bench/godot/run.sh [cost] [jolts] [judder] prints the tables in docs/godot.md, and [course] [crowd]
# those on the body in docs/performance.md.
# shellcheck source=scripts/common.sh
source "$(dirname "$0")/../../scripts/common.sh"
# shellcheck source=scripts/godot.sh
source "$root/scripts/godot.sh"

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cp "$root"/tests/godot/project/{project.godot,case.gd,course.gd,judder.gd,rider.gd,rigged.gd} "$root"/bench/godot/*.gd "$work"
build_addon "$work" linux
import_project "$work"
rows() { run_cleanly "${godot[@]}" --headless --path "$work" --script bench.gd "$@" | grep '^|'; }

(($# > 0)) || set -- cost jolts judder course crowd
for table in "$@"; do
  for engine in "Jolt Physics" GodotPhysics3D; do
    use_physics "$work" "$engine"
    case $table in
      cost)
        printf '\n| %s | a frame, over an empty scene | beside the spring arm |\n|---|---|---|\n' "$engine"
        rows --fixed-fps 60 -- cost
        ;;
      jolts)
        printf '\n| %s | over 0.3 m | over 1 m | worst |\n|---|---|---|---|\n' "$engine"
        rows --fixed-fps 60 -- jolts
        ;;
      judder)
        printf '\n| %s, drawn at | 30, interpolated | 30, not | 60, interpolated | 60, not |\n|---|---|---|---|---|\n' "$engine"
        for rate in 60 144; do echo "| $rate $(rows --fixed-fps "$rate" -- judder)"; done
        echo "| 2 to 30 ms a frame $(rows -- uneven)"
        ;;
      course)
        find_course
        printf '\n| %s | the course |\n|---|---|\n' "$engine"
        for mover in Bearing:course.gd move_and_slide:plain_course.gd; do
          play_course "$work" "${mover#*:}"
          echo "| ${mover%:*} | $({ "$course" judge "$work/.course" || (($? == 1)); } | sed -n 's/^course: //p') |"
        done
        ;;
      crowd)
        printf '\n| %s, 200 characters | move_and_slide, each | Bearing | with Keep Contacts off |\n|---|---|---|---|\n' "$engine"
        rows --fixed-fps 60 -- crowd
        ;;
      *) fail "usage: bench/godot/run.sh [cost] [jolts] [judder] [course] [crowd]" ;;
    esac
  done
done
