// Carries the game's state to Bearing's strafe and gait, and their decisions back.
#pragma once

#include "bearing/gait.hpp"
#include "bearing/strafe.hpp"
#include "game.hpp"

namespace bearing::openrac {

/// What each hook replaced: the game's function, or the mod before this one.
struct Originals {
  void (*process_report)(Address pad, Address report, std::int32_t size);
  void (*update_motion_input)();
  void (*turn_to_heading)(std::int32_t kind, float acceleration, float damping, float limit);
  void (*set_planar_velocity)(float angle);
  void (*apply_overrides)(Address camera);
  void (*advance_animation)();
};

struct Options {
  StrafeMode mode;
  bool hips;
  bool trace;
};

/// The hooks, in the order of a tick.
class Mod {
 public:
  Mod(const Port& port, Handle* handle, const Disc& disc, CameraCalls calls,
      const Originals& originals, Options options);
  Mod(const Mod&) = delete;
  Mod& operator=(const Mod&) = delete;

  void process_report(Address pad, Address report, std::int32_t size);
  void update_motion_input();
  void turn_to_heading(std::int32_t kind, float acceleration, float damping, float limit);
  void set_planar_velocity(float angle);
  void advance_animation();
  void apply_overrides(Address camera);

  /// Ends any strafe at once.
  void stop();

 private:
  [[nodiscard]] bool strafing() const {
    return strafe_.strafe != Strafe::off && game_.can_strafe();
  }
  [[nodiscard]] bool settling() const { return settling_ && game_.can_strafe(); }
  void decide();
  void follow_stick();
  void pose_hips();
  void trace(std::uint32_t buttons) const;

  const Port& port_;
  Handle* handle_;
  Log log_;
  Game game_;
  const Originals& originals_;
  Options options_;
  Settings settings_;
  StrafeState strafe_state_;
  StrafeResult strafe_;
  GaitState gait_state_;
  Gait gait_;
  float way_ = 0;  // The last direction asked for, as the game's yaw.
  float latched_yaw_ = 0;
  bool held_ = false;
  bool tapped_ = false;
  bool settling_ = false;  // A strafe has ended, and the body has yet to turn to the stick.
  bool posed_ = false;     // The port holds joint turns of ours.
};

}  // namespace bearing::openrac
