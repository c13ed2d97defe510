// The path ahead is a copy of the controller, played on.
#include "body/footing.hpp"
#include "state/checks.hpp"
#include "state/lists.hpp"

namespace bearing {

using namespace detail;

namespace {

constexpr float farthest_ahead = 4;

// Camera volumes and aim assist are looked at once a step, so among them steps are a frame long.
constexpr double watchful_step = 1.0 / 60;

// A camera that comes to the shoulder turns the view by how far off the crosshair's mark is, so
// that ray is cast. The rest of the world is open.
struct CrosshairOnly {
  World world;

  [[nodiscard]] float cast_ray(const Ray& ray) const {
    return ray.target == 0 ? world.cast_ray(ray) : 1;
  }
  [[nodiscard]] static float sweep_sphere(const Sweep& /*sweep*/) { return 1; }
};

Input held_part(const Input& input) {
  return {.move = input.move,
          .look = input.look,
          .sprint = input.sprint,
          .strafe = input.strafe,
          .forward_item = input.forward_item,
          .strafe_allowed = input.strafe_allowed,
          .aim = input.aim,
          .airborne = input.airborne,
          .lock_held = input.lock_held,
          .speed_scale = input.speed_scale,
          .turn_scale = input.turn_scale,
          .crouch = input.crouch,
          .mode = input.mode,
          .rise = input.rise,
          .water_level = input.water_level,
          .go = input.go,
          .forbid = input.forbid,
          .frame = input.frame};
}

// The targets as they will be if they keep their velocities over the floor.
struct LaterTargets {
  List<Target> now;
  Surroundings around;
  double time = 0;

  [[nodiscard]] List<Target> list() const {
    return {now.count, this, [](const void* source, std::size_t index) {
              const auto& self = *static_cast<const LaterTargets*>(source);
              Target target = item(self.now, index);
              if (!usable(target)) return target;
              const Frame& frame = self.around.frame;
              target.velocity = frame.out(
                  self.around.over_floor(frame.in(target.velocity), frame.in(target.position)));
              target.position = narrow(widen(target.position) + widen(target.velocity) * self.time);
              return target;
            }};
  }
};

}  // namespace

PathPoint Controller::path_ahead(float seconds, const Input& input, const Scene& scene) const {
  const Error error =
      Check(bad_settings_)
          .that(seconds >= 0 && seconds <= farthest_ahead, "seconds", "must be 0 to 4")
          .input(input)
          .scene(scene)
          .error();
  if (error) return {error};

  Surroundings around = surroundings_at(state_, scene.position, {});
  around.floor_velocity = around.frame.in(scene.floor.velocity);
  around.floor_spin = scene.floor.spin;
  LaterTargets targets{either(scene.target_list, scene.targets), around};
  CameraPose own = scene.own_camera != nullptr ? *scene.own_camera : CameraPose{};
  own.cut = false;
  Scene later = scene;
  const CrosshairOnly world{scene.world};
  later.world = world;
  later.floor = {};
  later.target_list = targets.list();
  if (scene.own_camera != nullptr) later.own_camera = &own;

  Controller copy = *this;
  // Before place_camera() the body may not have been moved yet, which must not look like a wall.
  if (!state_.placed) copy.state_.footing.asked = {};
  const bool volumes =
      (scene.cut_to == by_volumes && either(scene.camera_list, scene.cameras).count > 0) ||
      either(scene.zone_list, scene.zones).count > 0;
  const bool assisted = settings_.assist.angle > 0 && targets.now.count > 0;
  const double longest = volumes || assisted ? watchful_step : longest_step;
  Motion motion;
  do {
    const double time = std::min(seconds - targets.time, longest);
    targets.time += time;
    // The body goes on as it was last reported, and the path is over its floor.
    copy.state_.body.reported = state_.body.reported;
    copy.state_.body.floor = {};
    motion = copy.step(narrow(time), held_part(input), later);
    if (motion.error) return {motion.error};
    // A wall that the body is against is taken to go on.
    const Frame frame(motion.frame);
    const Flat travel = Wall(copy.state_.footing).past(flat(frame.in(motion.displacement)));
    later.position = narrow(widen(later.position) + frame.unrounded_out(raised(travel)));
    copy.place_camera(later.position);
  } while (targets.time < seconds - time_slack);
  const Frame frame(motion.frame);
  const Flat velocity = Wall(copy.state_.footing).past(flat(frame.in(motion.velocity)));
  return {{}, later.position, frame.out(raised(velocity)), motion.facing};
}

}  // namespace bearing
