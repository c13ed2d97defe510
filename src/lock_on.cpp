#include "aim.hpp"
#include "checks.hpp"
#include "lock_slice.hpp"

namespace bearing::detail {
namespace {

// A flick is summed over this window and the one before. So a turn made within one window's length
// is always seen whole, and a drift is forgotten after two.
constexpr double flick_window = 0.2;
constexpr double flick_slack = 1e-4;

Way way_of(Flat turn) {
  if (is_zero(turn)) return Way::none;
  if (std::abs(turn.x) >= std::abs(turn.y)) return turn.x > 0 ? Way::right : Way::left;
  return turn.y > 0 ? Way::up : Way::down;
}

bool goes(Flat turn, Way way) {
  return (way == Way::right && turn.x > 0) || (way == Way::left && turn.x < 0) ||
         (way == Way::up && turn.y > 0) || (way == Way::down && turn.y < 0);
}

Flat flick_of(const LockState& state) {
  return Flat{state.flick_now.x, state.flick_now.y} +
         Flat{state.flick_before.x, state.flick_before.y};
}

void forget_flick(LockState& state) {
  state.flick_now = {};
  state.flick_before = {};
  state.flick_age = 0;
}

void gather_axis(float& now, float& before, double turn) {
  if (turn * (now + before) < 0) now = before = 0;
  now = narrow(now + turn);
}

class SceneSeeker final : public Seeker {
 public:
  explicit SceneSeeker(const LockScene& scene)
      : Seeker(scene.targets, scene.world), scene_(scene) {}
  [[nodiscard]] Eye eye() const override { return eye_of(scene_.camera); }
  [[nodiscard]] Point feet() const override { return widen(scene_.position); }
  [[nodiscard]] double facing() const override { return scene_.facing; }
  [[nodiscard]] bool fixed_camera() const override { return scene_.fixed_camera; }

