// Turns the model so that its legs go the way that it travels, and its chest and head back again.
#include "animation/stages.hpp"

namespace bearing::detail::animation {
namespace {

// The spine undoes this share of the hips' turn and the neck the rest, unless the arms have work.
constexpr double spine_share = 0.65;
// The aim follows the view closely.
constexpr double pitch_settling = 0.1;

/// A quaternion.
struct Turn {
  Point axis{};
  double w = 1;
};

Turn operator*(const Turn& a, const Turn& b) {
  return {b.axis * a.w + a.axis * b.w + cross(a.axis, b.axis), a.w * b.w - dot(a.axis, b.axis)};
}

Point applied(const Turn& turn, Point point) {
  const Point twice = cross(turn.axis, point) * 2;
  return point + twice * turn.w + cross(turn.axis, twice);
}

Turn about(Point axis, double degrees) {
  const SinCos half = sin_cos(degrees / 2);
  return {axis * half.sin, half.cos};
}

Turn to_right(double degrees) { return about({0, -1, 0}, degrees); }
Turn undone(const Turn& turn) { return {turn.axis * -1, turn.w}; }

Quat quat_of(const Turn& turn) {
  const Vec3 axis = narrow(turn.axis);
  return {axis.x, axis.y, axis.z, narrow(turn.w)};
}

}  // namespace

void advance_posture(const Model& model, Posture& posture, const Wish& wish, const Mixed& mixed,
                     double time, AnimatedPose& pose) {
  const double usual = settling_of(false);
  const double hips = follow(posture.hips, wish.hips, usual, time);
  posture.whole.value = narrow(wish.whole - turn_between(posture.whole.value, wish.whole));
  const double whole = follow(posture.whole, wish.whole, settling_of(wish.sudden), time);
  const Turn lean = about({0, 0, -1}, follow(posture.lean_right, wish.lean.x, usual, time)) *
                    about({-1, 0, 0}, follow(posture.lean_ahead, wish.lean.y, usual, time));
  const Turn stance = lean * to_right(hips + whole);
  const Turn dive = about({1, 0, 0}, follow(posture.dive, wish.dive, 2 * usual, time));
  // A swimmer tips about the chest.
  const Point pivot{0, model.swim_depth, 0};
  pose.scale = model.scale;
  pose.rotation = quat_of(stance * dive * to_right(-model.facing));
  pose.offset = narrow(applied(stance, pivot - applied(dive, pivot + mixed.strayed)));

  const double squared = std::max(follow(posture.squared, wish.aiming, usual, time), mixed.action);
  const double chest_yaw = -hips * detail::mix(spine_share, 1, squared);
  const double pitch = follow(posture.pitch, wish.pitch, pitch_settling, time);
  const double stoop = follow(posture.stoop, wish.stoop, usual, time);
  const auto pitched = [&](double yaw, double degrees) {
    return about(raised(right_of(heading(model.facing + yaw))), degrees);
  };
  const auto bent = [&](double share) {
    return pitched(-hips, pitch * share) * to_right((chest_yaw - mixed.twist) * share) *
           pitched(mixed.hips, (mixed.tilt - stoop) * share);
  };
  pose.spine_turn = quat_of(bent(0.5));
  pose.chest_turn = quat_of(bent(1) * undone(bent(0.5)));
  pose.head_turn = quat_of(to_right(-hips - chest_yaw) * pitched(mixed.hips + chest_yaw, stoop));
}

}  // namespace bearing::detail::animation
