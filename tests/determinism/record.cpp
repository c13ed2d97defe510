// record TAPE has a bot play the playground's level, and prints the hash.
#include "sim/simulation.hpp"
#include "support/bot.hpp"
#include "tape.hpp"

namespace bearing::test {
namespace {

class Playground : public Source {
 public:
  Playground() {
    cameras = stage_.cameras;
    world = stage_.physics;
  }

  Turn next() override {
    Dice& dice = bot_.dice;
    Turn turn{dice.chance(0.002) ? dice.between(0, 0.4) : dice.between(0.004, 0.034),
              bot_.next_with_everything()};
    if (dice.chance(0.002)) turn.input.lock_to = dice.below(12);
    turn.input.unlock = dice.chance(0.001);
    if (dice.chance(0.003))
      cut_to_ = dice.chance(0.7) ? by_volumes : dice.below(cameras.size() + 1);
    if (dice.chance(0.01)) turn.shake = {dice.between(0, 1), dice.point(1, 1)};
    if (steps_ % 3000 > 2800) {
      turn.floor = {{0.1F, 0, 0}, 20};
      turn.up = {static_cast<float>(0.1 * std::sin(time_)), 1, 0};
    }
    turn.new_settings = steps_ % 500 == 0;
    turn.teleported = steps_++ % 700 == 0;
    if (turn.new_settings) change_settings();
    // Some teleports end under the low roof, which crushes the body.
    if (turn.teleported)
      feet = dice.chance(0.05) ? low_roof.center
                               : Vec3{dice.between(-40, 30), 0, dice.between(-20, 0)};
    if (turn.teleported) feet.y = 0;
    turn.position = feet;
    ask_of_the_body(turn.input);
    turn.cut_to = cut_to_;
    time_ += turn.dt;

    targets.clear();
    for (const sim::TargetPath& path : level_.targets) {
      const glm::dvec3 sway = sim::wide(path.sway);
      if (!dice.chance(0.002))
        targets.push_back({path.id, sim::narrow(sim::wide(path.position) + sway * std::sin(time_)),
                           sim::narrow(sway * std::cos(time_))});
    }
    return turn;
  }

 private:
  static constexpr sim::Box low_roof{{25, 1.6F, 25}, {6, 0.4F, 6}};

  static sim::Scenario level_with_low_roof() {
    sim::Scenario level = sim::load_scenario(BEARING_SOURCE_DIR "/scenarios/playground.toml");
    level.boxes.push_back(low_roof);
    return level;
  }

  void ask_of_the_body(Input& input) {
    Dice& dice = bot_.dice;
    const int stretch = steps_ / 100 % 20;
    input.jump = dice.chance(0.01);
    input.jump_released = dice.chance(0.03);
    input.crouch = stretch == 3;
    input.forbid.input = stretch == 5;
    if (stretch == 7) input.go = dice.point(1, 1);
    if (stretch == 9) input.water_level = 2;
    if (stretch == 11) input.mode = Mode::fly;
    if (stretch == 13) input.mode = Mode::game;
    if (stretch > 14) input.frame = {1, 2, 3, 7, 8};
    input.rise = dice.between(-1, 1);
  }

  void change_settings() {
    Dice& dice = bot_.dice;
    settings = preset_table()[dice.below(preset_table().size())].settings;
    for (const SettingInfo& setting : settings_table()) {
      const bool choice = setting.type == SettingType::choice || setting.type == SettingType::flag;
      if (choice && dice.chance(0.4))
        set(settings, setting, dice.below(static_cast<std::size_t>(setting.max) + 1));
    }
    settings.cuts.blend = dice.chance(0.5) ? dice.between(0, 1) : 0;
    settings.jump = {
        .air_jumps = 1, .release_scale = 0.5F, .fall_scale = 1.5F, .max_fall_speed = 12};
    settings.assist.angle = dice.chance(0.3) ? 10 : 0;
    settings.strafe.swing_limit = dice.between(0, 1);
    settings.cuts.keep_at_most = dice.between(0, 2);
    settings.lock_on.break_range = dice.between(10, 25);
  }

  sim::Scenario level_ = level_with_low_roof();
  sim::Stage stage_{level_};
  Bot bot_{1, 2};
  CameraId cut_to_ = by_volumes;
  int steps_ = 0;
  double time_ = 0;
};

}  // namespace
}  // namespace bearing::test

int main(int count, char** arguments) {
  using namespace bearing::test;
  Tape::need(count == 2, "must be named");
  Playground source;
  play(Tape(arguments[1], true), source);
}
