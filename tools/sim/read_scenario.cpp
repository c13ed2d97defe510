// Reads a scenario's top table and its world.
#include <fmt/core.h>

#include <set>

#include "files.hpp"
#include "sim/geometry.hpp"
#include "sim/reading.hpp"
#include "toml_parse.hpp"

namespace bearing::sim {
namespace {

void read(const Value& table, std::string_view key, Vec3& into) {
  if (const auto value = table.find(key)) into = value->vec3();
}

void read(const Value& table, std::string_view key, float& into, double min = -1e9,
          double max = 1e9) {
  if (const auto value = table.find(key)) into = value->real(min, max);
}

void read_size(const Value& table, Vec3& size) {
  const auto value = table.find("size");
  if (!value) return;
  size = value->vec3();
  if (!(size.x > 0 && size.y > 0 && size.z > 0)) value->fail("must be above 0 in x, y and z");
}

Character read_character(const Value& table) {
  table.allow({"position", "facing", "view_yaw", "view_pitch"});
  Character character;
  read(table, "position", character.position);
  read(table, "facing", character.facing);
  read(table, "view_yaw", character.view_yaw);
  read(table, "view_pitch", character.view_pitch, -90, 90);
  return character;
}

Box read_box(const Value& entry) {
  entry.allow({"center", "size", "yaw", "pitch", "layer", "color"});
  Box box;
  read(entry, "center", box.center);
  read_size(entry, box.size);
  read(entry, "yaw", box.yaw);
  read(entry, "pitch", box.pitch, -90, 90);
  if (const auto layer = entry.find("layer")) box.layer = static_cast<int>(layer->whole(0, 31));
  read(entry, "color", box.color);
  for (const Value& part : entry.all("color")) static_cast<void>(part.number(0, 1));
  return box;
}

Volume read_volume(const Value& table) {
  table.allow({"center", "size", "yaw"});
  Volume volume;
  read(table, "center", volume.center);
  static_cast<void>(table.need("size"));
  read_size(table, volume.size);
  read(table, "yaw", volume.yaw);
  return volume;
}

void read_aim(const Value& entry, FixedCamera& fixed) {
  read(entry, "position", fixed.position);
  read(entry, "look_at", fixed.look_at);
  read(entry, "up", fixed.up);
  if (fixed.up == Vec3{}) entry.need("up").fail("must not be [0, 0, 0]");
  fixed.pans = !entry.find("look_at");
  if (fixed.pans) return;
  if (fixed.look_at == fixed.position)
    entry.need("look_at").fail("must differ from the camera's position");
  const glm::dvec3 forward = glm::normalize(wide(fixed.look_at) - wide(fixed.position));
  if (glm::length(glm::cross(forward, glm::normalize(wide(fixed.up)))) < 1e-6) {
    entry.need("look_at").fail(
        "lies along camera.up; give the top of the screen, such as up = [0, 0, -1] for a camera "
        "that looks straight down");
  }
}

Camera read_camera(const Value& entry, CameraId id) {
  entry.allow({"name", "position", "look_at", "up", "fov", "volume", "priority", "controls",
               "turns_round_over", "track", "forward_follows_track"});
  Camera camera{fmt::format("camera {}", id), {.id = id}, {}};
  FixedCamera& fixed = camera.fixed;
  if (const auto name = entry.find("name")) {
    camera.name = name->text();
    if (camera.name.empty() || camera.name == "follow" || camera.name == "volumes") {
      name->fail(R"(must not be empty, "follow" or "volumes")");
    }
  }
  read_aim(entry, fixed);
  read(entry, "fov", fixed.fov, 1, 179);
  if (const auto volume = entry.find("volume")) fixed.volume = read_volume(*volume);
  if (const auto priority = entry.find("priority"))
    fixed.priority = static_cast<std::int32_t>(priority->whole(INT32_MIN, INT32_MAX));
  if (const auto rule = entry.find("controls"))
    fixed.controls = static_cast<CutRule>(rule->choice(names_of(rule_names)));
  read(entry, "turns_round_over", fixed.turns_round_over);

  bool has_length = false;
  for (const Value& point : entry.all("track")) {
    camera.track.push_back(point.vec3());
    has_length = has_length || ground_length(wide(camera.track.back()) - wide(camera.track[0])) > 0;
  }
  if (!camera.track.empty() && !has_length)
    entry.need("track").fail("needs two or more points that lie apart on the ground");
  if (const auto follows = entry.find("forward_follows_track")) {
    fixed.forward_follows_track = follows->flag();
    if (fixed.forward_follows_track && !has_length)
      follows->fail("needs a track of two or more points");
  }
  return camera;
}

void read_world(const Value& root, Scenario& scenario) {
  if (const auto character = root.find("character"))
    scenario.character = read_character(*character);
  for (const Value& entry : root.all("box")) scenario.boxes.push_back(read_box(entry));

  std::set<TargetId> ids;
  for (const Value& entry : root.all("target")) {
    TargetPath& target = scenario.targets.emplace_back(read_target(entry));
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

TargetPath read_target(const Value& entry) {
  entry.allow({"id", "position", "velocity", "sway", "period"});
  TargetPath target;
  if (const auto id = entry.find("id")) target.id = read_id(*id);
  read(entry, "position", target.position);
  read(entry, "velocity", target.velocity);
  read(entry, "sway", target.sway);
  if (const auto period = entry.find("period")) target.period = period->number(0.01);
  return target;
}

Scenario parse_scenario(std::string_view bytes, const std::filesystem::path& file) {
  Scenario scenario;
  scenario.file = files::display(file);
  const toml::table table = files::parse_toml(bytes, scenario.file);
  const Value root(table, scenario.file, "");
  files::check_format(root);
  root.allow({"name", "format", "duration", "rate", "preset", "level", "samples", "settings",
              "character", "target", "box", "camera", "at", "expect"});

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
