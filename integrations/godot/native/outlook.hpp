// The roster's cameras and zones, as one player has them.
#pragma once

#include <cstdint>
#include <vector>

#include "bearing.h"

namespace bearing::godot {

/// The field of view, in degrees, that shows `scale` times as much.
double scaled_fov(double fov, double scale);

class Outlook {
 public:
  /// Points the scene's lists at this player's own, where they differ, until the next call.
  void adapt(brg_scene& scene);

  bool directed = true;  ///< Without it, there are none.
  /// Makes a field of view vertical, if the Camera3D takes it from side to side.
  double fov_scale = 1;
  std::vector<std::uint32_t> zones_left_out;

 private:
  std::vector<brg_fixed_camera> cameras_;
  std::vector<brg_zone> zones_;
  std::vector<std::vector<brg_setting_change>> settings_;
};

}  // namespace bearing::godot
