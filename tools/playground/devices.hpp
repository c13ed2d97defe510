// The gamepad, the keyboard and the mouse, as the session's input and the window's commands.
#pragma once

#include <SDL.h>

#include <bitset>
#include <map>

#include "playground/session.hpp"

namespace bearing::playground {

enum class Command {
  none,
  help,
  tuning,
  insight,
  overlays,
  report,
  pause,
  single_step,
  slow_motion,
  swap_settings,
  swap_avoid,
  take_over,
  place_1,
  place_2,
  place_3,
  place_4,
  place_5,
  place_6,
  place_7,
};

class Devices {
 public:
  /// A panel that has the mouse or the keyboard keeps its presses.
  Command handle(const SDL_Event& event, Session& session, bool panel_has_mouse,
                 bool panel_has_keys);

  /// Passes on the sticks and what is held, `seconds` after it last did.
  void read(Session& session, double seconds) const;

  [[nodiscard]] bool has_gamepad() const { return !pads_.empty(); }
  [[nodiscard]] bool has_mouse() const { return mouse_taken_; }
  void take_mouse(bool take);

 private:
  struct Pad {
    std::array<float, SDL_CONTROLLER_AXIS_MAX> axes{};
    std::bitset<SDL_CONTROLLER_BUTTON_MAX> buttons;
  };

  Command key_down(SDL_Scancode key, Session& session);
  void mouse(const SDL_Event& event, Session& session, bool panel_has_mouse);
  Command gamepad(const SDL_Event& event, Session& session);
  void release_all(Session& session);
  [[nodiscard]] unsigned held(const Session& session) const;

  std::bitset<SDL_NUM_SCANCODES> keys_;
  std::map<SDL_JoystickID, Pad> pads_;
  bool right_button_ = false;
  bool mouse_taken_ = false;
  bool focused_ = true;
};

}  // namespace bearing::playground
