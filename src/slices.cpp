#include "slices.hpp"

#include <utility>

#include "body/orders.hpp"
#include "body/rebound.hpp"
#include "camera/blend.hpp"
#include "targeting/geometry.hpp"
#include "view/sights.hpp"

namespace bearing::detail {

Seeker seeker_of(const Settings& settings, const State& state, const Surroundings& around,
                 List<Target> targets, Flat travel, double time_left) {
  const Point feet = around.feet + raised(travel);
  const bool fixed = !following(state) && state.fixed.camera != own_camera;
  const Shot shot = intended_shot(settings, state, feet);
  return {around,
          targets,
          shot.eye,
          feet,
          state.move.facing,
          fixed,
          time_left,
          shot.fov > 0 ? shot.fov : settings.camera.fov,
          body_scale(settings.camera)};
}

Slices::Slices(const Step& step, State& state, Handover& controls, std::optional<FixedRig> rig,
               Lock& lock, Events& events)
    : step_(step),
      state_(state),
      controls_(controls),
      rig_(std::move(rig)),
      lock_(lock),
      events_(events),
      wall_(state.footing),
      view_(step.settings, state.follow, state.strafe, step.intent, step.clock, following(state),
            events, step.drift),
      free_(step.settings, state.move, state.strafe, step.intent),
      circling_(step.settings, state.move, state.orbit, step.intent, wall_),
      left_(step.clock.real()) {}

Stride Slices::run(TargetId last_target) {
  take_target(last_target);
  // The facing is latched: it follows the stick, which follows the view, and would never be met.
  if (lock_.found_nothing() && step_.settings.lock_on.recenter_on_miss)
    view_.recenter(state_.move.facing);
  decide_strafe(step_.intent.mouse.x);
  view_.look_by_mouse();
  settle();
  take_assists();
  take_orders();
  const bool dashed = dashing(state_.move);
  double turn = 0;
  while (left_ > 0) {
    const double facing = state_.move.facing;
    left_ -= advance();
    turn += wrap(state_.move.facing - facing);
    settle();
  }
  return {asked_, velocity(), turn, dashed};
}

void Slices::take_assists() {
  const Settings& settings = step_.settings;
  const Input& input = step_.input;
  const Seeker now = seeker();
  // A new lunge chooses anew, and the stick that is springing back points at nothing.
  const bool lunges = lunging(state_.move) && !input.cancel && input.lunge.distance == 0;
  const bool by_facing = rebounding(state_.move) || free_.steers_like_tank();
  soft_ = choose_soft_target(settings, state_.lock, now, by_facing ? Intent{} : step_.intent,
                             step_.intent.ahead(state_.cuts.control_yaw), lunges);
  if (soft_.id != 0) has_body_ = has_body(settings, step_.around, step_.targets, soft_);
  assisted_ = choose_assist_target(settings, state_, now, step_.intent, step_.clock.real());
}

void Slices::take_orders() {
  // Speed into a wall runs its course until something would have to undo it. Cut short when the
  // wall is learnt, which is a step late, it would slide a different way at each frame rate.
  const bool struck = step_.input.impulse != Vec3{} || (thrown(state_.move) && step_.intent.pushed);
  const auto order = [&](auto& body) {
    body.feel(wall_, state_.cuts.control_yaw, struck);
    obey(body, state_.move, step_.input, step_.around.frame, state_.cuts.control_yaw);
  };
  if (locked()) {
    order(circling_);
  } else {
    order(free_);
  }
}

// Points a lunge at the soft target, and gives the look its help, for the next slice.
void Slices::assist() {
  std::optional<Quarry> quarry;
  if (soft_.id != 0 && lunging(state_.move)) {
    const Point to = soft_.position - soft_.velocity * body_time_left() - feet();
    quarry = {flat(to), flat(soft_.velocity),
              least_distance(step_.settings, soft_, to.y, has_body_)};
  }
  free_.aim_at(quarry);
  if (assisted_.id == 0) return;
  const Point velocity = assisted_.velocity * step_.clock.scale() - raised(real_velocity());
  view_.assist(assist_pull(step_.settings, seeker(), assisted_, velocity));
}

void Slices::go(Flat travel) {
  asked_ = asked_ + travel;
  travel_ = travel_ + wall_.past(travel);
}

// Hands the body and the view to the lock's target for the rest of the step, or takes them back.
void Slices::take_target(TargetId before) {
  const bool same = state_.lock.target == before;
  view_.note_lock(locked(), !same);
  if (!locked()) {
    if (!same) state_.move.keeps_to_stick = true;
    return;
  }
  has_body_ = has_body(step_.settings, step_.around, step_.targets, lock_.target());
  using Whom = CirclingBody::Whom;
  const Whom other = before == 0 ? Whom::first : Whom::other;
  const Point now = lock_.target().position - lock_.velocity() * body_time_left();
  circling_.start(same ? Whom::same : other, feet(), now, lock_.velocity());
}

// A lock comes before a strafe, and only the follow camera can swing.
void Slices::decide_strafe(double mouse_x) {
  const Input& input = step_.input;
  const bool may_swing = following(state_) && step_.settings.camera.automatic;
  const StrafeRoom room = may_swing ? StrafeRoom::all : StrafeRoom::no_swing;
  const bool was_strafing = state_.strafe.phase != Strafe::off;
  detail::decide_strafe(
      step_.settings.strafe, state_.strafe,
      {.held = input.strafe,
       .forward_item = input.forward_item,
       .allowed = input.strafe_allowed,
       .facing = state_.move.facing,
       .look_x = input.look.x,
       .mouse_x = narrow(mouse_x),
       .aim = input.aim ||
              (following(state_) && first_person(step_.settings.camera, state_.follow.arm))},
      locked() ? StrafeRoom::none : room, events_);
  if (was_strafing && state_.strafe.phase == Strafe::off) state_.move.keeps_to_stick = true;
}

void Slices::settle_controls() {
  if (locked() && step_.settings.lock_on.stick == LockStick::target) {
    controls_.give_to_target(circling_.bearing());
  } else if (following(state_)) {
    controls_.settle_under_view(state_.follow.view.yaw);
  } else {
    controls_.settle();
  }
}

void Slices::settle() {
  if (locked()) {
    const TargetId before = state_.lock.target;
    settle_controls();
    const Way flick = lock_.settle(circling_.to_target());
    if (flick != Way::none) lock_.switch_to(flick, Reason::flick, seeker());
    if (state_.lock.target != before) {
      take_target(before);
      decide_strafe(0);
    }
  }
  view_.settle();
  settle_controls();
  if (locked()) {
    const bool turns_controls =
        state_.cuts.phase == Controls::target ||
        (following(state_) && lock_steers(step_.settings.lock_on, state_.follow.view));
    circling_.size_up(lock_.target(), has_body_, turns_controls);
    circling_.settle(state_.cuts.control_yaw);
  } else {
    free_.settle(state_.cuts.control_yaw);
  }
}

double Slices::advance() {
  assist();
  const ViewTurn view = view_.plan(real_velocity(), free_.stirs());
  double longest =
      std::min({view.longest, controls_.until_next_decision(), until_rebound_ends(state_.move)});
  if (assisted_.id != 0 || on_the_move(state_.follow.sights) ||
      (view.by == Turner::tow && wall_.stands()))
    longest = std::min(longest, short_slice);
  if (rig_ && controls_.follows_camera() && free_.stirs())
    longest = std::min(longest, rig_->longest_slice());

  const Flat before = travel_;
  const double time = locked() ? circle(view, longest) : roam(view, longest);
  raise_sights(step_.settings, state_.follow, following(state_), time);
  elapse_blend(state_.blend, time);
  controls_.elapse(time);
  elapse_rebound(state_.move, time);
  if (rig_) controls_.camera = rig_->follow(framing(), length(travel_ - before));
  return time;
}

double Slices::circle(const ViewTurn& view, double longest) {
  const Clock& clock = step_.clock;
  const LockOnSettings& lock = step_.settings.lock_on;
  const double control_yaw = state_.cuts.control_yaw;
  const double view_rate = view.by == Turner::lock ? clock.to_real(lock.view_turn_rate) : 0;
  const double time = slice(
      left_,
      std::min({longest, lock_.until_next_decision(),
                clock.to_real(circling_.longest_slice(control_yaw, view_rate, lock_.farthest()))}));

  Passage passage{{circling_.bearing()}, circling_.to_target(), {}, {}};
  if (clock.scale() > 0) {
    const Orbit::Leg leg = circling_.move(control_yaw, time * clock.scale());
    go(leg.travel);
    passage.bearing = {leg.bearing.yaw, leg.bearing.rate * clock.scale()};
  }
  passage.after = circling_.to_target();
  passage.moved = lock_.velocity() * (time * clock.scale());
  lock_.elapse(time);
  if (view.by == Turner::lock) {
    view_.follow(passage, time);
  } else {
    view_.turn(view, {}, time);
  }
  return time;
}

double Slices::roam(const ViewTurn& view, double longest) {
  const Clock& clock = step_.clock;
  double rate = controls_.turn_rate();
  if (controls_.follows_camera())
    rate += rig_ ? rig_->pan_rate(framing(), real_velocity()) : view.rate;
  Flat travel;
  double time = slice(left_, longest);
  if (clock.scale() > 0) {
    const Heading control{state_.cuts.control_yaw, rate / clock.scale()};
    time = slice(
        left_,
        std::min(longest, clock.to_real(free_.longest_slice(control, view.by == Turner::tow))));
    travel = free_.move(control, time * clock.scale());
  }
  go(travel);
  view_.turn(view, wall_.past(travel), time);
  return time;
}

}  // namespace bearing::detail
