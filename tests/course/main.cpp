// course write FOLDER | judge FOLDER | simulate. See README.md.
#include <fmt/core.h>

#include <fstream>
#include <nlohmann/json.hpp>

#include "course/plays.hpp"
#include "sim/expectations.hpp"

namespace bearing::test {
namespace {

using Json = nlohmann::json;
using Failures = std::vector<std::string>;

// A number that shares no factor with the steps in which the files press and teleport.
constexpr int steps_between_rollbacks = 7;

bool rolls_back(const Play& play, int step) {
  return play.rolls_back && step % steps_between_rollbacks == steps_between_rollbacks - 1;
}

Json listed(Vec3 v) { return {v.x, v.y, v.z}; }
glm::dvec3 point_in(const Json& list) { return {list.at(0), list.at(1), list.at(2)}; }

Json box_json(const sim::Box& box) {
  const glm::dquat turn = sim::rotation_at(box, 0);
  return {{"center", listed(box.center)},
          {"size", listed(box.size)},
          {"rotation", {turn.x, turn.y, turn.z, turn.w}},
          {"velocity", listed(box.velocity)},
          {"mass", box.mass}};
}

Json step_json(const Input& input, Vec3 up) {
  Json step = Json::object();
  const auto unless_zero = [&](const char* key, auto value) {
    if (value != decltype(value){}) step[key] = value;
  };
  if (input.move != Vec2{}) step["move"] = {input.move.x, input.move.y};
  if (input.go != Vec3{}) step["go"] = listed(input.go);
  unless_zero("rise", input.rise);
  unless_zero("mode", input.mode);
  unless_zero("sprint", input.sprint);
  unless_zero("crouch", input.crouch);
  unless_zero("dodge", input.dodge);
  unless_zero("jump", input.jump);
  unless_zero("lift", glm::dot(sim::wide(input.impulse), sim::wide(up)));
  return step;
}

Json play_json(const Play& play) {
  const sim::Scenario& scenario = play.scenario;
  Json all{{"rate", scenario.rate},
           {"up", listed(scenario.character.up)},
           {"start", listed(scenario.character.position)},
           {"settings", Json::object()}};
  for (const SettingInfo& row : settings_table()) {
    const double value = get(scenario.settings, row);
    if (value != get({}, row)) all["settings"][row.key] = value;
  }
  for (const sim::Box& box : scenario.boxes) all["boxes"].push_back(box_json(box));
  if (play.shift == glm::dvec3(0)) all["boxes"].push_back(box_json(ground_box()));

  const sim::Stage stage(scenario);
  sim::Playback playback(scenario, stage);
  for (int index = 0; !playback.finished(); ++index) {
    std::size_t action = playback.actions_played();
    Json step = step_json(playback.advance().input, scenario.character.up);
    for (; action < playback.actions_played(); ++action) {
      if (const auto& to = scenario.actions[action].teleport) step["teleport"] = listed(*to);
    }
    if (rolls_back(play, index)) step["roll_back"] = true;
    all["steps"].push_back(step);
  }
  return all;
}

sim::Frame frame_after(const sim::Frame& before, const Json& row, const sim::Scenario& scenario) {
  const glm::dvec3 up = sim::wide(scenario.character.up);
  sim::Frame frame;
  frame.time = (std::round(before.time * scenario.rate) + 1) / scenario.rate;
  frame.position = point_in(row.at("position"));
  frame.velocity = (frame.position - before.position) * scenario.rate;
  frame.drawn = point_in(row.at("drawn"));
  frame.drawn_climb = glm::dot(frame.drawn - before.drawn, up) * scenario.rate;
  frame.camera.position = sim::narrow(point_in(row.at("camera")));
  frame.camera_climb =
      glm::dot(sim::wide(frame.camera.position) - sim::wide(before.camera.position), up) *
      scenario.rate;
  frame.grounded = row.at("grounded");
  frame.landing_speed = row.at("landing_speed");
  frame.motion.crouching = row.at("crouching");
  frame.motion.mode = row.at("mode");
  for (const EventKind kind : {EventKind::jumped, EventKind::landed, EventKind::crushed}) {
    for (const Json& event : row.at("events")) {
      if (event == name(kind)) frame.motion.events.add(kind, Reason::contact);
    }
  }
  return frame;
}

Failures judge_trace(const Play& play, const std::filesystem::path& folder) {
  std::ifstream file(folder / (play.name + ".trace.json"));
  if (!file) return {"there is no trace"};
  sim::Frame frame;
  frame.position = frame.drawn = sim::wide(play.scenario.character.position);
  sim::Judge judge(play.scenario, play.upright(frame));
  for (const Json& row : Json::parse(file)) {
    frame = frame_after(frame, row, play.scenario);
    judge.see(play.upright(frame));
  }
  if (frame.time < play.scenario.duration - sim::time_tolerance) return {"the trace ends early"};
  return judge.failures();
}

Failures simulate(const Play& play) {
  const sim::Stage stage(play.scenario);
  sim::Playback playback(play.scenario, stage);
  sim::Judge judge(play.scenario, play.upright(playback.simulation().frame()));
  for (int index = 0; !playback.finished(); ++index) {
    if (rolls_back(play, index)) {
      sim::Simulation astray = playback.simulation();
      astray.apply(sim::Action{.press = sim::jump}.set("move", Vec2{1, 0}));
      astray.step(1.0F / 60, playback.time() + 1.0 / 60);
    }
    judge.see(play.upright(playback.advance()));
  }
  return judge.failures();
}

int run(std::string_view job, const std::filesystem::path& folder) {
  int passed = 0;
  int failed = 0;
  for (const Play& play : course_plays()) {
    if (job == "write") {
      std::filesystem::create_directories(folder);
      std::ofstream(folder / (play.name + ".play.json")) << play_json(play);
      continue;
    }
    const Failures failures = job == "judge" ? judge_trace(play, folder) : simulate(play);
    for (const std::string& failure : failures) fmt::print("{}: {}\n", play.name, failure);
    ++(failures.empty() ? passed : failed);
  }
  if (job != "write") fmt::print("course: {} passed, {} failed\n", passed, failed);
  return failed == 0 ? 0 : 1;
}

}  // namespace
}  // namespace bearing::test

int main(int count, char** words) try {
  const std::string_view job = count > 1 ? words[1] : "";
  if (count == 2 && job == "simulate") return bearing::test::run(job, {});
  if (count == 3 && (job == "write" || job == "judge")) return bearing::test::run(job, words[2]);
  throw std::invalid_argument("usage: course write FOLDER | judge FOLDER | simulate");
} catch (const std::exception& error) {
  static_cast<void>(std::fprintf(stderr, "%s\n", error.what()));
  return 2;
}
