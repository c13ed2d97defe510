// Compares a play with its image: the same play mirrored, turned, tilted or at another size.
//
// The two agree for as long as the play is well-conditioned. At a tie or a threshold, rounding or a
// rule such as "an about-turn goes right" sends them different ways for good. So when they part,
// twins of the play are each nudged once by `margin`. If a twin has parted too, the play was
// ill-conditioned, and is compared no further. If none has, the rules are at fault.
#pragma once

#include "properties/random_play.hpp"

namespace bearing::test {

/// In degrees, or as the share of a length or a time that an arc of this angle is of its radius. It
/// is twice the width of a tie.
inline constexpr double margin = 0.02;

/// Two plays have parted when they differ by this much, in metres or in a unit vector.
inline constexpr double parted = 0.02;

/// Mirrors left and right, turns, tilts about a level axis and scales, in that order.
struct Likeness {
  float side = 1;
  double turn = 0;
  Vec3 tilt_axis{1, 0, 0};
  double tilt = 0;
  float size = 1;

  [[nodiscard]] float yaw(double yaw) const { return static_cast<float>(side * yaw + turn); }

  [[nodiscard]] Vec3 direction(Vec3 v) const {
    const double c = std::cos(turn * degree);
    const double s = std::sin(turn * degree);
    v = {static_cast<float>(side * v.x * c - v.z * s), v.y,
         static_cast<float>(side * v.x * s + v.z * c)};
    if (tilt == 0) return v;
    // Rodrigues' formula.
    const Vec3 axis = tilt_axis;
    const Vec3 across{-axis.z * v.y, axis.z * v.x - axis.x * v.z, axis.x * v.y};
    const double kept = std::cos(tilt * degree);
    return plus(plus(times(v, kept), times(across, std::sin(tilt * degree))),
                times(axis, (axis.x * v.x + axis.z * v.z) * (1 - kept)));
  }

  [[nodiscard]] Vec3 point(Vec3 v) const { return times(direction(v), size); }

  [[nodiscard]] Quat frame() const {
    const Vec3 part = times(tilt_axis, std::sin(tilt * degree / 2));
    return {part.x, part.y, part.z, static_cast<float>(std::cos(tilt * degree / 2))};
  }

  [[nodiscard]] Settings settings(Settings settings) const {
    for (float* right : {&settings.camera.shoulder, &settings.aim.shoulder, &settings.lock_on.peek})
      *right *= side;
    return scaled(settings, size);
  }
};

/// How far `image` is from the likeness of `plain`.
inline double gap(const Game& plain, const Game& image, const Likeness& like = {}) {
  const Motion& a = plain.motion;
  const Motion& b = image.motion;
  if (plain.events != image.events || a.target != b.target || a.soft_target != b.soft_target ||
      a.assist_target != b.assist_target)
    return INFINITY;
  return std::max({apart(like.point(plain.position), image.position) / like.size,
                   apart(like.point(plain.camera.position), image.camera.position) / like.size,
                   apart(like.direction(plain.camera.forward), image.camera.forward),
                   apart(like.direction(a.forward), b.forward),
                   yaw_gap(like.yaw(a.control_yaw), b.control_yaw) * degree});
}

/// Has a controller and a body of its own, and is given the likeness of all else in another game.
class Image {
 public:
  Image(const Game& plain, const Likeness& like) : like_(like) {
    const Directions start = plain.player.get_directions();
    game.player = Controller(like.settings(plain.player.settings()));
    game.player.set_frame(like.frame());
    game.player.set_facing(like.yaw(start.facing));
    game.player.set_view(like.yaw(start.view_yaw), start.view_pitch);
    game.up = like.direction({0, 1, 0});
    game.cameras = plain.cameras;
    for (FixedCamera& camera : game.cameras) {
      camera.position = like.point(camera.position);
      camera.look_at = like.point(camera.look_at);
      camera.up = like.direction(camera.up);
      camera.volume = {like.point(camera.volume.center), times(camera.volume.size, like.size),
                       like.yaw(camera.volume.yaw)};
      for (std::span<const Vec3>* path : {&camera.track, &camera.rail}) {
        std::vector<Vec3>& points = paths_.emplace_back();
        for (const Vec3 point : *path) points.push_back(like.point(point));
        *path = points;
      }
    }
  }
  Image(const Image&) = delete;
  Image& operator=(const Image&) = delete;

  /// `plain` is about to take the same step.
  void step(const Game& plain, float dt) {
    take_orders(game, plain);
    for (Target& target : game.targets) {
      target.position = like_.point(target.position);
      target.radius *= like_.size;
    }
    Input& input = game.input;
    for (Vec2* pair : {&input.move, &input.look, &input.mouse}) pair->x *= like_.side;
    if (like_.side < 0) std::swap(input.switch_left, input.switch_right);
    input.impulse = like_.point(input.impulse);
    input.zoom *= like_.size;
    input.lunge.distance *= like_.size;
    game.step(dt);
  }

  Game game;

