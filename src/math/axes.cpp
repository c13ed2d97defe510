#include "bearing/axes.hpp"

#include "math/eye.hpp"

namespace bearing {

using namespace detail;

namespace {

// An engine's right, up and forward in its own coordinates.
struct Convention {
  Point right;
  Point up;
  Point forward;
  double per_metre;
  double per_degree;
};

Convention convention(Axes axes) {
  switch (axes) {
    case Axes::unity: return {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}, 1, 1};
    case Axes::unreal: return {{0, 1, 0}, {0, 0, 1}, {1, 0, 0}, 100, 1};
    case Axes::z_up: return {{0, -1, 0}, {0, 0, 1}, {1, 0, 0}, 1, -radians_per_degree};
    default: return {{1, 0, 0}, {0, 1, 0}, {0, 0, -1}, 1, -radians_per_degree};
  }
}

Point outward(const Convention& engine, Point v) {
  return engine.right * v.x + engine.up * v.y - engine.forward * v.z;
}

// From the columns of a rotation matrix, dividing by the largest of the four parts.
Quat quaternion(Point x, Point y, Point z) {
  const auto unit = [](double a, double b, double c, double w) {
    const double size = std::sqrt(a * a + b * b + c * c + w * w);
    return Quat{narrow(a / size), narrow(b / size), narrow(c / size), narrow(w / size)};
  };
  const double trace = x.x + y.y + z.z;
  if (trace > 0) return unit(y.z - z.y, z.x - x.z, x.y - y.x, 1 + trace);
  if (x.x >= y.y && x.x >= z.z) return unit(1 + x.x - y.y - z.z, x.y + y.x, z.x + x.z, y.z - z.y);
  if (y.y >= z.z) return unit(x.y + y.x, 1 + y.y - x.x - z.z, y.z + z.y, z.x - x.z);
  return unit(z.x + x.z, y.z + z.y, 1 + z.z - x.x - y.y, x.y - y.x);
}

}  // namespace

Vec3 to_engine(Axes axes, Vec3 vector) {
  const Convention engine = convention(axes);
  return narrow(outward(engine, widen(vector)) * engine.per_metre);
}

Vec3 from_engine(Axes axes, Vec3 vector) {
  const Convention engine = convention(axes);
  const Point v = widen(vector) * (1 / engine.per_metre);
  return narrow(Point{dot(v, engine.right), dot(v, engine.up), -dot(v, engine.forward)});
}

float yaw_to_engine(Axes axes, Degrees yaw) { return narrow(yaw * convention(axes).per_degree); }

Degrees yaw_from_engine(Axes axes, float angle) {
  // A NaN is passed on, so that the step it reaches refuses it by name.
  return std::isfinite(angle) ? to_yaw(angle / convention(axes).per_degree) : angle;
}

Quat rotation_to_engine(Axes axes, Vec3 forward, Vec3 up) {
  const Convention engine = convention(axes);
  const Eye eye = eye_toward({}, widen(forward), widen(up));
  const auto turned = [&](Point axis) {
    return outward(engine, eye.right * dot(axis, engine.right) + eye.up * dot(axis, engine.up) +
                               eye.forward * dot(axis, engine.forward));
  };
  return quaternion(turned({1, 0, 0}), turned({0, 1, 0}), turned({0, 0, 1}));
}

}  // namespace bearing
