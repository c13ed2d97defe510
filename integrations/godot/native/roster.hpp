// The targets, cameras and zones of one world, which all of its players share.
#pragma once

#include <map>
#include <unordered_map>
#include <vector>

#include "bearing.h"
#include "engine.hpp"

namespace bearing::godot {

class Roster {
 public:
  /// `body` is what it belongs to, if anything.
  void put_target(const brg_target& traits, Object node, Object body);
  void drop_target(std::uint32_t id);
  /// Where it is now. It is no target, with an id of 0, for the player whose own `body` it is on.
  [[nodiscard]] brg_target target(std::size_t index, Object body) const;

  void put_camera(const brg_fixed_camera& camera, const std::vector<brg_vec3>& track,
                  const std::vector<brg_vec3>& rail);
  void drop_camera(std::uint32_t id);

  /// It starts with no settings.
  void put_zone(const brg_zone& zone);
  void add_zone_setting(std::uint32_t id, const char* key, double value);
  void drop_zone(std::uint32_t id);

  /// Points the scene's lists here, until the next change.
  void furnish(brg_scene& scene);

 private:
  struct Target {
    brg_target traits;
    Object node;
    Object body;
    Object character;
  };
  struct Camera {
    brg_fixed_camera camera;
    std::vector<brg_vec3> track;
    std::vector<brg_vec3> rail;
  };
  struct Zone {
    brg_zone zone;
    std::map<std::string, double> values{};
    std::vector<brg_setting_change> settings{};  ///< Its keys are those of `values`.
  };

  void list_cameras();
  void list_zones();

  std::vector<Target> targets_;
  std::unordered_map<std::uint32_t, std::size_t> places_;
  std::map<std::uint32_t, Camera> cameras_;
  std::vector<brg_fixed_camera> listed_;
  std::vector<brg_vec3> points_;
  std::map<std::uint32_t, Zone> zones_;
  std::vector<brg_zone> listed_zones_;
  bool stale_ = false;
};

}  // namespace bearing::godot
