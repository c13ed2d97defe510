#include "camera/forecast.hpp"

#include <array>

namespace bearing::detail {
namespace {

// The arm is swept where it will be at this many moments, this far apart. The last only tells
// whether what the one before it met will have passed.
constexpr std::size_t moments = 4;
constexpr double moment_gap = 0.18;
constexpr double most_spin = 150;
// The share of the camera's speed that is counted on to get in ahead of what is coming.
constexpr double counted_speed = 0.55;

// Other swerves are tried this often, and three times as often when the arm is being cramped.
constexpr double search_gap = 0.1;
// Another way must be better by this share to be taken at once.
constexpr double clearly_better = 0.03;

class Forecast {
 public:
  Forecast(const CameraSettings& settings, const Outlook& outlook)
      : outlook_(outlook), allowance_(counted_speed * settings.avoid_speed * moment_gap) {}

  /// Gives up, with too little room, as soon as it finds less than `needed`.
  Room room(Flat swerve, double size, double needed = 0) {
    std::array<double, moments> found{};
    std::size_t known = 0;
    const auto at = [&](std::size_t moment) {
      for (; known <= moment; ++known)
        found[known] = known > 0 && still() ? found[0] : sweep(swerve, size, known);
      return found[moment];
    };
    Room room{at(0), size, size, size};
    for (std::size_t moment = 0; moment + 1 < moments && room.least >= needed; ++moment) {
      if (at(moment) == size) continue;
      double lasting = std::max(at(moment), at(moment + 1));
      if (moment <= 1) room.soon = std::min(room.soon, lasting);
      if (std::min(lasting, room.least) > at(moment) + outlook_.probe.roomy() &&
          !gets_past(swerve, lasting, moment))
        lasting = at(moment);
      room.least = std::min(room.least, lasting);
      room.ahead = std::min(room.ahead, lasting + allowance_ * static_cast<double>(moment));
    }
    return room;
  }

 private:
  [[nodiscard]] bool still() const {
    const double swept = std::abs(outlook_.spin) * radians_per_degree * outlook_.arm.length;
    return (length(outlook_.velocity) + swept) * moment_gap < 0.05 * outlook_.probe.roomy();
  }

  [[nodiscard]] Point root_at(std::size_t moment) const {
    return outlook_.root +
           outlook_.velocity * std::min(moment_gap * static_cast<double>(moment), runs_for_);
  }

  [[nodiscard]] Point arm_at(Flat swerve, double size, std::size_t moment) const {
    const double turn =
        std::clamp(outlook_.spin, -most_spin, most_spin) * moment_gap * static_cast<double>(moment);
    return point_of(swerved(outlook_.arm, swerve + Flat{turn, 0}, size));
  }

  // What crosses the arm only passes if the camera goes by behind it. A wall seen end on does not.
  [[nodiscard]] bool gets_past(Flat swerve, double size, std::size_t moment) const {
    size = std::min(size, outlook_.length);
    const std::size_t before = moment > 0 ? moment - 1 : 0;
    return outlook_.probe.clear(root_at(before) + arm_at(swerve, size, before),
                                root_at(moment + 1) + arm_at(swerve, size, moment + 1),
                                outlook_.probe.near_plane());
  }

  double sweep(Flat swerve, double size, std::size_t moment) {
    const double time = moment_gap * static_cast<double>(moment);
    const Point arm = arm_at(swerve, size, moment);
    const auto from_there = [&] {
      const Point root = root_at(moment);
      const double reach = outlook_.probe.reach(root, root + arm, outlook_.probe.roomy());
      return reach > size * (1 - 1e-6) ? size : reach;
    };
    const double reach = from_there();
    if (moment == 0 || reach == size || runs_for_ != never) return reach;
    find_stop();
    return runs_for_ < time ? from_there() : reach;
  }

  // What a sweep met may be a wall that stops the character before it gets there.
  void find_stop() {
    const double whole = moment_gap * (moments - 1);
    const Point way = outlook_.velocity * whole;
    const Probe& probe = outlook_.probe;
    const double free = probe.reach(outlook_.root, outlook_.root + way, probe.tight());
    runs_for_ = whole;
    if (free < length(way) * (1 - 1e-6))
      runs_for_ *= std::max(0.0, free + probe.tight() - 1.4 * probe.roomy()) / length(way);
  }

  const Outlook& outlook_;
  double allowance_;
  double runs_for_ = never;
};

struct Option {
  Flat swerve;
  Room room;
  double worth = 0;
};

// Weighs swerves by the room that they win against what they do to the picture.
class Search {
 public:
  Search(const CameraSettings& settings, const Outlook& outlook, Flat swerve)
      : outlook_(outlook),
        forecast_(settings, outlook),
        pictured_(pictured_swerve(settings, outlook.shot.fov)),
        comfort_(std::min<double>(settings.fade_distance, outlook.arm.length)),
        swerve_(swerve) {}

