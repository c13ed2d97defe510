#include "playground/brawl.hpp"

namespace bearing::playground {
namespace {

constexpr float enemy_returns_after = 8;
constexpr float flies_above = 3;
// Metres. The camera shows an enemy from when it is about two seconds from striking.
constexpr float framed_within = 5;
// Each is kept clear of every other, at a cost that grows as the square. Any more stand still.
constexpr std::size_t most_enemies = 64;

}  // namespace

Brawl::Brawl(const sim::Scenario& scenario) {
  std::map<std::uint32_t, std::size_t> by_group;
  for (const sim::TargetPath& path : scenario.targets) {
    const std::uint32_t group = path.traits.group;
    const bool is_new = group == 0 || !by_group.contains(group);
    if (path.traits.radius == 0 || (is_new && homes_.size() == most_enemies)) continue;
    if (is_new) {
      by_group[group] = homes_.size();
      homes_.emplace_back();
    }
    by_point_[path.id] = by_group[group];
    homes_[by_group[group]].points.push_back(path);
  }
  for (Home& home : homes_) {
    const bool boss = home.points.size() > 1;
    const bool flies = !boss && home.points.front().position.y > flies_above;
    home.health = boss ? 12 : 3;
    fight_.enemies.push_back({{}, boss ? 1.3F : (flies ? 3.5F : 2.4F), flies, home.health});
  }
}

const fight::Enemy* Brawl::enemy_of(const Target& target) const {
  const auto found = by_point_.find(target.id);
  return found == by_point_.end() ? nullptr : &fight_.enemies[found->second];
}

void Brawl::look_round(const sim::Simulation& simulation, float dt, sim::LiveInput& input) {
  for (fight::Enemy& enemy : fight_.enemies) enemy.points.clear();
  for (const Target& target : simulation.targets()) {
    const auto found = by_point_.find(target.id);
    if (found == by_point_.end()) continue;
    fight::Enemy& enemy = fight_.enemies[found->second];
    enemy.points.push_back(target);
    // The simulation takes away whatever is shot, but an enemy only loses health.
    if (target.id == simulation.frame().shot_target && --enemy.health > 0)
      input.add_targets.push_back({.id = target.id, .position = target.position, .traits = target});
  }
  for (std::size_t i = 0; i < homes_.size(); ++i) {
    Home& home = homes_[i];
    fight::Enemy& enemy = fight_.enemies[i];
    home.absent = enemy.points.empty() ? home.absent + dt : 0;
    if (enemy.points.empty()) enemy = {{}, enemy.speed, enemy.flies, home.health};
    if (home.absent > enemy_returns_after)
      input.add_targets.insert(input.add_targets.end(), home.points.begin(), home.points.end());
    if (enemy.health > 0) continue;
    for (const Target& point : enemy.points) input.remove_targets.push_back(point.id);
  }
}

// The enemies' physics: they push each other apart, and slide along walls.
Vec3 Brawl::velocity_of(const fight::Enemy& enemy, World world) const {
  const Target& body = enemy.points.front();
  const glm::dvec3 at = sim::wide(body.position);
  glm::dvec3 velocity = sim::wide(enemy.velocity);
  for (const fight::Enemy& other : fight_.enemies) {
    if (other.points.empty() || enemy.points.size() > other.points.size()) continue;
    const glm::dvec3 apart = at - sim::wide(other.points.front().position);
    const double overlap = body.radius + other.points.front().radius + 0.8 - glm::length(apart);
    if (overlap > 0) velocity += glm::dvec3(apart.x, 0, apart.z) * 3.0 * overlap;
  }
  for (const int axis : {0, 1, 2}) {
    glm::dvec3 ahead = at;
    ahead[axis] += std::copysign(body.radius + 0.3, velocity[axis]);
    if (velocity[axis] != 0 && world.cast_ray({body.position, sim::narrow(ahead)}) < 1)
      velocity[axis] = 0;
  }
  return sim::narrow(velocity);
}

void Brawl::play(const sim::Simulation& simulation, float dt, bool attack, sim::LiveInput& input) {
  look_round(simulation, dt, input);
  const sim::Frame& frame = simulation.frame();
  const Vec3 feet = sim::narrow(frame.position);
  Input asked{.dodge = (input.press & sim::dodge) != 0};
  const Shake shake = fight_.step(dt, attack, feet, frame.motion, asked);

  if (!asked.dodge) input.press &= ~sim::dodge;
  if (asked.cancel) input.press |= sim::button("cancel");
  input.inputs.insert(input.inputs.end(),
                      {{"speed_scale", asked.speed_scale}, {"turn_scale", asked.turn_scale}});
  if (asked.impulse != Vec3{}) input.inputs.emplace_back("impulse", asked.impulse);
  if (asked.lunge.distance > 0) {
    input.inputs.insert(input.inputs.end(), {{"lunge.distance", asked.lunge.distance},
                                             {"lunge.duration", asked.lunge.duration}});
  }
  if (shake.amount > 0) input.inputs.emplace_back("shake", shake.amount);
  if (shake.kick != Vec3{}) input.inputs.emplace_back("kick", shake.kick);

  bool in_a_fight = false;
  auto framed = input.frame.emplace().begin();
  for (const fight::Enemy& enemy : fight_.enemies) {
    if (enemy.points.empty()) continue;
    in_a_fight = in_a_fight || fight::Gap(enemy, feet).metres < fight::notice;
    if (fight::Gap(enemy, feet).metres < framed_within && framed != input.frame->end())
      *framed++ = enemy.points.front().id;
    const Vec3 velocity = velocity_of(enemy, simulation.scene().world);
    for (const Target& point : enemy.points) input.steer.emplace_back(point.id, velocity);
  }
  // Elsewhere the baton is the simulation's own, which knocks out a drone.
  if (fight_.landed && !in_a_fight) input.press |= sim::fire;
}

void Brawl::follow(const sim::Simulation& simulation, float dt) {
  const Input& last = simulation.frame().input;
  sim::LiveInput unused{.press = last.dodge ? sim::dodge : 0U};
  play(simulation, dt, last.lunge.distance > 0, unused);
}

}  // namespace bearing::playground
