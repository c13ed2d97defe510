#include "sim/plot.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "sim/canvas.hpp"

namespace bearing::sim {
namespace {

constexpr double most_points = 3000;
constexpr std::size_t most_marks = 200;

// 1, 2 or 5 times a power of ten, giving about eight ticks.
double tick_for(double span) {
  const double power = std::pow(10, std::floor(std::log10(span / 8)));
  const double lead = span / 8 / power;
  if (lead < 1.5) return power;
  return power * (lead < 3.5 ? 2 : (lead < 7.5 ? 5 : 10));
}

std::vector<Vec3> places_of(const Camera& camera) {
  const FixedCamera& fixed = camera.fixed;
  if (!fixed.rail.empty()) return {fixed.rail.begin(), fixed.rail.end()};
  if (camera.move_time > 0) return {fixed.position, camera.move_to};
  return {fixed.position};
}

}  // namespace

Plot::Plot(const Scenario& scenario, const Stage& stage, const Simulation& start)
    : scenario_(scenario), stage_(stage) {
  see(start);
}

void Plot::see(const Simulation& simulation) {
  const Frame& frame = simulation.frame();
  world_time_ = frame.world_time;
  teleported_ = teleported_ || frame.teleported;
  const Point point{frame.time,
                    frame.position,
                    {frame.motion.control_yaw, frame.camera.yaw, frame.motion.facing},
                    frame.motion.target != 0,
                    teleported_,
                    frame.motion.camera};
  const bool last = frame.time >= scenario_.duration - time_tolerance;
  if (frame.motion.events.has(EventKind::cut) && cuts_.size() < most_marks) cuts_.push_back(point);
  if (points_.empty() || last ||
      frame.time >= points_.back().time + scenario_.duration / most_points) {
    points_.push_back(point);
    teleported_ = false;
  }
  if (frame.time < next_target_time_ && !last) return;
  next_target_time_ = frame.time + scenario_.duration / 100;
  for (const Target& target : simulation.targets()) {
    if (target_paths_.size() == most_marks && !target_paths_.contains(target.id)) continue;
    std::vector<Vec3>& path = target_paths_[target.id];
    if (path.empty() || path.back() != target.position) path.push_back(target.position);
  }
}

// One that moves is solid where it ends, and an outline where it began.
void Plot::draw_box(Canvas& canvas, const Box& box) const {
  const Vec3 end = narrow(center_at(box, world_time_));
  canvas.box(end, box.size, yaw_at(box, world_time_),
             fmt::format(R"(fill="{}" fill-opacity="0.7")", wall));
  if (!box.moves()) return;
  canvas.box(box.center, box.size, box.yaw,
             fmt::format(R"(fill="none" stroke="{}" stroke-dasharray="4 4")", edge));
  canvas.path(canvas.through(std::array{box.center, end}), edge, R"(stroke-dasharray="4 4")");
}

void Plot::draw_camera(Canvas& canvas, const Camera& camera) {
  const Volume& volume = camera.fixed.volume;
  canvas.box(
      volume.center, volume.size, volume.yaw,
      fmt::format(R"(fill="{0}" fill-opacity="0.05" stroke="{0}" stroke-dasharray="4 4")", purple));
  canvas.path(canvas.through(camera.fixed.track), purple, R"(stroke-dasharray="1 3")");
  const std::vector<Vec3> places = places_of(camera);
  if (places.size() > 1) canvas.path(canvas.through(places), purple, R"(stroke-width="2")");
  const glm::dvec2 at = canvas.on_map(wide(places.front()));
  canvas.add(R"(<rect x="{:.1f}" y="{:.1f}" width="8" height="8" fill="{}"/>)", at.x - 4, at.y - 4,
             purple);
  if (camera.fixed.id <= most_marks)
    canvas.label(at + glm::dvec2(0, places.size() > 1 ? -12 : 0), camera.name, purple);
}

void Plot::draw_world(Canvas& canvas) const {
  const std::vector<std::uint32_t>& indices = stage_.level.indices;
  std::string walls;
  for (std::size_t i = 0; i < indices.size() && walls.size() < 500'000; i += 3) {
    const auto corner = [&](std::size_t k) {
      return stage_.level.vertices[indices[i + k]].position;
    };
    const glm::dvec3 normal =
        glm::cross(wide(corner(1)) - wide(corner(0)), wide(corner(2)) - wide(corner(0)));
    if (ground_length(normal) > 2 * std::abs(normal.y))
      walls += canvas.through(std::array{corner(0), corner(1), corner(2)});
  }
  canvas.path(walls, wall, R"(stroke-width="2")");
  for (const Box& box : scenario_.boxes) draw_box(canvas, box);
  for (const Camera& camera : scenario_.cameras) draw_camera(canvas, camera);
  for (const auto& [id, path] : target_paths_) {
    canvas.path(canvas.through(path), red, R"(stroke-opacity="0.35" stroke-width="2")");
    const glm::dvec2 at = canvas.on_map(wide(path.back()));
    canvas.dot(at, 4, red, red);
    canvas.label(at, std::to_string(id), red);
  }
}

void Plot::draw_map(Canvas& canvas) const {
  glm::dvec3 low = points_[0].position;
  glm::dvec3 high = low;
  const auto include = [&](const glm::dvec3& point) {
    low = glm::min(low, point);
    high = glm::max(high, point);
  };
  for (const Point& point : points_) include(point.position);
  const glm::dvec3 path_low = low;
  const glm::dvec3 path_high = high;
  const auto include_if_near = [&](Vec3 point) {
    if (glm::distance(glm::clamp(wide(point), path_low, path_high), wide(point)) < 25)
      include(wide(point));
  };
  for (const auto& [id, path] : target_paths_) std::ranges::for_each(path, include_if_near);
  for (const Camera& camera : scenario_.cameras)
    std::ranges::for_each(places_of(camera), include_if_near);
  const double span = std::max(high.x - low.x, high.z - low.z) * 1.12 + 4;
  canvas.middle = (low + high) / 2.0;
  canvas.scale = map_area.width / span;

  const double tick = tick_for(span);
  for (int i = -8; i <= 8; ++i) {
    const glm::dvec3 mark = (glm::round(canvas.middle / tick) + static_cast<double>(i)) * tick;
    if (std::abs(mark.x - canvas.middle.x) < span / 2)
      canvas.tick_across(map_area, canvas.on_map(mark).x, mark.x);
    if (std::abs(mark.z - canvas.middle.z) < span / 2)
      canvas.tick_down(map_area, canvas.on_map(mark).y, mark.z);
  }
  canvas.add(
      R"svg(<clipPath id="map"><rect x="{}" y="{}" width="{}" height="{}"/></clipPath><g clip-path="url(#map)">)svg",
      map_area.left, map_area.top, map_area.width, map_area.height);
  draw_world(canvas);

  std::array<std::string, 2> paths;  // Free, and locked on.
  for (std::size_t i = 1; i < points_.size(); ++i) {
    const Point& from = points_[i - 1];
    const Point& to = points_[i];
    std::string& steps = paths[to.locked ? 1 : 0];
    if (i == 1 || from.locked != to.locked)
      steps += Canvas::step(false, canvas.on_map(from.position));
    steps += Canvas::step(!to.teleported, canvas.on_map(to.position));
  }
  canvas.path(paths[0], ink, R"(stroke-width="2")");
  canvas.path(paths[1], red, R"(stroke-width="2")");
  std::vector<glm::dvec2> arrows;
  for (const Point& point : points_) {
    const glm::dvec2 at = canvas.on_map(point.position);
    if (std::any_of(arrows.begin(), arrows.end(),
                    [&](glm::dvec2 other) { return glm::distance(at, other) < 24; }))
      continue;
    arrows.push_back(at);
    canvas.arrow(at, point.yaws[2]);
  }
  for (const Point& cut : cuts_) canvas.dot(canvas.on_map(cut.position), 5, "white", purple);
  canvas.dot(canvas.on_map(points_.front().position), 4, "white", ink);
  canvas.dot(canvas.on_map(points_.back().position), 4, ink, ink);
  canvas.add("{}</g>", canvas.labels);
  canvas.frame(map_area);
  canvas.text(map_area.left, map_area.top - 10, "From above: x across and z down, in metres");
}

void Plot::draw_yaws(Canvas& canvas) const {
  const auto x_of = [&](double time) {
    return yaw_area.left + yaw_area.width * time / scenario_.duration;
  };
  const auto y_of = [](double yaw) { return yaw_area.top + yaw_area.height * (190 - yaw) / 380; };
  const double tick = tick_for(scenario_.duration);
  for (int i = 0; i * tick <= scenario_.duration * 1.000001; ++i)
    canvas.tick_across(yaw_area, x_of(i * tick), i * tick);
  for (int yaw = -180; yaw <= 180; yaw += 45) canvas.tick_down(yaw_area, y_of(yaw), yaw);

  for (std::size_t which = 0; which < yaw_colors.size(); ++which) {
    std::string steps;
    for (std::size_t i = 0; i < points_.size(); ++i) {
      const double yaw = points_[i].yaws[which];
      const bool joined = i > 0 && std::abs(yaw - points_[i - 1].yaws[which]) <= 180;
      steps += Canvas::step(joined, {x_of(points_[i].time), y_of(yaw)});
    }
    canvas.path(steps, yaw_colors[which], yaw_styles[which]);
  }
  double labelled = 0;
  for (const Point& cut : cuts_) {
    const double x = x_of(cut.time);
    canvas.line({x, yaw_area.top}, {x, yaw_area.top + yaw_area.height}, purple,
                R"(stroke-dasharray="4 4")");
    if (x < labelled + 14) continue;
    labelled = x;
    canvas.add(R"svg(<text transform="translate({:.1f} {}) rotate(-90)" fill="{}">{}</text>)svg",
               x + 13, y_of(-172), purple, escaped(scenario_.camera_name(cut.camera)));
  }
  canvas.frame(yaw_area);
  canvas.text(yaw_area.left, yaw_area.top - 10, "Yaws in degrees, over seconds");
}

void Plot::draw_legend(Canvas& canvas) {
  glm::dvec2 at{map_area.left, 640};
  const auto label = [&](const char* words) {
    canvas.text(at.x + 30, at.y + 4, words);
    at.x += 112;
  };
  const glm::dvec2 across{24, 0};
  canvas.line(at, at + across, ink, R"(stroke-width="2")");
  label("path");
  canvas.line(at, at + across, red, R"(stroke-width="2")");
  label("locked on");
  canvas.arrow(at + across / 6.0, 90);
  label("facing");
  canvas.line(at, at + across, wall, R"(stroke-width="10")");
  label("wall");
  canvas.line(at, at + across, edge, R"(stroke-dasharray="4 4")");
  label("moved from");
  at = {map_area.left, 664};
  canvas.dot(at + across / 2.0, 4, "white", ink);
  label("start");
  canvas.dot(at + across / 2.0, 4, red, red);
  label("target");
  canvas.dot(at + across / 2.0, 5, "white", purple);
  label("cut");
  canvas.line(at, at + across, purple, R"(stroke-dasharray="4 4")");
  label("volume");
  canvas.line(at, at + across, purple, R"(stroke-width="2")");
  label("rail");

  at = {yaw_area.left, 640};
  for (std::size_t which = 0; which < yaw_colors.size(); ++which) {
    canvas.line(at, at + across, yaw_colors[which], yaw_styles[which]);
    label(std::array{"control yaw", "view yaw", "facing"}[which]);
  }
  canvas.line(at, at + across, purple, R"(stroke-dasharray="4 4")");
  label("cut");
}

std::string Plot::svg() const {
  Canvas canvas;
  canvas.add(
      R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1200 690" width="1200" height="690" font-family="sans-serif" font-size="13">)");
  canvas.add(
      R"(<title>{0}</title><rect width="1200" height="690" fill="white"/><text x="{1}" y="34" font-size="19" fill="{2}">{0}</text>)",
      escaped(scenario_.name), map_area.left, ink);
  draw_map(canvas);
  draw_yaws(canvas);
  draw_legend(canvas);
  return canvas.out + "</svg>\n";
}

}  // namespace bearing::sim
