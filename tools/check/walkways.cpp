#include "check/walkways.hpp"

#include <queue>

#include "check/bounds.hpp"

namespace bearing::check {
namespace {

constexpr double cell_size = 0.5;
constexpr double patch_size = 2;
constexpr double storey = 1;
constexpr std::size_t most_spots = 200'000;
constexpr std::size_t most_reached = 6000;
constexpr double open_margin = 2;
constexpr double open_field = 12;
constexpr double longest_drop = 2.5;
constexpr double first_drop = 1000;

// One stride, and any fall after it of up to `drop`.
BodyResult stride(const Settings& settings, const sim::Physics& physics, const BodyResult& from,
                  const glm::dvec3& way, double drop) {
  const BodyResult across = move_capsule(
      settings, {.feet = from.feet, .move = sim::narrow(way), .floor_normal = from.floor_normal},
      physics);
  if (across.grounded) return across;
  return move_capsule(settings, {across.feet, sim::narrow({0, -drop, 0})}, physics);
}

}  // namespace

Walkways::Cell Walkways::cell_of(const glm::dvec3& feet) {
  return {std::llround(feet.x / cell_size), std::llround(feet.z / cell_size)};
}

std::size_t Walkways::find_or_add(const glm::dvec3& feet) {
  for (auto [at, end] = cells_.equal_range(cell_of(feet)); at != end; ++at) {
    if (std::abs(spots_[at->second].feet.y - feet.y) < storey) return at->second;
  }
  const glm::dvec3 patch = glm::floor((feet + 0.25) / patch_size);
  const std::array<std::int64_t, 3> key{std::llround(patch.x), std::llround(patch.y),
                                        std::llround(patch.z)};
  spots_.push_back({feet, patches_.try_emplace(key, patches_.size()).first->second});
  return cells_.emplace(cell_of(feet), spots_.size() - 1)->second;
}

Walkways::Walkways(const sim::Scenario& scenario, const sim::Stage& stage)
    : physics_(&stage.physics) {
  const glm::dvec3 start = sim::Simulation(scenario, stage).frame().position;
  std::vector bodies{
      stride(scenario.settings, *physics_, {{sim::narrow(start)}}, glm::dvec3(0), first_drop)};
  find_or_add(sim::wide(bodies[0].feet));

  // The ground has no end, so the walk stops a little way outside the level.
  Bounds bounds = bounds_of(scenario, stage.level);
  bounds.include(spots_[0].feet, bounds.empty() ? open_field : 0);
  for (std::size_t i = 0; i < spots_.size() && spots_.size() < most_spots; ++i) {
    const glm::dvec3 from = spots_[i].feet;
    for (const double yaw : {0, 90, 180, 270}) {
      const glm::dvec3 goal = (glm::round(from / cell_size) + sim::along_yaw(yaw)) * cell_size;
      if (!bounds.holds(goal, open_margin)) continue;
      const BodyResult body = stride(scenario.settings, *physics_, bodies[i],
                                     (goal - from) * glm::dvec3(1, 0, 1), longest_drop);
      if (!body.grounded) continue;
      if (cell_of(sim::wide(body.feet)) != cell_of(goal)) {
        spots_[i].wall_yaw = yaw;
        continue;
      }
      const std::size_t next = find_or_add(sim::wide(body.feet));
      if (next == bodies.size()) bodies.push_back(body);
      spots_[i].next.push_back(next);
    }
  }
}

std::optional<std::size_t> Walkways::spot_at(const glm::dvec3& feet) const {
  const Cell middle = cell_of(feet);
  std::optional<std::size_t> nearest;
  double least = storey;
  for (std::int64_t x = middle[0] - 1; x <= middle[0] + 1; ++x) {
    const auto end = cells_.upper_bound({x, middle[1] + 1});
    for (auto at = cells_.lower_bound({x, middle[1] - 1}); at != end; ++at) {
      const double distance = glm::distance(spots_[at->second].feet, feet);
      if (distance >= least) continue;
      least = distance;
      nearest = at->second;
    }
  }
  return nearest;
}

Walkways::Routes Walkways::routes_from(std::size_t spot) const {
  using Entry = std::pair<double, std::size_t>;
  std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open;
  open.emplace(0, spot);
  Routes routes;
  routes.came_from.resize(spots_.size());
  std::vector<double> costs(spots_.size(), 1e300);
  costs[spot] = 0;
  while (!open.empty() && routes.reached.size() < most_reached) {
    const auto [cost, at] = open.top();
    open.pop();
    if (cost > costs[at]) continue;
    routes.reached.push_back(at);
    for (const std::size_t next : spots_[at].next) {
      // People keep off walls, and take the stairs unless a drop saves a long walk.
      const double drop = spots_[at].feet.y - spots_[next].feet.y;
      const double total = cost + (spots_[next].wall_yaw ? 2 : 1) + (drop > 0.6 ? 30 : 0);
      if (total >= costs[next]) continue;
      costs[next] = total;
      routes.came_from[next] = at;
      open.emplace(total, next);
    }
  }
  return routes;
}

std::deque<glm::dvec3> Walkways::way_to(const Routes& routes, std::size_t goal) const {
  std::deque<glm::dvec3> way{spots_[goal].feet};
  for (std::size_t at = goal; at != routes.reached.front(); at = routes.came_from.at(at))
    way.push_front(spots_[routes.came_from.at(at)].feet);
  return way;
}

bool Walkways::clear_between(const glm::dvec3& from, const glm::dvec3& to) const {
  constexpr glm::dvec3 to_middle{0, 1.1, 0};
  return !physics_
              ->sweep_capsule({.from = sim::narrow(from + to_middle),
                               .to = sim::narrow(to + to_middle),
                               .radius = 0.33F,
                               .height = 1.3F})
              .found;
}

}  // namespace bearing::check
