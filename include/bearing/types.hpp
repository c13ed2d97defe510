// Values that every feature shares. Lengths are metres and times are seconds. Y is up and the
// axes are right-handed; axes.hpp converts for engines that differ.
#pragma once

#include <cstdint>

#if defined(BEARING_SHARED) && defined(_WIN32) && defined(BEARING_BUILDING)
#define BEARING_API __declspec(dllexport)
#elif defined(BEARING_SHARED) && defined(_WIN32)
#define BEARING_API __declspec(dllimport)
#elif defined(BEARING_SHARED)
#define BEARING_API __attribute__((visibility("default")))
#else
#define BEARING_API
#endif

namespace bearing {

/// A yaw is a compass bearing in (-180, 180]: 0 looks along -Z and 90 along +X. Pitch is positive
/// upward.
using Degrees = float;

/// One bit for each of the game's 32 collision layers.
using LayerMask = std::uint32_t;
inline constexpr LayerMask all_layers = 0xFFFFFFFF;

/// A stick or a mouse movement: x is right and y is up.
struct Vec2 {
  float x = 0;
  float y = 0;
  friend bool operator==(const Vec2&, const Vec2&) = default;
};

struct Vec3 {
  float x = 0;
  float y = 0;
  float z = 0;
  friend bool operator==(const Vec3&, const Vec3&) = default;
};

struct Quat {
  float x = 0;
  float y = 0;
  float z = 0;
  float w = 1;
};

/// Why a call was refused; true when it was. A refused call changes nothing. Both texts are
/// static, and read as a sentence together: "input.move" "must be finite".
struct Error {
  const char* field = nullptr;
  const char* problem = nullptr;
  explicit operator bool() const { return field != nullptr; }
};

/// Where a camera stands and looks, in world space.
struct CameraPose {
  Vec3 position{};
  Vec3 forward{0, 0, -1};  ///< Unit length.
  Vec3 up{0, 1, 0};        ///< The top of the screen.
  Degrees yaw = 0;         ///< Looking straight down, the bearing of the top of the screen.
  Degrees pitch = 0;
  Degrees fov = 60;     ///< Vertical.
  float fade = 0;       ///< How far to fade the character out: 0 is solid and 1 is invisible.
  bool cut = false;     ///< This pose does not continue the one before, so do not blend them.
  bool hidden = false;  ///< Something is passing in front of the character. Draw an outline.
  /// The id of a target whose radius the camera is within, or 0. Fade it too.
  std::uint32_t inside_target = 0;
  bool first_person = false;  ///< The camera is in the head. Do not draw the character at all.
};

/// A camera's pose, or why it was not moved.
struct PlacedCamera : CameraPose {
  Error error{};
};

/// The pose at `fraction` (0 to 1) of the way between two steps. Across a cut it is `after`.
BEARING_API CameraPose blend(const CameraPose& before, const CameraPose& after, float fraction);

/// The yaw at `fraction` of the way between two, the short way round.
BEARING_API Degrees blend_yaw(Degrees before, Degrees after, float fraction);

/// Whether a point shows on a screen whose width is `aspect` times its height.
BEARING_API bool in_frame(const CameraPose& camera, float aspect, Vec3 point);

namespace detail {
/// Seconds as the sum of two floats, so that a long timer gathers no rounding and states need no
/// eight-byte alignment.
struct Timer {
  float seconds = 0;
  float rest = 0;
};
}  // namespace detail

}  // namespace bearing
