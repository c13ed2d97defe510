// Where the camera should head. A *lean* swings the arm sideways or upright about its root, and is
// counted in whole steps. *Room* is the share of the arm that is free.
#include "camera/boom.hpp"
#include "math/springs.hpp"

namespace bearing::detail {
namespace {

// The arm is swept now, this many seconds on, and twice as many.
constexpr double foresight = 0.25;
// A line of sight that is blocked is tried again at this many of those, in case it met a pole.
constexpr double second_look = 1.2;
// A run is believed as it goes on, so a sidestep raises no alarm. A turn is believed sooner, up to
// a rate in degrees a second that nobody keeps up.
constexpr double pace_half_life = 0.3;
constexpr double spin_half_life = 0.03;
constexpr double most_spin = 200;
// The share of camera.avoid_speed that is counted on to get in ahead of what is coming.
constexpr double counted_speed = 0.08;

// Other leans are tried this many seconds apart, a short and a long step each way.
constexpr double search_gap = 0.05;
constexpr double lean_steps = Clearance::lean_steps;
constexpr double long_step = 3;
// They are tried only up to this count, which leaves the later stages their sweeps out of 24.
constexpr int planning_sweeps = 12;
// A full lean puts the character this share of the way to the edge of the picture.
constexpr double widest_lean = 0.6;

// A lean costs the arm that it loses, and these shares of the arm that it keeps. A duck is the
// cheapest, since it leaves the character in the middle of the picture.
constexpr double side_cost = 0.3;
constexpr double rise_cost = 0.25;
constexpr double duck_cost = 0.12;
constexpr double change_cost = 0.2;
// Arm that is lost within camera.fade_distance counts this many more times.
constexpr double cramp_cost = 2.5;
// A locked target is kept within this share of the picture, since the camera takes time to move.
constexpr double target_share = 0.75;
// Losing a locked target costs as much as this many whole arms, so that any other lean wins.
constexpr double target_cost = 4;

// On the way out it heads for only this share of the room, which makes the spring that much softer.
constexpr double out_share = 0.15;
// It does not wait to go out while it is within this share of camera.fade_distance.
constexpr double wait_share = 0.7;

struct Room {
  double lasting = 1;   // The least that is coming.
  double needed = 1;    // How long the arm should be now, to be in by the time that comes.
  bool passes = false;  // Something is in the way, but only for a moment.
};

class Planner {
 public:
  Planner(Boom& boom, Clearance& state)
      : boom_(boom),
        state_(state),
        settings_(boom.settings),
        stir_(least_stir * boom.height),
        present_(state.held_in ? std::min(length(widen(state.place)), boom.whole) : boom.whole),
        lean_{state.lean[0] - lean_steps, state.lean[1] - lean_steps} {}

  Point plan() {
    look_ahead();
    const Room room = choose_lean();
    state_.lean = {static_cast<std::uint8_t>(lean_.x + lean_steps),
                   static_cast<std::uint8_t>(lean_.y + lean_steps)};
    return beside_head(paced(reach_in(room)));
  }

 private:
  // Where the run and the turn will take the arm, if no wall stops the character first.
  void look_ahead() {
    const Shot& shot = boom_.shot;
    const double time = boom_.subject.time;
    const double per_second = time > time_slack && state_.placed ? 1 / time : 0;
    const Point velocity = boom_.subject.travel * (per_second * shot.carried);
    const double spin = wrap(yaw_of(shot.eye) - state_.yaw) * per_second * shot.tether;
    state_.pace = eased(state_.pace, length(velocity), kept_after(time, pace_half_life));
    state_.spin = eased(state_.spin, spin, kept_after(time, spin_half_life));
    run_ = at_most(velocity, state_.pace) * foresight;
    turn_ = std::clamp<double>(state_.spin, -most_spin, most_spin) * foresight;
    still_ = length(run_) + std::abs(turn_) * radians_per_degree * boom_.whole < stir_;
    if (length(run_) < stir_) return;
    const double free = boom_.sweep(boom_.root, boom_.root + run_ * 2, boom_.tight());
    const double body = half_body * boom_.height - boom_.tight();
    if (free < 1) runs_for_ = std::max(0.0, 2 * free - body / length(run_));
  }

