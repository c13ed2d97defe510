// A player at the keyboard of a session with no window. Events go through the real device layer.
#pragma once

#include "playground/app.hpp"

namespace bearing::playground {

struct Player {
  explicit Player(const sim::Scenario& scenario)
      : session(scenario, std::make_unique<sim::Stage>(scenario)) {
    session.take_over();
  }

  /// In the default level, with the `melee` preset.
  static sim::Scenario standing_at(Vec3 feet, Degrees yaw = 0) {
    sim::Scenario scenario = default_scenario();
    scenario.settings = presets::melee();
    scenario.character = {feet, yaw, yaw};
    return scenario;
  }

  void key(SDL_Scancode code, bool down) {
    SDL_Event event{.type = down ? SDL_KEYDOWN : SDL_KEYUP};
    event.key.keysym.scancode = code;
    devices.handle(event, session, false, false);
  }
  void tap(SDL_Scancode code) {
    for (const bool down : {true, false}) key(code, down);
    step();
  }
  void step() {
    devices.read(session, 1.0 / 60);
    session.single_step();
  }
  void play(double seconds) {
    for (auto left = std::lround(seconds * 60); left > 0; --left) step();
  }
  template <class Done>
  bool play_until(double seconds, Done done) {
    for (auto left = std::lround(seconds * 60); left > 0 && !done(); --left) step();
    return done();
  }

  [[nodiscard]] const sim::Frame& frame() const { return session.frame(); }
  [[nodiscard]] const fight::Fight& fight() const { return session.brawl().fight(); }
  [[nodiscard]] float gap(std::size_t enemy) const {
    return fight::Gap(fight().enemies.at(enemy), sim::narrow(frame().position)).metres;
  }

  Session session;
  Devices devices;
};

}  // namespace bearing::playground
