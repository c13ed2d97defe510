#include <bit>
#include <cmath>

#include "convert.hpp"
#include "fixed_shot.hpp"

namespace bearing::c {

static_assert(sizeof(Target) == sizeof(brg_target) && sizeof(Vec3) == sizeof(brg_vec3));

// The core changes nothing until its last query is answered, so the controller is still as it was.
float SceneIn::checked(float answer, const char* query) const {
  if (std::isnan(answer)) {
    failed_ = query;
    before_.make(*controller_);
  }
  return answer;
}

float SceneIn::cast_ray(const Ray& ray) const {
  if (given_->cast_ray == nullptr || failed_ != nullptr) return 1;
  const auto asked = std::bit_cast<brg_ray>(ray);
  return checked(given_->cast_ray(given_->user, &asked), "scene.cast_ray");
}

float SceneIn::sweep_sphere(const Sweep& sweep) const {
  if (given_->sweep_sphere == nullptr || failed_ != nullptr) return 1;
  const auto asked = std::bit_cast<brg_sweep>(sweep);
  return checked(given_->sweep_sphere(given_->user, &asked), "scene.sweep_sphere");
}

// There is nowhere to convert a whole list to, so each camera plays the best so far, and the core
// is given the winner alone.
bool SceneIn::read_cameras(Call& call) {
  if (!call.given(given_->cameras, "scene.cameras")) return false;
  std::array<FixedCamera, 2> pair;
  std::size_t kept = 0;
  for (const brg_fixed_camera& from : std::span(given_->cameras, given_->camera_count)) {
    if (!call.sized(&from, "a camera of scene.cameras")) return false;
    if (from.track_count > 0 && !call.given(given_->track_points, "scene.track_points"))
      return false;
    if (std::uint64_t{from.track_start} + from.track_count > given_->track_point_count)
      return call.fail(BRG_STATUS_BAD_VALUE, "a camera's track",
                       "runs past the end of the scene's track points");
    pair[kept] = {
        from.id,
        in(from.position),
        in(from.look_at),
        from.pans,
        up_in(from.up),
        from.fov,
        {in(from.volume_center), in(from.volume_size), from.volume_yaw},
        from.priority,
        rule_in(from.controls),
        from.has_own_time ? from.turns_round_over : -1,
        {reinterpret_cast<const Vec3*>(given_->track_points) + from.track_start, from.track_count},
        from.forward_follows_track};
    const FixedCamera* best =
        detail::choose_camera(controller_->settings().cuts, std::span(pair).first(kept + 1),
                              scene.cut_to, controller_->state().fixed.camera, scene.position)
            .camera;
    if (best == nullptr) continue;
    pair[0] = *best;
    kept = 1;
  }
  scene.cameras = {camera_.make(pair[0]), kept};
  return true;
}

bool SceneIn::read_own_camera(Call& call) {
  if (!call.sized(given_->own_camera, "scene.own_camera")) return false;
  scene.own_camera = own_camera_.make(in(*given_->own_camera));
  return true;
}

}  // namespace bearing::c