  // While aiming, a lean can only draw the shoulder in.
  [[nodiscard]] Point end_of(Flat lean) const {
    if (boom_.shot.aimed > 0)
      return {lean.x * std::abs(boom_.shoulder) / lean_steps, 0, boom_.whole};
    const double slope = widest_lean * tan_degrees(boom_.shot.fov / 2) / lean_steps;
    return unit_or({lean.x * slope * settings_.aspect, lean.y * slope, 1}, {}) * boom_.whole;
  }
  // A blend has to get round, and leaning sideways would only put that off.
  [[nodiscard]] Flat allowed(Flat lean) const {
    const auto within = [](double steps) { return std::clamp(steps, -lean_steps, lean_steps); };
    if (boom_.shot.aimed > 0) return {lean.x * boom_.shoulder < 0 ? within(lean.x) : 0, 0};
    return {boom_.shot.travels ? 0 : within(lean.x), within(lean.y)};
  }

  // A `moment` is a count of foresights from now.
  [[nodiscard]] Point point_at(Flat lean, double moment, double share) const {
    return boom_.root + run_ * std::min(moment, runs_for_) +
           turned(boom_.in_world(end_of(lean)) - boom_.root, turn_ * moment) * share;
  }
  double room_at(Flat lean, double moment) {
    return boom_.sweep(point_at(lean, moment, 0), point_at(lean, moment, 1), boom_.roomy);
  }
  [[nodiscard]] Room room_of(double first, double second) const {
    const double head_start = counted_speed * settings_.avoid_speed * foresight / boom_.whole;
    return {std::min(first, second), std::min(first, second + head_start)};
  }

  // The camera holds its place behind something that it can get by, and will soon see past.
  Room forecast(Flat lean) {
    const double now = room_at(lean, 0);
    const double soon = still_ ? now : room_at(lean, 1);
    const double held = present_ / boom_.whole;
    const auto place_at = [&](double moment) { return point_at(lean, moment, held); };
    const auto sees = [&](double moment) {
      return boom_.clear(point_at(lean, moment, 0), place_at(moment), boom_.thin());
    };
    const auto gets_to = [&](double moment) {
      return boom_.clear(place_at(moment - 1), place_at(moment), boom_.tight());
    };
    const bool passes = !still_ && present_ - std::min(now, soon) * boom_.whole > boom_.roomy &&
                        gets_to(1) && (soon == 1 || gets_to(2)) && (sees(1) || sees(second_look));
    return passes ? Room{held, held, true} : room_of(now, soon);
  }

  // In metres of arm. A change is free once there has been room for a while, so that a lean ends,
  // but not at every rib.
  [[nodiscard]] double cost(Flat lean, double room) const {
    const double arm = room * boom_.whole;
    const double comfort = std::min<double>(settings_.fade_distance, boom_.whole);
    const bool at_ease = !state_.placed || state_.roomy_for >= settings_.return_delay;
    const double leaning = side_cost * std::abs(lean.x) +
                           (lean.y > 0 ? rise_cost : duck_cost) * std::abs(lean.y) +
                           (at_ease ? 0 : change_cost * length(lean - lean_));
    const bool blind = boom_.loses_target(point_at(lean, 0, room), target_share);
    return boom_.whole - arm + cramp_cost * std::max(0.0, comfort - arm) +
           leaning / lean_steps * std::max(arm, comfort) + (blind ? target_cost * boom_.whole : 0);
  }

  Room choose_lean() {
    const bool aim_changes = (boom_.shot.aimed > 0) != (state_.aimed > 0);
    Flat best = aim_changes ? Flat{} : allowed(lean_);
    Room room = forecast(best);
    // Each sweep is made only if the lean could still win.
    const auto offer = [&](Flat lean) {
      const auto wins = [&](double share) { return cost(lean, share) < cost(best, room.lasting); };
      if (is_zero(lean - best) || boom_.sweeps >= planning_sweeps || !wins(1)) return;
      const double soon = room_at(lean, 1);
      if (!wins(soon)) return;
      const Room found = room_of(still_ ? soon : room_at(lean, 0), soon);
      if (!wins(found.lasting)) return;
      best = lean;
      room = found;
    };
    const auto search = [&](Flat axis) {
      const Flat from = best;
      offer(allowed(from - axis * dot(from, axis)));
      for (const double steps : {-long_step, long_step, -1.0, 1.0})
        offer(allowed(from + axis * steps));
    };
    // The two axes take turns, and both go at the first sign of trouble.
    const double clock = state_.search_clock + boom_.subject.time;
    const bool lap = due(clock, 2 * search_gap);
    const bool alarmed = room.lasting < 1 && present_ > boom_.whole - stir_;
    if (alarmed || lap) search({0, 1});
    if (alarmed || (due(clock, search_gap) && !due(state_.search_clock, search_gap)))
      search({1, 0});
    state_.search_clock = lap ? 0 : narrow(clock);
    lean_ = best;
    return room;
  }

