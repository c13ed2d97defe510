#include "playground/figure.hpp"

#include <numbers>

namespace bearing::playground {
namespace {

constexpr glm::vec3 shell{0.96F, 0.96F, 0.97F};
constexpr glm::vec3 suit{0.16F, 0.42F, 0.86F};
constexpr glm::vec3 dark{0.15F, 0.18F, 0.25F};
constexpr glm::vec3 accent{1, 0.6F, 0.15F};
constexpr glm::vec3 visor{0.3F, 0.95F, 1};

// Degrees forward.
struct Limbs {
  float thigh;
  float knee;
  float arm;
  float elbow;

  [[nodiscard]] Limbs toward(const Limbs& other, float share) const {
    return {glm::mix(thigh, other.thigh, share), glm::mix(knee, other.knee, share),
            glm::mix(arm, other.arm, share), glm::mix(elbow, other.elbow, share)};
  }
};

struct Cycle {
  float phase;
  float moving;   // 0 standing, 1 walking or faster.
  float running;  // 0 walking, 1 running.
  float tuck;
  bool airborne;
  float crouch;
  float prone;

  [[nodiscard]] Limbs limbs(float side) const {
    const float swing = side * std::sin(phase) * moving;
    const float lift = std::max(0.0F, side * std::cos(phase + 0.5F)) * moving;
    Limbs pose{swing * glm::mix(26.0F, 44.0F, running) + 10 * running + 3,
               -lift * glm::mix(45.0F, 85.0F, running) - 14 * running - 6,
               -swing * glm::mix(22.0F, 50.0F, running), glm::mix(14.0F, 80.0F, running)};
    if (airborne) pose = {25 + 20 * side, -60, -25 * side, 50};
    pose = pose.toward({88 + 22 * swing, -132 - 8 * lift, 50 - 15 * swing, 70}, crouch);
    pose = pose.toward({16 * swing, -12 - 25 * lift, 115 + 55 * swing, 20}, prone);
    return pose.toward({125, -135, 55, 85}, tuck);
  }
};

// The baton's arm and the chest through a swing: across, back, and down from overhead.
struct SwingPose {
  float weight = 0;
  float arm = 0;
  float twist = 0;
};

SwingPose swing_of(const fight::Fight& fight, float early) {
  if (fight.swing == 0) return {};
  constexpr std::array<std::array<glm::vec2, 2>, 3> sweeps{
      {{{{110, 60}, {50, -55}}}, {{{45, -55}, {95, 55}}}, {{{185, 15}, {25, -15}}}}};
  const fight::Swing& swing = fight::combo.at(fight.swing - 1);
  const float time = fight.clock - early;
  const float lands = swing.lunge.duration;
  const auto& [from, to] = sweeps.at(fight.swing - 1);
  const glm::vec2 now = glm::mix(from, to, glm::smoothstep(lands - 0.09F, lands + 0.05F, time));
  const float weight = glm::smoothstep(0.0F, 0.06F, time) *
                       (1 - glm::smoothstep(swing.ends - 0.1F, swing.ends, time));
  return {weight, now.x, now.y * weight};
}

Quat quat(const glm::quat& q) { return {q.x, q.y, q.z, q.w}; }
glm::quat quat(Quat q) { return {q.w, q.x, q.y, q.z}; }

void add_leg(const Joint& pelvis, float side, const Limbs& pose, std::vector<Shape>& shapes) {
  const Joint hip = pelvis.child({0.11F * side, -0.05F, 0}, pitched(pose.thigh));
  const Joint knee = hip.child({0, -0.42F, 0}, pitched(pose.knee));
  const Joint ankle = knee.child({0, -0.41F, 0}, pitched(-0.4F * (pose.thigh + pose.knee)));
  shapes.insert(
      shapes.end(),
      {hip.box({0, -0.2F, 0}, {0.085F, 0.26F, 0.095F}, 0.08F, suit), knee.ball(0.075F, dark),
       knee.box({0, -0.22F, 0}, {0.07F, 0.2F, 0.078F}, 0.06F, shell),
       ankle.box({0, -0.02F, -0.06F}, {0.07F, 0.05F, 0.15F}, 0.04F, accent)});
}

Joint add_arm(const Joint& chest, float side, const Limbs& pose, std::vector<Shape>& shapes) {
  const glm::quat out = glm::angleAxis(0.12F * side, glm::vec3(0, 0, 1));
  const Joint shoulder = chest.child({0.27F * side, 0.4F, 0}, pitched(pose.arm) * out);
  const Joint elbow = shoulder.child({0, -0.28F, 0}, pitched(pose.elbow));
  const Joint hand = elbow.child({0, -0.28F, 0});
  shapes.insert(shapes.end(), {shoulder.ball(0.09F, shell),
                               shoulder.box({0, -0.15F, 0}, {0.055F, 0.17F, 0.055F}, 0.055F, suit),
                               elbow.box({0, -0.12F, 0}, {0.058F, 0.15F, 0.058F}, 0.05F, shell),
                               hand.ball(0.06F, dark)});
  return hand;
}

}  // namespace

double cycle_length(double speed) { return std::min(1.2 + 0.38 * speed, 4.2); }

void add_figure(const Session& session, const Moment& moment, std::vector<Shape>& shapes) {
  constexpr float pi = std::numbers::pi_v<float>;
  const sim::Frame& frame = session.frame();
  const float speed = moment.gait.playback_rate * session.settings().move.speed;
  const Cycle cycle{2 * pi * static_cast<float>(glm::fract(moment.stride)),
                    glm::smoothstep(0.0F, 1.0F, speed),
                    glm::smoothstep(1.8F, 4.0F, speed),
                    std::min(1.0F, 2.5F * std::sin(pi * moment.roll)),
                    !frame.grounded,
                    moment.crouch,
                    moment.prone};

  const float bob = (0.03F * std::cos(2 * cycle.phase) - 0.04F) * cycle.moving;
  const glm::vec3 way = glm::vec3(sim::along_yaw(sim::yaw_of(sim::wide(frame.motion.velocity))));
  const glm::quat roll =
      glm::angleAxis(2 * pi * glm::smoothstep(0.0F, 1.0F, moment.roll), glm::cross({0, 1, 0}, way));
  const float hips = glm::mix(0.95F + bob + 0.3F * cycle.prone, 0.42F, cycle.crouch);
  const Joint root{glm::vec3(moment.feet) + glm::vec3(0, glm::mix(hips, 0.55F, cycle.tuck), 0),
                   roll * yawed(moment.facing) * pitched(-75 * cycle.prone)};

  // The animation poses the joints in model space, and the library's helper then turns two of them.
  const glm::quat lean =
      pitched(-glm::mix(9 * cycle.running + 48 * cycle.crouch, 60.0F, cycle.tuck));
  const JointTurns turns = turn_joints(moment.gait, {.spine = quat(lean)});
  const fight::Fight& fight = session.brawl().fight();
  const SwingPose swing = swing_of(fight, static_cast<float>(moment.early));
  const float reel = 70 * std::max(fight.stagger, 0.0F);
  const Joint pelvis = root.child(glm::vec3(0, -0.15F, 0.2F) * cycle.tuck, quat(turns.pelvis));
  const Joint chest =
      pelvis.child({0, 0.08F, 0}, lean * quat(turns.spine) * yawed(swing.twist) * pitched(reel));
  const Joint head = chest.child(
      {0, 0.64F, 0},
      yawed(-swing.twist) *
          pitched(6 * cycle.running + 35 * (cycle.crouch + cycle.prone) - 25 * cycle.tuck));
  shapes.insert(shapes.end(),
                {pelvis.box({}, {0.19F, 0.1F, 0.125F}, 0.08F, dark),
                 pelvis.box({0, 0.02F, -0.12F}, {0.05F, 0.04F, 0.02F}, 0.015F, accent),
                 chest.box({0, 0.1F, 0}, {0.15F, 0.14F, 0.11F}, 0.1F, suit),
                 chest.box({0, 0.32F, 0}, {0.22F, 0.17F, 0.14F}, 0.1F, shell),
                 chest.box({0, 0.31F, 0.16F}, {0.13F, 0.14F, 0.06F}, 0.04F, accent),
                 head.box({}, {0.135F, 0.145F, 0.145F}, 0.115F, shell),
                 head.box({0, 0.01F, -0.075F}, {0.12F, 0.05F, 0.09F}, 0.045F, visor, 0.6F)});

  const auto& shot = session.history().last_shot;
  const auto since_shot = static_cast<float>(shot ? moment.time - shot->time : 1);
  const float strike = 1 - glm::smoothstep(0.0F, 0.25F, since_shot);
  const float aim_up = frame.motion.aiming * moment.camera.pitch;
  for (const float side : {-1.0F, 1.0F}) {
    Limbs pose = cycle.limbs(side);
    add_leg(pelvis, side, pose, shapes);
    if (side > 0 && frame.forward_item)
      pose = {0, 0, 68 + 9 * cycle.running + aim_up, 22 + 15 * strike};
    if (side > 0 && !frame.forward_item) {
      pose.arm = glm::mix(pose.arm + 80 * strike, swing.arm, swing.weight);
      pose.elbow = glm::mix(pose.elbow, -35.0F, swing.weight);
    }
    const Joint hand = add_arm(chest, side, pose, shapes);
    if (side < 0) continue;
    if (frame.forward_item) {
      shapes.push_back(hand.box({0, -0.12F, -0.06F}, {0.05F, 0.22F, 0.06F}, 0.03F, dark));
      shapes.push_back(hand.box({0, -0.35F, -0.06F}, glm::vec3(0.035F), 0.03F, visor, 1));
    } else {
      shapes.push_back(hand.box({0, 0, -0.32F}, {0.022F, 0.022F, 0.42F}, 0.022F, accent));
    }
  }
}

}  // namespace bearing::playground
