// Every input that a script can give. This one table drives [[at]], recordings and playback, so a
// new member of Input takes one row here.
#pragma once

#include <array>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "bearing/controller.hpp"

namespace bearing::sim {

/// Bearing's inputs, and those of the simulated game round it.
struct Inputs : Input {
  bool jump_held = false;
  float boost = 0;  ///< Added each second to the speed of a body that is rising.
  bool fire = false;
  Shake shake{};
  Vec2 turn_view{};
  std::optional<Degrees> facing{};
  std::optional<Vec3> new_velocity{};
  Vec2 root_velocity{};  ///< Root motion for each second, so that it suits any rate.
};

using InputValue = std::variant<bool, float, Vec2, Vec3>;

enum class InputKind {
  press,    ///< A name in `press`. True for one step.
  hold,     ///< A name in `hold` and `release`.
  lasting,  ///< A key of its own, which stays until it is changed.
  once,     ///< A key of its own, for one step.
  added     ///< As once, but several within a step add up.
};

struct InputOptions {
  double min = -1e9;
  double max = 1e9;
  /// For what can change in every step: a recording keeps it in `samples`, in thousandths. The
  /// columns follow the table's order, so a new sampled row goes after the others.
  bool sampled = false;
  std::string_view needs{};  ///< A row without which this one means nothing.
};

struct InputRow {
  std::string_view name;  ///< "lunge.distance" is a key of the table `lunge`.
  InputKind kind;
  InputOptions options;
  InputValue (*get)(const Inputs& inputs);
  void (*set)(Inputs& inputs, const InputValue& value);
  void (*reset)(Inputs& inputs);

