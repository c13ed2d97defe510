// A three-swing attack that lunges and cancels into a roll, and enemies that strike back.
#pragma once

#include <algorithm>
#include <array>
#include <bearing/bearing.hpp>
#include <cmath>
#include <tuple>
#include <utility>
#include <vector>

namespace fight {

using bearing::Vec3;

struct Swing {
  bearing::Lunge lunge;  // The blade lands as this ends.
  float ends;
  float shake;
};
inline constexpr std::array<Swing, 3> combo{
    {{{3, 0.2F}, 0.4F, 0.3F}, {{1.5F, 0.15F}, 0.35F, 0.3F}, {{2.5F, 0.3F}, 0.7F, 0.5F}}};
inline constexpr float reach = 1.4F, notice = 13, windup_time = 0.9F;

struct Enemy {
  std::vector<bearing::Target> points;  // Where the game has them now. A boss has several.
  float speed = 2;
  bool flies = false;
  int health = 3;
  float windup = 0, rest = 0, reeling = 0;  // Seconds.
  Vec3 velocity{};                          // For the game's physics to move it by.
};

// From the character's chest to the edge of an enemy's nearest point.
struct Gap {
  Gap(const Enemy& enemy, Vec3 feet) {
    for (const bearing::Target& point : enemy.points) {
      const Vec3 to{point.position.x - feet.x, point.position.y - feet.y - 1.3F,
                    point.position.z - feet.z};
      const float edge = std::hypot(to.x, to.y, to.z) - point.radius;
      const float flat = std::max(std::hypot(to.x, to.z), 0.5F);
      if (edge < metres)
        std::tie(metres, way) = std::pair{edge, Vec3{to.x / flat, to.y, to.z / flat}};
    }
  }
  [[nodiscard]] Vec3 away(float speed) const { return {way.x * speed, 0, way.z * speed}; }

  float metres = notice;
  Vec3 way{};  // A direction on the ground, and the height.
};

// Call step() just before Controller::step(). A copy is a save for rollback.
struct Fight {
  std::vector<Enemy> enemies;
  std::size_t swing = 0;  // 1 to 3, or 0 between attacks.
  float clock = 0, stagger = 0;
  bool queued = false, landed = false;

  // Adds to the player's input, and returns what to give to Controller::add_shake().
  bearing::Shake step(float dt, bool attack, Vec3 feet, const bearing::Motion& last,
                      bearing::Input& input) {
    bearing::Shake shake;
    stagger = std::max(stagger - dt, 0.0F);
    for (Enemy& enemy : enemies) {
      const Gap gap(enemy, feet);
      if (!strikes(dt, enemy, gap) || last.dodging) continue;  // A roll passes through a blow.
      input.impulse = gap.away(enemy.points.size() > 1 ? -16 : -10);  // This ends a lunge.
      shake = {.amount = 0.5F, .kick = gap.away(-0.6F)};
      stagger = 0.4F;
    }
    if (stagger > 0) input.dodge = false;
    if (swing != 0 && input.dodge) input.cancel = true;  // The roll starts in this same step.
    queued = queued || attack;
    if (input.dodge || stagger > 0) std::tie(swing, queued) = std::pair{0U, false};

    const float before = std::exchange(clock, clock + dt);
    landed = swing != 0 && before < now().lunge.duration && clock >= now().lunge.duration;
    for (Enemy& enemy : enemies) {
      const Gap gap(enemy, feet);
      const bool ahead = gap.way.x * last.forward.x + gap.way.z * last.forward.z > 0.3F;
      if (!landed || !ahead || gap.metres > reach) continue;
      --enemy.health;
      if (enemy.points.size() == 1) enemy.reeling = 0.35F;  // A boss stands its ground.
      shake.amount = now().shake;
    }
    if (swing == 0 || clock >= now().ends) {
      swing = queued && !last.dodging ? swing % combo.size() + 1 : 0;
      if (swing != 0) input.lunge = now().lunge;  // It goes to the locked or soft target.
      queued = queued && swing == 0;
      clock = 0;
    }
    if (swing != 0 || stagger > 0) input.speed_scale = 0.1F;
    if (stagger > 0 || (swing != 0 && clock >= now().lunge.duration)) input.turn_scale = 0.1F;
    return shake;
  }

  [[nodiscard]] const Swing& now() const { return combo[swing - 1]; }

  // It closes in, winds up and strikes. A flyer dives to do so, and then climbs overhead.
  static bool strikes(float dt, Enemy& enemy, const Gap& gap) {
    enemy.reeling = std::max(enemy.reeling - dt, 0.0F);
    enemy.rest -= dt;
    const bool near = gap.metres < 0.8F * reach;
    const bool winding = enemy.reeling == 0 && enemy.rest <= 0 && (near || enemy.windup > 0);
    enemy.windup = winding ? enemy.windup + dt : 0;
    enemy.velocity = gap.away(enemy.reeling > 0 ? 15 * enemy.reeling : near ? 0 : -enemy.speed);
    if (enemy.flies && gap.metres < notice)
      enemy.velocity.y = std::clamp(
          2 * ((enemy.rest > 0 || gap.metres > 6 ? 3.5F : 0.4F) - gap.way.y), -3.0F, 3.0F);
    if (enemy.windup < windup_time) return false;
    enemy.rest = enemy.flies ? 3 : 1;
    return gap.metres < reach;
  }
};

}  // namespace fight
