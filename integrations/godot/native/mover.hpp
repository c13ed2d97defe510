// Passes the body's move between the core and a CharacterBody3D. The rules are all in the core.
#pragma once

namespace bearing::godot {

/// Call it once the structs of bearing.h have their classes.
void bind_mover();

}  // namespace bearing::godot
