# Exporting a project, for the scripts that test exports. Source common.sh and godot.sh first.
# shellcheck shell=bash disable=SC2034,SC2154

# write_preset PROJECT PLATFORM TEMPLATE [OPTION=VALUE...] gives a project one preset, named Game.
write_preset() {
  printf '%s\n' '[preset.0]' 'name="Game"' "platform=\"$2\"" 'runnable=true' 'export_filter="all_resources"' \
    'include_filter=""' 'exclude_filter=""' '[preset.0.options]' "custom_template/release=\"$3\"" "${@:4}" \
    >"$1/export_presets.cfg"
}

# export_game PROJECT FILE
export_game() {
  mkdir -p "$(dirname "$2")"
  "${godot[@]}" --headless --path "$1" --export-release Game "$2"
}

# export_for_linux PROJECT FOLDER sets `game` to the command that runs what it exported.
export_for_linux() {
  write_preset "$1" Linux "${GODOT_TEMPLATE:-${godot_loader:+$godot_home/usr/bin/godot-template-release}}" \
    'binary_format/architecture="x86_64"'
  game=("$2/courtyard.x86_64")
  run_cleanly export_game "$1" "${game[0]}" >/dev/null
  [[ -n $godot_loader ]] || return 0
  # A game finds its .pck by the name of the running program, which here is the loader.
  cp "$godot_loader" "$2/courtyard"
  game=("$2/courtyard" "${godot_libraries[@]}" "${game[@]}")
}
