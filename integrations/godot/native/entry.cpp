// Offers the C interface to scripts. generated/api.hpp has all that bearing.h alone describes, and
// the functions here are those that need a buffer or the stage.
#include <limits>

#include "animator.hpp"
#include "bearing_animation.h"
#include "bearing_config.h"
#include "bind.hpp"
#include "mover.hpp"
#include "stage.hpp"

// It needs all of those.
#include "api.hpp"

namespace bearing::godot {
namespace {

struct SharedRoster {
  std::shared_ptr<Roster> roster = std::make_shared<Roster>();
};

void put_target(SharedRoster* shared, const brg_target* traits, Object node, Object body) {
  if (shared != nullptr && traits != nullptr) shared->roster->put_target(*traits, node, body);
}

void drop_target(SharedRoster* shared, std::uint32_t id) {
  if (shared != nullptr) shared->roster->drop_target(id);
}

void put_camera(SharedRoster* shared, const brg_fixed_camera* camera,
                const std::vector<brg_vec3>& track, const std::vector<brg_vec3>& rail) {
  if (shared != nullptr && camera != nullptr) shared->roster->put_camera(*camera, track, rail);
}

void drop_camera(SharedRoster* shared, std::uint32_t id) {
  if (shared != nullptr) shared->roster->drop_camera(id);
}

void put_zone(SharedRoster* shared, const brg_zone* zone) {
  if (shared != nullptr && zone != nullptr) shared->roster->put_zone(*zone);
}

void add_zone_setting(SharedRoster* shared, std::uint32_t id, const char* key, double value) {
  if (shared != nullptr) shared->roster->add_zone_setting(id, key, value);
}

void drop_zone(SharedRoster* shared, std::uint32_t id) {
  if (shared != nullptr) shared->roster->drop_zone(id);
}

void offer(Stage* stage, bool directed, double fov_scale) {
  if (stage == nullptr) return;
  stage->outlook.directed = directed;
  stage->outlook.fov_scale = fov_scale;
}

void leave_out_zone(Stage* stage, std::uint32_t id) {
  if (stage != nullptr) stage->outlook.zones_left_out.push_back(id);
}

void restore_zones(Stage* stage) {
  if (stage != nullptr) stage->outlook.zones_left_out.clear();
}

void attach(Stage* stage, SharedRoster* shared, Object body, Object space, Object rays) {
  if (stage == nullptr || shared == nullptr) return;
  stage->roster = shared->roster;
  stage->body = body;
  stage->space = only_if(space, "PhysicsDirectSpaceState3D");
  stage->rays = rays;
}

void add_capsule(Stage* stage, Object query, Object shape) {
  if (stage != nullptr) stage->capsules.shapes.add(query, shape);
}

void add_sphere(Stage* stage, Object query, Object shape) {
  if (stage != nullptr) stage->spheres.add(query, shape);
}

void set_own_camera(Stage* stage, const brg_camera_pose* pose) {
  if (stage == nullptr) return;
  if (pose != nullptr) stage->own_pose = *pose;
  stage->own_camera = pose != nullptr ? &stage->own_pose : nullptr;
}

float sweep(Stage* stage, const brg_sweep* asked) {
  return stage != nullptr && asked != nullptr ? stage->sweep(*asked) : 1;
}

// Gives what a press would pick, and keeps the reasons for candidate().
std::uint32_t preview(const brg_controller* controller, Stage* stage, bool explain) {
  if (stage == nullptr) return 0;
  const brg_scene* scene = stage->furnished();
  stage->why.assign(explain ? scene->target_count : 0, {});
  std::uint32_t target = 0;
  brg_preview(controller, scene, &target, stage->why.empty() ? nullptr : stage->why.data(),
              nullptr);
  return target;
}

bool candidate(Stage* stage, std::size_t index, brg_candidate* result) {
  if (stage == nullptr || result == nullptr || index >= stage->why.size()) return false;
  *result = stage->why[index];
  return true;
}

Bytes save(const brg_controller* controller) {
  std::string bytes(brg_saved_size(), '\0');
  if (brg_save(controller, bytes.data(), brg_saved_size(), nullptr) != BRG_STATUS_OK) return {};
  return {bytes};
}

brg_status load(brg_controller* controller, const Bytes& bytes, brg_error* error) {
  return brg_load(controller, bytes.data.data(), bytes.data.size(), error);
}

double settings_get(const brg_settings* settings, const char* key) {
  double value = std::numeric_limits<double>::quiet_NaN();
  brg_settings_get(settings, key, &value, nullptr);
  return value;
}

brg_status settings_parse(brg_settings* settings, const Bytes& text, brg_error* error) {
  return brg_settings_parse(settings, text.data.data(), text.data.size(), error);
}

brg_status settings_merge(brg_settings* settings, const Bytes& text, brg_error* error) {
  return brg_settings_merge(settings, text.data.data(), text.data.size(), error);
}

void start(void* /*userdata*/, GDExtensionInitializationLevel level) {
  if (level != GDEXTENSION_INITIALIZATION_SCENE) return;
  bind_class<Native>("BearingNative");
  bind_class<SharedRoster>("BearingRoster");
  bind_class<brg_scene, Stage>("BearingScene");
  bind_api();
  bind_mover();
  bind_animator();
  bind_function<put_target>("put_target", "roster", "traits", "node", "body");
  bind_function<drop_target>("drop_target", "roster", "id");
  bind_function<put_camera>("put_camera", "roster", "camera", "track", "rail");
  bind_function<drop_camera>("drop_camera", "roster", "id");
  bind_function<put_zone>("put_zone", "roster", "zone");
  bind_function<add_zone_setting>("add_zone_setting", "roster", "id", "key", "value");
  bind_function<drop_zone>("drop_zone", "roster", "id");
  bind_function<offer>("offer", "scene", "directed", "fov_scale");
  bind_function<scaled_fov>("scaled_fov", "fov", "scale");
  bind_function<leave_out_zone>("leave_out_zone", "scene", "id");
  bind_function<restore_zones>("restore_zones", "scene");
  bind_function<attach>("attach", "scene", "roster", "body", "space", "rays");
  bind_function<add_capsule>("add_capsule", "scene", "query", "shape");
  bind_function<add_sphere>("add_sphere", "scene", "query", "shape");
  bind_function<set_own_camera>("set_own_camera", "scene", "pose");
  bind_function<sweep>("sweep", "scene", "sweep");
  bind_function<preview>("preview", "controller", "scene", "explain");
  bind_function<candidate>("candidate", "scene", "index", "result");
  bind_function<save>("save_state", "controller");
  bind_function<load>("load_state", "controller", "bytes");
  bind_function<settings_get>("settings_get", "settings", "key");
  bind_function<settings_parse>("settings_parse", "settings", "text");
  bind_function<settings_merge>("settings_merge", "settings", "text");
}

void stop(void* /*userdata*/, GDExtensionInitializationLevel level) {
  if (level == GDEXTENSION_INITIALIZATION_SCENE) remove_classes();
}

}  // namespace
}  // namespace bearing::godot

extern "C" BRG_API GDExtensionBool bearing_godot_start(GDExtensionInterfaceGetProcAddress lookup,
                                                       GDExtensionClassLibraryPtr library,
                                                       GDExtensionInitialization* initialization) {
  using namespace bearing::godot;
  engine = {lookup, library};
  *initialization = {GDEXTENSION_INITIALIZATION_SCENE, nullptr, start, stop};
  return 1;
}
