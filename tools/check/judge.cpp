#include "check/judge.hpp"

#include <utility>

namespace bearing::check {
namespace {

constexpr double sixtieth = 1.0 / 60;
constexpr double instant = 1e-6;
constexpr double jolt_size = 0.3;
constexpr double big_jolt_size = 1;
constexpr double pop_speed = 18;
constexpr double rush_speed = 8;
constexpr double kick_acceleration = 180;
constexpr double whip_rate = 120;
constexpr double bout_gap = 0.25;
constexpr double askew_yaw = 15;
constexpr double steep_pitch = -50;
constexpr double steep_turn = -10;  // At least so much of that pitch is unasked.
constexpr double close_arm = 1;
constexpr double close_share = 1.0 / 3;  // Of the ghost's arm.
constexpr double held_in = 0.05;         // Metres short of it.
constexpr double half_faded = 0.5;
constexpr double cut_watch_time = 0.4;
constexpr double cut_turn_size = 30;
constexpr double steady_stick = 10;

double angle_between(const glm::dvec3& a, const glm::dvec3& b) {
  return glm::degrees(std::atan2(glm::length(glm::cross(a, b)), glm::dot(a, b)));
}

glm::dvec3 laid_flat(Vec2 stick) { return {stick.x, 0, stick.y}; }

}  // namespace

void Judge::see(const sim::Simulation& simulation) {
  const Moment now = moment_of(simulation, ghost_.follow(simulation));
  see(now, simulation.controller().settings(), simulation.scene().world);
}

void Judge::see(const Moment& now, const Settings& settings, World world) {
  if (started_ && now.time == now_.time) return;
  const bool continues = started_ && now.time > now_.time;
  started_ = true;
  before_ = continues ? now_ : now;
  now_ = now;
  if (!continues) {
    runs_ = {};
    last_bouts_ = {};
    reversals_ = {};
  }

  const bool cut = !continues || now.pose.cut || now.teleported;
  if (cut) start_afresh();
  placings_.emplace_back(now, settings.camera.height);
  if (!continues) return;

  findings_.seconds += step_time();
  if (now.target != 0) findings_.locked_seconds += step_time();
  findings_.sweeps.add(now.sweeps);
  findings_.rays.add(now.rays);
  if (const auto length = arm()) findings_.arm.add(*length);
  comfort().seconds += step_time();
  watch_picture(settings, world);
  if (!cut) {
    watch_motion();
    watch_jolts();
  }
  watch_travel();
}

void Judge::start_afresh() {
  placings_.clear();
  pace_.reset();
  pumping_.forget();
  for (Zigzag& zigzag : trembling_) zigzag.forget();
}

void Judge::note(Kind kind, std::optional<double> size) {
  const bool once = kind == Kind::pump || kind == Kind::tremble || kind == Kind::cut_turn;
  findings_.counts[kind] += once ? 1 : step_time() / sixtieth;

  Run& run = runs_[kind];
  if (run.fault.until != before_.time)
    run = {{kind, now_.time, 0, 0, now_.feet, sim::wide(now_.pose.position)}, before_.time};
  run.fault.until = now_.time;
  run.fault.size = std::max(run.fault.size, size.value_or(now_.time - run.began));
  if (kind == Kind::hidden) {
    findings_.longest_hidden = std::max(findings_.longest_hidden, run.fault.size);
    if (run.fault.size <= hidden_time_ + instant) return;
  }
  if (!run.listed) {
    run.listed = findings_.faults.size();
    findings_.faults.emplace_back();
  }
  findings_.faults[*run.listed] = run.fault;
}

Comfort& Judge::comfort() {
  const Mode unaimed = now_.target != 0 ? Mode::locked : Mode::free;
  return findings_.modes[static_cast<std::size_t>(now_.aiming ? Mode::aiming : unaimed)];
}

void Judge::note_bout(Measure measure) {
  std::optional<double>& last = last_bouts_[static_cast<std::size_t>(measure)];
  if (!last || now_.time - *last > bout_gap + instant) ++comfort()[measure];
  last = now_.time;
}

void Judge::watch_picture(const Settings& settings, World world) {
  const CameraSettings& camera = settings.camera;
  const Sight sight(now_.pose, camera.aspect, world, camera.collision_mask);
  const Placing& placing = placings_.back();
  const double length = glm::length(placing.real);

  const glm::dvec3 head = now_.feet + to_head * now_.stance;
  const glm::dvec3 chest = now_.feet + to_chest * now_.stance;
  const bool hidden = !now_.ghost.first_person && sight.hides(head, chest);
  const bool shown = sight.in_picture(head) || sight.in_picture(chest);
  const bool gone = !now_.ghost.first_person && (!shown || now_.pose.fade > half_faded);
  const bool target_off = now_.target != 0 && !sight.in_picture(now_.target_point);
  const bool askew = std::abs(placing.turn.x) > askew_yaw;
  const bool steep = now_.pose.pitch < steep_pitch && placing.turn.y < steep_turn;
  const bool close = !now_.ghost.first_person &&
                     length < std::max(close_arm, close_share * glm::length(placing.asked));

  if (sight.near_plane_cuts_world(now_.near_plane) || (hidden && sight.buried(head, chest)))
    note(Kind::inside);
  if (hidden) note(Kind::hidden);
  if (!shown && length > close_arm) note(Kind::lost);
  if (target_off && Sight(now_.ghost, camera.aspect, {}, 0).in_picture(now_.target_point) &&
      world.cast_ray({sim::narrow(head), sim::narrow(now_.target_point),
                      settings.lock_on.sight_mask, now_.target}) >= 1)
    note(Kind::target_lost);
  if (askew) note(Kind::askew, std::abs(placing.turn.x));
  if (steep) note(Kind::steep, -now_.pose.pitch);

  for (const auto& [measure, holds] : {std::pair{Measure::askew, askew},
                                       {Measure::steep, steep},
                                       {Measure::close, close},
                                       {Measure::gone, gone},
                                       {Measure::hidden, hidden},
                                       {Measure::bad, askew || steep || gone || hidden},
                                       {Measure::target_off, target_off}}) {
    if (holds) comfort()[measure] += step_time();
  }
  comfort()[Measure::arm] += length * step_time();
  if (reversals_.add(now_.time, length) && length < glm::length(placing.asked) - held_in)
    ++comfort()[Measure::reversals];
}

void Judge::watch_motion() {
  const Move move(placings_[placings_.size() - 2], placings_.back());
  Move pace = move;
  pace.real /= step_time();
  pace.unasked /= step_time();
  const Move last = std::exchange(pace_, pace).value_or(pace);
  const double change =
      std::min(glm::distance(pace.real, last.real), glm::distance(pace.unasked, last.unasked));

  if (pace.distance() > pop_speed) note_bout(Measure::pops);
  if (pace.distance() > rush_speed) note_bout(Measure::rushes);
  if (change > kick_acceleration * step_time()) note_bout(Measure::kicks);
  comfort()[Measure::travel] += move.distance();
  comfort()[Measure::sideways] += move.sideways();
  if (const double leg = pumping_.add(now_.time, move.lengthened); leg > 0) note(Kind::pump, leg);
  watch_turn(move);
}

// These are sizes, so they are taken over a sixtieth of a second whatever the rate.
void Judge::watch_jolts() {
  const double then = now_.time - sixtieth;
  while (placings_[1].time <= then) placings_.pop_front();
  Placing from = placings_[0];
  const Placing& next = placings_[1];
  const double share = std::max(0.0, (then - from.time) / (next.time - from.time));
  from.real = glm::mix(from.real, next.real, share);
  from.asked = glm::mix(from.asked, next.asked, share);

  const Move move(from, placings_.back());
  const double jolt = std::abs(move.lengthened);
  findings_.largest_jolt = std::max(findings_.largest_jolt, jolt);
  if (jolt > big_jolt_size) {
    note(Kind::big_jolt, jolt);
    findings_.counts[Kind::jolt] += step_time() / sixtieth;
  } else if (jolt > jolt_size) {
    note(Kind::jolt, jolt);
  } else if (move.sideways() > jolt_size) {
    note(Kind::lurch, move.sideways());
  }
}

void Judge::watch_turn(const Move& move) {
  const double rate = glm::length(move.turn) / step_time();
  findings_.largest_turn = std::max(findings_.largest_turn, glm::length(placings_.back().turn));
  findings_.fastest_turn = std::max(findings_.fastest_turn, rate);
  comfort()[Measure::turned] += glm::length(move.turn);
  if (rate > whip_rate) {
    note(Kind::whip, rate);
    note_bout(Measure::whips);
  }

  double shake = 0;
  for (std::size_t i = 0; i < trembling_.size(); ++i)
    shake = std::max(shake, trembling_[i].add(now_.time, i < 2 ? move.turn.x : move.turn.y));
  if (shake == 0) return;
  note(Kind::tremble, shake);
  for (Zigzag& zigzag : trembling_) zigzag.forget();
}

void Judge::watch_travel() {
  if (now_.camera != before_.camera && before_.stick != Vec2{} && glm::length(velocity_) > 0.1)
    cut_ = {before_.time, velocity_, before_.stick};
  velocity_ = (now_.feet - before_.feet) * glm::dvec3(1, 0, 1) / step_time();
  if (!cut_) return;
  if (now_.time > cut_->time + cut_watch_time || now_.teleported || now_.stick == Vec2{} ||
      (now_.looking && now_.camera == follow_camera) ||
      angle_between(laid_flat(now_.stick), laid_flat(cut_->stick)) > steady_stick) {
    cut_.reset();
    return;
  }
  // A wall that turned the travel as far would also have slowed it by more than this.
  const double turn = angle_between(velocity_, cut_->velocity);
  if (turn > cut_turn_size && glm::length(velocity_) > 0.9 * glm::length(cut_->velocity)) {
    note(Kind::cut_turn, turn);
    cut_.reset();
  }
}

}  // namespace bearing::check
