#include "targeting/lock.hpp"

namespace bearing::detail {
namespace {

// A flick is summed over this window and the one before. So a turn made within one window's length
// is always seen whole, and a drift is forgotten after two.
constexpr double flick_window = 0.2;
constexpr double flick_slack = 1e-4;

// A target that seems to move faster than this has been put somewhere else.
constexpr double fastest_target = 30;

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

bool believable(Point velocity) { return length(velocity) <= fastest_target; }

}  // namespace

// A list that keeps its order costs one look, however long it is.
Mark Lock::find(TargetId id, const Seeker& seeker) const {
  if (state_.last_index < seeker.targets.count) {
    const Mark same_place = seeker.mark(state_.last_index);
    if (same_place.id == id) return same_place;
  }
  for (std::size_t index = 0; index < seeker.targets.count; ++index) {
    const Mark target = seeker.mark(index);
    if (target.id == id) return target;
  }
  return {};
}

void Lock::take(const Mark& target, EventKind kind, Reason reason, const Seeker& seeker) {
  state_ = {.target = target.id,
            .last_index = static_cast<std::uint32_t>(target.index),
            .point = target.world_position,
            .cooldown = kind == EventKind::lock_switched ? settings_.lock_on.switch_cooldown : 0,
            // A stick that is already over was looking for this target, and is no flick away.
            .stick_spent = way_of(intent_.look)};
  target_ = target;
  const bool moves = seeker.time_left > time_slack && believable(target.velocity);
  velocity_ = moves ? target.velocity : Point{};
  events_.add(kind, reason);
}

void Lock::keep(const Mark& target, const Seeker& seeker) {
  velocity_ = {};
  if (seeker.time_left > time_slack) {
    const Point seen =
        (target.position - seeker.around.frame.in(state_.point)) * (1 / seeker.time_left);
    if (believable(target.velocity)) velocity_ = target.velocity;
    if (believable(seen)) velocity_ = seen;
  }
  target_ = target;
  state_.last_index = static_cast<std::uint32_t>(target.index);
  state_.point = target.world_position;
}

void Lock::release(Reason reason) {
  if (state_.target == 0) return;
  state_ = {};
  target_ = {};
  events_.add(EventKind::lock_released, reason);
}

void Lock::switch_to(Way way, Reason reason, const Seeker& seeker) {
  if (state_.cooldown > time_slack) return;
  const Mark next = next_target(settings_, seeker, target_, way);
  if (next.id != 0) take(next, EventKind::lock_switched, reason, seeker);
}

void Lock::decide(const Input& input, const Seeker& seeker) {
  const TargetId before = state_.target;
  if (input.unlock) release(Reason::game);
  if (input.lock_on) release(Reason::press);

  if (input.lock_to != 0 && input.lock_to != state_.target) {
    const Mark chosen = find(input.lock_to, seeker);
    if (chosen.id != 0) {
      release(Reason::game);
      take(chosen, EventKind::lock_acquired, Reason::game, seeker);
    } else {
      events_.add(EventKind::lock_failed, Reason::no_target);
    }
  }

  if (state_.target == 0) {
    if (!input.lock_on || before != 0) return;
    const Mark picked = pick(settings_, seeker);
    found_nothing_ = picked.id == 0;
    if (found_nothing_) {
      events_.add(EventKind::lock_failed, Reason::no_target);
    } else {
      take(picked, EventKind::lock_acquired, Reason::press, seeker);
    }
    return;
  }

  if (target_.id == 0) {
    const Mark found = find(state_.target, seeker);
    if (found.id == 0) {
      release(Reason::gone);
      const Mark next = settings_.lock_on.auto_next ? pick(settings_, seeker) : Mark{};
      if (next.id != 0) take(next, EventKind::lock_acquired, Reason::auto_next, seeker);
      return;
    }
    keep(found, seeker);
  }

  state_.hidden = !in_sight(settings_, seeker, target_);
  if (!state_.hidden) state_.unseen = {};
  if (!goes(intent_.look, state_.stick_spent)) state_.stick_spent = Way::none;
  if (state_.target == before && settings_.lock_on.look == LockLook::switch_targets)
    gather(intent_.mouse);
  if (input.switch_left != input.switch_right)
    switch_to(input.switch_left ? Way::left : Way::right, Reason::button, seeker);
}

Flat Lock::flick_rate() const {
  const bool counts =
      settings_.lock_on.look == LockLook::switch_targets && state_.stick_spent == Way::none;
  return counts ? intent_.look : Flat{};
}

void Lock::gather(Flat turn) {
  gather_axis(state_.flick_now.x, state_.flick_before.x, turn.x);
  gather_axis(state_.flick_now.y, state_.flick_before.y, turn.y);
}

Way Lock::settle_flick() {
  const Flat flick = flick_of(state_);
  if (std::max(std::abs(flick.x), std::abs(flick.y)) >=
      settings_.lock_on.switch_flick - flick_slack) {
    forget_flick(state_);
    state_.stick_spent = way_of(intent_.look);
    return way_of(flick);
  }
  if (due(state_.flick_age, flick_window)) {
    state_.flick_before = state_.flick_now;
    state_.flick_now = {};
    state_.flick_age = 0;
  }
  return Way::none;
}

Way Lock::settle(Point to_target) {
  const LockOnSettings& lock = settings_.lock_on;
  const double most = lock.break_range * (1 + 1e-7);
  if (dot(to_target, to_target) > most * most) release(Reason::range);
  if (state_.hidden && due(seconds(state_.unseen), lock.lost_sight_time)) release(Reason::sight);
  return state_.target != 0 ? settle_flick() : Way::none;
}

double Lock::until_next_decision() const {
  const LockOnSettings& lock = settings_.lock_on;
  double until =
      state_.hidden ? clock_.to_real(lock.lost_sight_time - seconds(state_.unseen)) : never;
  const Flat rate = flick_rate();
  const Flat flick = flick_of(state_);
  if (is_zero(rate) && is_zero(flick)) return until;
  const auto axis = [&](double so_far, double per_second) {
    if (per_second == 0) return;
    const double same_way = so_far * per_second > 0 ? std::abs(so_far) : 0;
    until = std::min(until, (lock.switch_flick - same_way) / std::abs(per_second));
  };
  axis(flick.x, rate.x);
  axis(flick.y, rate.y);
  return std::min(until, flick_window - state_.flick_age);
}

// A flick is the player's and keeps real time. Losing sight is the world's.
void Lock::elapse(double time) {
  if (state_.hidden) add(state_.unseen, time * clock_.scale());
  state_.cooldown = narrow(std::max(0.0, state_.cooldown - time));
  gather(flick_rate() * time);
  state_.flick_age = is_zero(flick_of(state_)) ? 0 : narrow(state_.flick_age + time);
}

}  // namespace bearing::detail