 private:
  const LockScene& scene_;
};

Check check_scene(const Settings& settings, const LockScene& scene) {
  return Check(settings)
      .finite(scene.position, "scene.position")
      .finite(scene.facing, "scene.facing")
      .finite(scene.camera, "scene.camera");
}

}  // namespace

// A list that keeps its order costs one look, however long it is.
const Target* Lock::find(TargetId id) const {
  const auto is_it = [id](const Target& target) { return target.id == id && usable(target); };
  const std::span<const Target> targets = seeker.targets;
  if (state.last_index < targets.size() && is_it(targets[state.last_index]))
    return &targets[state.last_index];
  for (const Target& target : targets) {
    if (is_it(target)) return &target;
  }
  return nullptr;
}

BEARING_SMALL void Lock::take(const Target& target, EventKind kind, Reason reason) {
  state = {.target = target.id,
           .last_index = static_cast<std::uint32_t>(&target - seeker.targets.data()),
           .point = target.position,
           .cooldown = kind == EventKind::lock_switched ? settings.lock_on.switch_cooldown : 0,
           // A stick that is already over was looking for this target, and is no flick away.
           .stick_spent = way_of(look_rate)};
  events.add(kind, reason);
}

BEARING_SMALL void Lock::release(Reason reason) {
  if (state.target == 0) return;
  state = {};
  events.add(EventKind::lock_released, reason);
}

void Lock::check_range(Point to_target) {
  const double most = settings.lock_on.break_range * (1 + 1e-7);
  if (dot(to_target, to_target) > most * most) release(Reason::range);
}

void Lock::switch_to(Way way, Reason reason) {
  if (state.cooldown > time_slack) return;
  if (const Target* next = next_target(settings, seeker, target(), way)) {
    take(*next, EventKind::lock_switched, reason);
  }
}

bool Lock::decide(const Input& input, Flat mouse) {
  const bool was_locked = state.target != 0;
  const TargetId before = state.target;
  if (input.unlock) release(Reason::game);
  if (input.lock_on) release(Reason::press);

  if (input.lock_to != 0 && input.lock_to != state.target) {
    if (const Target* chosen = find(input.lock_to)) {
      release(Reason::game);
      take(*chosen, EventKind::lock_acquired, Reason::game);
    } else {
      events.add(EventKind::lock_failed, Reason::no_target);
    }
  }

  if (state.target == 0) {
    if (!input.lock_on || was_locked) return false;
    const Target* picked = pick(settings, seeker);
    if (picked != nullptr) {
      take(*picked, EventKind::lock_acquired, Reason::press);
    } else {
      events.add(EventKind::lock_failed, Reason::no_target);
    }
    return picked == nullptr;
  }

  const Target* target = find(state.target);
  if (target == nullptr) {
    release(Reason::gone);
    const Target* next = settings.lock_on.auto_next ? pick(settings, seeker) : nullptr;
    if (next != nullptr) take(*next, EventKind::lock_acquired, Reason::auto_next);
    return false;
  }

  state.last_index = static_cast<std::uint32_t>(target - seeker.targets.data());
  state.point = target->position;
  state.hidden = !in_sight(settings, seeker, *target);
  if (!state.hidden) state.unseen = {};
  if (!goes(look_rate, state.stick_spent)) state.stick_spent = Way::none;
  if (state.target == before && settings.lock_on.look == LockLook::switch_targets) gather(mouse);
  if (input.switch_left != input.switch_right) {
    switch_to(input.switch_left ? Way::left : Way::right, Reason::button);
  }
  return false;
}

Flat Lock::flick_rate() const {
  const bool counts =
      settings.lock_on.look == LockLook::switch_targets && state.stick_spent == Way::none;
  return counts ? look_rate : Flat{};
}

void Lock::gather(Flat turn) {
  gather_axis(state.flick_now.x, state.flick_before.x, turn.x);
  gather_axis(state.flick_now.y, state.flick_before.y, turn.y);
}

void Lock::settle_flick() {
  const Flat flick = flick_of(state);
  if (std::max(std::abs(flick.x), std::abs(flick.y)) >=
      settings.lock_on.switch_flick - flick_slack) {
    forget_flick(state);
    state.stick_spent = way_of(look_rate);
    switch_to(way_of(flick), Reason::flick);
  } else if (due(state.flick_age, flick_window)) {
    state.flick_before = state.flick_now;
    state.flick_now = {};
    state.flick_age = 0;
  }
}

void Lock::settle() {
  if (state.target == 0) return;
  if (state.hidden && due(seconds(state.unseen), settings.lock_on.lost_sight_time)) {
    release(Reason::sight);
  } else {
    settle_flick();
  }
}

double Lock::until_next_decision() const {
  double until = state.hidden ? settings.lock_on.lost_sight_time - seconds(state.unseen) : never;
  const Flat rate = flick_rate();
  const Flat flick = flick_of(state);
  if (is_zero(rate) && is_zero(flick)) return until;
  const auto axis = [&](double so_far, double per_second) {
    if (per_second == 0) return;
    const double same_way = so_far * per_second > 0 ? std::abs(so_far) : 0;
    until = std::min(until, (settings.lock_on.switch_flick - same_way) / std::abs(per_second));
  };
  axis(flick.x, rate.x);
  axis(flick.y, rate.y);
  return std::min(until, flick_window - state.flick_age);
}

void Lock::elapse(double time) {
  if (state.hidden) add(state.unseen, time);
  state.cooldown = narrow(std::max(0.0, state.cooldown - time));
  gather(flick_rate() * time);
  state.flick_age = is_zero(flick_of(state)) ? 0 : narrow(state.flick_age + time);
}

}  // namespace bearing::detail

namespace bearing {

using namespace detail;

BEARING_SMALL LockResult step_lock(const Settings& settings, LockState& state, float dt,
                                   const Input& input, const LockScene& scene) {
  LockResult result;
  result.error = check_scene(settings, scene).dt(dt).input(input).error();
  if (result.error) return result;
  if (dt > longest_step) result.events.add(EventKind::step_clamped, Reason::long_step);

  LockState next = state;
  const SceneSeeker seeker(scene);
  Lock lock{settings, next, seeker, result.events, look_rate(settings.look, input.look)};
  lock.decide(input, mouse_turn(settings.look, input.mouse, dt));
  lock.check_range(widen(next.point) - seeker.feet());
  lock.settle();
  for (double left = counted(dt); left > 0 && next.target != 0;) {
    const double time = slice(left, lock.until_next_decision());
    lock.elapse(time);
    lock.settle();
    left -= time;
  }
  state = next;

  if (state.target == 0) return result;
  const Point to = widen(state.point) - seeker.feet();
  const bool overhead = length(flat(to)) < overhead_radius(settings.lock_on);
  result.target = state.target;
  result.point = state.point;
  result.view_yaw = to_yaw(overhead ? yaw_of(seeker.eye()) : yaw_of(flat(to)));
  result.view_pitch = narrow(lock_pitch(settings, to));
  return result;
}

BEARING_SMALL Pick pick_target(const Settings& settings, const LockScene& scene,
                               std::span<Candidate> why) {
  if (const Error error = check_scene(settings, scene).error()) return {error};
  return explain_pick(settings, SceneSeeker(scene), why);
}

}  // namespace bearing
