// State for a disk or a network: versioned, checked, and the same on every platform.
#pragma once

#include <array>
#include <cstddef>
#include <span>

#include "bearing/controller.hpp"

namespace bearing {

/// Store all of it. It grows with the state, and a later release will still load this one.
using SavedState = std::array<std::byte, (sizeof(State) > 752 ? sizeof(State) + 16 : 768)>;

BEARING_API SavedState save_state(const State& state);

/// Refuses damaged bytes and versions newer than this library's, and then leaves `state` alone.
BEARING_API Error load_state(std::span<const std::byte> bytes, State& state);

}  // namespace bearing