 private:
  Likeness like_;
  std::vector<std::vector<Vec3>> paths_;
};

/// Moves and turns the body, the view, the stick and the cameras' aims and tracks, and stretches
/// the step, each by up to `margin`. The game then refers to `tracks`.
inline void nudge(Game& game, float& dt, std::vector<std::vector<Vec3>>& tracks, std::uint32_t seed,
                  double sign) {
  constexpr double arm = 20;  // Metres; about as far as a target can be locked from.
  Dice dice(seed);
  const auto some = [&] { return static_cast<float>(sign * margin * dice.between(-1, 1)); };
  const auto shift_at = [&](double far) { return times({some(), some(), some()}, far * degree); };
  const Vec3 shift = shift_at(arm);
  game.position = plus(game.position, shift);
  game.player.shift_origin(shift);
  game.player.set_facing(game.player.get_directions().facing + some());
  game.player.turn_view(0, some());
  game.player.turn_view(some(), 0);
  const auto twist = static_cast<float>(some() * degree);
  const Vec2 stick = game.input.move;
  game.input.move = {stick.x + stick.y * twist, stick.y - stick.x * twist};
  dt *= static_cast<float>(1 + some() * degree);
  for (FixedCamera& camera : game.cameras) {
    camera.look_at = plus(camera.look_at, shift_at(apart(camera.look_at, camera.position)));
    std::vector<Vec3>& track = tracks.emplace_back(camera.track.begin(), camera.track.end());
    Vec3 moved;
    for (std::size_t i = 1; i < track.size(); ++i) {
      moved = plus(moved, shift_at(apart(camera.track[i], camera.track[i - 1])));
      track[i] = plus(track[i], moved);
    }
    camera.track = track;
  }
}

/// Whether some nudge parts a twin from the play, by the end of step `last`.
inline bool a_twin_parts(RandomPlay& play, int last) {
  struct Moment {
    Game before;
    float dt;
    Game after;
  };
  std::vector<Moment> record;
  for (int i = 0; i <= last; ++i) {
    const float dt = play.prepare();
    const Game before = play.game;
    play.game.step(dt);
    record.push_back({before, dt, play.game});
  }
  const auto parts = [](std::span<const Moment> rest, std::uint32_t seed, double sign) {
    Game twin = rest[0].before;
    std::vector<std::vector<Vec3>> tracks;
    return std::ranges::any_of(rest, [&](const Moment& now) {
      float dt = now.dt;
      take_orders(twin, now.before);
      if (&now == rest.data()) nudge(twin, dt, tracks, seed, sign);
      twin.step(dt);
      return gap(now.after, twin) > parted;
    });
  };
  // The cause of a parting is mostly just before it, so the nudges thin out toward the start.
  constexpr int pairs = 8;
  std::uint32_t seed = 0;
  for (std::size_t count = 1;; count = std::min(count + 1 + count / 8, record.size())) {
    for (int pair = 0; pair < pairs; ++pair) {
      const auto rest = std::span(record).last(count);
      ++seed;
      if (parts(rest, seed, 1) || parts(rest, seed, -1)) return true;
    }
    if (count == record.size()) return false;
  }
}

struct Comparison {
  enum class Outcome { exact, close, ill_conditioned, unlike };
  Outcome outcome = Outcome::exact;
  int steps = 0;
};

/// `plant` may change the image's controller, to show that a fault would be found.
template <class Plant = void (*)(Controller&)>
Comparison compare(
    std::uint32_t seed, const Likeness& like, Plant plant = [](Controller&) {}) {
  using enum Comparison::Outcome;
  const auto set_up = [&](Game& game) {
    // A volume can be given no tilt.
    if (like.tilt != 0) {
      for (FixedCamera& camera : game.cameras) camera.volume = {};
    }
    if (like.size != 1) {
      // The corners of tracks and rails are rounded over the same length at any size.
      for (FixedCamera& camera : game.cameras) camera.track = camera.rail = {};
      // These two tell the library the character's size, which must start as a person's.
      Settings settings = game.player.settings();
      settings.camera.height = CameraSettings{}.height;
      settings.camera.distance = CameraSettings{}.distance;
      // There and back, so that both are within every range.
      RC_ASSERT(!game.player.set_settings(scaled(scaled(settings, like.size), 1 / like.size)));
    }
  };
  RandomPlay play(seed, Manner::usual);
  set_up(play.game);
  Image image(play.game, like);
  plant(image.game.player);
  double widest = 0;
  for (int i = 0; i < steps; ++i) {
    const float dt = play.prepare();
    image.step(play.game, dt);
    play.game.step(dt);
    const double now = gap(play.game, image.game, like);
    widest = std::max(widest, now);
    if (now <= parted) continue;
    RandomPlay again(seed, Manner::usual);
    set_up(again.game);
    return {a_twin_parts(again, i) ? ill_conditioned : unlike, i};
  }
  return {widest == 0 ? exact : close, steps};
}

}  // namespace bearing::test