  Option weigh(Flat swerve, double to_beat = -never) {
    // A duck never goes below level.
    swerve.y = std::max(swerve.y, -std::max(0.0, outlook_.arm.elevation));
    const double size = cornered(swerve) ? comfort_ : outlook_.arm.length;
    const double price = cost(swerve);
    const auto worth = [&](double room) {
      return room - 1.5 * std::max(0.0, comfort_ - room) - price * std::max(room, comfort_);
    };
    if (worth(size) <= to_beat ||
        (cornered(swerve) && (!outlook_.may_corner || (outlook_.looks_up && swerve.y > 0))))
      return {swerve, {}, -never};
    const Room room = forecast_.room(swerve, size, std::min(to_beat, size));
    return {swerve, room,
            worth(room.least < size ? without_climb(room.least, swerve) : room.least)};
  }

  // Tries the shoulder, then the height, then the sides, each from the best so far.
  Option best(const Option& present) {
    Option best = present;
    const auto offer = [&](Flat swerve) {
      if (length(swerve - best.swerve) < 0.5) return;
      const Option option = weigh(swerve, best.worth);
      if (option.worth > best.worth) best = option;
    };
    const auto [side, lift] = pictured_;
    const double duck = -std::clamp(outlook_.arm.elevation, 0.0, lift);
    const double shoulder =
        std::clamp(wrap(yaw_of(outlook_.shot.eye) + 180 - outlook_.arm.bearing), -side, side);
    offer({});
    offer({shoulder, 0});
    const double round = cornered(best.swerve) ? 0 : best.swerve.x;
    for (const double up : {0.0, duck, 0.55 * lift, lift}) offer({round, up});
    const double up = cornered(best.swerve) ? duck : best.swerve.y;
    for (const double share : {0.0, 0.4, -0.4, 1.0, -1.0}) offer({share * side, up});
    if (best.room.soon >= 0.9 * comfort_ && !cornered(best.swerve)) return best;

    for (const double angle : {45.0, 65.0, 85.0}) {
      offer({0, std::max(angle - outlook_.arm.elevation, 0.0)});
      // Changing sides would take the arm through the very place that has no room.
      for (const double way : {1.0, -1.0}) {
        if (way * swerve_.x > -side) offer({way * angle, duck});
      }
    }
    return best;
  }

  [[nodiscard]] double comfort() const { return comfort_; }

 private:
  [[nodiscard]] bool cornered(Flat swerve) const { return leaves_picture(swerve, pictured_); }

  // An arm that climbs a wall is longer but no farther back, which is worth having only when
  // cramped.
  [[nodiscard]] double without_climb(double room, Flat swerve) const {
    const double level = outlook_.arm.elevation;
    if (swerve.y <= 0 || level <= 0 || level + swerve.y >= 90) return room;
    return std::max(room * sin_cos(level + swerve.y).cos / sin_cos(level).cos,
                    std::min(room, comfort_));
  }

  // As a share of the room won. Cornered, rising keeps the controls true to the screen, while
  // sliding keeps what lies ahead on it.
  [[nodiscard]] double cost(Flat swerve) const {
    const double round = std::abs(swerve.x);
    if (!cornered(swerve))
      return 0.2 * round / pictured_.x + (swerve.y > 0 ? 0.06 : -0.04) * swerve.y / pictured_.y;
    const bool slides = round > 0;
    const double kind = slides == (outlook_.locked || outlook_.looks_up) ? 0.1
                        : slides                                         ? 0.7
                                                                         : 0.35;
    return kind + 0.001 * std::max(round, swerve.y) + 0.003 * length(swerve - swerve_);
  }

  const Outlook& outlook_;
  Forecast forecast_;
  Flat pictured_;
  double comfort_;
  Flat swerve_;
};

}  // namespace

Room plan_swerve(const CameraSettings& settings, Clearance& state, const Outlook& outlook,
                 double time) {
  Search search(settings, outlook, widen(state.swerve));
  Option chosen = search.weigh(widen(state.swerve_goal));
  state.search_in = narrow(std::max(0.0, state.search_in - time));
  const bool cramped = chosen.room.now < 0.8 * std::min(outlook.length, search.comfort());
  if (is_zero(chosen.swerve) && chosen.room.least == outlook.arm.length) {
    state.search_in = state.needless_for = 0;
  } else if (state.search_in < (cramped ? 0.7 * search_gap : time_slack) ||
             chosen.worth == -never) {
    state.search_in = narrow(search_gap);
    // A way that is only cheaper must stay so for a while, or every rib would swing the camera.
    const Option best = search.best(chosen);
    const double gain = best.worth - chosen.worth;
    state.needless_for = gain > 0 ? narrow(state.needless_for + search_gap) : 0;
    const double won = best.room.least - chosen.room.least;
    const double margin = clearly_better * std::max(chosen.room.least, search.comfort());
    if (!state.placed || chosen.worth == -never || (gain > 0 && won > margin) ||
        state.needless_for > settings.return_delay) {
      chosen = best;
      state.needless_for = 0;
    }
  }
  state.swerve_goal = narrow(chosen.swerve);
  // The last of the way in is short enough to leave until it is needed.
  chosen.room.ahead = std::max(chosen.room.ahead, std::min(chosen.room.now, search.comfort()));
  return chosen.room;
}

}  // namespace bearing::detail
