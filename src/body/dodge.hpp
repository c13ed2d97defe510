// The dodge and the lunge: dashes, which take the body from the stick for a while. A dash keeps its
// own distance and duration, so that no change of settings can stretch it.
#pragma once

#include <optional>

#include "body/travel.hpp"

namespace bearing::detail {

inline bool dashing(const MoveState& state) { return state.dodge != Dodge::none; }
inline bool lunging(const MoveState& state) { return state.dodge == Dodge::lunge; }
inline bool dodging(const MoveState& state) { return dashing(state) && !lunging(state); }

/// A body that the game has shoved keeps its line under a lock, instead of circling.
inline bool thrown(const MoveState& state) {
  return !dashing(state) && state.course == Course::straight;
}

/// Ends a throw once the body is no faster than the player asks.
inline void recover(MoveState& state, Flat wanted) {
  constexpr double rounding = 2e-5;
  if (thrown(state) && length(velocity_of(state)) <= length(wanted) * (1 + rounding))
    state.course = Course::round;
}

/// `ahead` is where up on the stick points, and `back` where a resting stick goes.
void start_dodge(const DodgeSettings& settings, MoveState& state, const Intent& intent,
                 double ahead, double back);

void start_lunge(MoveState& state, const Lunge& lunge);

/// A lunge that has reached its target, and so is `passing`, goes no farther without it.
/// A dodge that was passing it goes straight on.
void lose_quarry(MoveState& state);

/// Gives the settings' distance and duration to a dodge that was saved without its own.
void adopt_dodge(const DodgeSettings& settings, MoveState& state);

double dodge_progress(const DodgeSettings& settings, const MoveState& state);

double dash_speed(const DodgeSettings& settings, const MoveState& state);

struct Spent {
  double distance;
  double speed;  ///< At the end.
};

/// Counts the dash down.
Spent spend_dash(const DodgeSettings& settings, MoveState& state, double time);

/// A target on the ground, from the character.
struct Quarry {
  Flat to;
  Flat drift;
  double stop = 0;  ///< How near its centre the character may come.
};

/// A dash that does not circle: a lunge goes at the quarry, and a dodge goes straight unless the
/// quarry is in its way. Returns the travel.
Flat dash(const Settings& settings, MoveState& state, const std::optional<Quarry>& quarry,
          double time);

/// Ends a dash that has run out, and says whether it did.
bool finish_dash(MoveState& state);

/// What is left of a dash's velocity: as much as the player asks for that way. So it covers its
/// distance and no more with the stick at rest, and flows into the run with it held.
Flat after_dash(Flat velocity, Flat wanted);

}  // namespace bearing::detail
