// Changes to the follow camera that leave the player in control of it.
#pragma once

#include <array>
#include <optional>
#include <span>

#include "bearing/events.hpp"
#include "bearing/fixed_camera.hpp"

namespace bearing {

/// Stable, and unique within one list. 0 is no zone.
using ZoneId = std::uint32_t;

/// A value as get() gives it: a flag is 0 or 1, and a choice is its place in the list.
struct SettingChange {
  const char* key = nullptr;  ///< Such as "camera.distance".
  double value = 0;
};

/// A place where the follow camera is different. Of those that hold the feet, one applies.
struct Zone {
  ZoneId id = 0;
  Volume volume{};
  std::int32_t priority = 0;
  float blend = 1;                            ///< Seconds to ease in, and to ease out.
  std::span<const SettingChange> settings{};  ///< Any keys of `camera`.
  /// The view drifts to these while the player is not looking.
  std::optional<Degrees> yaw{};
  std::optional<Degrees> pitch{};
  Volume bounds{};  ///< The camera stays inside it, unless it has no size.
};

namespace detail {
struct ZoneState {
  static constexpr std::size_t most_settings = 48;

  ZoneId id = 0;
  float blend = 0;     // The zone's own.
  float duration = 0;  // Of the change that is under way.
  float left = 0;
  float slack = 0;  // How far past the bounds the arm reached when that change began.
  Volume bounds{};
  std::array<std::uint32_t, 2> changed{};             // A bit for each of the camera's settings.
  std::array<std::uint32_t, most_settings> values{};  // Of those that are changed.
};

// How far the camera has moved to show the targets in Input::frame.
struct GroupState {
  float back = 0;
  float back_speed = 0;
  float wanted_back = 0;
  float hold = 0;  // Seconds until it starts to come in again.
  Vec2 shift{};    // To the right and up.
  Vec2 shift_speed{};
};

// The chosen camera, if it has subjects.
struct TalkState {
  CameraId camera = follow_camera;
  float age = 0;   // Of its place.
  float wait = 0;  // Until it next asks the world.
  Reason failure{};
  bool placed = false;
  std::array<std::uint8_t, 2> spare{};
};
}  // namespace detail

}  // namespace bearing
