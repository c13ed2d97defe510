// Any state that loads must save and load again, and step to finite output. Each input is tried as
// it is, and then with its length and checksum mended, so that changed fields reach the reader.
#include <algorithm>
#include <cmath>
#include <cstring>
#include <iostream>
#include <map>
#include <vector>

#include "bearing/bearing.hpp"

namespace {

using namespace bearing;

constexpr std::size_t word_size = 4;
constexpr std::size_t version_at = 4;
constexpr std::size_t length_at = 8;
constexpr std::size_t shortest = 16;
constexpr unsigned first_version_with_a_length = 3;

unsigned version_of(std::span<const std::byte> save) {
  return std::to_integer<unsigned>(save[version_at]);
}

std::vector<std::byte> mended(std::span<const std::byte> bytes) {
  std::vector<std::byte> save(bytes.begin(), bytes.end());
  const auto length = static_cast<std::uint32_t>(save.size());
  if (version_of(save) >= first_version_with_a_length)
    std::memcpy(&save[length_at], &length, word_size);
  std::uint32_t crc = 0xFFFFFFFF;
  for (const std::byte byte : std::span(save).first(length - word_size)) {
    crc ^= std::to_integer<std::uint32_t>(byte);
    for (int bit = 0; bit < 8; ++bit) crc = (crc >> 1U) ^ ((crc & 1U) != 0 ? 0xEDB88320 : 0);
  }
  crc = ~crc;
  std::memcpy(&save[length - word_size], &crc, word_size);
  return save;
}

// Shows at the end how far the fuzzer got.
struct Tally {
  std::map<unsigned, std::size_t> loaded;

  ~Tally() {
    for (const auto& [version, count] : loaded)
      std::cout << count << " saves of version " << version << " were loaded and played\n";
  }
};

void play(const State& state, unsigned bits, std::size_t preset) {
  Controller player(preset_table()[preset % preset_table().size()].settings);
  player.restore(state);
  const std::array targets{Target{std::max(state.lock.target, 1U), {1, 1, -4}}};
  const std::array<Vec3, 3> track{{{0, 0, 0}, {0, 0, -9}, {9, 0, -9}}};
  const std::array cameras{
      FixedCamera{.id = 1, .position = {0, 9, 9}, .track = track, .forward_follows_track = true}};
  const Input input{.move = {static_cast<float>(bits & 1U), 0},
                    .look = {static_cast<float>(bits & 2U), 0},
                    .strafe = (bits & 4U) != 0,
                    .aim = (bits & 16U) != 0};
  for (int step = 0; step < 3; ++step) {
    const Motion motion = player.step(0.02F, input, {{}, targets, {}, cameras, (bits >> 3U) & 1U});
    const Vec3 eye = player.place_camera({}).position;
    if (!std::isfinite(motion.displacement.x + motion.displacement.z + motion.velocity.x +
                       motion.facing + motion.control_yaw + eye.x + eye.y + eye.z))
      std::abort();
  }
}

}  // namespace

extern "C" std::size_t LLVMFuzzerMutate(std::byte* bytes, std::size_t size, std::size_t most);

// The corpus starts with the releases' saves, so now and then one is saved anew in today's version.
extern "C" std::size_t LLVMFuzzerCustomMutator(std::byte* bytes, std::size_t size, std::size_t most,
                                               unsigned seed) {
  State state;
  if (seed % 16 == 0 && size >= shortest && most >= sizeof(SavedState) &&
      !load_state(mended({bytes, size}), state)) {
    std::ranges::copy(save_state(state), bytes);
    std::uint32_t length = 0;
    std::memcpy(&length, bytes + length_at, word_size);
    size = length;
  }
  return LLVMFuzzerMutate(bytes, size, most);
}

extern "C" int LLVMFuzzerTestOneInput(const std::byte* bytes, std::size_t size) {
  static Tally tally;
  const std::span input(bytes, size);
  State state;
  load_state(input, state);
  if (size < shortest || load_state(mended(input), state)) return 0;
  ++tally.loaded[version_of(input)];
  State again;
  if (load_state(save_state(state), again) || save_state(again) != save_state(state)) std::abort();
  // What stood in the checksum's place chooses the play.
  play(state, std::to_integer<unsigned>(input[size - 1]),
       std::to_integer<std::size_t>(input[size - 2]));
  return 0;
}
