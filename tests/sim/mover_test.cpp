// The mover in random levels of boxes and of triangles. Distances are worked out here, so that the
// queries that it trusts are not also its judge.
#include <gtest/gtest.h>

#include <random>

#include "sim/physics.hpp"

namespace bearing::test {
namespace {

using glm::dvec3;
using sim::narrow;
using sim::wide;

constexpr double body_radius = 0.35;
constexpr double body_skin = 0.007;
constexpr double half_room = 4;
constexpr double thin = 0.02;

// A closed room with walls 2 cm thick, and clutter at any angle. As a mesh, it has the same faces.
class Room {
 public:
  Room(unsigned seed, bool as_mesh) : random_(seed) {
    for (const float yaw : {0.0F, 90.0F, 180.0F, 270.0F})
      boxes.push_back(
          {narrow(sim::along_yaw(yaw) * half_room + dvec3(0, 3, 0)), {8.2F, 6.2F, thin}, yaw});
    boxes.push_back({{0, 6, 0}, {8.2F, thin, 8.2F}});
    for (int i = 0; i < 14; ++i) {
      sim::Box box{narrow(within({3.5, 1.2, 3.5}) + dvec3(0, 0.8, 0)),
                   narrow(glm::abs(within({2.5, 1.5, 2.5})) + thin),
                   static_cast<float>(between(0, 180))};
      if (i % 2 == 0) box.pitch = static_cast<float>(between(-90, 90));
      if (i % 4 == 0) box.roll = static_cast<float>(between(-90, 90));
      boxes.push_back(box);
    }
    if (as_mesh) make_mesh();
    physics.emplace(as_mesh ? std::vector<sim::Box>{} : boxes, level_);
  }

  double between(double low, double high) {
    return low + (high - low) * static_cast<double>(random_()) / std::minstd_rand::max();
  }
  dvec3 within(const dvec3& half) {
    return half * dvec3{between(-1, 1), between(-1, 1), between(-1, 1)};
  }

  // From the capsule's surface to the nearest box, below 0 when it is inside. The distance to a box
  // is convex along the axis.
  [[nodiscard]] double gap(const dvec3& feet) const {
    double least = feet.y - physics->ground();
    for (const sim::Box& box : boxes) {
      const glm::dquat back = glm::inverse(sim::rotation_at(box, 0));
      const dvec3 start = back * (feet - wide(box.center));
      const dvec3 axis = back * dvec3(0, 1, 0);
      const dvec3 half = wide(box.size) / 2.0;
      const auto distance = [&](double height) {
        return glm::length(glm::max(glm::abs(start + axis * height) - half, 0.0)) - body_radius;
      };
      double low = body_radius;
      double high = 1.8 - body_radius;
      if (distance(0.9) - 0.55 > least) continue;
      while (high - low > 1e-3) {
        const double third = (high - low) / 3;
        if (distance(low + third) < distance(high - third)) {
          high -= third;
        } else {
          low += third;
        }
      }
      least = std::min(least, distance(low));
    }
    return least;
  }

  dvec3 clear_place() {
    for (;;) {
      const dvec3 feet = within({3.5, 2, 3.5}) + dvec3(0, 2, 0);
      if (gap(feet) > 0) return feet;
    }
  }

  std::vector<sim::Box> boxes;
  std::optional<sim::Physics> physics;

 private:
  void make_mesh() {
    for (const sim::Box& box : boxes) {
      const auto first = static_cast<std::uint32_t>(level_.vertices.size());
      for (int corner = 0; corner < 8; ++corner) {
        const dvec3 side = dvec3(corner % 2, corner / 2 % 2, corner / 4) - 0.5;
        level_.vertices.emplace_back().position =
            narrow(wide(box.center) + sim::rotation_at(box, 0) * (side * wide(box.size)));
      }
      for (const std::uint32_t corner : {0, 1, 3, 0, 3, 2, 4, 6, 7, 4, 7, 5, 0, 4, 5, 0, 5, 1,
                                         2, 3, 7, 2, 7, 6, 0, 2, 6, 0, 6, 4, 1, 5, 7, 1, 7, 3})
        level_.indices.push_back(first + corner);
    }
  }

