#include "playground/picture.hpp"

#include <glm/gtc/matrix_transform.hpp>
#include <glm/gtx/quaternion.hpp>

#include "playground/enemies.hpp"
#include "playground/figure.hpp"

namespace bearing::playground {
namespace {

Shape shape_of(const sim::Box& box, const Joint& place) {
  const glm::vec3 half = vec(box.size) / 2.0F;
  return place.box({}, half, std::min({0.03F, half.x, half.y, half.z}), vec(box.color));
}

Joint place_of(const sim::Box& box, double time) {
  return {sim::center_at(box, time), glm::quat(sim::rotation_at(box, time))};
}

// The scenery's grid stands still in the world, so a cross shows how this one moves.
void add_moving_box(const sim::Box& box, double time, std::vector<Shape>& shapes) {
  const Joint place = place_of(box, time);
  const glm::vec3 half = vec(box.size) / 2.0F;
  shapes.push_back(shape_of(box, place));
  for (const glm::vec3& bar :
       {glm::vec3(half.x * 0.9F, 0.005F, 0.06F), glm::vec3(0.06F, 0.005F, half.z * 0.9F)})
    shapes.push_back(place.box({0, half.y, 0}, bar, 0, {0.35F, 0.95F, 0.8F}, 0.6F));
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
    if (!box.moves() && box.mass == 0) shapes.push_back(shape_of(box, place_of(box, 0)));
  }
  return shapes;
}

std::vector<Shape> waters_of(const sim::Scenario& scenario) {
  std::vector<Shape> shapes;
  shapes.reserve(scenario.waters.size());
  for (const Volume& water : scenario.waters) {
    const Joint middle{vec(water.center), yawed(water.yaw)};
    shapes.push_back(middle.box({}, vec(water.size) / 2.0F, 0, {0.1F, 0.55F, 0.85F}, 0.4F));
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
  engulfing.clear();
  figure.clear();
  for (const sim::Box& box : session.scenario().boxes) {
    if (box.moves()) add_moving_box(box, moment.world_time, props);
  }
  for (const sim::Crate& crate : session.simulation().crates()) {
    const sim::Box& box = *session.stage().physics.box(crate.object);
    props.push_back(
        shape_of(box, {crate.center - crate.velocity * moment.early, place_of(box, 0).turn}));
  }
  add_enemies(session, moment, props, engulfing);
  if (const auto& shot = session.history().last_shot) add_shot(*shot, moment.time, props);
  if (!camera.first_person) add_figure(session, moment, figure);
}

}  // namespace bearing::playground
