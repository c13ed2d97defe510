#include "camera/forecast.hpp"

#include <array>

namespace bearing::detail {
namespace {

// The arm is swept where it will be at this many moments, this far apart. The last only tells
// whether what the one before it met will have passed.
constexpr std::size_t moments = 4;
constexpr double moment_gap = 0.16;
constexpr double most_spin = 150;
// The share of the camera's speed that is counted on to get in ahead of what is coming.
constexpr double counted_speed = 0.4;

constexpr double search_gap = 0.1;
// Another way must be better by this share to be taken at once.
constexpr double clearly_better = 0.12;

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
    double ahead = size;
    for (std::size_t moment = 0; moment + 1 < moments && ahead >= needed; ++moment) {
      const double spare = allowance_ * static_cast<double>(moment);
      if (spare < ahead && at(moment) + spare < ahead)
        ahead = std::min(ahead, std::max(at(moment), at(moment + 1)) + spare);
    }
    return {at(0), ahead};
  }

 private:
  [[nodiscard]] bool still() const {
    const double swept = std::abs(outlook_.spin) * radians_per_degree * outlook_.arm.length;
    return (length(outlook_.velocity) + swept) * moment_gap < 0.05 * outlook_.probe.roomy();
  }

  double sweep(Flat swerve, double size, std::size_t moment) {
    const double time = moment_gap * static_cast<double>(moment);
    const double spin = std::clamp(outlook_.spin, -most_spin, most_spin);
    const Point arm = point_of(swerved(outlook_.arm, swerve + Flat{spin * time, 0}, size));
    const auto from_there = [&] {
      const Point root = outlook_.root + outlook_.velocity * std::min(time, runs_for_);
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
  Search(const CameraSettings& settings, const Outlook& outlook)
      : outlook_(outlook),
        forecast_(settings, outlook),
        pictured_(pictured_swerve(settings, outlook.shot.fov)),
        comfort_(std::min<double>(settings.fade_distance, outlook.arm.length)),
        may_turn_(outlook.shot.may_turn > 0.5 && (settings.automatic || outlook.locked)) {}

  Option weigh(Flat swerve, double to_beat = -never) {
    // A duck never goes below level.
    swerve.y = std::max(swerve.y, -std::max(0.0, outlook_.arm.elevation));
    const double size = cornered(swerve) ? comfort_ : outlook_.arm.length;
    const double price = cost(swerve);
    const auto worth = [&](double room) {
      return room - 1.5 * std::max(0.0, comfort_ - room) - price * std::max(room, comfort_);
    };
    if (worth(size) <= to_beat || (cornered(swerve) && !may_turn_)) return {swerve, {}, -never};
    const Room room = forecast_.room(swerve, size, std::min(to_beat, size));
    return {swerve, room, worth(room.ahead)};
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
    if (best.room.ahead >= comfort_ && !cornered(best.swerve)) return best;

    for (const double angle : {45.0, 65.0, 85.0}) {
      offer({0, std::max(angle - outlook_.arm.elevation, 0.0)});
      for (const double way : {1.0, -1.0}) offer({way * angle, duck});
    }
    return best;
  }

  [[nodiscard]] double comfort() const { return comfort_; }

 private:
  // Such a swerve takes the character out of the picture, which must then turn to keep it.
  [[nodiscard]] bool cornered(Flat swerve) const {
    return std::abs(swerve.x) > 1.2 * pictured_.x || swerve.y > 1.2 * pictured_.y;
  }

  // As a share of the room won. Cornered, rising keeps the controls true to the screen, while under
  // a lock sliding keeps the target on it.
  [[nodiscard]] double cost(Flat swerve) const {
    const double round = std::abs(swerve.x);
    if (!cornered(swerve))
      return 0.2 * round / pictured_.x + (swerve.y > 0 ? 0.1 : -0.06) * swerve.y / pictured_.y;
    const bool slides = round > 0;
    return (slides == outlook_.locked ? 0.15 : 0.45) + 0.002 * std::max(round, swerve.y);
  }

  const Outlook& outlook_;
  Forecast forecast_;
  Flat pictured_;
  double comfort_;
  bool may_turn_;
};

}  // namespace

Room plan_swerve(const CameraSettings& settings, Clearance& state, const Outlook& outlook,
                 double time) {
  Search search(settings, outlook);
  Option chosen = search.weigh(widen(state.swerve_goal));
  state.search_in = narrow(std::max(0.0, state.search_in - time));
  if (is_zero(chosen.swerve) && chosen.room.ahead == outlook.arm.length) {
    state.search_in = state.needless_for = 0;
  } else if (state.search_in < time_slack || chosen.worth == -never) {
    state.search_in = narrow(search_gap);
    // A way that is only cheaper must stay so for a while, or every rib would swing the camera.
    const Option best = search.best(chosen);
    const double gain = best.worth - chosen.worth;
    state.needless_for = gain > 0 ? narrow(state.needless_for + search_gap) : 0;
    const double won = best.room.ahead - chosen.room.ahead;
    const double margin = clearly_better * std::max(chosen.room.ahead, search.comfort());
    if (!state.placed || chosen.worth == -never || (gain > 0 && won > margin) ||
        state.needless_for > settings.return_delay) {
      chosen = best;
      state.needless_for = 0;
    }
  }
  state.swerve_goal = narrow(chosen.swerve);
  return chosen.room;
}

}  // namespace bearing::detail
