#include "camera/boom.hpp"

#include "camera/probe.hpp"

namespace bearing::detail {
namespace {

// In metres for a person. No wider sphere can be sure to fit where the character does.
constexpr double widest_sphere = 0.25;
// In a place too narrow for the spheres, they shrink by each of these in turn.
constexpr std::array shrinkages{0.75, 0.3};
// They also shrink to this share, over so many radii, as the camera nears a place that the game
// chose, which may be as tight as it likes.
constexpr double placed_share = 0.1;
constexpr double placed_radii = 4;

}  // namespace

Boom::Boom(const CameraSettings& in_force, const Clearance& state, const Shot& wanted,
           const Subject& followed, double pivot_height, const Surroundings& world)
    : settings(in_force),
      shot(wanted),
      subject(followed),
      around(world),
      height(pivot_height),
      fov(std::min(shot.fov + state.widened, widest_fov)),
      lens(shot.eye.forward * near_plane_of(settings)),
      asked(shot.eye.position + lens),
      last_camera(subject.feet - subject.travel + widen(state.offset)),
      last(last_camera + eye_along(state.yaw, state.pitch).forward * near_plane_of(settings)),
      root(subject.feet + Point{0, height, 0}) {
  const double off = share_between(length(widen(state.given)), 0, placed_radii * settings.radius);
  const double scale = std::max({shot.tether, off, placed_share});
  const double radius = settings.radius * scale;
  hull = near_plane_of(settings) * std::max(1.0, half_diagonal(settings, fov)) * scale;
  if (settings.near_plane == 0) hull = std::min(hull, radius);
  roomy = std::max(std::min(radius, widest_sphere * stature(settings)), tight() * sphere_step);
  lay();
}

void Boom::fit() {
  const Point waist = root - Point{0, height / 2, 0};
  double free = sweep(waist, root, roomy * sphere_step);
  for (const double shrinkage : shrinkages) {
    if (free > 0) break;
    roomy *= shrinkage;
    hull = std::min(hull, roomy / (sphere_step * sphere_step));
    free = sweep(waist, root, roomy * sphere_step);
  }
  if (free > 0) root = mix(waist, root, free);
  lay();
}

// An arm that is aimed runs along the line of sight, so that coming in leaves the crosshair still.
void Boom::lay() {
  shoulder = dot(asked - root, shot.eye.right) * shot.aimed;
  base = root + shot.eye.right * shoulder;
  whole = length(asked - base);
  along = unit_or(asked - base, shot.eye.forward * -1);
  up = unit_or(cross(along, shot.eye.right), shot.eye.up);
  right = cross(up, along);
}

bool Boom::pictures(Point position, Point point, double share) const {
  Eye eye = shot.eye;
  eye.position = position - lens;
  return shows(eye, fov * share, settings.aspect, point);
}

// It asks for no more of a margin than the shot itself has, so that only the world moves the
// camera.
bool Boom::loses_target(Point position, double share) const {
  if (!subject.target || !pictures(asked, *subject.target)) return false;
  return !pictures(position, *subject.target, pictures(asked, *subject.target, share) ? share : 1);
}

}  // namespace bearing::detail
