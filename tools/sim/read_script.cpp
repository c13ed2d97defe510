// Reads a scenario's [[at]] entries and its samples.
#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <set>
#include <unordered_map>

#include "files.hpp"
#include "sim/reading.hpp"

namespace bearing::sim {
namespace {

unsigned read_buttons(const Value& entry, std::string_view key, const Names& names) {
  unsigned bits = 0;
  for (const Value& button : entry.all(key)) bits |= 1U << button.choice(names);
  return bits;
}

class ActionReader {
 public:
  explicit ActionReader(const Scenario& scenario)
      : scenario_(scenario), settings_(scenario.settings) {
    for (const TargetPath& target : scenario.targets) ids_.insert(target.id);
    for (const Camera& camera : scenario.cameras) cameras_[camera.name] = camera.fixed.id;
  }

  Action read(const Value& entry, double time) {
    Action action{.time = time};
    if (const auto move = entry.find("move")) action.move = move->vec2();
    if (const auto look = entry.find("look")) action.look = look->vec2();
    if (const auto mouse = entry.find("mouse")) action.mouse = mouse->vec2();
    action.press = read_buttons(entry, "press", names_of(button_names));
    action.hold = read_buttons(entry, "hold", names_of(held_names));
    action.release = read_buttons(entry, "release", names_of(held_names));
    if (const auto item = entry.find("forward_item")) action.forward_item = item->flag();
    if (const auto allowed = entry.find("strafe_allowed")) action.strafe_allowed = allowed->flag();
    if (const auto camera = entry.find("cut_to")) action.cut_to = read_camera(*camera);
    if (const auto place = entry.find("teleport")) action.teleport = place->vec3();
    if (const auto id = entry.find("lock_to")) action.lock_to = known_id(*id, 0);
    if (const auto id = entry.find("remove_target")) action.remove_target = known_id(*id, 1);
    if (const auto target = entry.find("move_target")) {
      action.move_target = {read_target(*target), !target->find("position")};
      action.move_target->path.id = known_id(target->need("id"), 1);
    }
    if (const auto rate = entry.find("rate")) {
      action.rate = rate->number(lowest_rate, highest_rate);
      if (*action.rate * scenario_.duration > most_steps)
        rate->fail("makes more than 100 million steps");
    }
    if (const auto sections = entry.find("settings")) {
      action.settings = files::read_changes(*sections);
      files::apply(settings_, action.settings);
      files::check_pairs(settings_, *sections);
    }
    return action;
  }

 private:
  [[nodiscard]] TargetId known_id(const Value& value, std::int64_t least) const {
    const TargetId id = read_id(value, least);
    if (id != 0 && !ids_.contains(id)) value.reject("must be the id of a [[target]]");
    return id;
  }

  [[nodiscard]] CameraId read_camera(const Value& value) const {
    if (const auto found = cameras_.find(value.text()); found != cameras_.end())
      return found->second;
    if (const auto word = files::match_choice(value.text(), {"follow", "volumes"}))
      return *word == 0 ? follow_camera : by_volumes;
    Names names = camera_names(scenario_);
    names.insert(names.begin(), "volumes");
    value.fail(files::quoted(value.text()) + " is not a camera; " +
               files::suggestion(value.text(), names));
  }

  const Scenario& scenario_;
  Settings settings_;
  std::set<TargetId> ids_;
  std::unordered_map<std::string_view, CameraId> cameras_;
};

// The whole numbers of one row, with any that are left off as 0.
std::optional<std::array<std::int64_t, 7>> read_row(std::string_view row) {
  std::array<std::int64_t, 7> numbers{};
  for (std::size_t count = 0;; ++count) {
    row.remove_prefix(std::min(row.find_first_not_of(" \t"), row.size()));
    if (row.empty()) return numbers;
    if (count == numbers.size()) return std::nullopt;
    const std::string_view word = row.substr(0, row.find_first_of(" \t"));
    const auto [end, error] =
        std::from_chars(word.data(), word.data() + word.size(), numbers[count]);
    const std::int64_t most = count == 0 ? 1'000'000'000'000 : (count < 5 ? 32'000 : 1'000'000'000);
    const std::int64_t least = count == 0 ? 0 : -most;
    if (error != std::errc() || end != word.data() + word.size() || numbers[count] < least ||
        numbers[count] > most)
      return std::nullopt;
    row.remove_prefix(word.size());
  }
}

void read_samples(const Value& value, Scenario& scenario) {
  std::string_view text = value.text();
  std::int64_t now = 0;
  for (int row_number = 1; !text.empty(); ++row_number) {
    const std::string_view row = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(row.size() + 1, text.size()));
    if (row.find_first_not_of(" \t") == std::string_view::npos) continue;
    const auto numbers = read_row(row);
    if (!numbers) {
      value.fail(
          fmt::format("row {} must be up to 7 whole numbers: microseconds since the row before, "
                      "then move, look and mouse in thousandths",
                      row_number));
    }
    if (scenario.samples.size() == 4'000'000) value.fail("has more than 4,000,000 rows");
    now += (*numbers)[0];
    Sample& sample = scenario.samples.emplace_back(Sample{.microseconds = now});
    for (std::size_t i = 0; i < 4; ++i)
      sample.sticks[i] = static_cast<std::int16_t>((*numbers)[1 + i]);
    for (std::size_t i = 0; i < 2; ++i)
      sample.mouse[i] = static_cast<std::int32_t>((*numbers)[5 + i]);
  }
}

}  // namespace

void read_script(const Value& root, Scenario& scenario) {
  const std::vector<Value> entries = root.all("at");
  std::vector<std::pair<double, const Value*>> timed;
  for (const Value& entry : entries) {
    entry.allow({"time", "move", "look", "mouse", "press", "hold", "release", "forward_item",
                 "strafe_allowed", "cut_to", "teleport", "lock_to", "remove_target", "move_target",
                 "rate", "settings"});
    const auto time = entry.find("time");
    timed.emplace_back(time ? time->number(0) : 0, &entry);
  }
  std::sort(timed.begin(), timed.end());
  ActionReader reader(scenario);
  for (const auto& [time, entry] : timed) scenario.actions.push_back(reader.read(*entry, time));
  if (const auto samples = root.find("samples")) read_samples(*samples, scenario);
}

}  // namespace bearing::sim
