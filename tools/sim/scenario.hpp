// A small world, a script of inputs, and what should come of them. See docs/scenarios.md.
#pragma once

#include <array>
#include <deque>
#include <filesystem>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "bearing/bearing.hpp"
#include "settings_toml.hpp"

namespace bearing::sim {

/// Times this near each other are the same.
inline constexpr double time_tolerance = 1e-6;
inline constexpr double most_steps = 1e8;

struct Box {
  Vec3 center{};
  Vec3 size{1, 1, 1};
  float yaw = 0;
  float pitch = 0;
  int layer = 0;
  Vec3 color{0.62F, 0.65F, 0.7F};
};

/// At `position + velocity * t + sway * sin(2 pi t / period)`.
struct TargetPath {
  TargetId id = 0;
  Vec3 position{};
  Vec3 velocity{};
  Vec3 sway{};
  double period = 4;
};

struct Camera {
  std::string name;
  FixedCamera fixed;  ///< Its id is its place in the list, from 1. Its track is left empty.
  std::vector<Vec3> track;
};

/// Bits, in the order of the names below.
enum Button : unsigned {
  lock_on = 1,
  switch_left = 2,
  switch_right = 4,
  dodge = 8,
  jump = 16,
  fire = 32
};
enum Held : unsigned { sprint = 1, strafe = 2 };
inline constexpr std::array button_names{"lock_on", "switch_left", "switch_right",
                                         "dodge",   "jump",        "fire"};
inline constexpr std::array held_names{"sprint", "strafe"};
inline constexpr std::array rule_names{"keep", "ease", "switch", "leave", "preset"};

struct TargetMove {
  TargetPath path;
  bool from_where_it_is = false;
};

struct Action {
  double time = 0;
  std::optional<Vec2> move{};
  std::optional<Vec2> look{};
  Vec2 mouse{};
  unsigned press = 0;
  unsigned hold = 0;
  unsigned release = 0;
  std::optional<bool> forward_item{};
  std::optional<bool> strafe_allowed{};
  std::optional<CameraId> cut_to{};
  std::optional<Vec3> teleport{};
  std::optional<TargetId> lock_to{};
  TargetId remove_target = 0;
  std::optional<TargetMove> move_target{};
  std::optional<double> rate{};
  std::vector<files::Change> settings{};
};

/// The sticks and the mouse at one instant of a recording, in thousandths.
struct Sample {
  std::int64_t microseconds = 0;
  std::array<std::int16_t, 4> sticks{};
  std::array<std::int32_t, 2> mouse{};

  [[nodiscard]] double time() const { return static_cast<double>(microseconds) / 1e6; }
};

/// A trace field's value. Nothing stands for null.
using FieldValue = std::variant<std::monostate, double, bool, std::string, std::array<double, 3>>;

struct Field;

struct Expectation {
  int line = 0;
  bool at_one_time = false;  ///< The last step that ends by `to`.
  double from = 0;
  double to = 0;

  std::string name;  ///< Of the field, with its part.
  const Field* field = nullptr;
  std::optional<std::size_t> part;
  FieldValue wanted;  ///< From `near` or `equals`.
  std::optional<double> within;
  std::optional<double> min;
  std::optional<double> max;

  EventKind event{};  ///< Without a field.
  std::optional<Reason> reason;
  std::optional<std::int64_t> count;
};

struct Character {
  Vec3 position{};
  float facing = 0;
  float view_yaw = 0;
  float view_pitch = -15;
};

struct Scenario {
  std::string file;
  std::string name;
  double duration = 0;
  double rate = 60;
  Settings settings;
  Character character;
  std::filesystem::path level;
  std::vector<TargetPath> targets;
  std::vector<Box> boxes;
  std::vector<Camera> cameras;
  std::deque<Action> actions;  ///< In order of time, as are the samples.
  std::deque<Sample> samples;
  std::vector<Expectation> expectations;

  [[nodiscard]] const std::string& camera_name(CameraId id) const {
    static const std::string follow = "follow";
    static const std::string volumes = "volumes";
    if (id == by_volumes) return volumes;
    return id == follow_camera ? follow : cameras[id - 1].name;
  }
};

/// These throw files::BadInput. A level's path is taken from the folder of `file`.
Scenario parse_scenario(std::string_view bytes, const std::filesystem::path& file);
Scenario load_scenario(const std::filesystem::path& file);

/// Lays changes over the starting settings, and over any later change to the same keys.
void override_settings(Scenario& scenario, const std::vector<files::Change>& changes);

/// The text of a file at `path` that plays the same. Expectations are left out.
std::string scenario_toml(const Scenario& scenario, const std::filesystem::path& path);

}  // namespace bearing::sim
