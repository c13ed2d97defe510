#include "camera/conversation.hpp"

#include <utility>

#include "camera/director.hpp"
#include "camera/fitting.hpp"
#include "camera/probe.hpp"

namespace bearing::detail {
namespace {

struct Option {
  double degrees;
  double cost;
};

// From the line that runs from the character to the subjects. The first is over the character's
// shoulder and shows their faces; 90 is from the side; the last two fit in a corridor.
constexpr std::array angles{Option{50, 0},    Option{70, 0.2},  Option{90, 0.4}, Option{30, 0.6},
                            Option{115, 0.8}, Option{145, 1.0}, Option{15, 1.2}, Option{165, 1.4}};
// Looking down, to see over furniture or over a head in a narrow place.
constexpr std::array dips{Option{8, 0}, Option{40, 1.6}};
// A camera that a wall has brought nearer widens its lens, by degrees that cost this much each. A
// wider lens than the widest bends faces out of shape.
constexpr double widening_cost = 0.06;
constexpr double widest_lens = 95;
// A view this near their line, in degrees, is on neither side of it.
constexpr double on_the_line = 12;
// A speaker has moved out of the picture beyond this share of the screen.
constexpr double leaving_share = 0.95;
// In pivot heights, from a speaker's point. Any nearer is in its face.
constexpr double nearest_face = 0.5;
// Of the way to a wall, so that the camera does not rest on it.
constexpr double short_of_wall = 0.98;
// Seconds between searches while there is no place, and between looks for something in the way.
constexpr float retry_time = 0.5F;
// Speakers who leave a place within this many seconds are on the move, and would make it cut again
// and again. The follow camera takes over until the character is slower than the next, in pivot
// heights a second.
constexpr double least_stay = 2;
constexpr double resting_speed = 0.2;

class Conversation {
 public:
  Conversation(const Settings& settings, const FixedCamera& camera, List<Target> targets,
               const Surroundings& around, const Framing& framing);

  /// None of the subjects is in the list.
  [[nodiscard]] bool deserted() const { return count_ == 1; }

  [[nodiscard]] bool shown_by(const Shot& shot) const;

  /// Each speaker from the `first` on, at a ray each.
  [[nodiscard]] bool sees(Point place, std::size_t first) const;

  /// The best clear place on the side of their line that a camera at `view` is on.
  [[nodiscard]] std::optional<Shot> find(Point view) const;

 private:
  struct Speaker {
    TargetId id = 0;
    Ball ball;
  };

  [[nodiscard]] std::span<const Speaker> speakers() const { return {speakers_.data(), count_}; }
  [[nodiscard]] Eye standing_back(double yaw, double pitch) const;
  [[nodiscard]] Shot aimed(Eye eye) const;
  [[nodiscard]] bool spaced_out(const Eye& eye) const;

