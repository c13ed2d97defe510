// Reads a scenario's top table and its world.
#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "files.hpp"
#include "sim/geometry.hpp"
#include "sim/keys.hpp"
#include "sim/reading.hpp"
#include "toml_parse.hpp"

namespace bearing::sim {
namespace {

void check_box_size(const Value& table, Vec3 size) {
  if (!(size.x > 0 && size.y > 0 && size.z > 0))
    table.need("size").fail("must be above 0 in x, y and z");
}

void check_aim(const Value& entry, const FixedCamera& fixed) {
  if (fixed.up == Vec3{}) entry.need("up").fail("must not be [0, 0, 0]");
  if (fixed.pans || !fixed.rail.empty()) return;
  if (fixed.look_at == fixed.position)
    entry.need("look_at").fail("must differ from the camera's position");
  const glm::dvec3 forward = glm::normalize(wide(fixed.look_at) - wide(fixed.position));
  if (glm::length(glm::cross(forward, glm::normalize(wide(fixed.up)))) < 1e-6) {
    entry.need("look_at").fail(
        "lies along camera.up; give the top of the screen, such as up = [0, 0, -1] for a camera "
        "that looks straight down");
  }
}

void check_track(const Value& entry, const FixedCamera& fixed) {
  const bool has_length = std::ranges::any_of(fixed.track, [&](Vec3 point) {
    return ground_length(wide(point) - wide(fixed.track[0])) > 0;
  });
  if (!fixed.track.empty() && !has_length)
    entry.need("track").fail("needs two or more points that lie apart on the ground");
  if (fixed.forward_follows_track && !has_length)
    entry.need("forward_follows_track").fail("needs a track of two or more points");
}

void check_movement(const Value& entry, const FixedCamera& fixed) {
  const auto rail = entry.find("rail");
  if (rail && std::ranges::all_of(fixed.rail, [&](Vec3 point) { return point == fixed.rail[0]; }))
    rail->fail("needs two or more points that lie apart");
  const auto time = entry.find("move_time");
  if (rail && time) time->fail("cannot go with rail");
  if (const auto to = entry.find("move_to"); to && !time)
    to->fail("needs move_time, such as move_time = 2");
}

Camera read_camera(const Value& entry, CameraId id) {
  Camera camera{fmt::format("camera {}", id)};
  camera.fixed.id = id;
  read_keys(entry, camera);
  if (camera.name.empty() || camera.name == "follow" || camera.name == "volumes")
    entry.need("name").fail(R"(must not be empty, "follow" or "volumes")");
  check_aim(entry, camera.fixed);
  if (const auto volume = entry.find("volume")) check_box_size(*volume, camera.fixed.volume.size);
  check_track(entry, camera.fixed);
  check_movement(entry, camera.fixed);
  for (const char* key : {"position", "look_at", "rail", "move_to"}) {
    if (const auto value = entry.find(key); value && !entry.all("subjects").empty())
      value->fail("cannot go with subjects, since such a camera finds its own place");
  }
  return camera;
}

ZoneEntry read_zone(const Value& entry, ZoneId id, Settings settings) {
  ZoneEntry read{{.id = id}};
  read_keys(entry, read);
  check_box_size(entry.need("volume"), read.zone.volume.size);
  if (const auto bounds = entry.find("bounds")) check_box_size(*bounds, read.zone.bounds.size);
  files::apply(settings, read.settings);
  if (const auto sections = entry.find("settings")) files::check_pairs(settings, *sections);
  return read;
}

// The first release recorded a play with no targets by leaving them out, whatever its level held.
// Its recordings are known by the keys that it always wrote, and the preset that it never did.
bool is_early_recording(const Value& root) {
  const auto has_all = [](const Value& table, const Names& keys) {
    return std::ranges::all_of(keys, [&](auto key) { return table.find(key).has_value(); });
  };
  return !root.find("preset") &&
         has_all(root, {"name", "format", "rate", "settings", "character"}) &&
         has_all(root.need("character"), {"position", "facing", "view_yaw", "view_pitch"}) &&
         has_all(root.need("settings"), {"move", "look", "camera", "lock_on", "strafe", "cuts"});
}

void read_world(const Value& root, Scenario& scenario) {
  const auto character = root.find("character");
  if (character) read_keys(*character, scenario.character);
  if (scenario.character.up == Vec3{}) character->need("up").fail("must not be [0, 0, 0]");
  scenario.from_level = {.start = !character || !character->find("position"),
                         .targets = !root.find("target") && !is_early_recording(root)};
  for (const Value& entry : root.all("box")) {
    read_keys(entry, scenario.boxes.emplace_back());
    check_box_size(entry, scenario.boxes.back().size);
    if (scenario.boxes.back().mass > 0 && scenario.boxes.back().moves())
      entry.need("mass").fail("cannot go with velocity, spin or sway");
  }
  for (const Value& entry : root.all("water")) {
    read_keys(entry, scenario.waters.emplace_back());
    check_box_size(entry, scenario.waters.back().size);
  }

  for (const Value& entry : root.all("zone")) {
    scenario.zones.push_back(
        read_zone(entry, static_cast<ZoneId>(scenario.zones.size() + 1), scenario.settings));
  }

  std::set<TargetId> ids;
  for (const Value& entry : root.all("target")) {
    TargetPath& target = scenario.targets.emplace_back();
    read_keys(entry, target);
    if (target.id == 0) target.id = static_cast<TargetId>(scenario.targets.size());
    if (!ids.insert(target.id).second)
      entry.find("id").value_or(entry).fail(
          fmt::format("repeats the id {}; each target needs its own", target.id));
  }

  std::set<std::string> names;
  for (const Value& entry : root.all("camera")) {
    const Camera& camera =
        scenario.cameras.emplace_back(read_camera(entry, static_cast<CameraId>(names.size() + 1)));
    if (!names.insert(camera.name).second) {
      entry.find("name").value_or(entry).fail("repeats the name " + files::quoted(camera.name) +
                                              "; each camera needs its own");
    }
  }
}

void read_timing(const Value& root, Scenario& scenario) {
  const Value duration = root.need("duration");
  scenario.duration = duration.number(-1e300, 1e300);
  if (scenario.duration <= time_tolerance)
    duration.reject("must be above 0 (by more than a microsecond)");
  if (const auto rate = root.find("rate")) scenario.rate = rate->number(lowest_rate, highest_rate);
  if (scenario.duration * scenario.rate > most_steps) {
    duration.fail(fmt::format("makes more than 100 million steps at {} a second", scenario.rate));
  }
}

}  // namespace

Names camera_names(const Scenario& scenario) {
  Names names{"follow"};
  for (const Camera& camera : scenario.cameras) names.emplace_back(camera.name);
  return names;
}

Scenario parse_scenario(std::string_view bytes, const std::filesystem::path& file) {
  Scenario scenario;
  scenario.file = files::display(file);
  const toml::table table = files::parse_toml(bytes, scenario.file);
  const Value root(table, scenario.file, "",
                   {{"[character]", key_names<Character>()},
                    {"[[target]]", key_names<TargetPath>()},
                    {"[[box]]", key_names<Box>()},
                    {"[[water]]", key_names<Volume>()},
                    {"[[camera]]", key_names<Camera>()},
                    {"[[zone]]", key_names<ZoneEntry>()},
                    {"[[at]]", script_keys()},
                    {"[[expect]]", expectation_keys()}});
  files::check_format(root);
  root.allow({"name", "format", "duration", "rate", "preset", "level", "samples", "steering",
              "settings", "character", "target", "box", "water", "camera", "zone", "at", "expect"});

  const auto name = root.find("name");
  scenario.name = name ? name->text() : files::display(file.stem());
  read_timing(root, scenario);
  scenario.settings = files::read_preset(root);
  if (const auto sections = root.find("settings")) {
    files::apply(scenario.settings, files::read_changes(*sections));
    files::check_pairs(scenario.settings, *sections);
  }
  if (const auto level = root.find("level")) {
    if (level->text().empty() || level->text().find('\0') != std::string::npos)
      level->reject("must name a .glb or .gltf file");
    scenario.level = file.parent_path() / files::path_from_utf8(level->text());
  }
  read_world(root, scenario);
  read_script(root, scenario);
  read_expectations(root, scenario);
  return scenario;
}

Scenario load_scenario(const std::filesystem::path& file) {
  return parse_scenario(files::read_file(file, files::largest_text), file);
}

void override_settings(Scenario& scenario, const std::vector<files::Change>& changes) {
  const auto check = [&](const Settings& settings) {
    if (const Error error = validate(settings)) {
      throw files::BadInput(
          fmt::format("{}: with the settings given, {}", scenario.file, files::sentence(error)));
    }
  };
  files::apply(scenario.settings, changes);
  Settings settings = scenario.settings;
  check(settings);
  for (Action& action : scenario.actions) {
    if (action.settings.empty()) continue;
    const Settings before = settings;
    files::apply(settings, action.settings);
    files::apply(settings, changes);
    check(settings);
    action.settings = files::differences(before, settings);
  }
}

}  // namespace bearing::sim
