// The animator, on a stick figure whose clips are formulas.
#include "bearing/animation.hpp"

#include <gtest/gtest.h>

#include <cmath>
#include <functional>
#include <numbers>
#include <random>
#include <string>
#include <vector>

#include "bearing_animation.h"

namespace bearing {
namespace {

using enum ClipRole;

std::string clip_for(ClipRole role, const std::vector<const char*>& names) {
  const std::int32_t found = find_clip(role, names);
  return found < 0 ? "" : names.at(found);
}

TEST(FindClip, ThePlainestNameWins) {
  EXPECT_EQ(clip_for(idle, {"Crouch_Idle_Loop", "Idle_Talking_Loop", "Idle_Loop"}), "Idle_Loop");
  EXPECT_EQ(clip_for(idle, {"2H_Melee_Idle", "Jump_Idle", "Idle"}), "Idle");
  EXPECT_EQ(clip_for(walk, {"Walking_Backwards", "Walking_B", "Walking_A"}), "Walking_A");
  EXPECT_EQ(clip_for(dodge, {"Roll_RM", "Dodge_Left", "Roll"}), "Roll");
  EXPECT_EQ(clip_for(aim, {"Pistol_Aim_Down", "Pistol_Aim_Up", "Pistol_Aim_Neutral"}),
            "Pistol_Aim_Neutral");
}

TEST(FindClip, ReadsAnySpelling) {
  for (const char* name : {"WalkBack", "walkback", "WALK_BWD", "Armature|walk-backwards.001"})
    EXPECT_EQ(clip_for(back, {"Walk", name}), name);
}

TEST(FindClip, TakesNoClipThatIsForSomethingElse) {
  EXPECT_EQ(clip_for(idle, {"Sit_Idle", "Crouch_Idle", "Swim_Idle"}), "");
  EXPECT_EQ(clip_for(run, {"Run_To_Stop", "Trunk", "Run_Left"}), "");
  EXPECT_EQ(clip_for(left, {"Turn_Left", "Dodge_Left"}), "");
}

TEST(FindClip, ADirectionOrAFallWithAnUnknownWordNeedsMoreToGoOn) {
  for (const ClipRole role : {left, right, back, fall}) {
    EXPECT_EQ(clip_for(role, {"Block_Left", "Look_Right", "Back_Flip", "Knocked_Back", "Fall_Over",
                              "Falling_Flat", "Air_Spin"}),
              "");
  }
  for (const char* name : {"Left", "Rifle_Walk_Left", "Strafe_Left_Shield"})
    EXPECT_EQ(clip_for(left, {"Block_Left", name}), name);
  for (const char* name : {"Fall", "Hero|Fall", "Fall_Rifle_Loop", "Rig|Falling|BaseLayer"})
    EXPECT_EQ(clip_for(fall, {"Fall_Over", name}), name);
}

TEST(FindClip, ALoneClipWithNoMeaningIsTheIdle) {
  EXPECT_EQ(clip_for(idle, {"mixamo.com"}), "mixamo.com");
  EXPECT_EQ(clip_for(idle, {"Death"}), "");
}

// In the order of ModelJoint. It faces -Z.
constexpr std::array<const char*, 12> bone_names{"hips",    "spine",   "chest",  "head",
                                                 "thigh.L", "thigh.R", "foot.L", "foot.R",
                                                 "toe.L",   "toe.R",   "hand.L", "hand.R"};
constexpr std::array<std::int32_t, 12> bone_parents{-1, 0, 1, 2, 0, 0, 4, 5, 6, 7, 2, 2};
constexpr std::array<Vec3, 12> at_rest{{{0, 1, 0},
                                        {0, 1.1F, 0},
                                        {0, 1.3F, 0},
                                        {0, 1.6F, 0},
                                        {-0.1F, 0.9F, 0},
                                        {0.1F, 0.9F, 0},
                                        {-0.1F, 0.1F, 0},
                                        {0.1F, 0.1F, 0},
                                        {-0.1F, 0, -0.1F},
                                        {0.1F, 0, -0.1F},
                                        {-0.3F, 1, 0},
                                        {0.3F, 1, 0}}};

/// A foot goes back along the ground for half of each stride, and forward through the air.
struct Cycle {
  float stride = 0;
  float duration = 1;
  float strides = 1;
  float start = 0;
  bool moves_root = false;

