#include "roster.hpp"

namespace bearing::godot {

void Roster::put_target(const brg_target& traits, Object node, Object body) {
  const auto [place, added] = places_.try_emplace(traits.id, targets_.size());
  if (added) targets_.emplace_back();
  targets_[place->second] = {traits, only_if(node, "Node3D"), body,
                             only_if(body, "CharacterBody3D")};
}

void Roster::drop_target(std::uint32_t id) {
  const auto found = places_.find(id);
  if (found == places_.end()) return;
  targets_[found->second] = targets_.back();
  places_[targets_.back().traits.id] = found->second;
  targets_.pop_back();
  places_.erase(id);
}

brg_target Roster::target(std::size_t index, Object body) const {
  static const Method position_of("Node3D", "get_global_position", 3360562783);
  static const Method velocity_of("CharacterBody3D", "get_real_velocity", 3360562783);
  if (index >= targets_.size()) return {};
  const Target& entry = targets_[index];
  void* node = entry.node.get();
  if (node == nullptr || (body.id != 0 && entry.body.id == body.id)) return {};
  brg_target target = entry.traits;
  position_of(node, &target.position);
  if (void* character = entry.character.id != 0 ? entry.character.get() : nullptr)
    velocity_of(character, &target.velocity);
  return target;
}

void Roster::put_camera(const brg_fixed_camera& camera, const std::vector<brg_vec3>& track,
                        const std::vector<brg_vec3>& rail) {
  cameras_[camera.id] = {camera, track, rail};
  stale_ = true;
}

void Roster::drop_camera(std::uint32_t id) {
  cameras_.erase(id);
  stale_ = true;
}

void Roster::put_zone(const brg_zone& zone) {
  zones_[zone.id] = {zone};
  stale_ = true;
}

void Roster::add_zone_setting(std::uint32_t id, const char* key, double value) {
  if (const auto found = zones_.find(id); found != zones_.end()) found->second.values[key] = value;
  stale_ = true;
}

void Roster::drop_zone(std::uint32_t id) {
  zones_.erase(id);
  stale_ = true;
}

void Roster::list_cameras() {
  const auto append = [this](const std::vector<brg_vec3>& run, std::uint32_t& start,
                             std::uint32_t& count) {
    start = static_cast<std::uint32_t>(points_.size());
    count = static_cast<std::uint32_t>(run.size());
    points_.insert(points_.end(), run.begin(), run.end());
  };
  listed_.clear();
  points_.clear();
  for (const auto& [id, entry] : cameras_) {
    brg_fixed_camera& camera = listed_.emplace_back(entry.camera);
    append(entry.track, camera.track_start, camera.track_count);
    append(entry.rail, camera.rail_start, camera.rail_count);
  }
}

void Roster::list_zones() {
  listed_zones_.clear();
  for (auto& [id, entry] : zones_) {
    entry.settings.clear();
    for (const auto& [key, value] : entry.values) entry.settings.push_back({key.c_str(), value});
    brg_zone& zone = listed_zones_.emplace_back(entry.zone);
    zone.settings = entry.settings.data();
    zone.setting_count = static_cast<std::uint32_t>(entry.settings.size());
  }
}

void Roster::furnish(brg_scene& scene) {
  if (stale_) {
    list_cameras();
    list_zones();
    stale_ = false;
  }
  scene.target_count = static_cast<std::uint32_t>(targets_.size());
  scene.cameras = listed_.data();
  scene.camera_count = static_cast<std::uint32_t>(listed_.size());
  scene.track_points = points_.data();
  scene.track_point_count = static_cast<std::uint32_t>(points_.size());
  scene.zones = listed_zones_.data();
  scene.zone_count = static_cast<std::uint32_t>(listed_zones_.size());
}

}  // namespace bearing::godot
