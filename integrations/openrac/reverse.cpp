#include "reverse.hpp"

#include <algorithm>

namespace bearing::openrac {
namespace {

constexpr std::uint8_t walk = 3;
constexpr std::uint8_t run = 4;
constexpr Field<std::uint8_t> key_count{0x10};
constexpr Address sequences = 0x48;
constexpr Address records = 0x1C;

// From 0.99 the advance would step the keys on again.
constexpr float highest_blend = 0.985F;

bool sound(float rate) { return rate > 1e-6F && rate < 1e6F; }

/// False, with nothing changed, if the animation is not laid out as expected.
bool step_back(const Memory& memory, Block hero, Block moby) {
  const Field<Address> entry{sequences + 4U * moby[moby::sequence_a]};
  const Block set = memory.at(moby[moby::animation_set], entry.offset + 4, "The animation set");
  if (!set) return false;
  const std::uint8_t count = memory.at(set[entry], records, "The sequence")[key_count];
  const Block sequence = memory.at(set[entry], records + 4U * count, "The sequence");
  const auto record = [&](std::uint8_t key) {
    return sequence[Field<Address>{records + 4U * key}];
  };
  const auto key_at = [&](std::uint8_t key) { return memory.at(record(key), 4, "A key's record"); };

  std::uint8_t key_a = moby[moby::key_a];
  std::uint8_t key_b = moby[moby::key_b];
  const float speed = hero[hero::animation_speed];
  float rate = hero[hero::key_rate];
  float blend = moby[moby::blend] - speed * rate;
  if (key_a >= count || key_b >= count || !sound(speed) || !sound(rate)) return false;
  for (int keys_back = 0; blend < 0 && keys_back < count; ++keys_back) {
    key_b = key_a;
    key_a = static_cast<std::uint8_t>((key_a + count - 1) % count);
    const float earlier_rate = key_at(key_a)[Field<float>{0}];
    if (!sound(earlier_rate)) return false;
    blend = 1 + blend / rate * earlier_rate;
    rate = earlier_rate;
  }
  if (!(blend >= 0 && blend <= 1) || !key_at(key_a) || !key_at(key_b)) return false;

  moby.set(moby::key_a, key_a);
  moby.set(moby::key_b, key_b);
  moby.set(moby::record_a, record(key_a));
  moby.set(moby::record_b, record(key_b));
  hero.set(hero::key_rate, rate);
  moby.set(moby::blend, std::min(blend, highest_blend) - speed * rate);
  return true;
}

}  // namespace

void reverse_cycle(const Game& game, Log& log) {
  const Block hero = game.hero();
  const Block moby = game.moby();
  const std::uint8_t playing = moby[moby::sequence_a];
  if ((playing != walk && playing != run) || moby[moby::sequence_b] != playing ||
      hero[hero::sub_range] != -1 || hero[hero::restart] != 0)
    return;
  if (!step_back(game.memory(), hero, moby))
    log.warn_once("The walk or the run", "has keys or rates out of range, so it is not reversed");
}

}  // namespace bearing::openrac
