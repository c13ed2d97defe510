#include "playground/enemies.hpp"

#include <algorithm>

namespace bearing::playground {
namespace {

constexpr double farthest_drawn = 150;
constexpr float drone_radius = 0.4F;
constexpr glm::vec3 trim{0.15F, 0.18F, 0.25F};
constexpr glm::vec3 lamp{1, 0.9F, 0.5F};

// It turns yellow as its blow comes, and white when it is hit.
struct Look {
  Look(bool locked, const fight::Enemy* enemy)
      : color(locked ? glm::vec3(1, 0.33F, 0.22F) : glm::vec3(0.86F, 0.22F, 0.3F)),
        glow(locked ? 0.2F : 0) {
    if (enemy == nullptr) return;
    windup = enemy->windup / fight::windup_time;
    color = glm::mix(glm::mix(color, glm::vec3(1, 0.8F, 0.1F), windup), glm::vec3(1),
                     std::min(1.0F, 3 * enemy->reeling));
    glow = std::max(glow, 0.6F * windup);
  }

  glm::vec3 color;
  float glow;
  float windup = 0;
};

// Scales the shapes from `first` on, about the origin, and puts them at `place`.
void fit(std::vector<Shape>& shapes, std::size_t first, float scale, const Joint& place) {
  for (Shape& shape : std::span(shapes).subspan(first)) {
    const glm::quat turn{shape.turn.w, shape.turn.x, shape.turn.y, shape.turn.z};
    shape = place.child(shape.center * scale, turn)
                .box({}, shape.half * scale, shape.radius * scale, shape.color, shape.glow);
  }
}

void add_drone(const Look& look, std::vector<Shape>& shapes) {
  const Joint face{{}, pitched(30 * look.windup)};
  shapes.insert(shapes.end(), {face.ball(0.36F, look.color, look.glow),
                               face.box({0, 0.03F, -0.2F}, {0.23F, 0.1F, 0.17F}, 0.1F, trim),
                               face.child({0, 0.03F, -0.33F}).ball(0.065F, lamp, 1),
                               face.box({}, {0.47F, 0.12F, 0.12F}, 0.07F, {0.95F, 0.93F, 0.9F}),
                               face.box({0, -0.38F, 0}, {0.11F, 0.07F, 0.11F}, 0.05F, trim)});
}

// 12 high, from its feet.
void add_giant(const Look& look, std::vector<Shape>& shapes) {
  const Joint root;
  const glm::vec3 stone{0.55F, 0.52F, 0.6F};
  shapes.insert(shapes.end(), {root.box({0, 4.6F, 0}, {1.3F, 0.8F, 0.9F}, 0.6F, trim),
                               root.box({0, 7.4F, 0}, {2, 2.3F, 1.3F}, 1, stone),
                               root.child({0, 7.4F, -0.9F}).ball(0.8F, look.color, look.glow),
                               root.box({0, 10.9F, 0}, {1, 1.1F, 1}, 0.7F, look.color, look.glow),
                               root.box({0, 11, -0.7F}, {0.7F, 0.2F, 0.4F}, 0.18F, lamp, 1)});
  for (const float side : {-1.0F, 1.0F}) {
    const Joint arm = root.child({2.5F * side, 9, 0}, pitched(8 + 70 * look.windup));
    shapes.insert(shapes.end(),
                  {root.box({0.85F * side, 2.4F, 0}, {0.6F, 2.2F, 0.65F}, 0.5F, stone),
                   root.child({0.85F * side, 2, -0.4F}).ball(0.5F, look.color, look.glow),
                   root.box({0.85F * side, 0.35F, -0.2F}, {0.7F, 0.35F, 1}, 0.25F, trim),
                   arm.ball(0.9F, trim), arm.box({0, -2.4F, 0}, {0.5F, 2.3F, 0.5F}, 0.45F, stone),
                   arm.child({0, -5, 0}).ball(0.85F, look.color, look.glow)});
  }
}

}  // namespace

void add_enemies(const Session& session, const Moment& moment, std::vector<Shape>& solid,
                 std::vector<Shape>& faded) {
  const TargetId inside = moment.camera.inside_target;
  for (const Target& target : session.simulation().targets()) {
    glm::dvec3 place = moment.place_of(target);
    const float scale = std::max(1.0F, target.radius / drone_radius);
    const double away = glm::distance(place, sim::wide(moment.camera.position));
    if (away > farthest_drawn) continue;
    const fight::Enemy* enemy = session.brawl().enemy_of(target);
    const Look look(target.id == session.frame().motion.target, enemy);
    const glm::quat turn = yawed(static_cast<float>(sim::yaw_of(moment.feet - place)));
    const bool engulfs =
        target.id == inside ||
        (enemy != nullptr && std::ranges::count(enemy->points, inside, &Target::id) > 0);
    std::vector<Shape>& shapes = engulfs ? faded : solid;
    const std::size_t first = shapes.size();
    if (enemy == nullptr || enemy->points.size() <= 1) {
      // One with no radius is not named by the pose, and would fill the screen.
      if (engulfs || away > 0.7 * scale) add_drone(look, shapes);
      fit(shapes, first, scale, {place, turn});
    } else if (target.id == enemy->points.front().id) {
      const auto [low, high] = std::ranges::minmax(
          enemy->points, {}, [](const Target& point) { return point.position.y; });
      const float feet = low.position.y - low.radius;
      add_giant(look, shapes);
      place.y = feet;
      fit(shapes, first, (high.position.y + high.radius - feet) / 12, {place, turn});
    }
  }
}

}  // namespace bearing::playground
