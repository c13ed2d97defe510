// Where a character can walk, found by walking its body from the start over a grid.
#pragma once

#include <map>

#include "sim/simulation.hpp"

namespace bearing::check {

class Walkways {
 public:
  struct Spot {
    glm::dvec3 feet;
    std::size_t patch;  ///< The 2 m cube that it is in.
    std::vector<std::size_t> next{};
    std::optional<double> wall_yaw{};  ///< The way to a wall beside it.
  };

  /// The easiest ways from one spot to those round it.
  struct Routes {
    std::vector<std::size_t> reached;    ///< From the nearest.
    std::vector<std::size_t> came_from;  ///< For each spot.
  };

  Walkways(const sim::Scenario& scenario, const sim::Stage& stage);

  [[nodiscard]] const std::vector<Spot>& spots() const { return spots_; }
  [[nodiscard]] std::size_t patches() const { return patches_.size(); }
  /// The nearest spot within a stride.
  [[nodiscard]] std::optional<std::size_t> spot_at(const glm::dvec3& feet) const;
  [[nodiscard]] Routes routes_from(std::size_t spot) const;
  [[nodiscard]] std::deque<glm::dvec3> way_to(const Routes& routes, std::size_t goal) const;
  /// Whether the body fits along the straight line.
  [[nodiscard]] bool clear_between(const glm::dvec3& from, const glm::dvec3& to) const;

 private:
  using Cell = std::array<std::int64_t, 2>;
  static Cell cell_of(const glm::dvec3& feet);
  std::size_t find_or_add(const glm::dvec3& feet);

  const sim::Physics* physics_;
  std::vector<Spot> spots_;
  std::multimap<Cell, std::size_t> cells_;
  std::map<std::array<std::int64_t, 3>, std::size_t> patches_;
};

}  // namespace bearing::check
