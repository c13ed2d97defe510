// The recent past, for the graphs, the log, the table of the last pick and the camera's faults.
#pragma once

#include <deque>

#include "check/judge.hpp"
#include "sim/simulation.hpp"

namespace bearing::playground {

struct History {
  static constexpr double seconds_kept = 8;

  struct Point {
    double time;
    std::array<float, 3> yaws;  ///< Control, view and facing.
    float speed;
    glm::dvec3 feet;
  };

  struct Entry {
    double time;
    std::string text;
    bool fault = false;
  };

  struct Shot {
    double time;
    glm::dvec3 from;
    glm::dvec3 to;
    bool fired;  ///< As opposed to swung.
  };

  void see(const sim::Simulation& simulation, const sim::Scenario& scenario);

  std::deque<Point> points;
  std::deque<Entry> log;
  std::vector<Candidate> last_pick;  ///< The pick first, and then by angle.
  double last_pick_time = 0;
  std::optional<Shot> last_shot;
  check::Judge judge{check::usual_hidden_time};
};

}  // namespace bearing::playground
