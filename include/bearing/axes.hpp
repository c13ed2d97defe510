// Converts at the edge between Bearing's axes and an engine's. A yaw of 0 is the engine's own
// forward, and nothing is mirrored: right stays right and up stays up.
#pragma once

#include "bearing/types.hpp"

namespace bearing {

enum class Axes : std::uint8_t {
  godot,   ///< Right +X, up +Y, forward -Z, as in Bearing, three.js and MonoGame.
  unity,   ///< Right +X, up +Y, forward +Z.
  unreal,  ///< Right +Y, up +Z, forward +X, in centimetres.
  z_up,    ///< Right -Y, up +Z, forward +X, as in OpenRAC.
};

/// For positions, displacements and velocities.
BEARING_API Vec3 to_engine(Axes axes, Vec3 vector);
BEARING_API Vec3 from_engine(Axes axes, Vec3 vector);

/// The engine's own angle about its up axis: radians anticlockwise for godot and z_up, degrees
/// clockwise for unity and unreal.
BEARING_API float yaw_to_engine(Axes axes, Degrees yaw);
BEARING_API Degrees yaw_from_engine(Axes axes, float angle);

/// The rotation that turns the engine's forward and up to these, which are in Bearing's axes.
BEARING_API Quat rotation_to_engine(Axes axes, Vec3 forward, Vec3 up);

}  // namespace bearing
