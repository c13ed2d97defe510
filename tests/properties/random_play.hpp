// Random settings, and a random play in a random world.
#pragma once

#include <rapidcheck.h>

#include "support/bot.hpp"
#include "support/game.hpp"

namespace bearing::test {

/// Each setting is left alone, put at an end of its range, or set somewhere between.
inline Settings any_settings(Dice& dice, double share_at_an_end) {
  Settings settings;
  for (const SettingInfo& setting : settings_table()) {
    const double usual = get(settings, setting);
    double value = usual;
    if (setting.type != SettingType::number) {
      value = dice.below(
          setting.type == SettingType::layers ? 16 : static_cast<std::size_t>(setting.max) + 1);
    } else if (dice.chance(share_at_an_end)) {
      value = dice.chance(0.6) ? setting.min : setting.max;
    } else if (dice.chance(0.5)) {
      const double reach = 1 + 2 * std::abs(usual);
      value =
          dice.between(std::max<double>(setting.min, -reach), std::min<double>(setting.max, reach));
    }
    set(settings, setting, value);
  }
  CameraSettings& camera = settings.camera;
  StrafeSettings& strafe = settings.strafe;
  if (camera.min_pitch > camera.max_pitch) std::swap(camera.min_pitch, camera.max_pitch);
  if (strafe.backpedal_off > strafe.backpedal_on)
    std::swap(strafe.backpedal_off, strafe.backpedal_on);
  BodySettings& body = settings.body;
  body.radius = std::min(body.radius, find_setting("body.height")->max / 2);
  body.height = std::max(body.height, 2 * body.radius);
  return settings;
}

inline std::uint32_t any_seed() {
  return *rc::gen::noShrink(rc::gen::resize(rc::kNominalSize, rc::gen::arbitrary<std::uint32_t>()));
}

inline constexpr int steps = 500;

/// Gives `game` what a RandomPlay has prepared for the next step of `from`.
inline void take_orders(Game& game, const Game& from) {
  game.input = from.input;
  game.targets = from.targets;
  game.cut_to = from.cut_to;
  game.stuck = from.stuck;
  game.world.hidden = from.world.hidden;
  game.world.rays.clear();
  game.events.clear();
}

/// A wild play has walls, input that no device gives, and settings at the ends of their ranges,
/// which it changes as it goes.
enum class Manner { usual, wild };

class RandomPlay {
 public:
  RandomPlay(std::uint32_t seed, Manner manner) : bot_(seed, 4), wild_(manner == Manner::wild) {
    Dice& dice = bot_.dice;
    change_settings();
    game.player.set_facing(dice.between(-180, 180));
    game.player.set_view(dice.between(-180, 180), -15);
    for (TargetId id = dice.below(24); id > 0; --id) paths_.push_back({id, dice.point(12, 5), {}});
    for (int i = 0; i < 5; ++i) track_.push_back(dice.point(15, 0));
    for (int i = 0; i < 4; ++i) rail_.push_back(plus(dice.point(15, 2), {0, 3, 0}));
    for (CameraId id = 1; id <= 3; ++id) {
      game.cameras.push_back({.id = id,
                              .position = dice.point(20, 10),
                              .look_at = dice.point(5, 1),
                              .pans = dice.chance(0.5),
                              .volume = {dice.point(12, 0), {6, 4, 8}, dice.between(0, 90)},
                              .priority = static_cast<std::int32_t>(dice.below(2)),
                              .controls = static_cast<CutRule>(dice.below(5)),
                              .turns_round_over = dice.between(-1, 1),
                              .track = track_,
                              .forward_follows_track = id == 1,
                              .blend = dice.between(-1, 1),
                              .blend_out = dice.between(-1, 1),
                              .ease = static_cast<Ease>(dice.below(5)),
                              .rail = id == 2 ? std::span(rail_) : std::span<Vec3>{},
                              .dead_zone = dice.between(0, 10),
                              .lag = dice.between(0, 0.5)});
    }
    if (!wild_) return;
    game.cameras.push_back({.id = 4, .volume = {dice.point(12, 0), {6, 4, 8}}, .subjects = {1, 2}});
    for (ZoneId id = 1; id <= 3; ++id) add_zone(id);
    game.world.wall_z = dice.between(-5, 20);
    for (int i = 0; i < 8; ++i) game.world.boxes.push_back({dice.point(10, 3), {0.4F, 3, 0.4F}});
  }
  RandomPlay(const RandomPlay&) = delete;
  RandomPlay& operator=(const RandomPlay&) = delete;

