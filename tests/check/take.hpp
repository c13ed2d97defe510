// A short play under the judge's eye.
#pragma once

#include <fmt/format.h>
#include <gtest/gtest.h>

#include "check/report.hpp"
#include "sim/playback.hpp"

namespace bearing::check {

struct Gait {
  const char* name;
  double stick;
  double speed;
  const char* held;

  // The script that goes this way on the stick for `metres`.
  [[nodiscard]] std::string go(double x, double y, double metres) const {
    return fmt::format("duration = {:.2f}\nat = [{{time = 0, move = [{}, {}], hold = [{}]}}]\n",
                       metres / speed + 0.2, x * stick, y * stick, held);
  }
};
inline constexpr Gait walk{"walking", 0.575, 2.5, ""};
inline constexpr std::array gaits{walk, Gait{"running", 1, 5, ""},
                                  Gait{"sprinting", 1, 8, "'sprint'"}};

inline std::string box(glm::dvec3 center, glm::dvec3 size) {
  return fmt::format("[[box]]\ncenter = [{}, {}, {}]\nsize = [{}, {}, {}]\n", center.x, center.y,
                     center.z, size.x, size.y, size.z);
}

// Plays a scenario, and expects what holds for them all. Failures while it lives carry its name.
class Take {
 public:
  explicit Take(const std::string& file)
      : Take(sim::load_scenario(BEARING_SOURCE_DIR "/scenarios/camera/" + file + ".toml")) {}
  Take(const std::string& name, const std::string& text)
      : Take(sim::parse_scenario(text, name + ".toml")) {}

  /// The least of a measure, over the steps after `from`.
  template <class Measure>
  [[nodiscard]] double least(Measure measure, double from = 0) const {
    double value = no_limit;
    for (const Moment& now : moments) {
      if (now.time > from) value = std::min<double>(value, measure(now));
    }
    return value;
  }

  template <class Measure>
  [[nodiscard]] double most(Measure measure, double from = 0) const {
    return -least([&](const Moment& now) { return -measure(now); }, from);
  }

  /// How far the camera gets from where it was at `from`, by `to`.
  [[nodiscard]] double drift(double from, double to) const {
    const Moment& first = *std::ranges::lower_bound(moments, from, {}, &Moment::time);
    return most(
        [&](const Moment& now) {
          return now.time > to
                     ? 0
                     : glm::distance(sim::wide(now.pose.position), sim::wide(first.pose.position));
        },
        from);
  }

  static double arm(const Moment& now) {
    return glm::distance(sim::wide(now.pose.position),
                         now.feet + glm::dvec3(0, CameraSettings{}.height, 0));
  }

  [[nodiscard]] int arm_changes_over(double metres) const {
    int count = 0;
    for (std::size_t i = 1; i < moments.size(); ++i)
      count += std::abs(arm(moments[i]) - arm(moments[i - 1])) > metres ? 1 : 0;
    return count;
  }

  void expect_none(std::initializer_list<Kind> unwanted) const {
    for (const Kind kind : unwanted) EXPECT_EQ(found.counts[kind], 0) << info(kind).label;
  }

  Findings found;
  std::vector<Moment> moments;

 private:
  explicit Take(const sim::Scenario& scenario) : trace_(__FILE__, __LINE__, scenario.name) {
    const sim::Stage stage(scenario);
    sim::Playback playback(scenario, stage);
    Judge judge;
    judge.see(playback.simulation());
    while (!playback.finished()) {
      playback.advance();
      judge.see(playback.simulation());
      moments.push_back(judge.moment());
    }
    found = judge.findings();
    EXPECT_LE(found.largest_jolt, 0.25) << fault_list(found);
    EXPECT_FALSE(Limits().hidden_too_long(found)) << found.longest_hidden;
    expect_none({Kind::inside, Kind::whip, Kind::askew, Kind::steep});
    EXPECT_LE(found.sweeps.most, 24);
  }

  ::testing::ScopedTrace trace_;
};

}  // namespace bearing::check
