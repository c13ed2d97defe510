// Any state that loads must step to finite output. The bytes also go in behind a good checksum.
#include <algorithm>
#include <cmath>
#include <cstring>

#include "bearing/bearing.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::byte* bytes, std::size_t size) {
  using namespace bearing;
  State state;
  load_state({bytes, size}, state);
  if (size < 2) return 0;
  State forged;
  std::memcpy(static_cast<void*>(&forged), bytes + 2, std::min(size - 2, sizeof forged));
  if (load_state(save_state(forged), state)) return 0;

  const auto bits = std::to_integer<unsigned>(bytes[0]);
  Controller player(
      preset_table()[std::to_integer<std::size_t>(bytes[1]) % preset_table().size()].settings);
  player.restore(state);
  const std::array targets{Target{std::max(state.lock.target, 1U), {1, 1, -4}}};
  const std::array<Vec3, 3> track{{{0, 0, 0}, {0, 0, -9}, {9, 0, -9}}};
  const std::array cameras{
      FixedCamera{.id = 1, .position = {0, 9, 9}, .track = track, .forward_follows_track = true}};
  const Input input{.move = {static_cast<float>(bits & 1U), 0},
                    .look = {static_cast<float>(bits & 2U), 0},
                    .strafe = (bits & 4U) != 0};
  for (int step = 0; step < 3; ++step) {
    const Motion motion = player.step(0.02F, input, {{}, targets, {}, cameras, (bits >> 3U) & 1U});
    const Vec3 eye = player.place_camera({}).position;
    if (!std::isfinite(motion.displacement.x + motion.displacement.z + motion.velocity.x +
                       motion.facing + motion.control_yaw + eye.x + eye.y + eye.z))
      std::abort();
  }
  return 0;
}
