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

}  // namespace

void reverse_cycle(const Game& game) {
  const Block hero = game.hero();
  const Block moby = game.moby();
  const std::uint8_t playing = moby[moby::sequence_a];
  if ((playing != walk && playing != run) || moby[moby::sequence_b] != playing ||
      hero[hero::sub_range] != -1 || hero[hero::restart] != 0)
    return;
  const Field<Address> entry{sequences + 4U * playing};
  const Block set = moby.follow(moby::animation_set, entry.offset + 4);
  const std::uint8_t count = set.follow(entry, records)[key_count];
  const Block sequence = set.follow(entry, records + 4U * count);
  const auto record = [&](std::uint8_t key) {
    return sequence[Field<Address>{records + 4U * key}];
  };

  std::uint8_t key_a = moby[moby::key_a];
  std::uint8_t key_b = moby[moby::key_b];
  const float speed = hero[hero::animation_speed];
  float rate = hero[hero::key_rate];
  float blend = moby[moby::blend] - speed * rate;
  if (key_a >= count || key_b >= count || !sound(speed) || !sound(rate)) return;
  for (int keys_back = 0; blend < 0 && keys_back < count; ++keys_back) {
    key_b = key_a;
    key_a = static_cast<std::uint8_t>((key_a + count - 1) % count);
    const float earlier_rate = hero.at(record(key_a), 4)[Field<float>{0}];
    if (!sound(earlier_rate)) return;
    blend = 1 + blend / rate * earlier_rate;
    rate = earlier_rate;
  }
  if (!(blend >= 0 && blend <= 1) || !hero.at(record(key_a), 4) || !hero.at(record(key_b), 4))
    return;

  moby.set(moby::key_a, key_a);
  moby.set(moby::key_b, key_b);
  moby.set(moby::record_a, record(key_a));
  moby.set(moby::record_b, record(key_b));
  hero.set(hero::key_rate, rate);
  moby.set(moby::blend, std::min(blend, highest_blend) - speed * rate);
}

}  // namespace bearing::openrac