  /// Sets up the next step, and returns its length.
  float prepare() {
    Dice& dice = bot_.dice;
    Input& input = game.input = bot_.next_with_everything();
    float dt = dice.chance(0.02) ? dice.between(0, 0.3) : dice.between(0.004, 0.034);
    if (dice.chance(0.01)) dt = 0;
    if (dice.chance(0.01)) game.cut_to = dice.chance(0.6) ? by_volumes : dice.below(4);
    if (dice.chance(0.02)) input.lock_to = dice.below(24);
    if (dice.chance(0.02)) game.world.hidden = {dice.below(24), dice.below(24), dice.below(24)};
    if (dice.chance(0.01)) game.stuck = dice.chance(0.1);
    move_targets(dt * input.time_scale);
    if (wild_) go_wild(dt);
    game.world.rays.clear();
    game.events.clear();
    return dt;
  }

  Game game;

 private:
  struct Path {
    TargetId id;
    Vec3 position;
    Vec3 velocity;
  };

  void change_settings() {
    const Settings settings = any_settings(bot_.dice, !wild_                  ? 0
                                                      : bot_.dice.chance(0.5) ? 0.02
                                                                              : 0.3);
    RC_ASSERT(!game.player.set_settings(settings));
  }

  void add_zone(ZoneId id) {
    Dice& dice = bot_.dice;
    const Settings values = any_settings(dice, 0.1);
    std::vector<SettingChange>& changes = changes_.at(id - 1);
    for (const SettingInfo& setting : settings_table()) {
      const std::string_view key = setting.key;
      if (key.starts_with("camera.") && (key.ends_with("_pitch") || dice.chance(0.3)))
        changes.push_back({setting.key, get(values, setting)});
    }
    Zone& zone = game.zones.emplace_back(Zone{
        id, {dice.point(6, 0), {8, 4, 8}, dice.between(0, 90)}, 0, dice.between(0, 2), changes});
    if (dice.chance(0.5)) zone.bounds = {dice.point(6, 0), {9, 9, 9}, dice.between(0, 90)};
    if (dice.chance(0.5)) zone.pitch = dice.between(-90, 90);
  }

  void move_targets(float dt) {
    Dice& dice = bot_.dice;
    game.targets.clear();
    for (auto& [id, position, velocity] : paths_) {
      if (dice.chance(0.01)) velocity = dice.chance(0.5) ? dice.point(4, 0.5) : Vec3{};
      position = plus(position, {velocity.x * dt, velocity.y * dt, velocity.z * dt});
      if (!dice.chance(0.005))
        game.targets.push_back({.id = id,
                                .position = position,
                                .radius = id % 3 == 0 ? 0.6F : 0,
                                .weight = id % 5 == 0 ? 2.0F : 1,
                                .group = id % 4});
    }
  }

  void go_wild(float& dt) {
    Dice& dice = bot_.dice;
    const auto odd = [&] {
      constexpr std::array values{0.0F, -0.0F, 1e-42F, 1e-20F, 1e-7F, 1.0F, 180.0F, 1e6F, 1e15F};
      return values[dice.below(values.size())] * (dice.chance(0.5) ? 1.0F : -1.0F);
    };
    if (dice.chance(0.02)) dt = std::abs(odd());
    for (Vec2* pair : {&game.input.move, &game.input.look, &game.input.mouse}) {
      if (dice.chance(0.02)) *pair = {odd(), odd()};
    }
    if (!game.targets.empty() && dice.chance(0.1)) {
      game.targets[dice.below(game.targets.size())].position =
          dice.chance(0.2) ? Vec3{NAN, INFINITY, 0} : plus(game.position, {odd(), odd(), odd()});
    }
    if (dice.chance(0.02)) game.player.add_shake({dice.between(0, 1), {odd(), odd(), odd()}});
    if (dice.chance(0.01)) game.input.zoom = odd();
    if (dice.chance(0.01))
      game.floor = dice.chance(0.3) ? Floor{dice.point(3, 1), dice.between(-90, 90)} : Floor{};
    if (dice.chance(0.02)) framed_.at(dice.below(framed_.size())) = dice.below(24);
    game.input.frame = framed_;
    if (dice.chance(0.005)) change_settings();
    if (dice.chance(0.005)) {
      game.position = dice.chance(0.8) ? dice.point(10, 2) : game.cameras[0].position;
      game.player.teleport(game.position);
    }
  }

  Bot bot_;
  bool wild_;
  std::vector<Path> paths_;
  std::vector<Vec3> track_;
  std::vector<Vec3> rail_;
  std::array<std::vector<SettingChange>, 3> changes_;
  decltype(Input::frame) framed_{};
};

}  // namespace bearing::test
