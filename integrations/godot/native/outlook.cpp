#include "outlook.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <string_view>

namespace bearing::godot {

double scaled_fov(double fov, double scale) {
  if (scale == 1 || fov == 0) return fov;
  constexpr double half_degree = std::numbers::pi / 360;
  return std::clamp(std::atan(std::tan(fov * half_degree) * scale) / half_degree, 1.0, 179.0);
}

void Outlook::adapt(brg_scene& scene) {
  if (!directed) scene.camera_count = scene.zone_count = 0;
  if (fov_scale == 1 && zones_left_out.empty()) return;

  cameras_.assign(scene.cameras, scene.cameras + scene.camera_count);
  for (brg_fixed_camera& camera : cameras_)
    camera.fov = static_cast<float>(scaled_fov(camera.fov, fov_scale));
  scene.cameras = cameras_.data();

  zones_.assign(scene.zones, scene.zones + scene.zone_count);
  std::erase_if(zones_, [this](const brg_zone& zone) {
    return std::find(zones_left_out.begin(), zones_left_out.end(), zone.id) != zones_left_out.end();
  });
  settings_.clear();
  for (brg_zone& zone : zones_) {
    auto& settings = settings_.emplace_back(zone.settings, zone.settings + zone.setting_count);
    for (auto& [key, value] : settings) {
      if (std::string_view(key) == "camera.fov") value = scaled_fov(value, fov_scale);
    }
    zone.settings = settings.data();
  }
  scene.zones = zones_.data();
  scene.zone_count = static_cast<std::uint32_t>(zones_.size());
}

}  // namespace bearing::godot
