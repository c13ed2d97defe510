// Watches a camera one step at a time, and says what is wrong with it. It takes nothing on the
// core's word but the pose.
#pragma once

#include <vector>

#include "check/fault.hpp"
#include "check/moment.hpp"
#include "check/sight.hpp"
#include "check/zigzag.hpp"

namespace bearing::check {

/// A sum over steps, and the largest part of it.
struct Spread {
  double sum = 0;
  double most = 0;
  std::int64_t count = 0;

  void add(double value) {
    sum += value;
    most = std::max(most, value);
    ++count;
  }
  [[nodiscard]] double mean() const { return count > 0 ? sum / static_cast<double>(count) : 0; }
};

struct Findings {
  double seconds = 0;
  double locked_seconds = 0;
  PerKind<double> counts;     ///< In steps at 60 Hz; pumps, trembles and cuts count once each.
  std::vector<Fault> faults;  ///< In the order in which they were noticed.
  double longest_hidden = 0;
  double largest_jolt = 0;
  Spread arm;  ///< Under the follow camera.
  Spread sweeps;
  Spread rays;

  /// Per 10,000 steps at 60 Hz.
  [[nodiscard]] double rate(Kind kind) const {
    return seconds > 0 ? counts[kind] * 10'000 / (seconds * 60) : 0;
  }
};

/// A copy is a snapshot.
class Judge {
 public:
  /// A character that is hidden for no longer than `hidden_time` is counted, but is not a fault.
  explicit Judge(double hidden_time = usual_hidden_time) : hidden_time_(hidden_time) {}

  /// The first moment only says how things start. So does one that goes back in time.
  void see(const Moment& now, const Settings& settings, World world);

  [[nodiscard]] const Findings& findings() const { return findings_; }
  /// The length of the arm in the last moment, if the follow camera was in use.
  [[nodiscard]] std::optional<double> arm() const {
    return arms_.empty() ? std::nullopt : std::optional(arms_.back().length);
  }

 private:
  struct Arm {
    double time;
    double length;
    glm::dvec2 across;  // The camera from the pivot, along the picture's right and up.
    glm::dvec3 camera;
  };
  struct Cut {
    double time;
    glm::dvec3 velocity;
    Vec2 stick;
  };
  struct Run {
    Fault fault{.until = -1};
    double began = 0;
    std::optional<std::size_t> listed{};
  };

  void start_afresh();
  void allow_for_turns(const Settings& settings, bool cut);
  void watch_arm(const Settings& settings);
  void watch_picture(const Settings& settings, World world);
  void watch_view();
  void watch_travel();

  /// Starts or lengthens a run. With no size, its size is how long it has lasted.
  void note(Kind kind, std::optional<double> size = {});
  [[nodiscard]] double step_time() const { return now_.time - before_.time; }

  double hidden_time_;
  Findings findings_;
  bool started_ = false;
  Moment before_;
  Moment now_;
  PerKind<Run> runs_;
  std::deque<Arm> arms_;
  Zigzag pumping_{0.15, 1};
  // A wide, slow shake and a fine, fast one, in yaw and then in pitch.
  std::array<Zigzag, 4> trembling_{{{2, 1}, {0.2, 0.25}, {2, 1}, {0.2, 0.25}}};
  double turning_until_ = 0;
  glm::dvec3 velocity_{0};
  std::optional<Cut> cut_;
};

}  // namespace bearing::check
