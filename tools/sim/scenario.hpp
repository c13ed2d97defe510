// A small world, a script of inputs, and what should come of them. See docs/scenarios.md.
#pragma once

#include <array>
#include <deque>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "bearing/bearing.hpp"
#include "settings_toml.hpp"
#include "sim/inputs.hpp"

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
  Vec3 velocity{};
  float spin = 0;  ///< Degrees of yaw a second.
  Vec3 sway{};     ///< As a target's.
  double period = 4;
  float roll = 0;
  float mass = 0;  ///< Above 0 it is a crate, which can be pushed.

  [[nodiscard]] bool moves() const { return velocity != Vec3{} || spin != 0 || sway != Vec3{}; }
};

/// At `position + velocity * t + sway * sin(2 pi t / period)`.
struct TargetPath {
  TargetId id = 0;
  Vec3 position{};
  Vec3 velocity{};
  Vec3 sway{};
  double period = 4;
  Target traits{};  ///< What else Bearing is told of it.
};

struct Camera {
  std::string name;
  FixedCamera fixed{.pans = true};  ///< Its id is its place in the list, from 1.
  /// What the spans in `fixed` point to. It is shared, so that a copy's spans are good too.
  std::vector<std::shared_ptr<const std::vector<Vec3>>> point_lists{};
  Vec3 move_to{};
  double move_time = 0;  ///< From when it is shown. With 0 it stays where it is.

  std::span<const Vec3> keep(std::vector<Vec3> points) {
    return *point_lists.emplace_back(std::make_shared<const std::vector<Vec3>>(std::move(points)));
  }
};

struct ZoneEntry {
  Zone zone;  ///< Its id is its place in the list, from 1. The stage gives it its settings.
  std::vector<files::Change> settings{};
};

struct TargetMove {
  TargetPath path;
  bool from_where_it_is = false;
};

/// A row of a recording's `steering`: the target goes on from where it is at a new velocity.
struct Steer {
  static constexpr std::int32_t fastest = 1'000'000;

  std::int64_t microseconds = 0;
  TargetId id = 0;
  std::array<std::int32_t, 3> millimetres{};  ///< Each second.

  [[nodiscard]] double time() const { return static_cast<double>(microseconds) / 1e6; }
  [[nodiscard]] Vec3 velocity() const {
    const auto part = [&](std::size_t i) { return static_cast<float>(millimetres[i]) / 1000; };
    return {part(0), part(1), part(2)};
  }
};

inline constexpr const char* steering_columns = "a target's id and its velocity in mm/s";

/// One [[at]]: inputs from the table in inputs.hpp, and then orders to the simulated game.
struct Action {
  double time = 0;
  unsigned press = 0;
  unsigned hold = 0;
  unsigned release = 0;
  std::vector<Given> inputs{};
  std::optional<CameraId> cut_to{};
  std::optional<Vec3> teleport{};
  std::optional<TargetId> lock_to{};
  TargetId remove_target = 0;
  std::optional<TargetMove> move_target{};
  std::optional<double> rate{};
  std::vector<files::Change> settings{};
  std::optional<TargetPath> add_target{};
  std::optional<Mode> mode{};
  std::optional<Forbid> forbid{};
  std::optional<decltype(Input::frame)> frame{};

  Action& set(std::string_view name, const InputValue& value) {
    std::erase_if(inputs, [&](const Given& given) { return given.row->name == name; });
    inputs.emplace_back(name, value);
    return *this;
  }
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
  Vec3 up{0, 1, 0};
};

/// What a scenario leaves to the nodes of its level, by giving none of its own.
struct FromLevel {
  bool start = false;
  bool targets = false;
  TargetId highest_id = 0;  ///< That the script names. It is checked once the level is loaded.
  int line = 0;             ///< Where it names it.
};

struct Scenario {
  std::string file;
  std::string name;
  double duration = 0;
  double rate = 60;
  Settings settings;
  Character character;
  std::filesystem::path level;
  FromLevel from_level;
  std::vector<TargetPath> targets;
  std::vector<Box> boxes;
  std::vector<Volume> waters;
  std::vector<Camera> cameras;
  std::vector<ZoneEntry> zones;
  std::deque<Action> actions;  ///< In order of time, as are the next two.
  std::deque<Sample> samples;
  std::deque<Steer> steering;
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
