#include "math/maths.hpp"

#include "support/game.hpp"

namespace bearing::test {
namespace {

TEST(Maths, TrigonometryMatchesTheStandardLibrary) {
  for (int i = -200'000; i <= 200'000; ++i) {
    const double angle = i * 0.00731;
    const auto [sin, cos] = detail::sin_cos(angle);
    ASSERT_NEAR(sin, std::sin(angle * degree), 1e-10) << angle;
    ASSERT_NEAR(cos, std::cos(angle * degree), 1e-10) << angle;
    ASSERT_NEAR(detail::atan2_degrees(3 * sin, 3 * cos), std::atan2(sin, cos) / degree, 1e-8);
  }
}

TEST(Maths, PowersAndLogarithmsMatchTheStandardLibrary) {
  for (int i = 0; i < 100'000; ++i) {
    const double x = i * 0.00099;
    ASSERT_NEAR(detail::halved(x) / std::exp2(-x), 1, 1e-10) << x;
    ASSERT_NEAR(detail::natural_log(std::exp(x - 50)), x - 50, 1e-10) << x;
  }
}

TEST(Maths, AYawLiesAboveMinus180AndUpTo180) {
  EXPECT_EQ(detail::to_yaw(-180), 180);
  EXPECT_EQ(detail::to_yaw(540), 180);
  EXPECT_EQ(detail::to_yaw(-179.999999999), 180);
  EXPECT_EQ(detail::to_yaw(181), -179);
}

// Each engine is described here from its own manual, and not from the conversion's table.
struct Engine {
  Axes axes;
  Vec3 forward;
  Vec3 up;
  bool left_handed;
  float units;
  float quarter_turn_right;
};

Vec3 cross(Vec3 a, Vec3 b) {
  return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}
Vec3 times(Vec3 v, float k) { return {v.x * k, v.y * k, v.z * k}; }
Vec3 rotate(Quat q, Vec3 v) {
  const Vec3 twice = times(cross({q.x, q.y, q.z}, v), 2);
  return plus(plus(v, times(twice, q.w)), cross({q.x, q.y, q.z}, twice));
}

TEST(Axes, StickRightGoesToTheScreensRightInEveryEngine) {
  constexpr float quarter = std::numbers::pi_v<float> / 2;
  for (const Engine& engine : {Engine{Axes::godot, {0, 0, -1}, {0, 1, 0}, false, 1, -quarter},
                               Engine{Axes::unity, {0, 0, 1}, {0, 1, 0}, true, 1, 90},
                               Engine{Axes::unreal, {1, 0, 0}, {0, 0, 1}, true, 100, 90},
                               Engine{Axes::z_up, {1, 0, 0}, {0, 0, 1}, false, 1, -quarter}}) {
    EXPECT_FLOAT_EQ(yaw_to_engine(engine.axes, 90), engine.quarter_turn_right);
    EXPECT_FLOAT_EQ(yaw_from_engine(engine.axes, engine.quarter_turn_right), 90);
    for (const float yaw : {0.0F, 37.0F, 180.0F, -100.0F}) {
      Game game;
      game.player.set_view(yaw, -30);
      game.input.move = {1, 0};
      game.run(1);
      const Quat turn = rotation_to_engine(engine.axes, game.camera.forward, game.camera.up);
      const Vec3 forward = rotate(turn, engine.forward);
      const Vec3 up = rotate(turn, engine.up);
      const Vec3 right = engine.left_handed ? cross(up, forward) : cross(forward, up);
      const Vec3 moved = to_engine(engine.axes, game.position);
      EXPECT_LT(apart(times(moved, 1 / engine.units), times(right, 5)), 1e-3);
      EXPECT_LT(apart(times(forward, engine.units), to_engine(engine.axes, game.camera.forward)),
                1e-3);
      EXPECT_LT(apart(from_engine(engine.axes, moved), game.position), 1e-5);
    }
  }
}

}  // namespace
}  // namespace bearing::test
