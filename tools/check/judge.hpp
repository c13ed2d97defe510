// Watches a camera one step at a time, and says what is wrong with it. It goes by the pose, the
// ghost's pose and its own rays.
#pragma once

#include <vector>

#include "check/comfort.hpp"
#include "check/ghost.hpp"
#include "check/sight.hpp"
#include "check/unasked.hpp"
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
  std::array<Comfort, mode_names.size()> modes;
  double largest_turn = 0;  ///< Of the picture from its ghost's, in degrees.
  double fastest_turn = 0;

  [[nodiscard]] Comfort comfort() const {
    Comfort all;
    for (const Comfort& mode : modes) all += mode;
    return all;
  }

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
  /// The same for a simulation's last step, with a ghost of the judge's own.
  void see(const sim::Simulation& simulation);

  [[nodiscard]] const Moment& moment() const { return now_; }
  [[nodiscard]] const Findings& findings() const { return findings_; }
  /// The length of the arm in the last moment, if the follow camera was in use.
  [[nodiscard]] std::optional<double> arm() const {
    if (placings_.empty() || now_.camera != follow_camera) return {};
    return glm::length(placings_.back().real);
  }

 private:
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
  void watch_picture(const Settings& settings, World world);
  void watch_motion();
  void watch_jolts();
  void watch_turn(const Move& move);
  void watch_travel();

  /// Starts or lengthens a run. With no size, its size is how long it has lasted.
  void note(Kind kind, std::optional<double> size = {});
  /// Counts a bout once, however many steps it lasts.
  void note_bout(Measure measure);
  Comfort& comfort();
  [[nodiscard]] double step_time() const { return now_.time - before_.time; }

  double hidden_time_;
  Ghost ghost_;
  Findings findings_;
  bool started_ = false;
  Moment before_;
  Moment now_;
  PerKind<Run> runs_;
  std::deque<Placing> placings_;  // Since the last cut, back to a sixtieth of a second ago.
  std::optional<Move> pace_;      // The last step's move, for each second.
  std::array<std::optional<double>, measures.size()> last_bouts_;
  Reversals reversals_;
  Zigzag pumping_{0.15, 1};
  // A wide, slow shake and a fine, fast one, in yaw and then in pitch.
  std::array<Zigzag, 4> trembling_{{{2, 1}, {0.2, 0.25}, {2, 1}, {0.2, 0.25}}};
  glm::dvec3 velocity_{0};
  std::optional<Cut> cut_;
};

}  // namespace bearing::check