  const Settings& settings_;
  const Surroundings& around_;
  Framing framing_;
  std::array<Speaker, most_subjects + 1> speakers_;  ///< The character is the first.
  std::size_t count_ = 1;
  Point middle_;
};

Conversation::Conversation(const Settings& settings, const FixedCamera& camera,
                           List<Target> targets, const Surroundings& around, const Framing& framing)
    : settings_(settings), around_(around), framing_(framing) {
  if (camera.fov > 0) framing_.fov = camera.fov;
  speakers_[0] = {0, {framing.pivot(), framed_radius({}, framing.height)}};
  for (const TargetId id : camera.subjects) {
    const auto is_it = [&](const Speaker& speaker) { return speaker.id == id; };
    if (std::any_of(speakers().begin(), speakers().end(), is_it)) continue;
    for (std::size_t index = 0; index < targets.count; ++index) {
      const Target target = item(targets, index);
      if (target.id != id || !usable(target)) continue;
      speakers_[count_++] = {
          id, {around.frame.in(target.position), framed_radius(target, framing.height)}};
      break;
    }
  }
  for (const Speaker& speaker : speakers())
    middle_ = middle_ + speaker.ball.center * (1 / static_cast<double>(count_));
}

bool Conversation::shown_by(const Shot& shot) const {
  return std::all_of(speakers().begin(), speakers().end(), [&](const Speaker& speaker) {
    return shows(shot.eye, shot.fov * leaving_share, framing_.aspect, speaker.ball.center);
  });
}

Eye Conversation::standing_back(double yaw, double pitch) const {
  Eye eye = eye_along(yaw, pitch);
  eye.position = middle_;
  Fit fit(framing_.fov, framing_.aspect, fitted_share);
  for (const Speaker& speaker : speakers()) fit.show(eye, speaker.ball);
  eye.position = middle_ - eye.forward * fit.back_for(fit) +
                 eye.right * ((fit.across.least + fit.across.most) / 2) +
                 eye.up * ((fit.up.least + fit.up.most) / 2);
  return eye;
}

// Turns to the middle of them, and widens the lens until it shows them all.
Shot Conversation::aimed(Eye eye) const {
  const double ahead = yaw_of(flat(middle_ - eye.position));
  Flat low{never, never};
  Flat high{-never, -never};
  for (const Speaker& speaker : speakers()) {
    const Point to = speaker.ball.center - eye.position;
    const Flat way{wrap(yaw_of(flat(to)) - ahead), atan2_degrees(to.y, length(flat(to)))};
    const double size = atan2_degrees(speaker.ball.radius, length(to));
    low = {std::min(low.x, way.x - size), std::min(low.y, way.y - size)};
    high = {std::max(high.x, way.x + size), std::max(high.y, way.y + size)};
  }
  const Point place = eye.position;
  eye = eye_along(ahead + (low.x + high.x) / 2, (low.y + high.y) / 2);
  eye.position = place;
  double fov = framing_.fov;
  for (const Speaker& speaker : speakers()) {
    const Point seen = seen_by(eye, speaker.ball.center);
    const double edge = std::max((std::abs(seen.x) + speaker.ball.radius) / framing_.aspect,
                                 std::abs(seen.y) + speaker.ball.radius);
    fov = std::max(fov, 2 * atan2_degrees(edge / leaving_share, seen.z));
  }
  return {eye, fov};
}

// The camera is in nobody's face, and nobody stands in front of anybody else's.
bool Conversation::spaced_out(const Eye& eye) const {
  for (const Speaker& near : speakers()) {
    const Point front = seen_by(eye, near.ball.center);
    if (length(front) < nearest_face * framing_.height) return false;
    for (const Speaker& far : speakers()) {
      const Point back = seen_by(eye, far.ball.center);
      if (back.z <= front.z) continue;
      const Point passes = back * (front.z / back.z) - front;
      if (std::abs(passes.x) < half_body * framing_.height &&
          passes.y < 2 * head_above_pivot * framing_.height)
        return false;
    }
  }
  return true;
}

bool Conversation::sees(Point place, std::size_t first) const {
  const std::span<const Speaker> seen = speakers().subspan(first);
  return std::all_of(seen.begin(), seen.end(), [&](const Speaker& speaker) {
    return around_.ray(place, speaker.ball.center, settings_.lock_on.sight_mask, speaker.id) == 1;
  });
}

// The sweep from the character to each place shows both that it is clear and that it sees the
// character.
std::optional<Shot> Conversation::find(Point view) const {
  const Point pivot = framing_.pivot();
  const double line = yaw_of(flat(middle_ - pivot));
  const SinCos seen_from = sin_cos(yaw_of(flat(view - middle_)) - line);
  const double side = seen_from.sin < 0 ? -1 : 1;
  const bool either_side = std::abs(seen_from.sin) < sin_cos(on_the_line).sin;
  const double widest = std::max(widest_lens, framing_.fov);
  const Probe probe(settings_.camera, widest, around_);

  std::optional<Shot> best;
  double least_cost = never;
  const auto weigh = [&](double yaw, double pitch, double cost) {
    if (cost >= least_cost) return;
    Eye eye = standing_back(yaw, pitch);
    const double clear = probe.share(pivot, eye.position, probe.roomy());
    if (clear < 1) eye.position = mix(pivot, eye.position, clear * short_of_wall);
    const Shot shot = aimed(eye);
    cost += widening_cost * (shot.fov - framing_.fov);
    if (shot.fov > widest || cost >= least_cost || !spaced_out(shot.eye) || !sees(eye.position, 1))
      return;
    best = shot;
    least_cost = cost;
  };
  for (const Option& dip : dips) {
    for (const Option& angle : angles) {
      weigh(line - side * angle.degrees, -dip.degrees, angle.cost + dip.cost);
    }
  }
  for (const Option& angle : std::span(angles).first(either_side ? angles.size() : 0))
    weigh(line + side * angle.degrees, -dips[0].degrees, angle.cost);
  return best;
}

void stand(FixedCamera& camera, const Frame& frame, Point position, Point look_at, double fov) {
  camera.position = frame.out(position);
  camera.look_at = frame.out(look_at);
  camera.up = frame.out({0, 1, 0});
  camera.fov = narrow(fov);
  camera.pans = false;
  camera.rail = {};
}

// Keeps the last place, riding the character's floor, and says whether it still shows them all.
bool keep_place(const Conversation& talk, const Mount& mount, FixedCamera& camera,
                const Surroundings& around, const Clock& clock, bool asks_world) {
  const auto carried = [&](Vec3 point) {
    const Point from_feet = around.frame.in(point)-around.feet + around.carried;
    return around.feet + turned(from_feet, around.floor_spin * clock.body());
  };
  const Point place = carried(mount.position);
  const Point look_at = carried(mount.look);
  stand(camera, around.frame, place, look_at, mount.fov);
  return talk.shown_by({eye_toward(place, look_at - place, {0, 1, 0}), mount.fov}) &&
         (!asks_world || talk.sees(place, 0));
}

}  // namespace

bool place_conversation(const Settings& settings, State& state, std::optional<FixedCamera>& camera,
                        List<Target> targets, const Surroundings& around, const Clock& clock,
                        Events& events) {
  TalkState before = std::exchange(state.talk, {});
  if (!camera || !has_subjects(*camera)) return false;
  if (before.camera != camera->id || state.teleported) before = {};
  const Framing framing = framing_of(settings, state, around.feet);
  const Conversation talk(settings, *camera, targets, around, framing);
  const bool asks_world = due(clock.real(), before.wait);
  const float wait = asks_world ? retry_time : narrow(before.wait - clock.real());
  const auto fail = [&](Reason reason, float then_wait) {
    if (before.placed || before.failure != reason)
      events.add(EventKind::shot_failed, reason, camera->id);
    state.talk = {camera->id, 0, then_wait, reason};
    camera.reset();
    return false;
  };
  if (talk.deserted()) return fail(Reason::no_target, 0);

  if (before.placed) {
    state.talk = {
        camera->id, narrow(std::min(before.age + clock.real(), least_stay)), wait, {}, true};
    if (keep_place(talk, state.fixed.mount, *camera, around, clock, asks_world)) return false;
    if (blending(state) || !due(before.age, least_stay)) return fail(Reason::range, retry_time);
  } else if (before.failure == Reason::range &&
             length(around.moved) > resting_speed * framing.height * state.last_dt) {
    return fail(Reason::range, retry_time);
  } else if (!asks_world) {
    return fail(before.failure, wait);
  }

  const auto shot = talk.find(steady_shot(settings, state, around.feet).eye.position);
  if (!shot) return fail(Reason::sight, retry_time);
  const Eye& eye = shot->eye;
  stand(*camera, around.frame, eye.position,
        eye.position + eye.forward * length(framing.pivot() - eye.position), shot->fov);
  state.talk = {camera->id, 0, retry_time, {}, true};
  return true;
}

}  // namespace bearing::detail
