#include "playground/devices.hpp"

#include <utility>

namespace bearing::playground {
namespace {

constexpr float degrees_per_count = 0.12F;
constexpr float trigger_down = 0.4F;
constexpr float zoom_per_notch = 0.5F;
constexpr float zoom_per_second = 5;
constexpr float slow_time = 0.2F;
// A worn stick rests as far out as 0.24.
constexpr float stick_rest = 0.25F;

void use_item(Session& session) {
  if (session.frame().forward_item) {
    session.input.press |= sim::fire;
  } else {
    session.attack = true;
  }
}

// Widens a dead zone that is too small for a stick at rest, with no jump at its new edge.
Vec2 steadied(Vec2 stick, float dead_zone) {
  const float tilt = std::hypot(stick.x, stick.y);
  if (tilt <= stick_rest) return {};
  if (dead_zone >= stick_rest || tilt >= 1) return stick;
  const float scale = std::lerp(dead_zone, 1.0F, (tilt - stick_rest) / (1 - stick_rest)) / tilt;
  return {stick.x * scale, stick.y * scale};
}

}  // namespace

void Devices::take_mouse(bool take) {
  mouse_taken_ = take;
  SDL_SetRelativeMouseMode(take ? SDL_TRUE : SDL_FALSE);
}

// Keys go by their place on the keyboard, so that WASD is a cross in any layout.
Command Devices::key_down(SDL_Scancode key, Session& session) {
  keys_[key] = true;
  unsigned& press = session.input.press;
  switch (key) {
    case SDL_SCANCODE_Q: press |= sim::lock_on; break;
    case SDL_SCANCODE_Z: press |= sim::switch_left; break;
    case SDL_SCANCODE_X: press |= sim::switch_right; break;
    case SDL_SCANCODE_E: press |= sim::dodge; break;
    case SDL_SCANCODE_Y:
      session.input.mode = session.frame().motion.mode == Mode::fly ? Mode::walk : Mode::fly;
      break;
    case SDL_SCANCODE_F: use_item(session); break;
    case SDL_SCANCODE_T: press |= sim::swap_shoulder; break;
    case SDL_SCANCODE_R: session.input.change_item = !session.input.change_item; break;
    case SDL_SCANCODE_ESCAPE: take_mouse(false); break;
    case SDL_SCANCODE_F1: return Command::help;
    case SDL_SCANCODE_F2: return Command::tuning;
    case SDL_SCANCODE_F3: return Command::insight;
    case SDL_SCANCODE_F4: return Command::overlays;
    case SDL_SCANCODE_F5: return Command::report;
    case SDL_SCANCODE_P: return Command::pause;
    case SDL_SCANCODE_N: return Command::single_step;
    case SDL_SCANCODE_M: return Command::slow_motion;
    case SDL_SCANCODE_B: return Command::swap_settings;
    case SDL_SCANCODE_V: return Command::swap_avoid;
    case SDL_SCANCODE_RETURN: return Command::take_over;
    case SDL_SCANCODE_1: return Command::place_1;
    case SDL_SCANCODE_2: return Command::place_2;
    case SDL_SCANCODE_3: return Command::place_3;
    case SDL_SCANCODE_4: return Command::place_4;
    case SDL_SCANCODE_5: return Command::place_5;
    case SDL_SCANCODE_6: return Command::place_6;
    case SDL_SCANCODE_7: return Command::place_7;
    default: break;
  }
  return Command::none;
}

void Devices::mouse(const SDL_Event& event, Session& session, bool panel_has_mouse) {
  if (event.type == SDL_MOUSEMOTION && mouse_taken_) {
    session.input.mouse.x += static_cast<float>(event.motion.xrel) * degrees_per_count;
    session.input.mouse.y -= static_cast<float>(event.motion.yrel) * degrees_per_count;
  }
  if (event.type == SDL_MOUSEWHEEL && (mouse_taken_ || !panel_has_mouse))
    session.zoom += static_cast<float>(event.wheel.y) * zoom_per_notch;
  if (event.type == SDL_MOUSEBUTTONUP && event.button.button == SDL_BUTTON_RIGHT)
    right_button_ = false;
  if (event.type != SDL_MOUSEBUTTONDOWN || (panel_has_mouse && !mouse_taken_)) return;
  if (event.button.button == SDL_BUTTON_LEFT && mouse_taken_) use_item(session);
  if (event.button.button == SDL_BUTTON_MIDDLE) session.input.press |= sim::lock_on;
  if (event.button.button == SDL_BUTTON_RIGHT) right_button_ = true;
  if (session.recorder().live()) take_mouse(true);
}

Command Devices::gamepad(const SDL_Event& event, Session& session) {
  const auto found = pads_.find(event.cbutton.which);
  if (found == pads_.end() || !focused_) return Command::none;
  Pad& pad = found->second;
  unsigned& press = session.input.press;
  if (event.type == SDL_CONTROLLERAXISMOTION) {
    if (event.caxis.axis >= pad.axes.size()) return Command::none;
    const float value = std::max(-1.0F, static_cast<float>(event.caxis.value) / 32767);
    const float before = std::exchange(pad.axes[event.caxis.axis], value);
    if (event.caxis.axis == SDL_CONTROLLER_AXIS_TRIGGERRIGHT && before < trigger_down &&
        value >= trigger_down)
      use_item(session);
    return Command::none;
  }
  if (event.cbutton.button >= pad.buttons.size()) return Command::none;
  pad.buttons[event.cbutton.button] = event.type == SDL_CONTROLLERBUTTONDOWN;
  if (event.type != SDL_CONTROLLERBUTTONDOWN) return Command::none;
  switch (event.cbutton.button) {
    case SDL_CONTROLLER_BUTTON_RIGHTSTICK: press |= sim::lock_on; break;
    case SDL_CONTROLLER_BUTTON_DPAD_LEFT: press |= sim::switch_left; break;
    case SDL_CONTROLLER_BUTTON_DPAD_RIGHT: press |= sim::switch_right; break;
    case SDL_CONTROLLER_BUTTON_LEFTSTICK:
      if ((held(session) & sim::aim) != 0) press |= sim::swap_shoulder;
      break;
    case SDL_CONTROLLER_BUTTON_B: press |= sim::dodge; break;
    case SDL_CONTROLLER_BUTTON_Y: session.input.change_item = !session.input.change_item; break;
    case SDL_CONTROLLER_BUTTON_X: return Command::swap_settings;
    case SDL_CONTROLLER_BUTTON_BACK: return Command::report;
    case SDL_CONTROLLER_BUTTON_START:
      return session.recorder().live() ? Command::pause : Command::take_over;
    default: break;
  }
  return Command::none;
}

void Devices::release_all(Session& session) {
  keys_.reset();
  right_button_ = false;
  for (auto& [id, pad] : pads_) pad = {};
  session.input.mouse = {};
}

Command Devices::handle(const SDL_Event& event, Session& session, bool panel_has_mouse,
                        bool panel_has_keys) {
  Command command = Command::none;
  const unsigned held_before = held(session);
  switch (event.type) {
    case SDL_KEYDOWN:
      if (!panel_has_keys && (event.key.repeat == 0 || event.key.keysym.scancode == SDL_SCANCODE_N))
        command = key_down(event.key.keysym.scancode, session);
      break;
    case SDL_KEYUP: keys_[event.key.keysym.scancode] = false; break;
    case SDL_MOUSEMOTION:
    case SDL_MOUSEWHEEL:
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP: mouse(event, session, panel_has_mouse); break;
    case SDL_CONTROLLERAXISMOTION:
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP: command = gamepad(event, session); break;
    case SDL_CONTROLLERDEVICEADDED:
      if (SDL_GameController* pad = SDL_GameControllerOpen(event.cdevice.which))
        pads_[SDL_JoystickInstanceID(SDL_GameControllerGetJoystick(pad))] = {};
      break;
    case SDL_CONTROLLERDEVICEREMOVED:
      SDL_GameControllerClose(SDL_GameControllerFromInstanceID(event.cdevice.which));
      pads_.erase(event.cdevice.which);
      release_all(session);
      break;
    case SDL_WINDOWEVENT:
      if (event.window.event == SDL_WINDOWEVENT_FOCUS_GAINED) focused_ = true;
      if (event.window.event == SDL_WINDOWEVENT_FOCUS_LOST) {
        focused_ = false;
        take_mouse(false);
        release_all(session);
      }
      break;
    default: break;
  }
  session.tapped |= held(session) & ~held_before;
  return command;
}

unsigned Devices::held(const Session& session) const {
  bool sprint = keys_[SDL_SCANCODE_LSHIFT] || keys_[SDL_SCANCODE_RSHIFT];
  bool ready = right_button_;
  bool jump = keys_[SDL_SCANCODE_SPACE];
  bool crouch = keys_[SDL_SCANCODE_LCTRL];
  for (const auto& [id, pad] : pads_) {
    jump = jump || pad.buttons[SDL_CONTROLLER_BUTTON_A];
    crouch = crouch || pad.buttons[SDL_CONTROLLER_BUTTON_RIGHTSHOULDER];
    sprint = sprint || pad.buttons[SDL_CONTROLLER_BUTTON_LEFTSHOULDER] ||
             pad.buttons[SDL_CONTROLLER_BUTTON_LEFTSTICK];
    ready = ready || pad.axes[SDL_CONTROLLER_AXIS_TRIGGERLEFT] >= trigger_down;
  }
  // One button aims the blaster and strafes with the baton.
  const bool aims = keys_[SDL_SCANCODE_G] || (ready && session.frame().forward_item);
  const bool strafe = keys_[SDL_SCANCODE_C] || (ready && !aims);
  return (sprint && !aims ? sim::sprint : 0U) | (strafe ? sim::strafe : 0U) |
         (aims ? sim::aim : 0U) | (jump ? sim::jump_held : 0U) | (crouch ? sim::crouch : 0U);
}

void Devices::read(Session& session, double seconds) const {
  // Of the keys and the pads, whichever is pushed farthest has the stick.
  const auto stick = [&](std::array<SDL_Scancode, 4> cross, std::size_t x_axis, float dead_zone) {
    const auto key = [&](std::size_t way) { return keys_[cross[way]] ? 1.0F : 0.0F; };
    Vec2 best{key(3) - key(1), key(0) - key(2)};
    for (const auto& [id, pad] : pads_) {
      const Vec2 asked = steadied({pad.axes[x_axis], -pad.axes[x_axis + 1]}, dead_zone);
      if (std::hypot(asked.x, asked.y) > std::hypot(best.x, best.y)) best = asked;
    }
    return best;
  };
  session.input.move = stick({SDL_SCANCODE_W, SDL_SCANCODE_A, SDL_SCANCODE_S, SDL_SCANCODE_D},
                             SDL_CONTROLLER_AXIS_LEFTX, session.settings().move.dead_zone);
  session.input.look =
      stick({SDL_SCANCODE_UP, SDL_SCANCODE_LEFT, SDL_SCANCODE_DOWN, SDL_SCANCODE_RIGHT},
            SDL_CONTROLLER_AXIS_RIGHTX, session.settings().look.dead_zone);
  session.input.held = held(session);

  bool slow = keys_[SDL_SCANCODE_H];
  const float zoom = zoom_per_second * static_cast<float>(seconds);
  for (const auto& [id, pad] : pads_) {
    slow = slow || ((session.input.held & sim::aim) != 0 &&
                    pad.buttons[SDL_CONTROLLER_BUTTON_LEFTSHOULDER]);
    if (pad.buttons[SDL_CONTROLLER_BUTTON_DPAD_UP]) session.zoom += zoom;
    if (pad.buttons[SDL_CONTROLLER_BUTTON_DPAD_DOWN]) session.zoom -= zoom;
  }
  session.time_scale = slow ? slow_time : 1;
}

}  // namespace bearing::playground
