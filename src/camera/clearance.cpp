#include "camera/clearance.hpp"

#include "camera/follow_rig.hpp"
#include "camera/mover.hpp"
#include "math/springs.hpp"

namespace bearing::detail {
namespace {

// Seconds to do nine tenths of each.
constexpr double swerving_time = 0.26;
constexpr double straightening_time = 0.6;
constexpr double coming_in_time = 0.2;
constexpr double going_out_time = 0.6;

constexpr double spin_half_life = 0.04;
constexpr double snap_half_life = 0.12;

void note_place(Clearance& state, Shot& shot, Point position, Point feet) {
  const Point given = position - shot.eye.position;
  state.given = length(given) > 1e-6 ? narrow(given) : Vec3{};
  state.offset = narrow(position - feet);
  state.yaw = to_yaw(yaw_of(shot.eye));
  state.placed = true;
  if (state.given != Vec3{}) shot.eye.position = position;
}

// In at once, and out on a spring. Under a low ceiling the pivot comes down first.
Point snapped(const CameraSettings& settings, Clearance& state, const Shot& shot,
              const Subject& subject, const Arm& rig, const Probe& probe) {
  const double radius =
      std::max<double>(settings.radius, settings.near_plane > 0 ? probe.near_plane() : 0);
  const Point rise{0, rig.height / 2.0, 0};
  const Point waist = subject.feet + rise;
  const Point root = waist + rise * probe.share(waist, waist + rise, radius);
  const Point offset = shot.eye.position - (waist + rise);
  const float clear = narrow(probe.share(root, root + offset, radius));
  const float out = eased(state.extension, 1, kept_after(subject.time, snap_half_life));
  const float extension = state.placed ? std::min(out, clear) : clear;
  state = {.seen_from = narrow(root - subject.feet),
           .turn = state.turn,
           .widened = state.widened,
           .length = narrow(length(offset) * extension),
           .extension = extension,
           .held_in = extension < 1};
  return root + offset * extension;
}

void ease_swerve(Clearance& state, double time) {
  const auto axis = [time](float& angle, float& speed, float goal) {
    const bool giving = goal != 0 && (goal * angle < 0 || std::abs(goal) > std::abs(angle));
    const bool far_off = std::abs(angle - goal) > 25;
    glide(angle, speed, goal, giving || far_off ? swerving_time : straightening_time, 0.01, time);
  };
  axis(state.swerve.x, state.swerve_speed.x, state.swerve_goal.x);
  axis(state.swerve.y, state.swerve_speed.y, state.swerve_goal.y);
}

// In as soon as there is need, and out only once there has been room for a while.
void ease_length(const CameraSettings& settings, Clearance& state, const Shot& shot, double whole,
                 double room, double time) {
  const double before = state.held_in ? std::min<double>(state.length, whole) : whole;
  state.length = narrow(before);
  const bool roomy = room > before * 1.02 || room == whole;
  state.roomy_for = roomy ? narrow(std::min(state.roomy_for + time, 1e9)) : 0;
  // Neither a blend nor a fading character can wait.
  const bool waits = state.roomy_for < settings.return_delay && shot.carried == 1 &&
                     before >= settings.fade_distance;
  const double goal = room < before ? room : waits ? before : room == whole ? whole * 1.01 : room;
  const bool urgent = room < before || before < settings.fade_distance;
  glide(state.length, state.length_speed, goal, urgent ? coming_in_time : going_out_time,
        1e-4 * whole, time);

  // A blend may have far to go back out.
  const double in = settings.avoid_speed;
  const double out = shot.carried == 1 ? in : 10 * in;
  state.length_speed = narrow(std::clamp<double>(state.length_speed, -in, out));
  const double next = std::clamp<double>(state.length, before - in * time, before + out * time);
  state.held_in = next < whole * (1 - 1e-6);
  state.length = narrow(std::clamp(next, 0.0, whole));
  if (!state.held_in) state.length_speed = 0;
}

Point smoothly(const CameraSettings& settings, Clearance& state, const Shot& shot,
               const Subject& subject, const Arm& rig, const Probe& probe) {
  const double time = subject.time;
  const double yaw = yaw_of(shot.eye);
  const Point waist = subject.feet + Point{0, rig.height / 2.0, 0};
  const Point pivot = subject.feet + Point{0, rig.height, 0};
  const Point root = toward(waist, pivot, probe.reach(waist, pivot, probe.roomy()));
  const double per_second = time > time_slack && state.placed ? 1 / time : 0;
  state.spin =
      eased(state.spin, wrap(yaw - state.yaw) * per_second, kept_after(time, spin_half_life));
  const Flat run = flat(subject.travel) * per_second;
  const Outlook outlook{probe,
                        shot,
                        root,
                        polar_of(shot.eye.position - root, yaw + 180),
                        state.held_in ? state.length : never,
                        raised(run, -std::min(descent(rig), 0.8 * length(run))) * shot.carried,
                        state.spin * shot.tether,
                        subject.target.has_value(),
                        !subject.target && pitch_of(shot.eye) > settings.rest_pitch + looking_up,
                        shot.may_turn > 0.5 && (settings.automatic || subject.target)};
  const Room room = plan_swerve(settings, state, outlook, time);

  Mover mover(settings, state, subject, outlook);
  if (state.placed) {
    ease_swerve(state, time);
    ease_length(settings, state, shot, outlook.arm.length, room.ahead, time);
  } else {
    state.swerve = state.swerve_goal;
    state.length = narrow(room.ahead);
    state.held_in = room.ahead < outlook.arm.length;
  }
  const Point position = mover.go(room);
  state.extension = narrow(share_between(state.length, 0, outlook.arm.length));
  return position;
}

Point let_go(const CameraSettings& settings, Clearance& state, const Shot& shot,
             const Subject& subject, const Arm& rig, const Probe& /*probe*/) {
  const Point pivot = subject.feet + Point{0, rig.height, 0};
  const Polar asked = polar_of(shot.eye.position - pivot, yaw_of(shot.eye) + 180);
  state.swerve_goal = {};
  ease_swerve(state, subject.time);
  ease_length(settings, state, shot, asked.length, asked.length, subject.time);
  state.seen_from = narrow(pivot - subject.feet);
  state.extension = narrow(state.held_in ? share_between(state.length, 0, asked.length) : 1);
  state.behind = state.hidden = false;
  state.hidden_for = state.spin = 0;
  if (!state.held_in && state.swerve == Vec2{}) return shot.eye.position;
  return pivot +
         point_of(swerved(asked, widen(state.swerve), state.held_in ? state.length : asked.length));
}

}  // namespace

std::optional<Shot> keep_clear(const CameraSettings& settings, Clearance& state, Shot shot,
                               const Subject& subject, const Arm& rig, const Surroundings& around) {
  // The spheres shrink only as the camera nears a place that the game chose, however tight that is.
  const double from_place = share_between(length(widen(state.given)), 0, 4 * settings.radius);
  const Probe probe(settings, std::min(shot.fov + state.widened, 179.0), around,
                    std::max({shot.tether, from_place, 0.1}));
  const Point from = subject.feet - subject.travel + widen(state.offset);
  const Point pivot = subject.feet + Point{0, rig.height, 0};

  // One that is late from a blend stays on its tether, as long as that can bring it to its place.
  const bool late = shot.tether == 0 && state.given != Vec3{};
  const bool tethered = shot.tether > 0 || (late && settings.avoid == Avoid::smooth &&
                                            probe.clear(pivot, shot.eye.position, probe.roomy()));
  shot.travels = state.placed && (shot.travels || late);
  const double was = std::min(length(from - pivot), length(shot.eye.position - pivot));
  const auto rule = !tethered ? let_go : settings.avoid == Avoid::snap ? snapped : smoothly;
  const CameraSettings to_size = fitted(settings);
  const Point position = rule(to_size, state, shot, subject, rig, probe);

  const double most_in =
      4 * to_size.avoid_speed * subject.time + length(subject.travel) + settings.radius;
  if (shot.travels &&
      (was - length(position - pivot) > most_in || !probe.clear(from, position, probe.thin())))
    return {};
  note_place(state, shot, position, subject.feet);
  return shot;
}

}  // namespace bearing::detail
