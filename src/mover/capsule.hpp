// The body's capsule, and what it asks the world. Points are measured from where the feet began.
#pragma once

#include <optional>

#include "bearing/body.hpp"
#include "math/vectors.hpp"

namespace bearing::detail {

double crouch_height(const BodySettings& settings);

/// Something that the capsule meets.
struct Touch {
  Hit hit;
  Point normal;
  Point point;        ///< On an upright surface, level with the centre of the capsule's lower end.
  double share = 0;   ///< Of the way that the body can go. Below 0, it is already too near.
  Point stand_off{};  ///< From there, so that the next sweep does not start in touch with it.
};

/// Queries use a capsule that is a skin thinner than the body, and the body stops a skin short of
/// what they find. So it rests exactly on a floor, yet no sweep starts in touch with anything or
/// catches on a seam.
class Capsule {
 public:
  Capsule(const BodySettings& settings, const CapsuleMove& move, World world);

  [[nodiscard]] std::optional<Touch> sweep(Point feet, Point way);
  /// For a small ball, which has no skin.
  [[nodiscard]] std::optional<Touch> probe(Point center, Point way, double ball_radius);
  /// The shortest move that frees the body, unless it is shut in.
  [[nodiscard]] std::optional<Point> way_out(Point feet);

  [[nodiscard]] double rise(Point way) const { return dot(way, up); }
  [[nodiscard]] Point level(Point way) const { return way - up * rise(way); }

  Point up;
  double radius;
  double height;
  double skin;
  int queries = 0;
  Error error{};  ///< For the first answer that made no sense. Nothing is asked after it.

 private:
  [[nodiscard]] std::optional<Touch> ask(Point center, Point way, double asked_radius,
                                         double asked_height);

  Point origin_;
  LayerMask layers_;
  World world_;
};

}  // namespace bearing::detail
