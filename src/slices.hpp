// The middle of a step, where the view and the body move each other. It is cut into slices, each
// ending where a timer runs out or a rule changes hands.
#pragma once

#include "body/circling.hpp"
#include "body/free.hpp"
#include "camera/director.hpp"
#include "targeting/assists.hpp"
#include "targeting/lock.hpp"
#include "view/turning.hpp"

namespace bearing::detail {

/// What the stages before the slices have settled.
struct Step {
  const Settings& settings;
  const Input& input;
  const Clock& clock;
  const Surroundings& around;
  const Intent& intent;
  List<Target> targets;
  Drift drift;
};

/// Who is choosing a target, once the character has gone `travel` with `time_left` of the step to
/// go.
Seeker seeker_of(const Settings& settings, const State& state, const Surroundings& around,
                 List<Target> targets, Flat travel = {}, double time_left = 0);

/// What a step asks of the game's body.
struct Stride {
  Flat travel;
  Flat velocity;  ///< At the end.
  double turn = 0;
  bool dashed = false;  ///< For some of the step.
};

class Slices {
 public:
  Slices(const Step& step, State& state, Handover& controls, std::optional<FixedRig> rig,
         Lock& lock, Events& events);

  /// `last_target` is the one that the last step ended on.
  Stride run(TargetId last_target);

 private:
  [[nodiscard]] bool locked() const { return state_.lock.target != 0; }
  [[nodiscard]] Point feet() const { return step_.around.feet + raised(travel_); }
  [[nodiscard]] Framing framing() const { return framing_of(step_.settings, state_, feet()); }
  [[nodiscard]] Flat velocity() const { return locked() ? circling_.velocity() : free_.velocity(); }
  [[nodiscard]] Flat real_velocity() const { return wall_.past(velocity()) * step_.clock.scale(); }
  [[nodiscard]] double body_time_left() const { return left_ * step_.clock.scale(); }
  [[nodiscard]] Seeker seeker() const {
    return seeker_of(step_.settings, state_, step_.around, step_.targets, travel_,
                     body_time_left());
  }

  void take_orders();
  void take_assists();
  void assist();
  void go(Flat travel);
  void take_target(TargetId before);
  void decide_strafe(double mouse_x);
  void settle();
  void settle_controls();

  // Each takes the longest slice that it may, and returns the one that it took.
  double advance();
  double circle(const ViewTurn& view, double longest);
  double roam(const ViewTurn& view, double longest);

  const Step& step_;
  State& state_;
  Handover& controls_;
  std::optional<FixedRig> rig_;
  Lock& lock_;
  Events& events_;
  Wall wall_;
  Turning view_;
  FreeBody free_;
  CirclingBody circling_;
  Mark soft_;
  Mark assisted_;
  bool has_body_ = false;  ///< Of the locked target, or else the soft one.
  Flat asked_;
  Flat travel_;  ///< What the wall leaves of that.
  double left_;
};

}  // namespace bearing::detail
