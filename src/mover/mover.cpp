#include "mover/mover.hpp"

#include "state/checks.hpp"

namespace bearing {
namespace detail {
namespace {

// A longer move takes longer strides.
constexpr double most_strides = 8;
// With its ledge guard, and the look for room to stand that may follow it.
constexpr int most_stride_queries = 56;
// Under a tilted up, a level move is rounded to one that rises or falls by this share.
constexpr double level_slack = 1e-5;
// A surface whose normal rises by less than this is upright.
constexpr double upright_rise = 0.05;
// A loose object that gives way at this share of the body's speed is not a wall.
constexpr double giving_way = 0.1;

}  // namespace

CapsuleMover::CapsuleMover(const BodySettings& settings, const CapsuleMove& move, World world)
    : settings_(settings),
      move_(move),
      capsule_(settings, move, world),
      steepest_(sin_cos(settings.max_slope)),
      reach_(std::max<double>(
                 settings.step_height,
                 capsule_.radius * longest_stride * steepest_.sin / std::max(steepest_.cos, 0.5)) +
             capsule_.skin) {}

bool CapsuleMover::walkable(const Touch& touch) const {
  return capsule_.rise(touch.normal) >= steepest_.cos - slope_slack;
}

bool CapsuleMover::upright(const Touch& touch) const {
  return std::abs(capsule_.rise(touch.normal)) < upright_rise;
}

Point CapsuleMover::grade_of(Point normal) const {
  return capsule_.level(normal) * (-1 / std::max(capsule_.rise(normal), steepest_.cos));
}

std::optional<Touch> CapsuleMover::go(Point way) {
  auto touch = capsule_.sweep(at_.feet, way);
  if (touch) touch->share = std::max(touch->share, 0.0);
  at_.feet = at_.feet + (touch ? way * touch->share + touch->stand_off : way);
  return touch;
}

void CapsuleMover::stride(Point way) {
  const double before = capsule_.rise(at_.feet);
  go_across(way);
  hold_to_floor(std::max(0.0, capsule_.rise(at_.feet) - before) + reach_);
}

// On an edge the floor's normal leans out over the drop, by as far as the feet have passed it.
void CapsuleMover::guard_ledge(const Place& before, Point way) {
  if (!at_.floor) {
    at_ = before;
    return;
  }
  const Point lean = capsule_.level(at_.floor->normal);
  const Point out = unit_or(lean, {});
  const double past = std::min(length(lean) * capsule_.radius, dot(way, out));
  if (past < capsule_.skin || floor_under(at_.feet + out * (capsule_.radius * feeler_radius)))
    return;
  const Wall edge{{}, out * -1};
  stride(out * -past);
  if (!at_.floor) at_ = before;
  at_.wall = edge;
}

void CapsuleMover::walk(Point way) {
  const double count = std::ceil(length(way) / (capsule_.radius * longest_stride));
  const int strides = static_cast<int>(std::clamp(count, 1.0, most_strides));
  const Point each = way * (1.0 / strides);
  for (int done = 0; done < strides; ++done) {
    if (capsule_.queries + most_stride_queries > most_capsule_queries) return;
    steps_ = at_.floor.has_value();
    if (!steps_) return go_across(each * (strides - done));
    const Place before = at_;
    stride(each);
    if (move_.guards_ledge) guard_ledge(before, each);
  }
}

// Up before across, and across before down, so that it clears every ledge that it is above.
void CapsuleMover::fly(Point way, double rise) {
  steps_ = move_.floats;
  if (rise > 0) go_vertically(rise);
  go_across(way);
  if (at_.step || rise == 0) {
    const double lifted = at_.step ? settings_.step_height : 0;
    hold_to_floor(lifted + capsule_.skin);
  } else if (rise < 0) {
    go_vertically(rise);
  }
}

void CapsuleMover::describe_wall(BodyResult& result) const {
  if (!at_.wall) return;
  const Hit& hit = at_.wall->touch.hit;
  result.wall_normal = narrow(at_.wall->normal);
  result.wall_object = hit.object;
  if (hit.mass == 0 || move_.dt == 0) return;
  const Point into = unit_or(capsule_.level(at_.wall->touch.normal), {}) * -1;
  const double speed = dot(widen(move_.move) + widen(move_.carry), into) / move_.dt;
  const double its_speed = dot(widen(hit.motion.velocity), into);
  const double most = static_cast<double>(settings_.push_force) * move_.dt;
  result.push = narrow(into * std::clamp(hit.mass * (speed - its_speed), 0.0, most));
  if (its_speed > giving_way * speed) result.wall_normal = {};
}

BodyResult CapsuleMover::run() {
  BodyResult result;
  // The floor has moved already, and may be where the body was. So the body goes with it unswept,
  // by no more across than it can be pushed back out of a wall.
  const Point carry = widen(move_.carry);
  const Point swept =
      capsule_.level(carry) - at_most(capsule_.level(carry), capsule_.radius * longest_stride);
  at_.feet = carry - swept;

  // Crushed, it can still go wherever its feet fit.
  auto out = capsule_.way_out(at_.feet);
  result.crushed = !out;
  if (result.crushed) {
    capsule_.height = 2 * capsule_.radius;
    out = capsule_.way_out(at_.feet);
  }
  const Point move = widen(move_.move);
  const bool is_level = std::abs(capsule_.rise(move)) <= level_slack * length(move);
  const double asked_rise = is_level ? 0 : capsule_.rise(move);
  if (move_.floor_normal != Vec3{} && asked_rise <= 0 && !move_.floats)
    at_.floor = Touch{{}, unit_or(widen(move_.floor_normal), capsule_.up), {}};
  if (out) {
    at_.feet = at_.feet + *out;
    ceiling_ = !at_.floor && capsule_.rise(unit_or(*out, {})) < -steepest_.cos;
    const Point way = capsule_.level(move) + swept;
    if (at_.floor) {
      walk(way);
    } else {
      // A floor or a ceiling that has caught up with the body has done some of its move for it.
      fly(way, asked_rise - std::clamp(capsule_.rise(*out), std::min(asked_rise, 0.0),
                                       std::max(asked_rise, 0.0)));
    }
  }

  const double to_stand = settings_.height - capsule_.height;
  result.cramped = move_.crouching && to_stand > capsule_.skin &&
                   (!out || capsule_.sweep(at_.feet, capsule_.up * (to_stand - capsule_.skin)));
  if (capsule_.error) return {{move_.feet}, capsule_.error};
  result.feet = narrow(widen(move_.feet) + at_.feet);
  result.moved = narrow(at_.feet);
  result.ceiling = ceiling_;
  result.grounded = at_.floor.has_value();
  if (at_.floor) {
    result.floor_normal = narrow(at_.floor->normal);
    result.floor = at_.floor->hit.motion;
    result.floor_object = at_.floor->hit.object;
  }
  describe_wall(result);
  return result;
}

namespace {

Error fault_in_move(const CapsuleMove& move, World world) {
  return Check()
      .finite(move.feet, "position")
      .finite(move.move, "move.move")
      .finite(move.carry, "move.carry")
      .finite(move.floor_normal, "move.floor_normal")
      .finite(move.up, "move.up")
      .that(move.up != Vec3{}, "move.up", "must not be zero")
      .size(move.dt, "move.dt")
      .that(world.answers_capsules(), "world", "must answer sweep_capsule and overlap_capsule")
      .error();
}

BodyResult checked_move(Error bad_settings, const BodySettings& settings, const CapsuleMove& move,
                        World world) {
  if (const Error error = bad_settings ? bad_settings : fault_in_move(move, world))
    return {{usable(move.feet) ? move.feet : Vec3{}}, error};
  return CapsuleMover(settings, move, world).run();
}

}  // namespace
}  // namespace detail

BodyResult move_capsule(const Settings& settings, const CapsuleMove& move, World world) {
  return detail::checked_move(validate(settings), settings.body, move, world);
}

BodyResult Controller::move_capsule(const CapsuleMove& move, World world) const {
  return detail::checked_move(bad_settings_, settings_.body, move, world);
}

}  // namespace bearing
