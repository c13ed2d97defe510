#include "scene.hpp"

#include <algorithm>
#include <cmath>

namespace bearing::c {
namespace {

const void* item_of(const void* list, std::size_t index, std::size_t stride) {
  return static_cast<const std::byte*>(list) + index * stride;
}

// Here the core sees a caller's memory as its own types. A vector and a change cannot grow.
std::span<const Vec3> track_points(const brg_scene& scene) {
  static_assert(sizeof(Vec3) == sizeof(brg_vec3));
  static_assert(alignof(Vec3) == alignof(brg_vec3));
  static_assert(offsetof(Vec3, y) == offsetof(brg_vec3, y));
  static_assert(offsetof(Vec3, z) == offsetof(brg_vec3, z));
  if (scene.track_points == nullptr) return {};
  return {reinterpret_cast<const Vec3*>(scene.track_points), scene.track_point_count};
}

std::span<const SettingChange> changes_of(const brg_zone& zone) {
  static_assert(sizeof(SettingChange) == sizeof(brg_setting_change));
  static_assert(offsetof(SettingChange, value) == offsetof(brg_setting_change, value));
  return {reinterpret_cast<const SettingChange*>(zone.settings), zone.setting_count};
}

// The first one's size is the stride.
template <class T>
T sized_item(const T* list, std::size_t index) {
  const std::size_t stride = size_of(list);
  return whole<T>(item_of(list, index, stride), stride);
}

// A program that gives no stride has the structs of the header that it was built with, and the size
// of its scene says which that is.
struct Layout {
  std::uint32_t least_scene;
  std::uint32_t target;
  std::uint32_t candidate;
};
constexpr std::array layouts{
    Layout{first_size<brg_scene>, first_size<brg_target>, first_size<brg_candidate>},
    Layout{offsetof(brg_scene, target_stride) + 1,
           offsetof(brg_target, group) + sizeof(brg_target::group),
           offsetof(brg_candidate, score) + sizeof(brg_candidate::score)},
    Layout{offsetof(brg_scene, zones) + 1,
           offsetof(brg_target, frame_radius) + sizeof(brg_target::frame_radius),
           offsetof(brg_candidate, score) + sizeof(brg_candidate::score)},
};
static_assert(layouts.back().target == sizeof(brg_target) &&
                  layouts.back().candidate == sizeof(brg_candidate),
              "lengthen brg_scene too, and add a layout for scenes that hold its new member");

const Layout& layout_of(std::size_t scene_size) {
  return *std::find_if(layouts.rbegin(), layouts.rend() - 1,
                       [&](const Layout& each) { return each.least_scene <= scene_size; });
}

// The nearest that the first release's header names.
brg_verdict first_verdict(Verdict verdict) {
  switch (verdict) {
    case Verdict::behind: return BRG_VERDICT_LESS_CENTRAL;
    case Verdict::off_screen: return BRG_VERDICT_TOO_WIDE;
    case Verdict::outscored: return BRG_VERDICT_FARTHER;
    default: return static_cast<brg_verdict>(verdict);
  }
}

}  // namespace

bool SceneIn::read(const brg_scene* given, brg_candidate* why) {
  if (!call_.sized(given, "scene")) return false;
  given_ = whole(given);
  copy_in(given_, scene);
  if (given_.cast_ray != nullptr || given_.sweep_sphere != nullptr) scene.world = *this;
  if (given_.sweep_capsule != nullptr && given_.overlap_capsule != nullptr)
    scene.world = with_capsules_;
  return read_targets() && read_cameras() && read_zones() && read_own_camera() && read_why(why);
}

template <class T>
bool SceneIn::settle_stride(std::uint32_t& stride, std::uint32_t implied, const char* name) {
  if (stride == 0) stride = implied;
  return is_size_of<T>(stride) ||
         call_.fail(BRG_STATUS_WRONG_SIZE, name, "must be 0 or the sizeof one item");
}

bool SceneIn::read_targets() {
  scene.target_list = {given_.target_count, this, [](const void* self, std::size_t index) {
                         return static_cast<const SceneIn*>(self)->target(index);
                       }};
  return settle_stride<brg_target>(given_.target_stride, layout_of(given_.size).target,
                                   "scene.target_stride") &&
         (given_.target_count == 0 || given_.read_target != nullptr ||
          call_.given(given_.targets, "scene.targets"));
}

Target SceneIn::target(std::size_t index) const {
  if (given_.targets != nullptr) {
    const std::size_t stride = given_.target_stride;
    return as<Target>(whole<brg_target>(item_of(given_.targets, index, stride), stride));
  }
  brg_target asked{};
  if (!call_.failed() && given_.read_target(given_.user, static_cast<std::uint32_t>(index), &asked))
    return as<Target>(asked);
  call_.fail(BRG_STATUS_QUERY_FAILED, "scene.read_target", "answered false");
  return {};
}

template <class T>
bool SceneIn::sized_alike(const T* list, std::size_t count, const char* name, const char* each) {
  if (!call_.given(list, name) || !call_.sized(list, each)) return false;
  for (std::size_t i = 0; i < count; ++i) {
    if (sized_item(list, i).size != size_of(list))
      return call_.fail(BRG_STATUS_WRONG_SIZE, each,
                        "has the wrong size; set each one's size member to its sizeof");
  }
  return true;
}

bool SceneIn::read_cameras() {
  if (given_.camera_count == 0) return true;
  if (!sized_alike(given_.cameras, given_.camera_count, "scene.cameras",
                   "a camera of scene.cameras"))
    return false;
  for (std::size_t i = 0; i < given_.camera_count; ++i) {
    const brg_fixed_camera each = sized_item(given_.cameras, i);
    for (const Run& run : runs_of(each)) {
      if (run.count > 0 && !call_.given(given_.track_points, "scene.track_points")) return false;
      if (std::uint64_t{run.start} + run.count > given_.track_point_count)
        return call_.fail(BRG_STATUS_BAD_VALUE, "a camera's", run.name,
                          " runs past the end of the scene's track points");
    }
  }
  scene.camera_list = {given_.camera_count, this, [](const void* source, std::size_t index) {
                         const auto& self = *static_cast<const SceneIn*>(source);
                         FixedCamera made;
                         copy_in(sized_item(self.given_.cameras, index), made,
                                 track_points(self.given_));
                         return made;
                       }};
  return true;
}

bool SceneIn::read_zones() {
  if (given_.zone_count == 0) return true;
  if (!sized_alike(given_.zones, given_.zone_count, "scene.zones", "a zone of scene.zones"))
    return false;
  for (std::size_t i = 0; i < given_.zone_count; ++i) {
    const brg_zone each = sized_item(given_.zones, i);
    if (each.setting_count > 0 && !call_.given(each.settings, "zone.settings")) return false;
  }
  scene.zone_list = {given_.zone_count, given_.zones, [](const void* list, std::size_t index) {
                       const brg_zone given = sized_item(static_cast<const brg_zone*>(list), index);
                       auto made = as<Zone>(given);
                       made.settings = changes_of(given);
                       return made;
                     }};
  return true;
}

bool SceneIn::read_own_camera() {
  if (given_.own_camera == nullptr) return true;
  if (!call_.sized(given_.own_camera, "scene.own_camera")) return false;
  own_camera_ = as<CameraPose>(whole(given_.own_camera));
  scene.own_camera = &own_camera_;
  return true;
}

bool SceneIn::read_why(brg_candidate* why) {
  if (why == nullptr) return true;
  why_ = why;
  scene.why_list = {
      given_.target_count, this, [](void* source, std::size_t index, const Candidate& candidate) {
        const auto& self = *static_cast<const SceneIn*>(source);
        const std::size_t stride = self.given_.candidate_stride;
        auto made = as_c<brg_candidate>(candidate);
        if (stride == first_size<brg_candidate>) made.verdict = first_verdict(candidate.verdict);
        std::memcpy(static_cast<std::byte*>(self.why_) + index * stride, &made, stride);
      }};
  return settle_stride<brg_candidate>(given_.candidate_stride, layout_of(given_.size).candidate,
                                      "scene.candidate_stride");
}

float SceneIn::checked(float answer, const char* query) const {
  if (!std::isnan(answer)) return answer;
  call_.fail(BRG_STATUS_QUERY_FAILED, query, "answered NaN");
  return 1;
}

Hit SceneIn::ask(decltype(brg_scene::sweep_capsule) query, const CapsuleQuery& capsule) const {
  const auto asked = as_c<brg_capsule_query>(capsule);
  brg_hit hit{};
  query(given_.user, &asked, &hit);
  return as<Hit>(hit);
}

float SceneIn::cast_ray(const Ray& ray) const {
  if (given_.cast_ray == nullptr || call_.failed()) return 1;
  const auto asked = as_c<brg_ray>(ray);
  return checked(given_.cast_ray(given_.user, &asked), "scene.cast_ray");
}

float SceneIn::sweep_sphere(const Sweep& sweep) const {
  if (given_.sweep_sphere == nullptr || call_.failed()) return 1;
  const auto asked = as_c<brg_sweep>(sweep);
  return checked(given_.sweep_sphere(given_.user, &asked), "scene.sweep_sphere");
}

}  // namespace bearing::c
