#include "check/bot.hpp"

#include <algorithm>
#include <utility>

#include "check/sight.hpp"

namespace bearing::check {
namespace {

constexpr double thought_time = 0.1;
constexpr double reaction_to_cut = 0.45;
constexpr double thumb_speed = 12;  // Stick lengths a second.
constexpr double foe_height = 1.4;
constexpr double square_metres_a_foe = 80;

glm::dvec2 stick_toward(double degrees) {
  return {std::sin(glm::radians(degrees)), std::cos(glm::radians(degrees))};
}

}  // namespace

Bot::Bot(sim::Scenario& scenario, sim::Stage& stage, std::uint64_t seed)
    : scenario_(&scenario),
      stage_(&stage),
      walkways_(scenario, stage),
      dice_(seed),
      gaze_(dice_.another()),
      visits_(walkways_.patches()) {
  scenario.actions.clear();
  scenario.samples.clear();
  scenario.expectations.clear();
  if (scenario.targets.empty()) add_targets(stage);
}

// Each sways a little, as a point on an animated body does.
void Bot::add_targets(sim::Stage& stage) {
  const auto& spots = walkways_.spots();
  const double area = static_cast<double>(spots.size()) / 4;
  const auto count = static_cast<TargetId>(std::clamp(area / square_metres_a_foe, 2.0, 200.0));
  for (TargetId id = 1; id <= count; ++id) {
    const glm::dvec3 point = spots[dice_.below(spots.size())].feet + glm::dvec3(0, foe_height, 0);
    const glm::dvec3 sway = sim::along_yaw(dice_.between(0, 360)) * 0.05 + glm::dvec3(0, 0.03, 0);
    stage.target_index[id] = scenario_->targets.size();
    scenario_->targets.push_back(
        {id, sim::narrow(point), {}, sim::narrow(sway), dice_.between(0.6, 1.4)});
  }
}

double Bot::coverage() const {
  const auto unseen = std::count(visits_.begin(), visits_.end(), 0);
  return 1 - static_cast<double>(unseen) / static_cast<double>(visits_.size());
}

void Bot::play(const sim::Simulation& simulation) {
  const sim::Frame& frame = simulation.frame();
  const Settings& settings = simulation.controller().settings();
  const double dt = 1 / scenario_->rate;
  now_ = frame.time;
  feet_ = frame.position;
  action_ = {.time = now_};
  if (std::exchange(camera_, frame.motion.camera) != frame.motion.camera)
    next_thought_ = now_ + reaction_to_cut;
  if (now_ >= next_thought_ - sim::time_tolerance) {
    next_thought_ = now_ + thought_time;
    think(simulation);
    steer(frame, settings);
  }
  if (foe_halt_ && now_ >= foe_stops_) action_.move_target = std::exchange(foe_halt_, {});

  action_.hold = held_ & ~simulation.held();
  action_.release = simulation.held() & ~held_;
  if (((held_ & sim::strafe) != 0) != frame.forward_item)
    action_.set("forward_item", !frame.forward_item);
  if ((action_.press | action_.hold | action_.release) != 0 || !action_.inputs.empty() ||
      action_.teleport || action_.move_target)
    scenario_->actions.push_back(action_);

  const double gap = glm::distance(stick_, stick_goal_);
  stick_ = glm::mix(stick_, stick_goal_, gap > thumb_speed * dt ? thumb_speed * dt / gap : 1);
  const bool free_view = frame.motion.target == 0 && camera_ == follow_camera;
  if (!free_view) gaze_.stop();
  const Gaze::Look look =
      free_view ? gaze_.next(now_, dt, frame.camera, settings.look, wish()) : Gaze::Look{};
  sim::Inputs inputs;
  inputs.move = {static_cast<float>(stick_.x), static_cast<float>(stick_.y)};
  inputs.look = {static_cast<float>(look.stick.x), static_cast<float>(look.stick.y)};
  inputs.mouse = {static_cast<float>(look.mouse.x), static_cast<float>(look.mouse.y)};
  const sim::Sample sample = sim::sample_of(inputs, now_);
  if (sample.columns != sim::sample_of(simulation.input(), now_).columns)
    scenario_->samples.push_back(sample);
}

Gaze::Wish Bot::wish() const {
  if (watched_yaw_) return {watched_yaw_, task_ == Task::push};
  switch (task_) {
    case Task::rest:
    case Task::aim: return {.curious = true};
    case Task::engage: return {sim::yaw_of(foe_ - feet_), true};
    case Task::push:
    case Task::fight: return {};
    default:
      if (way_.empty()) return {};
      return {sim::yaw_of(way_[std::min<std::size_t>(way_.size() - 1, 9)] - feet_)};
  }
}

void Bot::steer(const sim::Frame& frame, const Settings& settings) {
  if (task_ == Task::fight) return;
  const double heading = heading_ + dice_.between(-3, 3);
  if (settings.move.travel == Travel::tank && pace_ > 0) {
    const double off = std::remainder(heading - frame.motion.facing, 360.0);
    stick_goal_ = {std::clamp(off / 40, -1.0, 1.0), std::abs(off) < 35 ? pace_ : 0};
  } else {
    stick_goal_ = stick_toward(heading - frame.motion.control_yaw) * pace_;
  }
}

void Bot::think(const sim::Simulation& simulation) {
  const sim::Frame& frame = simulation.frame();
  const auto spot = walkways_.spot_at(feet_);
  if (spot) ++visits_[walkways_.spots()[*spot].patch];
  if (spot) last_spot_ = *spot;
  if (frame.motion.target != 0 && task_ != Task::fight) {
    begin(Task::fight, dice_.between(4, 10));
    next_move_ = now_;
  }
  if (task_ == Task::fight) return fight(frame);
  if (now_ >= task_until_) return choose_task(simulation);
  if (task_ == Task::engage) return engage(frame);
  if (task_ == Task::aim) return aim();
  if (task_ == Task::push) {
    // Nobody leans on a wall for long, or runs on into the empty land round a level.
    if (sim::ground_length(frame.velocity) > 0.5 || watched_yaw_) progress_time_ = now_;
    if (now_ - progress_time_ > 0.4 || (!spot && frame.grounded && times_stuck_ == 0))
      task_until_ = now_;
  }
  if (task_ == Task::rest || task_ == Task::push) return;

  if (task_ == Task::to_fight && glm::distance(feet_, foe_) < 6 &&
      stage_->physics.cast_ray({sim::narrow(feet_ + to_head), sim::narrow(foe_)}) >= 1) {
    begin(Task::engage, 3);
    next_move_ = now_;
    return;
  }
  if (dice_.chance(0.012)) action_.press |= sim::jump;
  if (dice_.chance(0.006)) action_.press |= sim::dodge;
  follow_way();
}

void Bot::begin(Task task, double seconds) {
  task_ = task;
  task_until_ = now_ + seconds;
  pace_ = 0;
  held_ = 0;
  watched_yaw_.reset();
}

void Bot::push(double yaw, double seconds) {
  begin(Task::push, seconds);
  progress_time_ = now_;
  heading_ = yaw;
  pace_ = dice_.chance(0.3) ? 0.6 : 1;
}

void Bot::choose_task(const sim::Simulation& simulation) {
  const double view = simulation.frame().motion.control_yaw;
  const double roll = dice_.between(0, 1);
  if (now_ >= next_fight_ && roll < 0.3) return set_out(Task::to_fight, simulation);
  if (roll < 0.55 || task_ == Task::push) return set_out(Task::travel, simulation);
  if (roll < 0.7) return set_out(Task::to_wall, simulation);
  if (roll < 0.78) return begin(Task::rest, dice_.between(1, 3.5));
  if (roll < 0.88) return begin(Task::aim, dice_.between(2, 6));
  const double off = roll < 0.94 ? 180 + dice_.between(-25, 25) : dice_.either_way(70, 110);
  push(view + off, dice_.between(0.6, 1.8));
}

// Stands or shuffles about with the aim held, and now and then changes shoulders.
void Bot::aim() {
  held_ = sim::aim;
  if (dice_.chance(0.03)) action_.press |= sim::swap_shoulder;
  if (!dice_.chance(0.1)) return;
  heading_ = dice_.between(0, 360);
  pace_ = dice_.chance(0.3) ? 0 : 1;
}

// The least visited of a few places.
std::optional<std::size_t> Bot::choose_goal(const Walkways::Routes& routes) {
  const auto& spots = walkways_.spots();
  if (task_ == Task::to_wall) {
    const auto first = routes.reached.begin() +
                       static_cast<std::ptrdiff_t>(dice_.below(routes.reached.size() / 8 + 1));
    const auto wall = std::find_if(first, routes.reached.end(),
                                   [&](std::size_t spot) { return spots[spot].wall_yaw; });
    return wall == routes.reached.end() ? std::nullopt : std::optional(*wall);
  }
  std::size_t best = routes.reached.back();
  for (int i = 0; i < 8; ++i) {
    const std::size_t spot = routes.reached[dice_.below(routes.reached.size())];
    if (i == 0 || visits_[spots[spot].patch] < visits_[spots[best].patch]) best = spot;
  }
  return best;
}

// One of the nearer targets, and the spot nearest to it.
std::optional<std::size_t> Bot::choose_foe(const Walkways::Routes& routes,
                                           std::span<const Target> targets) {
  if (targets.empty()) return std::nullopt;
  for (int i = 0; i < 3; ++i) {
    const glm::dvec3 point = sim::wide(targets[dice_.below(targets.size())].position);
    if (i == 0 || glm::distance(point, feet_) < glm::distance(foe_, feet_)) foe_ = point;
  }
  return std::ranges::min(routes.reached, {}, [&](std::size_t spot) {
    return glm::distance(walkways_.spots()[spot].feet + to_chest, foe_);
  });
}

void Bot::set_out(Task task, const sim::Simulation& simulation) {
  if (!simulation.frame().grounded) return;
  const Walkways::Routes routes = walkways_.routes_from(last_spot_);
  if (times_stuck_ >= 5) {
    // As a game would put back a player who has fallen into a pit.
    action_.teleport = sim::narrow(walkways_.spots()[0].feet);
    times_stuck_ = 0;
    return begin(Task::rest, 0.5);
  }
  if (routes.reached.size() < std::min<std::size_t>(walkways_.spots().size() / 4 + 1, 1000)) {
    ++times_stuck_;
    action_.press |= sim::jump;
    return push(sim::yaw_of(walkways_.spots()[0].feet - feet_) + dice_.between(-60, 60), 1);
  }

  begin(task, dice_.between(6, 14));
  const auto goal =
      task == Task::to_fight ? choose_foe(routes, simulation.targets()) : choose_goal(routes);
  if (!goal) return begin(Task::rest, 0);
  way_ = walkways_.way_to(routes, *goal);
  way_gap_ = glm::distance(way_.front(), feet_);
  progress_time_ = now_;
  const double gait = dice_.between(0, 1);
  pace_ = gait < 0.2 ? dice_.between(0.45, 0.7) : 1;
  if (gait > 0.8) held_ = sim::sprint;
  if (gait < 0.08) held_ = sim::crouch;
  if (task == Task::travel && gait < 0.8 && dice_.chance(0.15)) {
    held_ = sim::strafe;
    watched_yaw_ = simulation.frame().camera.yaw;
    task_until_ = now_ + dice_.between(2, 5);
  }
  follow_way();
}

// Heads for the farthest of the next few points that it can walk straight to.
void Bot::follow_way() {
  const auto ahead = [&] { return std::min<std::size_t>(way_.size(), 8); };
  std::size_t nearest = 0;
  for (std::size_t i = 1; i < ahead(); ++i) {
    if (glm::distance(way_[i], feet_) < glm::distance(way_[nearest], feet_) &&
        walkways_.clear_between(feet_, way_[i]))
      nearest = i;
  }
  way_.erase(way_.begin(), way_.begin() + static_cast<std::ptrdiff_t>(nearest));
  const double gap = glm::distance(way_.front(), feet_);
  if (nearest > 0 || gap < way_gap_ - 0.5) {
    progress_time_ = now_;
    way_gap_ = gap;
  }
  if (way_.size() <= 2 && gap < 1.5) return arrive();
  if (now_ - progress_time_ > 1.5) {
    ++times_stuck_;
    if (dice_.chance(0.5)) action_.press |= sim::jump;
    return push(heading_ + dice_.either_way(70, 180), 0.5);
  }
  std::size_t aim = ahead() - 1;
  while (aim > 1 && !walkways_.clear_between(feet_, way_[aim])) --aim;
  heading_ = sim::yaw_of(way_[aim] - feet_);
}

void Bot::arrive() {
  times_stuck_ = 0;
  const auto spot = walkways_.spot_at(way_.back());
  const auto wall = spot ? walkways_.spots()[*spot].wall_yaw : std::nullopt;
  if (task_ != Task::to_wall || !wall) return begin(Task::rest, dice_.chance(0.3) ? 0.5 : 0);
  if (dice_.chance(0.4)) {
    // It turns to look away from the wall as it backs into it.
    push(*wall, dice_.between(1.5, 3));
    watched_yaw_ = *wall + 180 + dice_.between(-30, 30);
    if (dice_.chance(0.3)) held_ = sim::aim;
    if (dice_.chance(0.2)) held_ |= sim::crouch;
    return;
  }
  const double along = *wall + dice_.either_way(60, 82);
  push(along, dice_.between(1, 2.5));
}

// Presses once the foe is in front of the camera, or of the body under a fixed one.
void Bot::engage(const sim::Frame& frame) {
  heading_ = sim::yaw_of(foe_ - feet_);
  const bool follows = camera_ == follow_camera;
  pace_ = !follows || sim::ground_length(foe_ - feet_) > 3 ? 0.5 : 0;
  if (now_ < next_move_ ||
      sim::yaw_gap(heading_, follows ? frame.camera.yaw : frame.motion.facing) > 45)
    return;
  action_.press |= sim::lock_on;
  next_move_ = now_ + 0.8;
}

void Bot::fight(const sim::Frame& frame) {
  if (!frame.target || now_ >= task_until_) {
    if (frame.target) action_.press |= sim::lock_on;
    next_fight_ = now_ + dice_.between(3, 12);
    return begin(Task::rest, 0.3);
  }
  if (now_ < next_move_) return;
  const double seconds = dice_.between(0.5, 1.8);
  next_move_ = now_ + seconds;
  const glm::dvec3 point = sim::wide(*frame.target);
  const bool far = sim::ground_length(point - feet_) > 4;
  const double roll = dice_.between(0, 1);
  if (roll < (far ? 0.3 : 0.55)) {
    stick_goal_ = stick_toward(dice_.either_way(60, 115));
  } else if (roll < 0.88) {
    stick_goal_ = stick_toward(dice_.between(-30, 30) + (far || roll < 0.68 ? 0 : 180));
  } else {
    stick_goal_ = glm::dvec2(0);
  }
  held_ = 0;
  if (dice_.chance(0.1)) held_ = sim::aim;
  if (dice_.chance(0.2)) action_.press |= sim::dodge;
  if (dice_.chance(0.03)) action_.press |= sim::jump;
  if (dice_.chance(0.08)) action_.press |= dice_.chance(0.5) ? sim::switch_left : sim::switch_right;
  move_foe(frame.motion.target, point, seconds);
}

// A target that stands on the floor takes a few steps, toward the character or round it.
void Bot::move_foe(TargetId id, const glm::dvec3& point, double seconds) {
  sim::TargetPath path = scenario_->targets[stage_->target_index.at(id)];
  if (path.velocity != Vec3{} || glm::length(sim::wide(path.sway)) > 0.3 || dice_.chance(0.4) ||
      foe_halt_)
    return;
  const bool near = sim::ground_length(feet_ - point) < 3;
  const double yaw =
      sim::yaw_of(feet_ - point) + (near ? dice_.either_way(70, 140) : dice_.between(-40, 40));
  const glm::dvec3 velocity = sim::along_yaw(yaw) * dice_.between(0.8, 1.6);
  const glm::dvec3 from = point - glm::dvec3(0, foe_height, 0);
  const glm::dvec3 to = from + velocity * seconds;
  if (!walkways_.spot_at(from) || !walkways_.spot_at(to) || !walkways_.clear_between(from, to))
    return;
  foe_halt_ = {path, true};
  foe_stops_ = now_ + seconds;
  path.velocity = sim::narrow(velocity);
  action_.move_target = {path, true};
}

}  // namespace bearing::check
