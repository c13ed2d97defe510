#include "check/judge.hpp"

namespace bearing::check {
namespace {

constexpr double sixtieth = 1.0 / 60;
constexpr double instant = 1e-6;
constexpr double jolt_size = 0.3;
constexpr double big_jolt_size = 1;
constexpr double faded_away = 0.75;
constexpr double whip_rate = 360;
// For a turn to get going and to come to rest.
constexpr double turn_slack = 0.15;
constexpr double cut_watch_time = 0.4;
constexpr double cut_turn_size = 30;
constexpr double steady_stick = 10;

double angle_between(const glm::dvec3& a, const glm::dvec3& b) {
  return glm::degrees(std::atan2(glm::length(glm::cross(a, b)), glm::dot(a, b)));
}

glm::dvec3 laid_flat(Vec2 stick) { return {stick.x, 0, stick.y}; }

}  // namespace

void Judge::see(const Moment& now, const Settings& settings, World world) {
  if (started_ && now.time == now_.time) return;
  const bool continues = started_ && now.time > now_.time;
  started_ = true;
  before_ = continues ? now_ : now;
  now_ = now;
  if (!continues) runs_ = {};

  const bool cut = !continues || now.pose.cut || now.teleported;
  if (cut) start_afresh();
  allow_for_turns(settings, cut);
  watch_arm(settings);
  if (!continues) return;

  findings_.seconds += step_time();
  if (now.target != 0) findings_.locked_seconds += step_time();
  findings_.sweeps.add(now.sweeps);
  findings_.rays.add(now.rays);
  watch_picture(settings, world);
  if (!cut) watch_view();
  watch_travel();
}

void Judge::start_afresh() {
  arms_.clear();
  pumping_.forget();
  for (Zigzag& zigzag : trembling_) zigzag.forget();
  turning_until_ = 0;
}

void Judge::note(Kind kind, std::optional<double> size) {
  const bool once = kind == Kind::pump || kind == Kind::tremble || kind == Kind::cut_turn;
  findings_.counts[kind] += once ? 1 : step_time() / sixtieth;

  Run& run = runs_[kind];
  if (run.fault.until != before_.time)
    run = {{kind, now_.time, 0, 0, now_.feet, sim::wide(now_.pose.position)}, before_.time};
  run.fault.until = now_.time;
  run.fault.size = std::max(run.fault.size, size.value_or(now_.time - run.began));
  if (kind == Kind::hidden) {
    findings_.longest_hidden = std::max(findings_.longest_hidden, run.fault.size);
    if (run.fault.size <= hidden_time_ + instant) return;
  }
  if (!run.listed) {
    run.listed = findings_.faults.size();
    findings_.faults.emplace_back();
  }
  findings_.faults[*run.listed] = run.fault;
}

void Judge::allow_for_turns(const Settings& settings, bool cut) {
  const LockOnSettings& lock = settings.lock_on;
  if (lock.view_turn_rate <= 0) return;
  const auto allow = [&](double degrees, double wait) {
    turning_until_ =
        std::max(turning_until_, now_.time + wait + degrees / lock.view_turn_rate + turn_slack);
  };
  if (now_.recentering) allow(180, 0);
  if (now_.target == 0 || !(cut || now_.looking || now_.target != before_.target)) return;
  const CameraPose& pose = cut ? now_.pose : before_.pose;
  const glm::dvec3 to_target = now_.target_point - now_.feet - to_head;
  allow(std::max(angle_between(sim::wide(pose.forward), to_target),
                 sim::yaw_gap(pose.yaw, sim::yaw_of(to_target))),
        now_.looking ? lock.recenter_delay : 0);
}

void Judge::watch_arm(const Settings& settings) {
  if (now_.camera != follow_camera || now_.arm_on_purpose) {
    arms_.clear();
    pumping_.forget();
  }
  if (now_.camera != follow_camera) return;
  if (now_.thrown) pumping_.forget();
  const glm::dvec3 camera = sim::wide(now_.pose.position);
  const glm::dvec3 arm = camera - now_.feet - glm::dvec3(0, settings.camera.height, 0);
  const glm::dvec3 up = sim::wide(now_.pose.up);
  const glm::dvec3 right = glm::cross(sim::wide(now_.pose.forward), up);
  const double length = glm::length(arm);
  const glm::dvec2 across{glm::dot(arm, right), glm::dot(arm, up)};
  if (step_time() > 0) findings_.arm.add(length);
  arms_.push_back({now_.time, length, across, camera});
  if (arms_.size() == 1) return;

  if (const double leg = pumping_.add(now_.time, length - arms_[arms_.size() - 2].length); leg > 0)
    note(Kind::pump, leg);

  const double then = now_.time - sixtieth;
  while (arms_[1].time <= then) arms_.pop_front();
  const Arm& older = arms_[0];
  const Arm& newer = arms_[1];
  const double share = std::max(0.0, (then - older.time) / (newer.time - older.time));
  const double jolt = std::abs(length - glm::mix(older.length, newer.length, share));
  // A character that pops up a step, under a camera that stays where it is, is no lurch.
  const double lurch = std::min(glm::distance(across, glm::mix(older.across, newer.across, share)),
                                glm::distance(camera, glm::mix(older.camera, newer.camera, share)));
  findings_.largest_jolt = std::max(findings_.largest_jolt, jolt);
  if (jolt > big_jolt_size) {
    note(Kind::big_jolt, jolt);
    findings_.counts[Kind::jolt] += step_time() / sixtieth;
  } else if (jolt > jolt_size) {
    note(Kind::jolt, jolt);
  } else if (lurch > jolt_size) {
    note(Kind::lurch, lurch);
  }
}

void Judge::watch_picture(const Settings& settings, World world) {
  const Sight sight(now_.pose, settings.camera.aspect, world, settings.camera.collision_mask);
  const bool hidden = sight.hides(now_.feet);
  if (sight.near_plane_cuts_world(now_.near_plane) || (hidden && sight.buried(now_.feet)))
    note(Kind::inside);
  if (hidden) note(Kind::hidden);

  const glm::dvec3 head = now_.feet + to_head;
  if (now_.pose.fade > faded_away ||
      !(sight.in_picture(head) || sight.in_picture(now_.feet + to_chest)))
    note(Kind::lost);

  const bool view_follows_lock = now_.camera == follow_camera && now_.target != 0 &&
                                 settings.lock_on.view_turn_rate > 0 && !now_.view_on_purpose;
  if (view_follows_lock && now_.time > turning_until_ && !sight.in_picture(now_.target_point) &&
      world.cast_ray({sim::narrow(head), sim::narrow(now_.target_point),
                      settings.lock_on.sight_mask, now_.target}) >= 1)
    note(Kind::target_lost);
}

void Judge::watch_view() {
  if (now_.looking || now_.view_on_purpose || now_.time <= turning_until_) {
    for (Zigzag& zigzag : trembling_) zigzag.forget();
    return;
  }
  const glm::dvec2 turn{std::remainder(now_.pose.yaw - before_.pose.yaw, 360.0),
                        now_.pose.pitch - before_.pose.pitch};
  // By going round a locked target, the player asks the view to go round too.
  const double circled = now_.target == 0
                             ? 0
                             : sim::yaw_gap(sim::yaw_of(now_.target_point - now_.feet),
                                            sim::yaw_of(now_.target_point - before_.feet));
  const double unasked = std::hypot(std::max(0.0, std::abs(turn.x) - circled), turn.y);
  if (unasked > whip_rate * step_time()) note(Kind::whip, glm::length(turn) / step_time());

  double shake = 0;
  for (std::size_t i = 0; i < trembling_.size(); ++i)
    shake = std::max(shake, trembling_[i].add(now_.time, i < 2 ? turn.x : turn.y));
  if (shake == 0) return;
  note(Kind::tremble, shake);
  for (Zigzag& zigzag : trembling_) zigzag.forget();
}

void Judge::watch_travel() {
  if (now_.camera != before_.camera && before_.stick != Vec2{} && glm::length(velocity_) > 0.1)
    cut_ = {before_.time, velocity_, before_.stick};
  velocity_ = (now_.feet - before_.feet) * glm::dvec3(1, 0, 1) / step_time();
  if (!cut_) return;
  if (now_.time > cut_->time + cut_watch_time || now_.teleported || now_.stick == Vec2{} ||
      (now_.looking && now_.camera == follow_camera) ||
      angle_between(laid_flat(now_.stick), laid_flat(cut_->stick)) > steady_stick) {
    cut_.reset();
    return;
  }
  // A wall that turned the travel as far would also have slowed it by more than this.
  const double turn = angle_between(velocity_, cut_->velocity);
  if (turn > cut_turn_size && glm::length(velocity_) > 0.9 * glm::length(cut_->velocity)) {
    note(Kind::cut_turn, turn);
    cut_.reset();
  }
}

}  // namespace bearing::check
