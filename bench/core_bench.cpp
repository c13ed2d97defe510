// The world here is open air, so queries cost only their call.
#include <bearing.h>
#include <benchmark/benchmark.h>

#include <vector>

#include "support/bot.hpp"
#include "textbook.hpp"

namespace bearing::bench {
namespace {

constexpr float tick = 1.0F / 60;
constexpr std::size_t loop = 4096;

struct Air {
  [[nodiscard]] float cast_ray(const Ray& /*ray*/) const {
    ++rays;
    return 1;
  }
  [[nodiscard]] static float sweep_sphere(const Sweep& /*sweep*/) { return 1; }
  mutable double rays = 0;
};

// A player's sticks. Locked on, they circle and step in and out as much as keeps the lock.
std::vector<Input> sticks(bool locked) {
  test::Bot bot(1);
  std::vector<Input> all(loop);
  for (std::size_t i = 0; i < loop; ++i) {
    const Input& input = bot.next();
    all[i] = {.move = input.move, .look = input.look, .mouse = input.mouse};
    if (locked) all[i] = {.move = {input.move.x, i % 256 < 128 ? 0.5F : -0.3F}, .lock_to = 17};
  }
  return all;
}

std::vector<Target> crowd(std::int64_t count) {
  test::Dice dice(2);
  std::vector<Target> targets;
  for (TargetId id = 1; id <= count; ++id) targets.push_back({id, dice.point(13, 3)});
  return targets;
}

template <class Player>
struct Character {
  Player player;
  Vec3 position;

  void step(const Input& input, std::span<const Target> targets, const Air& air) {
    const auto motion = player.step(tick, input, {position, targets, air});
    position = {position.x + motion.displacement.x, 0, position.z + motion.displacement.z};
    auto camera = player.place_camera(position, air);
    benchmark::DoNotOptimize(camera);
  }
};

enum class Play { free, locked, everything };

Settings with_everything() {
  Settings settings = presets::melee();
  settings.strafe.mode = StrafeMode::hold;
  settings.assist.angle = 10;
  return settings;
}

template <class Player, Play play>
void step(benchmark::State& state) {
  const bool locked = play == Play::locked;
  std::vector<Input> inputs = sticks(locked);
  const std::vector<Target> targets = crowd(state.range(0));
  Character<Player> first;
  if constexpr (play == Play::everything) {
    first.player.set_settings(with_everything());
    test::Bot bot(1);
    for (Input& input : inputs) input = bot.next_with_everything();
  }
  Character<Player> character = first;
  const Air air;
  std::size_t index = 0;
  for ([[maybe_unused]] auto each : state) {
    // Starting again keeps the character among the targets, and from wearing its way in to one.
    if (index % 256 == 0 && play != Play::free) character = first;
    if constexpr (play == Play::everything) {
      if (index % 64 == 0) character.player.add_shake({.amount = 0.5F});
    }
    character.step(inputs[index++ % loop], targets, air);
  }
  state.counters["rays"] = benchmark::Counter(air.rays, benchmark::Counter::kAvgIterations);
}

template <class Player>
void pick(benchmark::State& state) {
  const std::vector<Target> targets = crowd(state.range(0));
  const Air air;
  const Player player;
  for ([[maybe_unused]] auto each : state) {
    if constexpr (std::is_same_v<Player, Textbook>) {
      benchmark::DoNotOptimize(player.pick({{}, targets, air}));
    } else {
      benchmark::DoNotOptimize(player.preview({{}, targets, air}));
    }
  }
  state.counters["rays"] = benchmark::Counter(air.rays, benchmark::Counter::kAvgIterations);
}

void flick(benchmark::State& state) {
  const std::vector<Target> targets = crowd(state.range(0));
  const Air air;
  Controller locked;
  locked.step(0, {.lock_on = true}, {{}, targets, air});
  for ([[maybe_unused]] auto each : state) {
    Controller player = locked;
    benchmark::DoNotOptimize(player.step(tick, {.mouse = {10, 0}}, {{}, targets, air}));
  }
}

// Each character is at its own place in the loop of inputs.
void characters(benchmark::State& state) {
  const std::vector<Input> inputs = sticks(false);
  std::vector<Character<Controller>> all(static_cast<std::size_t>(state.range(0)));
  const Air air;
  std::size_t index = 0;
  std::size_t frame = 0;
  for ([[maybe_unused]] auto each : state) {
    all[index].step(inputs[(frame + index) % loop], {}, air);
    if (++index < all.size()) continue;
    index = 0;
    ++frame;
  }
}

// The call does next to nothing, so this is the cost of opening the box and closing it again.
void c_call(benchmark::State& state) {
  brg_controller player{};
  player.size = sizeof player;
  brg_init(&player, nullptr, nullptr);
  for ([[maybe_unused]] auto each : state) brg_set_facing(&player, 90, nullptr);
}

BENCHMARK(c_call)->Name("bearing/c_call");
BENCHMARK(step<Textbook, Play::free>)->Name("textbook/free")->Arg(32);
BENCHMARK(step<Controller, Play::free>)->Name("bearing/free")->Arg(32);
BENCHMARK(step<Controller, Play::everything>)->Name("bearing/everything")->Arg(32);
BENCHMARK(step<Textbook, Play::locked>)->Name("textbook/locked")->Arg(32);
BENCHMARK(step<Controller, Play::locked>)->Name("bearing/locked")->Arg(32)->Arg(10'000);
BENCHMARK(pick<Textbook>)->Name("textbook/pick")->Arg(10'000);
BENCHMARK(pick<Controller>)->Name("bearing/pick")->Arg(10'000)->Arg(100'000);
BENCHMARK(flick)->Name("bearing/flick")->Arg(100'000);
BENCHMARK(characters)->Name("bearing/characters")->Arg(1)->Arg(10'000);
BENCHMARK(characters)->Name("bearing/threads")->Arg(5'000)->Threads(2);

}  // namespace
}  // namespace bearing::bench
