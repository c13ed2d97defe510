// Lines in the world that show why the controller does what it does.
#include "playground/panels.hpp"
#include "playground/pen.hpp"

namespace bearing::playground {
namespace {

constexpr std::size_t most_candidates = 256;

void draw_directions(const Pen& pen, const Session& session, const Moment& moment) {
  const std::array yaws{session.frame().motion.control_yaw, moment.camera.yaw, moment.facing};
  for (std::size_t i = 0; i < yaws.size(); ++i) {
    const double length = 2.6 - 0.7 * static_cast<double>(i);
    pen.arrow(moment.feet + sim::along_yaw(yaws[i]) * length, yaws[i], length - 0.4, yaw_colors[i]);
  }
}

// The cone has its tip at the camera. Under a fixed camera it lies on the ground, about the facing.
void draw_reach(const Pen& pen, const Session& session, const Moment& moment) {
  const LockOnSettings& lock = session.settings().lock_on;
  const bool fixed = session.frame().motion.camera != follow_camera;
  const double range = std::min(lock.acquire_range, lock.break_range);
  const double ahead = fixed ? moment.facing : moment.camera.yaw;
  for (const auto& [radius, color, name] :
       {std::tuple{range, gold, "acquire range"}, {lock.break_range, red, "break range"}}) {
    pen.ring(moment.feet, radius, faded(color, 0.8F));
    pen.label(moment.feet + sim::along_yaw(ahead + (color == gold ? -24 : 20)) * radius, color,
              name);
  }
  // At its usual width the cone is wider than the screen, so its spread is marked on the ground
  // too.
  for (const double side : {-1, 1})
    pen.line(moment.feet, moment.feet + sim::along_yaw(ahead + side * lock.acquire_angle) * range,
             faded(gold, 0.6F));
  if (fixed) return;
  const Point forward = sim::wide(moment.camera.forward);
  const Point tip = sim::wide(moment.camera.position);
  const Point edge =
      glm::angleAxis(glm::radians<double>(lock.acquire_angle), sim::wide(moment.camera.up)) *
      forward;
  const auto rim = [&](int turn) {
    return tip + glm::angleAxis(glm::radians<double>(turn), forward) * edge * 5.0;
  };
  for (int turn = 0; turn < 360; turn += 5) pen.line(rim(turn), rim(turn + 5), gold);
}

void draw_sight(const Pen& pen, const Session& session, const Moment& moment) {
  const sim::Simulation& simulation = session.simulation();
  std::vector<Candidate> why(std::min(simulation.targets().size(), most_candidates));
  static_cast<void>(simulation.controller().preview(simulation.scene(), why));
  const Point pivot = moment.feet + Point(0, session.settings().camera.height, 0);
  for (std::size_t i = 0; i < why.size(); ++i) {
    const Target& target = simulation.targets()[i];
    const Point at = moment.place_of(target);
    const bool locked = target.id == session.frame().motion.target;
    if (!locked && (why[i].verdict == Verdict::too_far || why[i].verdict == Verdict::too_wide))
      continue;
    const double clear = session.stage().physics.cast_ray(
        {sim::narrow(pivot), target.position, session.settings().lock_on.sight_mask});
    const Point stop = glm::mix(pivot, at, clear);
    pen.line(pivot, stop, locked ? gold : faded(white, 0.7F), 0.09F);
    if (clear < 1) pen.line(stop, at, red, 0.09F);
    pen.label(at + sim::wide(moment.camera.up) * 0.7, clear < 1 ? red : white,
              fmt::format("{}: {:.0f}°, {:.1f} m", target.id, why[i].angle, why[i].distance),
              {-2.5F, -1.4F});
    if (!locked) continue;
    const Point center{at.x, moment.feet.y, at.z};
    pen.ring(center, glm::distance(center, moment.feet), gold, 0.18F);
    pen.ring(center, target.radius + session.settings().lock_on.min_distance, faded(gold, 0.6F));
  }
}

bool is_near(const Volume& volume, const Moment& moment) {
  return glm::distance(sim::wide(volume.center), moment.feet) <
         10 + glm::length(sim::wide(volume.size)) / 2;
}

void draw_volume(const Pen& pen, const Volume& volume, ImU32 color) {
  const auto corner = [&](unsigned bits) {
    const glm::vec3 side = glm::vec3(bits & 1U, (bits >> 1U) & 1U, (bits >> 2U) & 1U) - 0.5F;
    return Point(vec(volume.center) + yawed(volume.yaw) * (vec(volume.size) * side));
  };
  for (unsigned from = 0; from < 8; ++from) {
    for (const unsigned axis : {1U, 2U, 4U}) {
      if ((from & axis) == 0) pen.line(corner(from), corner(from | axis), color);
    }
  }
}

void draw_zone(const Pen& pen, const Zone& zone, bool active) {
  draw_volume(pen, zone.volume, faded(green, active ? 1 : 0.55F));
  if (zone.bounds.size != Vec3{}) draw_volume(pen, zone.bounds, faded(gold, 0.55F));
  pen.label(sim::wide(zone.volume.center), green, fmt::format("zone {}", zone.id));
}

void draw_camera(const Pen& pen, const sim::Camera& camera, bool active) {
  const ImU32 color = faded(violet, active ? 1 : 0.55F);
  draw_volume(pen, camera.fixed.volume, color);
  pen.label(sim::wide(camera.fixed.volume.center), violet, camera.name);
  for (std::size_t i = 1; i < camera.fixed.track.size(); ++i) {
    const Point leg = sim::wide(camera.fixed.track[i]) - sim::wide(camera.fixed.track[i - 1]);
    pen.arrow(sim::wide(camera.fixed.track[i]), sim::yaw_of(leg), sim::ground_length(leg), color);
  }
  for (std::size_t i = 1; i < camera.fixed.rail.size(); ++i)
    pen.line(sim::wide(camera.fixed.rail[i - 1]), sim::wide(camera.fixed.rail[i]), color, 0.2F);
}

// Seen from the camera a probe is end on, so each is drawn as its shadow at the feet's height.
void draw_probes(const Pen& pen, const Session& session, const Moment& moment) {
  const auto shadow = [&](Vec3 point) { return Point(point.x, moment.feet.y, point.z); };
  for (const sim::Probe& probe : session.frame().probes) {
    const Point from = shadow(probe.sweep.from);
    const Point to = shadow(probe.sweep.to);
    const Point stop = glm::mix(from, to, double{probe.answer});
    pen.line(from, stop, faded(cyan, 0.7F), 0.07F);
    if (probe.answer >= 1) continue;
    pen.line(stop, to, faded(red, 0.7F), 0.07F);
    pen.ring(stop, probe.sweep.radius, red, 0.07F);
  }
}

void draw_faults(const Pen& pen, const Session& session) {
  for (const check::Fault& fault : session.history().judge.findings().faults) {
    if (fault.until < session.frame().time - History::seconds_kept) continue;
    const check::KindInfo& kind = check::info(fault.kind);
    pen.ring(fault.feet, 0.3, red);
    pen.label(fault.feet, red, fmt::format("{}: {:.2f} {}", kind.label, fault.size, kind.unit));
  }
}

}  // namespace

void draw_overlays(const Session& session, const Picture& picture) {
  const Pen pen(picture);
  for (const sim::Camera& camera : session.scenario().cameras) {
    const bool active = camera.fixed.id == session.frame().motion.camera;
    if (active || is_near(camera.fixed.volume, picture.moment)) draw_camera(pen, camera, active);
  }
  for (const Zone& zone : session.stage().zones) {
    if (is_near(zone.volume, picture.moment))
      draw_zone(pen, zone, zone.id == session.frame().motion.zone);
  }
  draw_reach(pen, session, picture.moment);
  draw_sight(pen, session, picture.moment);
  draw_probes(pen, session, picture.moment);
  draw_faults(pen, session);
  draw_directions(pen, session, picture.moment);
}

}  // namespace bearing::playground
