// What holds through any sequence of blends, aiming and shake.
#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "properties/random_play.hpp"

namespace bearing::test {
namespace {

// Cameras that stand round a clearing and look into it. The third rides a rail.
class Clearing {
 public:
  explicit Clearing(std::uint32_t seed) : dice(seed) {
    Settings settings = preset_table()[dice.below(preset_table().size())].settings;
    settings.cuts.blend = dice.between(0.4, 1.5);
    settings.cuts.blend_ease = static_cast<BlendEase>(dice.below(4));
    settings.cuts.returns = static_cast<Returns>(dice.below(2));
    game = Game(settings);
    const auto outside = [&] {
      return polar(dice.between(-180, 180), dice.between(6, 9), dice.between(2, 6));
    };
    const Vec3 start = outside();
    const double way = yaw_of(start);
    rail_ = {start, plus(start, polar(way + 90, 2)), plus(start, polar(way + 55, 3.5, 1))};
    for (CameraId id = 1; id <= 3; ++id) {
      game.cameras.push_back({.id = id,
                              .position = outside(),
                              .look_at = dice.point(2, 2),
                              .pans = dice.chance(0.5),
                              .fov = dice.between(30, 80),
                              .controls = static_cast<CutRule>(dice.below(5)),
                              .rail = id == 3 ? std::span(rail_) : std::span<Vec3>{}});
    }
    game.step();
  }
  Clearing(const Clearing&) = delete;
  Clearing& operator=(const Clearing&) = delete;

  /// Changes the camera, aims and swaps shoulders, each about once in so many steps.
  void meddle(double every) {
    if (dice.chance(1 / every)) game.cut_to = dice.below(4);
    if (dice.chance(1 / every)) game.input.aim = !game.input.aim;
    game.input.swap_shoulder = dice.chance(1 / every);
  }

  Dice dice;
  Game game;

