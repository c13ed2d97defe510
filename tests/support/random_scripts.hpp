// Random scenarios, and how far apart they end at different frame rates.
#pragma once

#include <fmt/core.h>

#include <algorithm>

#include "sim/compare.hpp"
#include "support/bot.hpp"

namespace bearing::test {

// Ten seconds on open ground, with inputs at instants that no step rate lands on by itself.
inline sim::Scenario random_script(const Settings& settings, std::uint32_t seed) {
  Dice dice(seed);
  sim::Scenario scenario;
  scenario.duration = 10;
  scenario.settings = settings;
  for (TargetId id = 1; id <= 4; ++id)
    scenario.targets.push_back({id, dice.point(12, 3), id % 2 == 0 ? dice.point(1.5, 0) : Vec3{}});
  for (CameraId id = 1; id <= 3; ++id) {
    scenario.cameras.push_back({fmt::format("fixed {}", id),
                                {.id = id,
                                 .position = dice.point(40, 12),
                                 .pans = id == 2,
                                 .controls = id == 3 ? CutRule::preset : CutRule::ease},
                                {}});
  }
  double time = 0;
  while (time < 10) {
    sim::Action action{.time = time};
    if (dice.chance(0.6)) action.set("move", dice.chance(0.85) ? dice.stick() : Vec2{});
    if (dice.chance(0.5)) action.set("look", dice.chance(0.5) ? dice.stick() : Vec2{});
    if (dice.chance(0.1)) action.set("mouse", Vec2{dice.between(-30, 30), dice.between(-9, 9)});
    if (dice.chance(0.2)) action.press |= sim::lock_on;
    if (dice.chance(0.1)) action.press |= sim::dodge;
    if (dice.chance(0.3)) action.hold = dice.below(4);
    if (dice.chance(0.3)) action.release = 3 & ~action.hold;
    if (dice.chance(0.1)) action.set("forward_item", dice.chance(0.5));
    if (dice.chance(0.15)) action.cut_to = dice.chance(0.5) ? follow_camera : dice.below(4);
    scenario.actions.push_back(action);
    time += dice.between(0.05, 1);
  }
  return scenario;
}

// A target that walks into the character is met like a wall, and what follows is as touchy.
inline bool target_walks_into_character(const sim::Scenario& scenario, const sim::Stage& stage) {
  for (sim::Playback playback(scenario, stage, {.rate = 240}); !playback.finished();) {
    const sim::Frame& frame = playback.advance();
    if (frame.target && scenario.targets[frame.motion.target - 1].velocity != Vec3{} &&
        sim::ground_length(sim::wide(*frame.target) - frame.position) < 0.81)
      return true;
  }
  return false;
}

// What a game may add to each [[at]] of a random script.
struct Feature {
  const char* name;
  void (*add)(sim::Scenario& scenario, sim::Action& action, Dice& dice);
};

inline void add_aim(sim::Scenario& /*scenario*/, sim::Action& action, Dice& dice) {
  if (dice.chance(0.4)) (dice.chance(0.5) ? action.hold : action.release) |= sim::aim;
}

inline void add_swap(sim::Scenario& scenario, sim::Action& action, Dice& dice) {
  scenario.settings.camera.shoulder = 0.5F;
  if (dice.chance(0.3)) action.press |= sim::swap_shoulder;
}

inline void add_blend(sim::Scenario& scenario, sim::Action& action, Dice& dice) {
  if (action.time == 0) scenario.settings.cuts.blend = dice.between(0.2, 1.5);
}

inline void add_shake(sim::Scenario& /*scenario*/, sim::Action& action, Dice& dice) {
  if (dice.chance(0.3)) action.set("shake", dice.between(0, 1));
  if (dice.chance(0.3)) action.set("kick", dice.point(1, 1));
}

inline void add_view(sim::Scenario& /*scenario*/, sim::Action& action, Dice& dice) {
  if (dice.chance(0.2)) action.set("zoom", dice.between(-2, 2));
  if (dice.chance(0.2)) action.set("turn_view", Vec2{dice.between(-9, 9), dice.between(-9, 9)});
}

inline void add_time_scale(sim::Scenario& /*scenario*/, sim::Action& action, Dice& dice) {
  constexpr std::array scales{0.0F, 0.1F, 0.5F, 1.0F, 2.0F};
  if (dice.chance(0.3)) action.set("time_scale", scales[dice.below(scales.size())]);
}

inline void add_lunge(sim::Scenario& /*scenario*/, sim::Action& action, Dice& dice) {
  if (dice.chance(0.15)) action.press |= sim::cancel;
  if (!dice.chance(0.25)) return;
  action.set("lunge.distance", dice.between(1, 6)).set("lunge.duration", dice.between(0.1, 0.5));
}

inline void add_impulse(sim::Scenario& /*scenario*/, sim::Action& action, Dice& dice) {
  if (dice.chance(0.25)) action.set("impulse", dice.point(8, 0));
  if (dice.chance(0.1)) action.set("set_velocity", dice.point(8, 0));
}

inline void add_attack(sim::Scenario& /*scenario*/, sim::Action& action, Dice& dice) {
  if (dice.chance(0.2)) action.set("speed_scale", dice.between(0, 1.5));
  if (dice.chance(0.2)) action.set("turn_scale", dice.between(0, 1.5));
  if (dice.chance(0.2)) action.set("root_motion", dice.chance(0.5) ? dice.stick() : Vec2{});
}

inline constexpr std::array features{
    Feature{"plain", [](sim::Scenario&, sim::Action&, Dice&) {}},
    Feature{"aiming", add_aim},
    Feature{"shoulder_swaps", add_swap},
    Feature{"blends", add_blend},
    Feature{"shake", add_shake},
    Feature{"zoom_and_recoil", add_view},
    Feature{"time_scale", add_time_scale},
    Feature{"lunges", add_lunge},
    Feature{"impulses", add_impulse},
    Feature{"scales_and_root_motion", add_attack},
};

// A pillar a metre square stands about every four metres.
inline sim::Scenario among_pillars(const Settings& settings, std::uint32_t seed) {
  sim::Scenario scenario = random_script(settings, seed);
  Dice dice(~seed);
  for (int x = -18; x <= 18; x += 4) {
    for (int z = -18; z <= 18; z += 4) {
      const Vec3 center{static_cast<float>(x) + dice.between(-0.8, 0.8), 2,
                        static_cast<float>(z) + dice.between(-0.8, 0.8)};
      scenario.boxes.push_back({center, {1, 4, 1}});
    }
  }
  return scenario;
}

struct Spreads {
  std::vector<sim::Spread> all;

