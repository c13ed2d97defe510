// Judges a scenario's expectations as its steps go by, keeping none of them.
#pragma once

#include "sim/simulation.hpp"

namespace bearing::sim {

class Judge {
 public:
  /// `start` is how things stand before the first step.
  Judge(const Scenario& scenario, Frame start);

  void see(const Frame& frame);

  /// After the last step: a message for each expectation that did not hold, in the file's order.
  std::vector<std::string> failures();

 private:
  struct Watch {
    const Expectation* expect;
    std::int64_t steps = 0;
    std::int64_t events = 0;
    std::string failure{};
  };

  void check(Watch& watch, const Frame& frame) const;
  void close(Watch& watch) const;

  const Scenario& scenario_;
  std::vector<Watch> watches_;  // In order of their start.
  std::size_t started_ = 0;
  std::vector<Watch*> open_;
  Frame previous_;
};

}  // namespace bearing::sim
