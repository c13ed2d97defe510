#include "camera/clearance.hpp"

#include "camera/forecast.hpp"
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

Point toward(Point from, Point to, double most) { return from + at_most(to - from, most); }

void note_place(Clearance& state, Shot& shot, Point position, Point feet) {
  const Point given = position - shot.eye.position;
  state.given = length(given) > 1e-6 ? narrow(given) : Vec3{};
  state.offset = narrow(position - feet);
  state.yaw = to_yaw(yaw_of(shot.eye));
  state.placed = true;
  if (state.given != Vec3{}) shot.eye.position = position;
}

// The old rule: in at once, and out on a spring. Under a low ceiling the pivot comes down first.
Point snapped(const CameraSettings& settings, Clearance& state, const Shot& shot,
              const Subject& subject, double height, const Probe& probe) {
  const double radius = std::max<double>(settings.radius, probe.near_plane());
  const Point rise{0, height / 2, 0};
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

  const double most = shot.carried == 1 ? settings.avoid_speed : never;
  state.length_speed = narrow(std::clamp<double>(state.length_speed, -most, most));
  const double next = time > 0 ? approach(before, state.length, most * time) : before;
  state.held_in = next < whole * (1 - 1e-6);
  state.length = narrow(std::clamp(next, 0.0, whole));
  if (!state.held_in) state.length_speed = 0;
}

// Gets the camera from where it was to as near as it may be to where the arm now puts it.
class Mover {
 public:
  Mover(const CameraSettings& settings, Clearance& state, const Subject& subject,
        const Outlook& outlook)
      : settings_(settings),
        state_(state),
        probe_(outlook.probe),
        root_(outlook.root),
        asked_(outlook.arm),
        feet_(subject.feet),
        time_(subject.time),
        from_(subject.feet - subject.travel + widen(state.offset)),
        seen_from_(subject.feet - subject.travel + widen(state.seen_from)),
        seen_at_(subject.feet - subject.travel + widen(state.seen_at)) {
    // A camera that the view has left far behind hurries, or the character would leave the picture.
    const double left_behind = std::abs(state.swerve.x) - std::abs(state.swerve_goal.x);
    stride_ = settings.avoid_speed * time_ * (1 + 2.5 * share_between(left_behind, 30, 55));
    shortest_ = std::min<double>(state.length, asked_.length) - stride_;
  }

  Point go(const Room& room) {
    const Polar arm =
        swerved(asked_, widen(state_.swerve), state_.held_in ? state_.length : asked_.length);
    const Point wanted = root_ + point_of(arm);
    const bool swept = state_.swerve == state_.swerve_goal && room.now >= arm.length * (1 - 1e-6);
    const double free = swept ? never : probe_.reach(root_, wanted, probe_.tight());
    if (free >= arm.length * (1 - 1e-6)) return in_sight(wanted);
    if (state_.placed && free < shortest_) {
      if (room.ahead >= shortest_ && probe_.clear(from_, wanted, probe_.near_plane()) &&
          may_stand_behind(wanted))
        return wanted;
      if (const auto back = retreat(wanted)) return taken_up(*back);
    }
    return taken_up(in_sight(toward(root_, wanted, free)));
  }

 private:
  Point in_sight(Point position) {
    state_.seen_from = narrow(root_ - feet_);
    state_.seen_at = narrow(position - feet_);
    state_.behind = state_.hidden = false;
    state_.hidden_for = 0;
    return position;
  }

  // For a place whose arm is not clear.
  bool may_stand_behind(Point position) {
    const bool hidden = !probe_.clear(root_, position, probe_.thin());
    const double hidden_for = hidden ? state_.hidden_for + time_ : 0;
    if (hidden && hidden_for >= settings_.hide_time - time_slack) return false;
    state_.seen_from = narrow(seen_from_ - feet_);
    state_.seen_at = narrow(seen_at_ - feet_);
    state_.behind = true;
    state_.hidden = hidden;
    state_.hidden_for = narrow(hidden_for);
    return true;
  }