  [[nodiscard]] Vec3 place(std::size_t joint, float time) const {
    Vec3 point = at_rest.at(joint);
    const float covered = time / duration * strides;
    if (moves_root) point.z -= stride * covered;
    if (joint < 6 || joint > 9 || stride == 0) return point;
    const float share = std::fmod(covered + start + 0.5F * static_cast<float>(joint % 2), 1.0F);
    point.z += stride * (0.25F - std::abs(share - 0.5F));
    point.y += std::max(0.0F, -0.4F * std::sin(2 * std::numbers::pi_v<float> * share));
    return point;
  }
};

class Animated : public testing::Test {
 protected:
  static constexpr float dt = 0.002F;

  void SetUp() override {
    ASSERT_FALSE(animator.set_model({bone_names, bone_parents, at_rest}, {}).error);
    give(idle, {});
  }

  void give(ClipRole role, const Cycle& cycle) {
    std::vector<Vec3> samples;
    for (std::size_t i = 0; i < clip_moments * model_joint_count; ++i) {
      const std::size_t moment = i / model_joint_count;
      samples.push_back(cycle.place(
          i % model_joint_count, cycle.duration * static_cast<float>(moment) / (clip_moments - 1)));
    }
    ASSERT_FALSE(animator.set_clip(role, static_cast<std::int32_t>(role), cycle.duration, samples));
    cycles.at(static_cast<std::size_t>(role)) = cycle;
  }

  void hold(
      float seconds, const AnimatorInput& input, const std::function<void()>& each = [] {}) {
    for (long step = std::lround(seconds / dt); step > 0; --step) {
      pose = animator.step(dt, input);
      each();
    }
  }

  [[nodiscard]] ClipLayer layer(ClipRole role) const {
    for (const ClipLayer& each : std::span(pose.layers.data(), pose.layer_count)) {
      if (each.clip == static_cast<std::int32_t>(role)) return each;
    }
    return {};
  }

  /// A joint as a mixer would place it, before the model is turned.
  [[nodiscard]] Vec3 mixed(ModelJoint joint) const {
    Vec3 sum = pose.offset;
    for (const ClipLayer& each : std::span(pose.layers.data(), pose.layer_count)) {
      const Vec3 point = cycles.at(each.clip).place(static_cast<std::size_t>(joint), each.time);
      sum = {sum.x + point.x * each.weight, sum.y + point.y * each.weight,
             sum.z + point.z * each.weight};
    }
    return sum;
  }

  /// The left toe's mean speed over the ground while it is down, going ahead at `speed`.
  float planted_speed(float speed) {
    hold(1, {.local_velocity = {0, speed}});
    Vec3 before = mixed(ModelJoint::left_toe);
    float sum = 0;
    float count = 0;
    hold(3, {.local_velocity = {0, speed}}, [&] {
      const Vec3 now = mixed(ModelJoint::left_toe);
      if (now.y < 1e-4F && before.y < 1e-4F) {
        sum += std::abs(speed - (now.z - before.z) / dt);
        ++count;
      }
      before = now;
    });
    EXPECT_GT(count * dt, 0.99) << "a foot is down for half of each whole stride";
    return sum / count;
  }

  static float yaw_of(Quat turn) {
    return -2 * std::atan2(turn.y, turn.w) * 180 / std::numbers::pi_v<float>;
  }

