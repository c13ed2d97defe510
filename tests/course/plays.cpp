#include "course/plays.hpp"

#include <glm/gtx/euler_angles.hpp>
#include <set>

namespace bearing::test {
namespace {

using sim::narrow;
using sim::wide;

// Far enough from level that every slope and wall is on the other side of its limit, and high
// enough to be clear of the simulation's own ground.
Play tilted(Play play) {
  play.name += ".tilted";
  const glm::dvec3 up = glm::normalize(glm::dvec3(2, 1, -1));
  play.tilt = glm::dquat({0, 1, 0}, up);
  play.shift = {0, 70, 0};
  const auto placed = [&](Vec3 point) { return narrow(play.tilt * wide(point) + play.shift); };
  sim::Scenario& scenario = play.scenario;
  scenario.character.position = placed(scenario.character.position);
  scenario.character.up = narrow(up);
  scenario.boxes.push_back(ground_box());
  for (sim::Box& box : scenario.boxes) {
    glm::dvec3 angles;
    glm::extractEulerAngleYXZ(glm::mat4_cast(play.tilt * sim::rotation_at(box, 0)), angles.y,
                              angles.x, angles.z);
    const Vec3 degrees = narrow(glm::degrees(angles));
    box.yaw = -degrees.y;
    box.pitch = degrees.x;
    box.roll = -degrees.z;
    box.center = placed(box.center);
    box.velocity = narrow(play.tilt * wide(box.velocity));
  }
  for (sim::Action& action : scenario.actions) {
    if (action.teleport) action.teleport = placed(*action.teleport);
    for (sim::Given& given : action.inputs) {
      if (auto* way = std::get_if<Vec3>(&given.value)) *way = narrow(play.tilt * wide(*way));
    }
  }
  return play;
}

Play at_rate(Play play, int rate) {
  play.name += "." + std::to_string(rate);
  play.scenario.rate = rate;
  return play;
}

}  // namespace

sim::Box ground_box() { return {.center = {0, -1, 0}, .size = {64, 2, 64}}; }

sim::Frame Play::upright(sim::Frame frame) const {
  const glm::dquat back = glm::inverse(tilt);
  frame.position = back * (frame.position - shift);
  frame.velocity = back * frame.velocity;
  frame.camera.position = narrow(back * (wide(frame.camera.position) - shift));
  return frame;
}

std::vector<Play> course_plays() {
  const std::set<std::filesystem::path> files(
      std::filesystem::directory_iterator(BEARING_SOURCE_DIR "/scenarios/body"), {});
  std::vector<Play> plays;
  for (const auto& file : files) {
    const Play play{file.stem().string(), sim::load_scenario(file)};
    plays.insert(plays.end(), {play, at_rate(play, 30), at_rate(play, 240), tilted(play), play});
    plays.back().name += ".rolled-back";
    plays.back().rolls_back = true;
  }
  return plays;
}

}  // namespace bearing::test