  // The last arm that was clear is a way in that is known to be open, as through a door.
  std::optional<Point> retreat(Point wanted) {
    double stride = std::clamp(length(from_ - root_) - shortest_, 0.0, stride_);
    if (state_.hidden) {
      const double left = std::max(0.85 * settings_.hide_time - state_.hidden_for, time_slack);
      stride = std::max(stride, std::min(length(from_ - seen_from_) * time_ / left, 3 * stride_));
    }
    Point back = toward(from_, seen_from_, stride);
    if (!probe_.clear(seen_from_, back, probe_.near_plane())) {
      if (!state_.behind) return {};
      back = toward(from_, seen_at_, 2 * stride_);
      if (!probe_.clear(from_, back, probe_.near_plane())) return {};
    }
    if (!probe_.clear(root_, back, probe_.tight())) {
      if (may_stand_behind(back)) return back;
      return {};
    }
    // It slides along what it has met, as far toward its arm as the character stays in sight.
    const double size = length(back - root_);
    Point blocked = wanted;
    for (int halving = 0; halving < 3; ++halving) {
      const Point way = unit_or(back - root_, {}) + unit_or(blocked - root_, {});
      const Point middle = root_ + unit_or(way, unit_or(back - root_, {})) * size;
      (probe_.clear(root_, middle, probe_.tight()) ? back : blocked) = middle;
    }
    return in_sight(back);
  }

  // The arm takes up where the camera has had to go, so that it eases on from there.
  Point taken_up(Point position) {
    const Polar arm = polar_of(position - root_, asked_.bearing + state_.swerve.x);
    const Flat swerve{wrap(arm.bearing - asked_.bearing), arm.elevation - asked_.elevation};
    if (arm.length > 1e-6 && length(swerve - widen(state_.swerve)) > angle_slack)
      state_.swerve = narrow(swerve);
    state_.length = narrow(arm.length);
    state_.length_speed = std::min(state_.length_speed, 0.0F);
    state_.held_in = true;
    state_.roomy_for = 0;
    return position;
  }

  const CameraSettings& settings_;
  Clearance& state_;
  const Probe& probe_;
  Point root_;
  Polar asked_;
  Point feet_;
  double time_;
  Point from_;
  Point seen_from_;
  Point seen_at_;
  double stride_ = 0;
  double shortest_ = 0;
};

Point smoothly(const CameraSettings& settings, Clearance& state, const Shot& shot,
               const Subject& subject, double height, const Probe& probe) {
  const double time = subject.time;
  const double yaw = yaw_of(shot.eye);
  const Point waist = subject.feet + Point{0, height / 2, 0};
  const Point pivot = subject.feet + Point{0, height, 0};
  const Point root = toward(waist, pivot, probe.reach(waist, pivot, probe.roomy()));
  const double per_second = time > time_slack && state.placed ? 1 / time : 0;
  state.spin =
      eased(state.spin, wrap(yaw - state.yaw) * per_second, kept_after(time, spin_half_life));
  const Outlook outlook{probe,
                        shot,
                        root,
                        polar_of(shot.eye.position - root, yaw + 180),
                        raised(flat(subject.travel)) * (per_second * shot.carried),
                        state.spin * shot.tether,
                        subject.target.has_value()};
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

}  // namespace

Shot keep_clear(const CameraSettings& settings, Clearance& state, Shot shot, const Subject& subject,
                double height, const Surroundings& around) {
  const Probe probe(settings, shot.fov, around, std::max(shot.tether, 0.1));
  const auto rule = settings.avoid == Avoid::snap ? snapped : smoothly;
  note_place(state, shot, rule(settings, state, shot, subject, height, probe), subject.feet);
  return shot;
}

std::optional<Shot> let_go(const CameraSettings& settings, Clearance& state, Shot shot,
                           const Subject& subject, double height, const Surroundings& around,
                           bool moving) {
  const Point pivot = subject.feet + Point{0, height, 0};
  const Polar asked = polar_of(shot.eye.position - pivot, yaw_of(shot.eye) + 180);
  moving = state.placed && (moving || state.given != Vec3{});
  state.swerve_goal = {};
  ease_swerve(state, subject.time);
  ease_length(settings, state, shot, asked.length, asked.length, subject.time);
  const Point position = pivot + point_of(swerved(asked, widen(state.swerve),
                                                  state.held_in ? state.length : asked.length));

  const Probe probe(settings, shot.fov, around);
  const Point from = subject.feet - subject.travel + widen(state.offset);
  if (moving && !probe.clear(from, position, probe.thin())) return {};
  const bool arrived = !state.held_in && state.swerve == Vec2{};
  note_place(state, shot, arrived ? shot.eye.position : position, subject.feet);
  state.seen_from = narrow(pivot - subject.feet);
  state.seen_at = state.offset;
  state.extension = narrow(state.held_in ? share_between(state.length, 0, asked.length) : 1);
  state.behind = state.hidden = false;
  state.hidden_for = state.spin = 0;
  return shot;
}

}  // namespace bearing::detail
