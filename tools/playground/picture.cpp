#include "playground/picture.hpp"

#include <glm/gtc/matrix_transform.hpp>
#include <glm/gtx/quaternion.hpp>

#include "playground/figure.hpp"

namespace bearing::playground {
namespace {

constexpr double farthest_drawn = 150;

void add_target(const Joint& place, bool locked, const glm::vec3& toward,
                std::vector<Shape>& shapes) {
  const Joint face = place.child({}, yawed(static_cast<float>(sim::yaw_of(toward - place.at))));
  const glm::vec3 body = locked ? glm::vec3(1, 0.33F, 0.22F) : glm::vec3(0.86F, 0.22F, 0.3F);
  const glm::vec3 trim{0.15F, 0.18F, 0.25F};
  shapes.insert(shapes.end(), {face.ball(0.36F, body, locked ? 0.2F : 0),
                               face.box({0, 0.03F, -0.2F}, {0.23F, 0.1F, 0.17F}, 0.1F, trim),
                               face.child({0, 0.03F, -0.33F}).ball(0.065F, {1, 0.9F, 0.5F}, 1),
                               face.box({}, {0.47F, 0.12F, 0.12F}, 0.07F, {0.95F, 0.93F, 0.9F}),
                               face.box({0, -0.38F, 0}, {0.11F, 0.07F, 0.11F}, 0.05F, trim)});
}

void add_shot(const History::Shot& shot, double time, std::vector<Shape>& shapes) {
  const auto age = static_cast<float>((time - shot.time) / 0.25);
  const glm::vec3 way(shot.to - shot.from);
  if (age > 1 || glm::length(way) < 0.8F) return;
  const float left = 1 - std::max(age, 0.0F);
  const glm::vec3 color{1, 0.85F, 0.4F};
  if (shot.fired) {
    const Joint beam{glm::vec3(shot.from) + way / 2.0F,
                     glm::rotation({0, 0, 1}, glm::normalize(way))};
    shapes.push_back(beam.box({0, 0, 0.35F},
                              {0.03F * left, 0.03F * left, glm::length(way) / 2 - 0.35F},
                              0.03F * left, color, 1));
  }
  for (int spark = 0; spark < 8; ++spark) {
    const glm::quat turn =
        yawed(static_cast<float>(spark) * 137) * pitched(static_cast<float>(spark) * 20 - 70);
    shapes.push_back(
        Joint{shot.to, turn}.child({0, 0, 0.9F * (1 - left)}).ball(0.1F * left, color, 1));
  }
}

}  // namespace

std::vector<Shape> scenery_of(const sim::Scenario& scenario) {
  std::vector<Shape> shapes;
  shapes.reserve(scenario.boxes.size());
  for (const sim::Box& box : scenario.boxes) {
    const glm::vec3 half = vec(box.size) / 2.0F;
    const Joint place{vec(box.center), yawed(box.yaw) * pitched(box.pitch)};
    shapes.push_back(
        place.box({}, half, std::min({0.03F, half.x, half.y, half.z}), vec(box.color)));
  }
  return shapes;
}

void Picture::compose(const Session& session, float aspect) {
  moment = session.moment();
  const CameraPose& camera = moment.camera;
  // A narrow window shows more above and below, so that all the settings' frame is on screen.
  const float wider = std::clamp(session.settings().camera.aspect / aspect, 1.0F, 3.0F);
  const float fov = 2 * std::atan(std::tan(glm::radians(camera.fov / 2)) * wider);
  clip_from_world =
      glm::perspective(fov, aspect, 0.1F, 2000.0F) *
      glm::translate(glm::lookAt({}, vec(camera.forward), vec(camera.up)), -vec(camera.position));

  props.clear();
  figure.clear();
  for (const Target& target : session.simulation().targets()) {
    const glm::dvec3 place = moment.place_of(target);
    // One that the camera is inside would fill the screen.
    const double away = glm::distance(place, sim::wide(camera.position));
    if (away > 0.7 && away < farthest_drawn)
      add_target({place}, target.id == session.frame().motion.target, moment.feet, props);
  }
  if (const auto& shot = session.history().last_shot) add_shot(*shot, moment.time, props);
  add_figure(session, moment, figure);
}

}  // namespace bearing::playground