  [[nodiscard]] std::ptrdiff_t over_the_limit() const {
    return std::ranges::count_if(all, [](const auto& one) { return !one.small(); });
  }
  /// The plays whose characters end more than this far apart.
  [[nodiscard]] std::ptrdiff_t over(double metres) const {
    return std::ranges::count_if(all, [&](const auto& one) { return one.position > metres; });
  }
  [[nodiscard]] double median() const {
    std::vector<sim::Spread> sorted = all;
    std::ranges::sort(sorted, {}, &sim::Spread::position);
    return sorted.at(sorted.size() / 2).position;
  }
};

struct OpenGround {
  Spreads untouched;
  Spreads touched;  ///< By a moving target.

  /// Adds so many plays under each preset.
  void play(std::size_t feature, std::uint32_t plays) {
    auto seed = static_cast<std::uint32_t>(feature) * 1'000'000;
    for (std::uint32_t play = 0; play < plays; ++play) {
      for (const Preset& preset : preset_table()) {
        sim::Scenario scenario = random_script(preset.settings, ++seed);
        Dice dice(~seed);
        for (sim::Action& action : scenario.actions)
          features.at(feature).add(scenario, action, dice);
        const sim::Stage stage(scenario);
        (target_walks_into_character(scenario, stage) ? touched : untouched)
            .all.push_back(sim::spread_of(sim::endings(scenario, stage, seed)));
      }
    }
  }
};

/// `measure(scenario)` for so many plays under each preset.
template <class Measure>
Spreads measure_among_pillars(std::uint32_t plays, Measure measure) {
  Spreads spreads;
  std::uint32_t seed = 0;
  for (const Preset& preset : preset_table()) {
    for (std::uint32_t play = 0; play < plays; ++play)
      spreads.all.push_back(measure(among_pillars(preset.settings, ++seed)));
  }
  return spreads;
}

}  // namespace bearing::test
