#include <array>

#include "bearing/settings.hpp"

namespace bearing {
namespace {

constexpr Preset platformer_preset{"platformer",
                                   {.move = {.travel = Travel::facing},
                                    .camera = {.swing = 1},
                                    .strafe = {.mode = StrafeMode::hold}}};
constexpr Preset shooter_preset{"shooter",
                                {.move = {.travel = Travel::facing},
                                 .camera = {.shoulder = 0.5F, .swing = 1},
                                 .strafe = {.mode = StrafeMode::lock}}};
constexpr Preset action_rpg_preset{"action_rpg",
                                   {.camera = {.swing = 0.3F}, .lock_on = {.auto_next = true}}};
constexpr Preset duel_preset{"duel", {.lock_on = {.sideways_scale = 1, .back_scale = 1}}};
constexpr Preset tank_preset{
    "tank",
    {.move = {.turn_rate = 180, .travel = Travel::tank}, .cuts = {.controls = CutRule::leave}}};
constexpr Preset adventure_preset{"adventure",
                                  {.move = {.dead_zone = 0.25F},
                                   .look = {.dead_zone = 0.25F, .soft_pitch = 12},
                                   .camera = {.swing = 0.5F,
                                              .vertical_lag = 0.15F,
                                              .jump_hold = 1.3F,
                                              .fall_pitch = 45,
                                              .look_ahead = 0.18F,
                                              .rest_lag = 0.8F,
                                              .slope_follow = 0.5F,
                                              .low_distance = 0.7F,
                                              .high_distance = 1.25F,
                                              .low_fov = 8},
                                   .strafe = {.mode = StrafeMode::hold},
                                   .cuts = {.blend = 0.6F}}};

// A fight is read from a steady camera, so it leads less than an adventure's and tows more gently.
// It trails less because lunges are quick, and a lock looks down enough to see over the character.
constexpr Preset melee_preset{"melee",
                              {.move = {.acceleration = 45,
                                        .turn_rate = 900,
                                        .dead_zone = 0.25F,
                                        .stopping = 35,
                                        .air_control = 0.3F},
                               .look = {.dead_zone = 0.25F,
                                        .soft_pitch = 12,
                                        .outer_dead_zone = 0.05F,
                                        .curve = 1.5F,
                                        .ramp_scale = 1.4F},
                               .dodge = {.distance = 3.5F, .duration = 0.5F, .curve = 0.6F},
                               .camera = {.lag = 0.05F,
                                          .swing = 0.3F,
                                          .vertical_lag = 0.15F,
                                          .jump_hold = 1.3F,
                                          .fall_pitch = 45,
                                          .look_ahead = 0.08F,
                                          .rest_lag = 0.8F,
                                          .slope_follow = 0.5F,
                                          .low_distance = 0.7F,
                                          .high_distance = 1.25F,
                                          .low_fov = 8},
                               .lock_on = {.auto_next = true,
                                           .view_turn_rate = 300,
                                           .pitch_offset = 20,
                                           .view_ease = 0.18F,
                                           .distance_weight = 3,
                                           .on_screen_only = true},
                               .cuts = {.blend = 0.6F},
                               .soft_lock = {.range = 5}}};

constexpr std::array all_presets{Preset{"default", {}}, platformer_preset, shooter_preset,
                                 action_rpg_preset,     duel_preset,       tank_preset,
                                 adventure_preset,      melee_preset};

}  // namespace

std::span<const Preset> preset_table() { return all_presets; }

Settings presets::platformer() { return platformer_preset.settings; }
Settings presets::shooter() { return shooter_preset.settings; }
Settings presets::action_rpg() { return action_rpg_preset.settings; }
Settings presets::duel() { return duel_preset.settings; }
Settings presets::tank() { return tank_preset.settings; }
Settings presets::adventure() { return adventure_preset.settings; }
Settings presets::melee() { return melee_preset.settings; }

}  // namespace bearing