  // It stops camera.radius short of what it meets, and gives that up when it is cornered.
  [[nodiscard]] double reach_in(const Room& room) const {
    if (room.needed == 1 || room.passes) return boom_.whole * room.needed;
    const double reach = boom_.whole * room.needed;
    const double fade = settings_.fade_distance;
    const double margin =
        std::clamp(settings_.radius + length(boom_.lens) - boom_.roomy, 0.0, reach / 2);
    const double squeeze = (boom_.roomy - boom_.tight()) / sphere_step;
    return std::min(boom_.whole,
                    reach + mix(squeeze, -margin, share_between(reach, fade, 2 * fade)));
  }

  // It comes in as soon as there is need, and goes out only once there has been room for a while.
  // A blend, a lowered aim and a faded character cannot wait.
  double paced(double reach) {
    const bool roomy = reach > present_ + stir_ || reach == boom_.whole;
    const double waited = std::min<double>(state_.roomy_for, settings_.return_delay);
    state_.roomy_for = roomy ? narrow(waited + boom_.subject.time) : 0;
    if (reach <= present_ || !state_.placed || boom_.shot.carried < 1 ||
        boom_.shot.aimed < state_.aimed || present_ < settings_.fade_distance * wait_share)
      return reach;
    if (state_.roomy_for < settings_.return_delay) return present_;
    return std::min(reach, mix(present_, reach, out_share) + stir_);
  }

  // The place on the chosen arm at that length, moved aside as far as there is room: back to the
  // line of sight while aiming, and out of the character's head. A locked target comes first.
  Point beside_head(double reach) {
    const Point end = end_of(lean_);
    if (reach == boom_.whole) return end;
    const Point place = mix(boom_.place_of(boom_.root), end, reach / boom_.whole);
    const auto step_to = [&](double aside) {
      const Point to{aside - boom_.shoulder, place.y, place.z};
      const auto blind = [&](Point at) {
        return boom_.loses_target(boom_.in_world(at), target_share);
      };
      if (blind(to) && !blind(place)) return place;
      return mix(place, to, boom_.sweep(boom_.in_world(place), boom_.in_world(to), boom_.hull));
    };
    const double head = half_body * boom_.height * boom_.shot.carried;
    const double least =
        std::sqrt(std::max(0.0, head * head - place.y * place.y - place.z * place.z));
    const double wanted = mix(place.x, end.x, boom_.shot.aimed) + boom_.shoulder;
    if (std::abs(wanted) >= least) return boom_.shot.aimed == 0 ? place : step_to(wanted);

    // It keeps to the side that it is on, unless the other has twice the room.
    const double now = state_.held_in ? state_.place.x + boom_.shoulder : wanted;
    const double side = now < -stir_ / 2 ? -least : least;
    const auto aside = [&](Point at) { return std::abs(at.x + boom_.shoulder); };
    const Point first = step_to(side);
    if (aside(first) > least / 2) return first;
    const Point second = step_to(-side);
    return aside(second) > 2 * aside(first) ? second : first;
  }

  Boom& boom_;
  Clearance& state_;
  const CameraSettings& settings_;
  double stir_;
  double present_;  // The arm's length.
  Flat lean_;
  Point run_;  // In one `foresight`, as is the next.
  double turn_ = 0;
  double runs_for_ = 2;  // So many of them.
  bool still_ = true;
};

}  // namespace

Point plan_place(Boom& boom, Clearance& state) { return Planner(boom, state).plan(); }

}  // namespace bearing::detail