  std::minstd_rand random_;
  sim::Level level_;
};

struct Counted {
  [[nodiscard]] Hit sweep_capsule(const CapsuleQuery& capsule) const {
    ++*queries;
    return physics->sweep_capsule(capsule);
  }
  [[nodiscard]] Hit overlap_capsule(const CapsuleQuery& capsule) const {
    ++*queries;
    return physics->overlap_capsule(capsule);
  }
  const sim::Physics* physics;
  int* queries;
};

// BEARING_LEVELS asks for more.
unsigned levels() {
  const char* asked = std::getenv("BEARING_LEVELS");
  return asked != nullptr ? static_cast<unsigned>(std::stoul(asked)) : 40;
}

// Wherever there is room for the body to go 10 cm, rising by no more than it can walk, it goes.
void expect_a_way_out(Room& room, const BodyResult& body) {
  const dvec3 way = sim::along_yaw(room.between(0, 360)) * 0.1;
  const dvec3 feet = wide(body.feet);
  for (const double share : {0.1, 0.25, 0.5, 0.75, 1.0}) {
    if (room.gap(feet + way * share + dvec3(0, 1e-4, 0)) < 0) return;
  }
  const BodyResult next =
      move_capsule({}, {.feet = body.feet, .move = narrow(way), .floor_normal = body.floor_normal},
                   *room.physics);
  EXPECT_GT(glm::dot(wide(next.moved), way), 0.5 * glm::dot(way, way));
}

void play_in(Room& room) {
  Controller player;
  Vec3 feet = narrow(room.clear_place());
  Input input;
  double in_air = 0;
  for (int step = 0; step < 400 && !::testing::Test::HasFailure(); ++step) {
    SCOPED_TRACE(step);
    if (step % 20 == 0)
      input.move = {static_cast<float>(room.between(-1, 1)),
                    static_cast<float>(room.between(-1, 1))};
    input.sprint = step % 100 > 60;
    input.jump = room.between(0, 1) < 0.02;
    input.dodge = room.between(0, 1) < 0.01;
    // Now and then one step at anything up to 3 km/s.
    input.root_motion = {};
    if (step % 25 == 24)
      input.root_motion.y = static_cast<float>(std::pow(10, room.between(-1, 2)));
    const auto dt = static_cast<float>(1 / std::exp2(room.between(4.9, 7.9)));
    ASSERT_FALSE(player.step(dt, input, {feet}).error);

    int queries = 0;
    const Controller before = player;
    const BodyResult body = player.move_body(feet, Counted{&*room.physics, &queries});
    ASSERT_FALSE(body.error) << body.error.problem;
    ASSERT_LE(queries, most_capsule_queries);
    ASSERT_FALSE(body.crushed);
    ASSERT_GT(room.gap(wide(body.feet)), -body_skin - 1e-3);
    ASSERT_LT(std::max(std::abs(body.feet.x), std::abs(body.feet.z)), half_room);
    in_air = body.grounded || input.jump ? 0 : in_air + dt;
    ASSERT_LT(in_air, 3);
    if (step % 4 == 0) expect_a_way_out(room, body);

    // Rolled back through a save, the move is the same.
    State loaded;
    ASSERT_FALSE(load_state(save_state(before.state()), loaded));
    Controller again;
    again.restore(loaded);
    ASSERT_EQ(again.move_body(feet, *room.physics).feet, body.feet);
    ASSERT_EQ(save_state(again.state()), save_state(player.state()));
    feet = body.feet;
  }
}

TEST(Mover, NeverEndsInsideTheWorldPassesAThinWallOrSticks) {
  for (unsigned seed = 1; seed <= levels() && !HasFailure(); ++seed) {
    SCOPED_TRACE(seed);
    Room room(seed * 7919, seed % 2 == 0);
    play_in(room);
  }
}

// The loop is the one in docs/body.md.
TEST(Ladder, TheGameTakesTheBodyUpItAndGivesItBackAtTheTop) {
  const sim::Level no_meshes;
  const sim::Physics physics({{{0, 2, -6}, {8, 4, 8}}}, no_meshes);
  const float dt = 1.0F / 60;
  Controller player;
  BodyResult body = player.move_body({}, physics);
  bool climbing = false;
  int landings = 0;
  for (int step = 0; step < 200; ++step) {
    Input input{.move = {0, 1}};
    Vec3 feet = body.feet;
    if (body.grounded && body.wall_object == 1 && input.move.y > 0) climbing = true;
    if (input.jump || feet.y > 4 || feet.y < -0.01F) climbing = false;
    input.mode = climbing ? Mode::game : Mode::walk;

    player.step(dt, input, {feet, {}, physics});
    if (climbing) feet.y += input.move.y * 2 * dt;
    body = player.move_body(feet, physics);
    if (body.events.has(EventKind::landed)) ++landings;
    EXPECT_LT(body.landing_speed, 2.5);
  }
  EXPECT_TRUE(body.grounded);
  EXPECT_NEAR(body.feet.y, 4, 1e-3);
  EXPECT_LT(body.feet.z, -4);
  EXPECT_EQ(landings, 1);
}

}  // namespace
}  // namespace bearing::test
