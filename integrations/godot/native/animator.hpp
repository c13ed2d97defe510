// The core's animator, for BearingCharacter.
#pragma once

namespace bearing::godot {

/// Call it once the structs of bearing_animation.h have their classes.
void bind_animator();

}  // namespace bearing::godot
