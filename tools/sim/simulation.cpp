#include "sim/simulation.hpp"

#include <fmt/core.h>

#include <limits>
#include <numbers>
#include <utility>

#include "files.hpp"

namespace bearing::sim {
namespace {

constexpr double longest_step = 0.25;
constexpr double comes_back_after = 3;
constexpr double shot_range = 30;
constexpr double swipe_range = 2.5;
constexpr double target_radius = 0.6;

Level announced(Level level, const Progress& progress) {
  if (progress && !level.indices.empty()) progress("Building collision", 0.4F);
  return level;
}

struct CountedWorld {
  [[nodiscard]] float cast_ray(const Ray& ray) const {
    ++frame.rays;
    return world.cast_ray(ray);
  }
  [[nodiscard]] float sweep_sphere(const Sweep& sweep) const {
    ++frame.sweeps;
    return world.sweep_sphere(sweep);
  }

  World world;
  Frame& frame;
};

}  // namespace

Stage::Stage(const Scenario& scenario, const Progress& progress)
    : Stage(scenario, scenario.level.empty() ? Level{} : load_level(scenario.level, progress),
            progress) {}

Stage::Stage(const Scenario& scenario, Level meshes, const Progress& progress)
    : level(announced(std::move(meshes), progress)),
      physics(scenario.boxes, level),
      owners_(scenario.cameras) {
  for (const Camera& camera : owners_) cameras.push_back(camera.fixed);
  for (const Vec3 point : level.targets)
    level_targets_.push_back({static_cast<TargetId>(level_targets_.size() + 1), point});
  const std::vector<TargetPath>& targets = targets_of(scenario);
  for (std::size_t i = 0; i < targets.size(); ++i) target_index[targets[i].id] = i;
  if (const TargetId id = scenario.from_level.highest_id; id != 0 && !target_index.contains(id)) {
    throw files::BadInput(fmt::format(
        "{}:{}: there is no target {}: the file has no [[target]], and its level has {}",
        scenario.file, scenario.from_level.line, id, targets.size()));
  }
}

Vec3 Stage::start_of(const Scenario& scenario) const {
  const Vec3 own = scenario.character.position;
  return scenario.from_level.start && own == Vec3{} ? level.start.value_or(own) : own;
}

const std::vector<TargetPath>& Stage::targets_of(const Scenario& scenario) const {
  return scenario.from_level.targets && scenario.targets.empty() ? level_targets_
                                                                 : scenario.targets;
}

void Stage::furnish(Scenario& scenario) const {
  scenario.character.position = start_of(scenario);
  scenario.targets = targets_of(scenario);
  scenario.from_level = {};
}

Vec3 Simulation::Mover::at(double time) const {
  const double age = time - since;
  const double sway = path.sway == Vec3{} ? 0 : std::sin(2 * std::numbers::pi * age / path.period);
  return narrow(wide(path.position) + wide(path.velocity) * age + wide(path.sway) * sway);
}

Vec3 Simulation::Mover::velocity(double time) const {
  if (path.sway == Vec3{}) return path.velocity;
  const double rate = 2 * std::numbers::pi / path.period;
  return narrow(wide(path.velocity) + wide(path.sway) * rate * std::cos(rate * (time - since)));
}

Simulation::Simulation(const Scenario& scenario, const Stage& stage)
    : stage_(&stage), controller_(scenario.settings) {
  const Character& start = scenario.character;
  controller_.set_facing(start.facing);
  controller_.set_view(start.view_yaw, start.view_pitch);
  stage.physics.set_time(0);
  body_.place(stage.physics, wide(stage.start_of(scenario)));
  for (const TargetPath& path : stage.targets_of(scenario)) movers_.push_back({path});
  move_targets(0);

  // Something to show before the first step, worked out on a copy so as not to use that step up.
  Controller still = controller_;
  frame_.motion = still.step(0, {}, scene());
  frame_.motion.events = {};
  describe(still.place_camera(narrow(body_.feet()), stage.physics));
}

Scene Simulation::scene() const {
  stage_->physics.set_time(frame_.time);
  return {narrow(body_.feet()), live_, stage_->physics, stage_->cameras, cut_to_};
}

void Simulation::apply(const Action& action) {
  for (const Given& given : action.inputs) give(input_, given);
  pressed_ |= action.press;
  tapped_ |= action.hold;
  held_ = (held_ | action.hold) & ~action.release;
  cut_to_ = action.cut_to.value_or(cut_to_);
  if (action.lock_to) {
    input_.lock_to = *action.lock_to;
    input_.unlock = *action.lock_to == 0;
  }
  if (action.teleport) {
    stage_->physics.set_time(frame_.time);
    body_.place(stage_->physics, wide(*action.teleport));
    controller_.teleport(narrow(body_.feet()));
    teleported_ = true;
  }
  if (action.remove_target != 0) {
    movers_[stage_->target_index.at(action.remove_target)].away_until =
        std::numeric_limits<double>::infinity();
  }
  if (action.move_target) {
    TargetPath path = action.move_target->path;
    Mover& mover = movers_[stage_->target_index.at(path.id)];
    if (action.move_target->from_where_it_is) path.position = mover.at(frame_.time);
    path.traits = mover.path.traits;
    mover = {path, frame_.time};
  }
  if (!action.settings.empty()) {
    Settings settings = controller_.settings();
    files::apply(settings, action.settings);
    controller_.set_settings(settings);
  }
}

void Simulation::apply(const Sample& sample) { give(input_, sample); }

void Simulation::move_targets(double time) {
  live_.clear();
  for (const Mover& mover : movers_) {
    if (mover.away_until > time) continue;
    Target& target = live_.emplace_back(mover.path.traits);
    target.id = mover.path.id;
    target.position = mover.at(time);
    target.velocity = mover.velocity(time);
  }
}

// At the lock, or else along the facing. An item that does not fire forward reaches an arm's
// length.
void Simulation::shoot() {
  const glm::dvec3 hand = body_.feet() + to_hand;
  const glm::dvec3 ahead = along_yaw(frame_.motion.facing);
  const double range = input_.forward_item ? shot_range : swipe_range;
  const auto clear = [&](const glm::dvec3& to) -> double {
    return stage_->physics.cast_ray({narrow(hand), narrow(to)});
  };
  const Target* hit = nullptr;
  double nearest = range;
  for (const Target& target : live_) {
    const glm::dvec3 to = wide(target.position) - hand;
    const bool in_line =
        glm::dot(to, ahead) > 0 && std::abs(glm::cross(to, ahead).y) < target_radius;
    const bool aimed = frame_.motion.target != 0 ? target.id == frame_.motion.target : in_line;
    if (aimed && glm::length(to) < nearest && clear(hand + to) > 0.99) {
      hit = &target;
      nearest = glm::length(to);
    }
  }
  frame_.shot_at =
      hit != nullptr ? hit->position : narrow(hand + ahead * range * clear(hand + ahead * range));
  if (hit != nullptr)
    movers_[stage_->target_index.at(hit->id)].away_until = frame_.time + comes_back_after;
}

void Simulation::describe(const PlacedCamera& camera) {
  frame_.position = body_.feet();
  frame_.grounded = body_.grounded();
  frame_.forward_item = input_.forward_item;
  frame_.camera = static_cast<const CameraPose&>(camera);
  frame_.target.reset();
  if (frame_.motion.target == 0) return;
  const Vec3 point = movers_[stage_->target_index.at(frame_.motion.target)].at(frame_.time);
  frame_.target = point;
  frame_.target_in_frame = in_frame(camera, controller_.settings().camera.aspect, point);
}

void Simulation::step(float dt, double end) {
  set_buttons(input_, pressed_, held_ | tapped_);
  candidates_.clear();
  if (input_.lock_on && frame_.motion.target == 0) {
    move_targets(frame_.time);
    candidates_.resize(live_.size());
    static_cast<void>(controller_.preview(scene(), candidates_));
  }
  move_targets(end);

  frame_.floor = body_.carry(frame_.time, end);
  frame_.time = end;
  frame_.sweeps = frame_.rays = 0;
  Scene counted_scene = scene();
  const CountedWorld world{counted_scene.world, frame_};
  counted_scene.world = world;
  frame_.motion = controller_.step(dt, input_, counted_scene);
  stage_->physics.set_time(end);
  body_.ride(stage_->physics, frame_.floor);
  const glm::dvec3 before = body_.feet();
  const double counted = std::min<double>(dt, longest_step);
  const bool unhindered =
      body_.move(stage_->physics, wide(frame_.motion.displacement), input_.jump, counted);
  const PlacedCamera camera = controller_.place_camera(narrow(body_.feet()), world);
  if (const Error error = frame_.motion.error ? frame_.motion.error : camera.error) {
    throw files::BadInput(
        fmt::format("the step to {} s was refused: {}", end, files::sentence(error)));
  }

  frame_.velocity = unhindered ? wide(frame_.motion.velocity) : (body_.feet() - before) / counted;
  frame_.velocity.y = body_.climb();
  frame_.teleported = std::exchange(teleported_, false);
  frame_.shot_at.reset();
  describe(camera);
  if (input_.fire) shoot();

  frame_.input = input_;
  pressed_ = tapped_ = 0;
  end_step(input_);
  input_.lock_to = 0;
  input_.unlock = false;
}

}  // namespace bearing::sim