  Animator animator;
  AnimatedPose pose;
  std::array<Cycle, clip_role_count> cycles{};
};

TEST_F(Animated, UnlikeCyclesBlendInStepAndPlantTheFeet) {
  give(walk, {.stride = 1.2F, .duration = 2.4F, .strides = 2, .start = 0.125F});
  give(run, {.stride = 3, .duration = 0.6F, .start = 0.75F});
  for (const float speed : {0.3F, 1.0F, 2.8F, 6.0F, -2.8F})
    EXPECT_LT(planted_speed(speed), 0.05 * std::abs(speed)) << speed;
  EXPECT_GT(std::min(layer(walk).weight, layer(run).weight), 0.2);
  EXPECT_LT(layer(run).rate, 0);
}

TEST_F(Animated, RootMotionStaysOnTheBody) {
  give(run, {.stride = 3, .duration = 0.6F, .moves_root = true});
  hold(2, {.local_velocity = {0, 4}}, [&] { ASSERT_NEAR(mixed(ModelJoint::hips).z, 0, 1e-3); });
  EXPECT_NEAR(layer(run).rate, 4.0 / 5, 0.04);
}

TEST_F(Animated, TheLegsTurnToTheTravelAndTheHeadKeepsTheFacing) {
  give(run, {.stride = 3, .duration = 0.6F});
  hold(1, {.local_velocity = {4, 0}});
  EXPECT_NEAR(yaw_of(pose.rotation), 90, 0.1);
  EXPECT_NEAR(yaw_of(pose.spine_turn) + yaw_of(pose.chest_turn) + yaw_of(pose.head_turn), -90, 0.1);
  hold(1, {.local_velocity = {3, -3}, .aiming = 1, .backpedal = true});
  EXPECT_NEAR(yaw_of(pose.rotation), -45, 0.1);
  EXPECT_NEAR(yaw_of(pose.spine_turn) + yaw_of(pose.chest_turn), 45, 0.1);
}

TEST_F(Animated, ABumpIsNoFallAndAFallEndsInALanding) {
  for (const ClipRole role : {jump, fall, land}) give(role, {});
  hold(0.1F, {.vertical_speed = -1, .airborne = true}, [&] { ASSERT_EQ(layer(idle).weight, 1); });
  hold(0.3F, {}, [&] { ASSERT_EQ(layer(idle).weight, 1); });
  hold(0.3F, {.vertical_speed = 5, .airborne = true});
  EXPECT_GT(layer(jump).weight, 0.99);
  hold(0.5F, {.vertical_speed = -12, .airborne = true});
  EXPECT_GT(layer(fall).weight, 0.99);
  hold(0.15F, {});
  EXPECT_GT(layer(land).weight, 0.9);
  hold(1, {});
  EXPECT_EQ(pose.layer_count, 1);
}

TEST_F(Animated, AnActionAboveTheWaistLeavesTheLegsAndEndsByItself) {
  ASSERT_FALSE(
      animator.play({.clip = static_cast<int>(aim), .duration = 2, .rate = 2, .upper_body = true}));
  hold(0.5F, {});
  EXPECT_NEAR(layer(aim).time, 1, 1e-3);
  EXPECT_EQ(layer(aim).upper_weight, 1);
  EXPECT_EQ(layer(idle).weight, 1);
  EXPECT_TRUE(pose.acting);
  hold(1, {});
  EXPECT_FALSE(pose.acting);
  EXPECT_EQ(layer(idle).upper_weight, 1);
}

TEST_F(Animated, ChangingARoleLeavesTheActionAndTheOtherClipsPlaying) {
  ASSERT_FALSE(animator.play({.clip = static_cast<int>(aim), .duration = 2, .upper_body = true}));
  hold(0.25F, {});
  give(run, {.stride = 3, .duration = 0.6F});
  hold(0.25F, {});
  EXPECT_NEAR(layer(aim).time, 0.5, 1e-3);
  EXPECT_NEAR(layer(idle).time, 0.5, 1e-3);
  hold(0.5F, {.local_velocity = {0, 4}});
  ASSERT_GT(layer(run).weight, 0.9);
  ASSERT_FALSE(animator.set_clip(run, -1, 0, {}));
  hold(dt, {.local_velocity = {0, 4}});
  EXPECT_EQ(layer(run).weight, 0);
  EXPECT_TRUE(pose.acting);
}

TEST_F(Animated, AnyPlayKeepsItsWeightsWholeAndItsTimesInTheirClips) {
  std::mt19937 dice(1);  // NOLINT(cert-msc32-c,cert-msc51-cpp)
  const auto roll = [&](float most) {
    return most * (static_cast<float>(dice() % 2001) / 1000 - 1);
  };
  for (int model = 0; model < 40; ++model) {
    SetUp();
    for (std::size_t role = 1; role < clip_role_count; ++role) {
      if (roll(1) > 0)
        give(static_cast<ClipRole>(role), {.stride = roll(3), .duration = 1.1F + roll(1)});
    }
    for (int change = 0; change < 200; ++change) {
      if (roll(1) > 0.6) animator.play({.duration = 1, .upper_body = roll(1) > 0});
      pose = animator.step(0.05F + roll(0.05F), {.local_velocity = {roll(9), roll(9)},
                                                 .vertical_speed = roll(9),
                                                 .dodge_progress = roll(1),
                                                 .aiming = roll(1),
                                                 .mode = static_cast<Mode>(dice() % 4),
                                                 .dodging = roll(1) > 0.5,
                                                 .crouching = roll(1) > 0,
                                                 .airborne = roll(1) > 0});
      Vec2 sum;
      for (const ClipLayer& each : std::span(pose.layers.data(), pose.layer_count)) {
        ASSERT_TRUE(each.time >= 0 && each.time <= cycles.at(each.clip).duration) << each.time;
        sum = {sum.x + each.weight, sum.y + each.upper_weight};
      }
      ASSERT_NEAR(sum.x, 1, 1e-4);
      ASSERT_NEAR(sum.y, 1, 1e-4);
      ASSERT_TRUE(std::isfinite(pose.offset.y + pose.rotation.w + pose.chest_turn.w));
    }
  }
}

TEST_F(Animated, BadInputIsRefusedByNameAndChangesNothing) {
  hold(0.25F, {});
  EXPECT_STREQ(animator.step(dt, {.local_velocity = {NAN, 0}}).error.field, "input.local_velocity");
  EXPECT_STREQ(animator.set_clip(run, 0, 1, at_rest).field, "samples");
  EXPECT_STREQ(animator.play({.rate = -1}).field, "action.rate");
  auto looped = bone_parents;
  looped[0] = 3;
  EXPECT_STREQ(animator.set_model({bone_names, looped, at_rest}, {}).error.field, "bones.parents");
  hold(0.25F, {});
  EXPECT_NEAR(layer(idle).time, 0.5, 1e-3);
  EXPECT_STREQ(Animator().step(dt, {}).error.field, "model");
}

TEST(AnimatorInC, MustBeInitialisedAndTakesAModelWithNothing) {
  std::vector<std::uint32_t> memory(brg_animator_size() / 4 + 1);
  brg_model_fit fit{};
  brg_model_joints joints{};
  brg_animator_input input{};
  brg_animated_pose pose{};
  fit.size = sizeof fit;
  joints.size = sizeof joints;
  input.size = sizeof input;
  pose.size = sizeof pose;
  EXPECT_EQ(brg_animator_step(memory.data(), 0.1F, &input, &pose, nullptr),
            BRG_STATUS_NOT_INITIALISED);
  fit.mesh_height = 200;
  fit.body_height = 2;
  ASSERT_EQ(brg_animator_init(memory.data(), nullptr, nullptr, nullptr, 0, &fit, &joints, nullptr),
            BRG_STATUS_OK);
  ASSERT_EQ(brg_animator_step(memory.data(), 0.1F, &input, &pose, nullptr), BRG_STATUS_OK);
  EXPECT_EQ(pose.layer_count, 0);
  EXPECT_FLOAT_EQ(pose.scale, 0.01F);
  EXPECT_TRUE(std::string(brg_animator_lack(memory.data(), 0)).starts_with("It has no clip"));
}

}  // namespace
}  // namespace bearing
