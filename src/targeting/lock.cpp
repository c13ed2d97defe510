#include "targeting/lock.hpp"

namespace bearing::detail {
namespace {

// A flick is summed over this window and the one before. So a turn made within one window's length
// is always seen whole, and a drift is forgotten after two.
constexpr double flick_window = 0.2;
constexpr double flick_slack = 1e-4;

// A swipe is over when the mouse has been slower than this, in degrees a second, for this long.
constexpr double resting_mouse = 15;
constexpr double swipe_gap = 0.1;

// Each takes a ray, and halves the doubt about when in the last step sight was lost.
constexpr int sight_halvings = 4;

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

}  // namespace

void Lock::take(const Mark& target, EventKind kind, Reason reason, const Seeker& seeker) {
  state_ = {.target = target.id,
            .last_index = static_cast<std::uint32_t>(target.index + 1),
            .point = target.world_position,
            .cooldown = kind == EventKind::lock_switched ? settings_.lock_on.switch_cooldown : 0,
            // A look that is under way was for this target, and is no flick away.
            .stick_spent = way_of(intent_.flick),
            .mouse_spent = swipe(),
            .held = state_.held,
            .radius = target.pictured_radius};
  target_ = target;
  velocity_ = velocity_seen(seeker, target, nullptr);
  events_.add(kind, reason, target.id);
}

void Lock::keep(const Mark& target, const Seeker& seeker) {
  velocity_ = velocity_seen(seeker, target, &state_.point);
  target_ = target;
  state_.last_index = static_cast<std::uint32_t>(target.index + 1);
  state_.point = target.world_position;
  state_.radius = target.pictured_radius;
}

void Lock::release(Reason reason) {
  if (state_.target == 0) return;
  events_.add(EventKind::lock_released, reason, state_.target);
  state_ = {.held = state_.held};
  target_ = {};
}

// A target's own reach keeps the settings' margin between taking a lock and losing it.
double Lock::farthest() const {
  const LockOnSettings& lock = settings_.lock_on;
  const double margin = std::max(0.0F, lock.break_range - lock.acquire_range);
  return (target_.reach > 0 ? target_.reach + margin : lock.break_range) + target_.radius;
}

void Lock::switch_to(Way way, Reason reason, const Seeker& seeker) {
  if (state_.cooldown > time_slack) return;
  const Mark next = next_target(settings_, seeker, target_, way);
  if (next.id != 0) take(next, EventKind::lock_switched, reason, seeker);
}

// Lets go if the button says so, and says whether it asks for a lock.
bool Lock::take_button(const Input& input) {
  const bool was_held = state_.held;
  const bool holds = settings_.lock_on.button == LockButton::hold;
  state_.held = holds && (input.lock_held || input.lock_on);
  if (holds) {
    if (was_held && !state_.held) release(Reason::released);
    return input.lock_on || (state_.held && !was_held);
  }
  if (input.lock_on) release(Reason::press);
  return input.lock_on;
}

// Sight is lost somewhere within a step. Unless the world itself has changed, a few more rays find
// where, so that the lock breaks at the same instant at any frame rate.
void Lock::look_for(const Seeker& seeker, double last_time) {
  const Point moved = seeker.around.moved;
  const auto seen = [&](double ago) {
    return in_sight(settings_, seeker.around, seeker.feet - moved * ago, target_.id,
                    target_.position - velocity_ * (seeker.time_left + ago * last_time));
  };
  const bool was_hidden = state_.hidden;
  Mark moving = target_;
  moving.velocity = velocity_;
  state_.hidden = !in_sight(settings_, seeker, moving);
  if (!state_.hidden) state_.unseen = {};
  if (!state_.hidden || was_hidden || last_time == 0 || length(moved) + length(velocity_) == 0)
    return;

  if (!seen(1)) return;
  double ago = 0.5;
  double doubt = 0.5;
  for (int halving = 0; halving < sight_halvings; ++halving) {
    doubt /= 2;
    ago += seen(ago) ? -doubt : doubt;
  }
  state_.unseen = timer_at(ago * last_time);
}

Way Lock::swipe() const {
  return length(intent_.swipe) > resting_mouse * clock_.real() ? way_of(intent_.swipe) : Way::none;
}

// A swipe that has made its flick counts for nothing more, until it rests or turns back.
void Lock::hear_mouse() {
  const bool moves = swipe() != Way::none;
  const bool turns_back = moves && way_of(intent_.swipe * -1) == state_.mouse_spent;
  if (turns_back || due(state_.mouse_rest, swipe_gap)) state_.mouse_spent = Way::none;
  const bool spent = state_.mouse_spent != Way::none;
  state_.mouse_rest = spent && !moves ? narrow(state_.mouse_rest + clock_.real()) : 0;
  if (!spent) gather(intent_.swipe);
}

void Lock::decide(const Input& input, const Seeker& seeker, double last_time) {
  const TargetId before = state_.target;
  const Point last_point = seeker.around.frame.in(state_.point);
  if (input.unlock) release(Reason::game);
  const bool pressed = take_button(input);

  if (input.lock_to != 0 && input.lock_to != state_.target) {
    const Mark chosen = find_target(seeker, input.lock_to, seeker.feet);
    if (chosen.id != 0) {
      release(Reason::game);
      take(chosen, EventKind::lock_acquired, Reason::game, seeker);
    } else {
      events_.add(EventKind::lock_failed, Reason::no_target, input.lock_to);
    }
  }

  if (state_.target == 0) {
    if (!pressed || before != 0) return;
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
    // The index counts from 1, since a state that has been loaded has none.
    std::optional<std::size_t> hint;
    if (state_.last_index > 0) hint = state_.last_index - 1;
    const Mark found = find_target(seeker, state_.target, last_point, hint);
    if (found.id == 0) {
      release(Reason::gone);
      const Mark next = settings_.lock_on.auto_next ? pick(settings_, seeker) : Mark{};
      if (next.id != 0) take(next, EventKind::lock_acquired, Reason::auto_next, seeker);
      return;
    }
    keep(found, seeker);
  }

  const bool same = state_.target == before;
  look_for(seeker, same ? last_time : 0);
  if (!goes(intent_.flick, state_.stick_spent)) state_.stick_spent = Way::none;
  if (same && settings_.lock_on.look == LockLook::switch_targets) hear_mouse();
  if (input.switch_left != input.switch_right)
    switch_to(input.switch_left ? Way::left : Way::right, Reason::button, seeker);
}

Flat Lock::flick_rate() const {
  const bool counts =
      settings_.lock_on.look == LockLook::switch_targets && state_.stick_spent == Way::none;
  return counts ? intent_.flick : Flat{};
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
    state_.stick_spent = way_of(intent_.flick);
    if (swipe() != Way::none) state_.mouse_spent = swipe();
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
  const double most = farthest() * (1 + 1e-7);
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