  [[nodiscard]] constexpr bool is_button() const {
    return kind == InputKind::press || kind == InputKind::hold;
  }
  /// How it starts. This also gives its type.
  [[nodiscard]] constexpr InputValue usual() const { return get({}); }
};

template <class T>
constexpr T plain_value(const T& value) {
  return value;
}

template <class T>
constexpr T plain_value(const std::optional<T>& value) {
  return value.value_or(T{});
}

// The member is a bool, a float, a Vec2 or a Vec3, or an optional of one.
#define INPUT(name, kind, member, ...)                                               \
  (InputRow{name, InputKind::kind, InputOptions{__VA_ARGS__},                        \
            [](const Inputs& all) -> InputValue { return plain_value(all.member); }, \
            [](Inputs& all, const InputValue& value) {                               \
              all.member = std::get<decltype(plain_value(all.member))>(value);       \
            },                                                                       \
            [](Inputs& all) { all.member = Inputs{}.member; }})

inline constexpr std::array input_table{
    INPUT("move", lasting, move, .sampled = true),
    INPUT("look", lasting, look, .sampled = true),
    INPUT("mouse", added, mouse, .sampled = true),
    INPUT("lock_on", press, lock_on),
    INPUT("switch_left", press, switch_left),
    INPUT("switch_right", press, switch_right),
    INPUT("dodge", press, dodge),
    INPUT("jump", press, jump),
    INPUT("fire", press, fire),
    INPUT("sprint", hold, sprint),
    INPUT("strafe", hold, strafe),
    INPUT("forward_item", lasting, forward_item),
    INPUT("strafe_allowed", lasting, strafe_allowed),
    INPUT("aim", hold, aim),
    INPUT("swap_shoulder", press, swap_shoulder),
    INPUT("zoom", added, zoom, .sampled = true),
    INPUT("time_scale", lasting, time_scale, .min = 0, .max = 10),
    INPUT("shake", added, shake.amount, .min = 0, .max = 1),
    INPUT("kick", added, shake.kick),
    INPUT("shake_from", once, shake.from, .needs = "shake_reach"),
    INPUT("shake_reach", once, shake.reach, .min = 0),
    INPUT("turn_view", added, turn_view),
    INPUT("facing", once, facing),
    INPUT("lock", hold, lock_held),
    INPUT("cancel", press, cancel),
    INPUT("speed_scale", lasting, speed_scale, .min = 0, .max = 10),
    INPUT("turn_scale", lasting, turn_scale, .min = 0, .max = 10),
    INPUT("root_motion", lasting, root_velocity, .min = -1000, .max = 1000),
    INPUT("set_velocity", once, new_velocity, .min = -1000, .max = 1000),
    INPUT("impulse", added, impulse, .min = -1000, .max = 1000),
    INPUT("lunge.distance", once, lunge.distance, .min = 0, .max = 1000, .needs = "lunge.duration"),
    INPUT("lunge.duration", once, lunge.duration, .min = 0.01, .max = 1000,
          .needs = "lunge.distance"),
    INPUT("jump", hold, jump_held),
    INPUT("crouch", hold, crouch),
    INPUT("rise", lasting, rise, .min = -1, .max = 1),
    INPUT("go", lasting, go),
    INPUT("boost", lasting, boost, .min = -1000, .max = 1000),
};

#undef INPUT

constexpr const InputRow& input_named(std::string_view name) {
  for (const InputRow& row : input_table) {
    if (row.name == name) return row;
  }
  throw std::logic_error("there is no input of that name");
}

/// A button's bit. Presses are counted by themselves, and so are held buttons.
constexpr unsigned button(std::string_view name, InputKind kind = InputKind::press) {
  unsigned bit = 1;
  for (const InputRow& row : input_table) {
    if (row.kind != kind) continue;
    if (row.name == name) return bit;
    bit *= 2;
  }
  throw std::logic_error("there is no button of that name");
}

enum Button : unsigned {
  lock_on = button("lock_on"),
  switch_left = button("switch_left"),
  switch_right = button("switch_right"),
  dodge = button("dodge"),
  jump = button("jump"),
  fire = button("fire"),
  swap_shoulder = button("swap_shoulder"),
  cancel = button("cancel"),
};
enum Held : unsigned {
  sprint = button("sprint", InputKind::hold),
  strafe = button("strafe", InputKind::hold),
  aim = button("aim", InputKind::hold),
  lock_held = button("lock", InputKind::hold),
  jump_held = button("jump", InputKind::hold),
  crouch = button("crouch", InputKind::hold),
};

/// The words of `forbid`.
inline constexpr std::array<std::pair<std::string_view, bool Forbid::*>, 6> forbid_table{
    {{"jump", &Forbid::jump},
     {"dodge", &Forbid::dodge},
     {"sprint", &Forbid::sprint},
     {"aim", &Forbid::aim},
     {"lock", &Forbid::lock},
     {"input", &Forbid::input}}};

/// The names of the presses or of the held buttons, in the order of their bits.
std::vector<std::string_view> button_names(InputKind kind);

/// A value for an input that is not a button.
struct Given {
  /// Throws if there is no such input, or it takes another type.
  Given(std::string_view name, const InputValue& what);

  const InputRow* row;
  InputValue value;
};

void give(Inputs& inputs, const Given& given);
void set_buttons(Inputs& inputs, unsigned pressed, unsigned held);
/// Puts back all that does not last beyond a step.
void end_step(Inputs& inputs);

/// The nearest value that a file may hold. What is not a number becomes the usual one.
Given within_range(Given given);

/// How many numbers a value has.
constexpr std::size_t width_of(const InputValue& value) {
  if (std::holds_alternative<Vec3>(value)) return 3;
  return std::holds_alternative<Vec2>(value) ? 2 : 1;
}

inline constexpr std::size_t sample_columns = [] {
  std::size_t count = 0;
  for (const InputRow& row : input_table) count += row.options.sampled ? width_of(row.usual()) : 0;
  return count;
}();

/// The sampled inputs at one instant of a recording.
struct Sample {
  std::int64_t microseconds = 0;
  /// Thousandths above the usual value, so that a column which a file lacks changes nothing.
  std::array<std::int32_t, sample_columns> columns{};

  [[nodiscard]] double time() const { return static_cast<double>(microseconds) / 1e6; }
};

/// "move, look, mouse, zoom".
std::string sampled_names();

Sample sample_of(const Inputs& inputs, double time);
void give(Inputs& inputs, const Sample& sample);

}  // namespace bearing::sim
