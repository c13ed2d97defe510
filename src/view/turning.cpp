#include "view/turning.hpp"

#include "math/springs.hpp"
#include "targeting/geometry.hpp"
#include "view/sights.hpp"

namespace bearing::detail {
namespace {

// The tow waits this long after a look, so that it does not tug between two mouse movements.
constexpr double tow_delay = 0.2;
constexpr float long_rested = View{}.rested;
constexpr double levelling_half_life = 0.25;
constexpr double falling_half_life = 0.35;
constexpr double slack_half_life = 0.7;
// Degrees. A drift lands within this.
constexpr double drift_grain = 0.01;
// In metres for a person. Keeps the range, which is a divisor, above 0 right under a target.
constexpr double least_range = 1e-3;

// The turn of a view towed on a rope, in degrees, for a travel given in the view's frame. It fades
// out as the travel comes straight at the camera, where a rope would whip round.
double towed_turn(const CameraSettings& settings, Flat travel) {
  const double shortest_rope = 0.5 * body_scale(settings);
  constexpr double cos_150 = -0.8660254037844386;
  constexpr double cos_165 = -0.9659258262890683;
  double pull = settings.swing / std::max<double>(settings.distance, shortest_rope);
  if (travel.y < 0) pull *= share_between(travel.y / length(travel), cos_165, cos_150);
  return travel.x * pull * degrees_per_radian;
}

// Within the soft zone the stick's rate falls with what is left of the way to the limit.
double softened(const Settings& settings, double pitch, double by) {
  const double zone = settings.look.soft_pitch;
  const double left =
      by > 0 ? settings.camera.max_pitch - pitch : pitch - settings.camera.min_pitch;
  const double at_full_rate = std::max(0.0, left - zone);
  if (zone == 0 || left <= 0 || std::abs(by) <= at_full_rate) return by;
  const double kept = halved((std::abs(by) - at_full_rate) / zone / std::numbers::ln2);
  return std::copysign(left - (left - at_full_rate) * kept, by);
}

// From the bearing of a target to that of the steadier point beside it. Under the target
// the bearing is held, and so is the view.
double slack_angle(const Settings& settings, Point to_target, double bearing, Point slack) {
  const Flat beside = into_frame(flat(slack), heading(bearing));
  const double away = length(flat(to_target));
  const double least = settings.lock_on.min_distance;
  return atan2_degrees(beside.x, std::max(away + beside.y, least)) *
         share_between(away, overhead_radius(settings), least);
}

}  // namespace

void tilt(const CameraSettings& settings, View& view, double by, double time) {
  constexpr double return_rate = 90;
  const double low = std::min<double>(settings.min_pitch, view.pitch + return_rate * time);
  const double high = std::max<double>(settings.max_pitch, view.pitch - return_rate * time);
  view.pitch = narrow(std::clamp(view.pitch + by, low, high));
}

void mend_tow(const CameraSettings& settings, View& view, const Hindsight& travel) {
  if (!view.towed || is_zero(travel.real - travel.counted)) return;
  const Flat ahead = heading(view.yaw - view.turn / 2);
  view.yaw = to_yaw(view.yaw + towed_turn(settings, into_frame(travel.real, ahead)) -
                    towed_turn(settings, into_frame(travel.counted, ahead)));
}

bool lock_steers(const LockOnSettings& settings, const View& view) {
  return view.locked && settings.view_turn_rate > 0 &&
         (settings.look == LockLook::switch_targets || due(view.rested, settings.recenter_delay));
}

Turning::Turning(const Settings& settings, FollowCameraState& state, StrafeState& strafe,
                 const Intent& intent, const Clock& clock, bool live, Events& events,
                 const Drift& drift)
    : settings_(settings),
      view_(state.view),
      arm_(state.arm),
      sights_(state.sights),
      strafe_(strafe),
      intent_(intent),
      clock_(clock),
      live_(live),
      events_(events),
      drift_(drift) {
  view_.turn = 0;
  view_.mouse = {};
  view_.towed = false;
  if (!live) view_.errand = Errand::none;
}

bool Turning::player_has_view() const {
  return live_ && (!view_.locked || settings_.lock_on.look == LockLook::free_look);
}

void Turning::note_look() {
  view_.rested = 0;
  view_.errand = Errand::none;
}

void Turning::note_lock(bool locked, bool new_target) {
  if (locked == view_.locked && !new_target) return;
  arm_.new_subject = true;
  view_.slack = {};
  if (!locked) view_.speed = {};
  if (locked) {
    view_.errand = Errand::none;
    view_.rested = long_rested;
  } else if (live_ && settings_.camera.automatic && lock_steers(settings_.lock_on, view_) &&
             arm_.distance * sin_cos(view_.pitch).sin > arm_.height - settings_.camera.radius) {
    view_.errand = Errand::level;
  }
  view_.locked = locked;
}

void Turning::recenter(double yaw) {
  if (!live_) return;
  view_.errand = Errand::recenter;
  view_.recenter_yaw = to_yaw(yaw);
}

void Turning::look_by_mouse() {
  if (!player_has_view() || is_zero(intent_.mouse)) return;
  note_look();
  const double right = strafe_.phase == Strafe::swing ? 0 : wrap(intent_.mouse.x);
  const double pitch = view_.pitch;
  view_.yaw = to_yaw(view_.yaw + right);
  tilt(settings_.camera, view_, intent_.mouse.y, 0);
  view_.mouse = narrow(Flat{right, view_.pitch - pitch});
}

void Turning::settle() {
  if (looking() && clock_.real() > 0) note_look();
  end_arrived_turns();
}

void Turning::end_arrived_turns() {
  if (view_.errand == Errand::recenter &&
      (strafing() || settings_.lock_on.view_turn_rate == 0 ||
       std::abs(wrap(view_.recenter_yaw - view_.yaw)) < angle_slack))
    view_.errand = Errand::none;
  settle_swing(settings_.strafe, strafe_, view_.yaw, events_);
}

double Turning::until_rested(double delay) const {
  return looking() || due(view_.rested, delay) ? never : delay - view_.rested;
}

bool Turning::drifts() const {
  return settings_.camera.automatic && !view_.locked && !strafing() && !looking() &&
         due(view_.rested, settings_.camera.rest_delay);
}

double Turning::drift_yaw(double time) {
  const float before = narrow(-turn_between(view_.yaw, drift_.yaw.value_or(view_.yaw)));
  float after = before;
  glide(after, view_.speed.x, 0, drift_.time, drift_grain, time);
  return static_cast<double>(after) - before;
}

ViewTurn Turning::plan(Flat velocity, bool stirs) const {
  const CameraSettings& camera = settings_.camera;
  const LockOnSettings& lock = settings_.lock_on;
  if (!live_) return {};
  if (view_.locked) {
    if (!looking() && lock_steers(lock, view_)) return {Turner::lock};
    return {Turner::player, looking() ? intent_.look.x : 0, until_rested(lock.recenter_delay)};
  }
  if (strafe_.phase == Strafe::swing) {
    return {Turner::swing,
            std::copysign(settings_.strafe.swing_rate, turn_between(view_.yaw, strafe_.latched)),
            until_swing_ends(settings_.strafe, strafe_, view_.yaw)};
  }
  if (view_.errand == Errand::recenter) {
    const double turn = turn_between(view_.yaw, view_.recenter_yaw);
    return {Turner::recenter, std::copysign(lock.view_turn_rate, turn),
            std::abs(turn) / lock.view_turn_rate};
  }
  if (drift_.yaw && drifts() && is_zero(pull_.follow))
    return {Turner::drift, view_.speed.x, view_.yaw == to_yaw(*drift_.yaw) ? never : short_slice};
  const bool returns = camera.rest_lag > 0 || drift_.yaw || drift_.pitch;
  double longest = returns ? until_rested(camera.rest_delay) : never;
  if (camera.automatic && camera.swing > 0 && stirs && !strafing() && !looking() &&
      is_zero(pull_.follow)) {
    if (due(view_.rested, tow_delay))
      return {Turner::tow, towed_turn(camera, into_frame(velocity, heading(view_.yaw))), longest};
    longest = std::min(longest, until_rested(tow_delay));
  }
  return {Turner::player, look().x, longest};
}

void Turning::return_pitch(double time) {
  const CameraSettings& camera = settings_.camera;
  if (!camera.automatic || view_.locked || strafing() || looking()) return;
  const auto go = [&](double goal, double half_life) {
    goal = std::clamp<double>(goal, camera.min_pitch, camera.max_pitch);
    view_.pitch = eased(view_.pitch, goal, kept_after(time, half_life));
  };
  if (camera.fall_pitch > 0 && arm_.rise < -arm_.height && due(view_.rested, tow_delay)) {
    go(std::min(-camera.fall_pitch, view_.pitch), falling_half_life);
  } else if (drift_.pitch && drifts()) {
    view_.errand = Errand::none;
    glide(view_.pitch, view_.speed.y, std::clamp(*drift_.pitch, camera.min_pitch, camera.max_pitch),
          drift_.time, drift_grain, time);
  } else if (view_.errand == Errand::level) {
    go(camera.rest_pitch, levelling_half_life);
    if (view_.pitch == camera.rest_pitch) view_.errand = Errand::none;
  } else if (camera.rest_lag > 0 && due(view_.rested, camera.rest_delay)) {
    // The slope counts as far as the travel runs along the view, and fades when the body stops.
    const double run = std::abs(arm_.slope.x) + 0.05 * arm_.height;
    const double slope = atan2_degrees(arm_.slope.y * (arm_.slope.x / run), run);
    go(camera.rest_pitch + camera.slope_follow * slope, camera.rest_lag);
  }
}

void Turning::finish(double turn, double time) {
  view_.yaw = to_yaw(view_.yaw + turn);
  view_.turn = narrow(view_.turn + turn);
  if (!looking()) view_.rested = std::min(narrow(view_.rested + time), long_rested);
}

void Turning::turn(const ViewTurn& plan, Flat travel, double time) {
  if (plan.by != Turner::drift) view_.speed.x = 0;
  if (plan.by == Turner::nobody || !drift_.pitch || !drifts()) view_.speed.y = 0;
  view_.towed = plan.by == Turner::tow;
  if (plan.by == Turner::nobody) return;
  double turn = plan.rate * time;
  if (plan.by == Turner::swing) {
    turn = swing(settings_.strafe, strafe_, view_.yaw, time);
  } else if (plan.by == Turner::recenter) {
    turn = approach(0, turn_between(view_.yaw, view_.recenter_yaw), std::abs(turn));
  } else if (plan.by == Turner::drift) {
    turn = drift_yaw(time);
  } else if (plan.by == Turner::tow && std::abs(turn) < 90) {
    // The plan's rate was a forecast. The turn itself comes from the arc that was run.
    turn = towed_turn(settings_.camera,
                      into_frame(travel, heading(view_.yaw + turn / 2)) * (1 / chord_ratio(turn)));
  }
  const double up = player_has_view() ? look().y * time : 0;
  tilt(settings_.camera, view_, softened(settings_, view_.pitch, up), time);
  return_pitch(time);
  finish(turn, time);
  // Now, or a sidestep would move the view on, and each slice would be spent in coming back.
  end_arrived_turns();
}

// The view looks at a point on a slack lead from the target. A sway stays within the slack, and
// real movement takes it up. The character's own circling needs none, so it is followed exactly.
void Turning::follow(const Passage& passage, double time) {
  const LockOnSettings& lock = settings_.lock_on;
  const Point slack_before = widen(view_.slack);
  const Point slack = at_most(Trailing(slack_half_life, time)(slack_before, passage.moved),
                              lock.steady * stature(settings_.camera));
  view_.slack = narrow(slack);

  // While aiming it is the crosshair, from over the shoulder, that goes to the target. So it
  // is in first person.
  const double aimed = std::max(aiming(sights_), in_head(sights_));
  const double shoulder = shoulder_of(sights_, settings_.aim.shoulder, settings_.aim.shoulder);
  const auto view_for = [&](Point to, double bearing, Point beside) {
    const Flat framed{slack_angle(settings_, to, bearing, beside),
                      lock_pitch(settings_, to + beside)};
    const double range = std::max(
        {length(flat(to)), 1.5 * std::abs(shoulder), least_range * body_scale(settings_.camera)});
    const Flat exact{
        -asin_degrees(shoulder / range),
        atan2_degrees(to.y - arm_.height, std::sqrt(range * range - shoulder * shoulder))};
    return framed + (exact - framed) * aimed;
  };
  const auto [bearing, rate] = passage.bearing;
  const Flat before = view_for(passage.before, bearing, slack_before);
  const Flat change = (view_for(passage.after, bearing + rate * time, slack) - before) * (1 / time);
  const double turn = ease_after({turn_between(view_.yaw, bearing + before.x), rate + change.x},
                                 view_.speed.x, lock.view_turn_rate, lock.view_ease, time);
  tilt(settings_.camera, view_,
       ease_after({before.y - view_.pitch, change.y}, view_.speed.y, lock.view_turn_rate,
                  lock.view_ease, time),
       0);
  finish(turn, time);
}

}  // namespace bearing::detail
