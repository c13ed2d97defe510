#include <cstdlib>
#include <new>

#include "support/bot.hpp"
#include "support/game.hpp"
#include "support/named.hpp"

namespace {
std::size_t allocations = 0;
}

[[gnu::noinline]] void* operator new(std::size_t size) {
  ++allocations;
  if (void* block = std::malloc(size + 1)) return block;
  throw std::bad_alloc();
}
[[gnu::noinline]] void operator delete(void* block) noexcept { std::free(block); }
[[gnu::noinline]] void operator delete(void* block, std::size_t /*size*/) noexcept {
  std::free(block);
}

namespace bearing::test {
namespace {

// Level ground, or a press that leaves no way out.
struct Ground {
  [[nodiscard]] static Hit sweep_capsule(const CapsuleQuery& capsule) {
    const float gap = capsule.from.y - capsule.height / 2;
    const float drop = capsule.from.y - capsule.to.y;
    return {drop > std::max(gap, 0.0F), std::max(gap, 0.0F) / drop, 0, {0, 1, 0}};
  }
  [[nodiscard]] Hit overlap_capsule(const CapsuleQuery& /*capsule*/) const {
    return {presses, 0, 0.1F, {0, 1, 0}};
  }
  bool presses = false;
};

TEST(Step, AllocatesNothing) {
  Bot bot(1, 4);
  const std::size_t at_start = allocations;
  std::vector<Target> targets;
  for (TargetId id = 1; id <= 1000; ++id) targets.push_back({id, bot.dice.point(30, 4)});
  const std::vector<Vec3> track{{0, 0, 0}, {0, 0, -10}, {10, 0, -10}};
  const std::vector<FixedCamera> cameras{{.id = 1,
                                          .position = {0, 9, 9},
                                          .track = track,
                                          .forward_follows_track = true,
                                          .blend = 0.5F,
                                          .blend_out = 0.5F,
                                          .rail = track},
                                         {.id = 2, .subjects = {1}}};
  const std::array<SettingChange, 1> closer{{{"camera.distance", 3}}};
  const std::array zones{Zone{.id = 1, .volume = {{}, {30, 9, 30}}, .settings = closer, .yaw = 9}};
  std::vector<Candidate> why(10);
  ASSERT_GT(allocations, at_start);

  const std::size_t before = allocations;
  Settings settings = presets::melee();
  settings.strafe.mode = StrafeMode::hold;
  settings.assist.angle = 10;
  Controller player(settings);
  Scene scene{.targets = targets, .cameras = cameras, .zones = zones};
  unsigned kinds = 0;
  for (int i = 0; i < 20'000; ++i) {
    scene.targets = std::span(targets).first(i % 1000 < 800 ? targets.size() : 0);
    scene.cut_to = i % 300 < 100 ? 1 + i / 300 % 2 : follow_camera;
    Input input = bot.next_with_everything();
    input.jump = i % 70 == 0;
    input.frame = {1, 2, 3};
    const Motion motion = player.step(i % 999 == 0 ? 1 : tick, input, scene);
    const BodyResult body = player.move_body(scene.position, Ground{i % 500 == 0});
    for (const Event event : body.events) kinds |= 1U << static_cast<unsigned>(event.kind);
    scene.position = body.feet;
    const CameraPose pose = player.place_camera(scene.position);
    if (i % 50 == 0) player.add_shake({.amount = 1});
    static_cast<void>(player.aim(scene.position));
    static_cast<void>(player.draw_camera(pose, pose, 0.5F, {1, 1}));
    static_cast<void>(player.preview(scene, why));
    for (const Event event : motion.events) kinds |= 1U << static_cast<unsigned>(event.kind);
  }
  EXPECT_EQ(allocations, before);
  EXPECT_EQ(kinds + 1, 1U << named_values<EventKind>())
      << "the play must reach every kind of event";
}

}  // namespace
}  // namespace bearing::test