 private:
  std::vector<Vec3> rail_;
};

RC_GTEST_PROP(Any, BlendLeavesTheControlsAsACutDoes, ()) {
  Clearing clearing(any_seed());
  Game& blended = clearing.game;
  Game cut = blended;
  Settings settings = cut.player.settings();
  settings.cuts.blend = 0;
  cut.player.set_settings(settings);
  Bot bot(clearing.dice.below(1000), 3);
  for (int i = 0; i < steps; ++i) {
    // A follow camera that is called back in mid-blend keeps its view, which after a cut it has
    // lost.
    const CameraId next = clearing.dice.below(4);
    if (clearing.dice.chance(0.03) && !(next == follow_camera && blended.motion.blending))
      cut.cut_to = blended.cut_to = next;
    const Input& input = bot.next();
    cut.input = blended.input = {.move = input.move, .look = input.look, .strafe = input.strafe};
    cut.step();
    blended.step();
    RC_ASSERT(yaw_gap(cut.motion.control_yaw, blended.motion.control_yaw) < 1e-3);
    RC_ASSERT(apart(cut.position, blended.position) < 1e-3);
  }
}

RC_GTEST_PROP(Any, ChangesOfCameraAimAndShoulderNeverJump, ()) {
  Clearing clearing(any_seed());
  Game& game = clearing.game;
  constexpr float dt = 0.002F;
  for (int i = 0; i < 4 * steps; ++i) {
    clearing.meddle(120);
    const CameraPose before = game.camera;
    game.step(dt);
    RC_ASSERT(!game.camera.cut);
    // At most, half a turn on an arm of 12 m in 0.4 s, at twice the mean pace, while aiming.
    RC_ASSERT(apart(before.position, game.camera.position) < (2 * 38 / 0.4 + 25) * dt);
    RC_ASSERT(apart(before.forward, game.camera.forward) < (2 * 3.15 / 0.4 + 1) * dt);
    RC_ASSERT(std::abs(before.fov - game.camera.fov) < (2 * 50 / 0.4 + 120) * dt);
    RC_ASSERT(apart(game.camera.position, {0, 1.5F, 0}) > 1.7);
  }
}

RC_GTEST_PROP(Any, BlendKeepsOutOfTheWorldAndArrives, ()) {
  Clearing clearing(any_seed());
  Game& game = clearing.game;
  for (int i = 0; i < 4; ++i) {
    const Box pillar{polar(clearing.dice.between(-180, 180), clearing.dice.between(2.5, 4.5)),
                     {0.3F, 9, 0.3F}};
    game.world.boxes.push_back(pillar);
  }
  game.player.teleport(game.position);
  game.cut_to = follow_camera;
  game.step();
  int cuts = 0;
  for (int i = 0; i < steps; ++i) {
    if (i < steps - 240) clearing.meddle(50);
    const Vec3 before = game.camera.position;
    const bool was_blending = game.motion.blending;
    game.step();
    cuts += game.camera.cut ? 1 : 0;
    const bool follows = game.cut_to == follow_camera && !game.motion.blending;
    if (game.camera.cut || (follows && !was_blending)) continue;
    RC_ASSERT(game.world.first_box(before, game.camera.position, 0) == 1);
    // Nor does it leap in along its line of sight, which no test of the path would catch.
    const Vec3 pivot{0, 1.5F, 0};
    RC_ASSERT(apart(before, pivot) - apart(game.camera.position, pivot) < 1.8);
  }
  RC_CLASSIFY(cuts > 0, "had to cut");
  if (game.cut_to == 1 || game.cut_to == 2)
    RC_ASSERT(game.camera.position == game.cameras[game.cut_to - 1].position);
}

RC_GTEST_PROP(Any, BlendShowsTheCharacterIfBothEndsDo, ()) {
  Clearing clearing(any_seed());
  Game& game = clearing.game;
  const auto shows = [&](float scale) {
    CameraPose pose = game.camera;
    pose.fov *= scale;
    return in_frame(pose, 1.7778F, {0, 1.5F, 0});
  };
  const auto change_to = [&](CameraId id) {
    game.cut_to = id;
    bool throughout = true;
    for (int i = 0; i < 100; ++i) {
      game.step();
      throughout = throughout && shows(1);
    }
    return throughout;
  };
  for (int change = 0; change < 5; ++change) {
    const bool at_first = shows(0.9F);
    const bool throughout = change_to(clearing.dice.below(4));
    RC_ASSERT(throughout || !at_first || !shows(0.9F));
  }
}

RC_GTEST_PROP(Any, ShakeChangesNeitherThePathNorAShot, ()) {
  const std::uint32_t seed = any_seed();
  RandomPlay calm(seed, Manner::usual);
  RandomPlay shaken(seed, Manner::usual);
  Dice dice(seed);
  calm.game.world.boxes = shaken.game.world.boxes = {{{0, 0, -9}, {20, 9, 1}}};
  for (int i = 0; i < steps; ++i) {
    if (dice.chance(0.1)) shaken.game.player.add_shake({dice.between(0, 1), dice.point(1, 1)});
    calm.game.step(calm.prepare());
    shaken.game.step(shaken.prepare());
    RC_ASSERT(calm.game.position == shaken.game.position);
    RC_ASSERT(calm.game.motion.target == shaken.game.motion.target);
    RC_ASSERT(calm.game.player.aim({}, calm.game.world).hit ==
              shaken.game.player.aim({}, shaken.game.world).hit);
  }
}

RC_GTEST_PROP(Any, BlendAimAndShakeAgreeAt30And240Hz, ()) {
  Clearing clearing(any_seed());
  Game& slow = clearing.game;
  Game fast = slow;
  for (int i = 0; i < 150; ++i) {
    clearing.meddle(15);
    fast.cut_to = slow.cut_to;
    fast.input = slow.input;
    if (clearing.dice.chance(0.05)) {
      const Shake shake{clearing.dice.between(0, 1), clearing.dice.point(1, 1)};
      slow.player.add_shake(shake);
      fast.player.add_shake(shake);
    }
    slow.run(1 / 30.0, 30);
    fast.run(1 / 30.0, 240);
    RC_ASSERT(apart(slow.camera.position, fast.camera.position) < 0.02);
    RC_ASSERT(apart(slow.camera.forward, fast.camera.forward) < 0.25 * degree);
  }
}

TEST(Queries, AFixedCameraAsksNothingAndSnapAsksTwoSweeps) {
  Game game(Settings{.camera = {.avoid = Avoid::snap}});
  game.cameras = {looking(1, 40)};
  game.input.move = {1, 1};
  game.run(1);
  EXPECT_EQ(std::exchange(game.world.sweeps, 0), 2 * 60);
  game.cut_to = 1;
  game.run(1);
  EXPECT_EQ(game.world.sweeps, 0);
  EXPECT_TRUE(game.world.rays.empty());
}

}  // namespace
}  // namespace bearing::test
