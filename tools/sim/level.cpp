#include "sim/level.hpp"

#include <algorithm>

#include "bearing/settings.hpp"
#include "files.hpp"
#include "sim/geometry.hpp"
#include "sim/gltf/scene.hpp"

namespace bearing::sim {
namespace {

std::array<glm::dvec3, 3> triangle_at(const Level& level, std::size_t first) {
  const auto corner = [&](std::size_t i) {
    return wide(level.vertices[level.indices[first + i]].position);
  };
  return {corner(0), corner(1), corner(2)};
}

// Twice the area that it covers on the ground, and below 0 if it faces down.
double footprint(const glm::dvec3& a, const glm::dvec3& b, const glm::dvec3& c) {
  return glm::cross(b - a, c - a).y;
}

struct Crossing {
  double height;
  bool is_ceiling;
};

// The surfaces above and below a point, lowest first.
std::vector<Crossing> crossings(const Level& level, const glm::dvec3& at) {
  std::vector<Crossing> all;
  for (std::size_t i = 0; i < level.indices.size(); i += 3) {
    const auto [a, b, c] = triangle_at(level, i);
    const double area = footprint(a, b, c);
    if (area == 0) continue;
    const glm::dvec3 shares =
        glm::dvec3(footprint(at, b, c), footprint(a, at, c), footprint(a, b, at)) / area;
    if (std::min({shares.x, shares.y, shares.z}) < -1e-9) continue;
    all.push_back({narrow(a * shares.x + b * shares.y + c * shares.z).y, area < 0});
  }
  std::ranges::sort(all, {},
                    [](const Crossing& one) { return std::pair(one.height, one.is_ceiling); });
  return all;
}

glm::dvec3 middle_of_widest_triangle(const Level& level) {
  glm::dvec3 middle(0);
  double widest = 0;
  for (std::size_t i = 0; i < level.indices.size(); i += 3) {
    const auto [a, b, c] = triangle_at(level, i);
    const double area = std::abs(footprint(a, b, c));
    if (area > widest) middle = (a + b + c) / 3.0;
    widest = std::max(widest, area);
  }
  return middle;
}

// The top, unless there is a room below it whose floor is nearer to y = 0.
double floor_among(const std::vector<Crossing>& column) {
  double floor = column.empty() ? 0 : column.back().height;
  for (std::size_t i = 1; i < column.size(); ++i) {
    const Crossing& under = column[i - 1];
    const bool room = !under.is_ceiling && column[i].is_ceiling &&
                      column[i].height - under.height >= BodySettings{}.height;
    if (room && std::abs(under.height) < std::abs(floor)) floor = under.height;
  }
  return floor;
}

Vec3 place_to_stand(const Level& level) {
  const bool rests_on_ground =
      std::abs(std::ranges::min(level.vertices, {}, [](const LevelVertex& vertex) {
                 return vertex.position.y;
               }).position.y) <= BodySettings{}.step_height;
  glm::dvec3 at(0);
  std::vector<Crossing> column = crossings(level, at);
  if (column.empty() && !rests_on_ground) {
    at = middle_of_widest_triangle(level);
    column = crossings(level, at);
  }
  // Under an arch that stands on the ground plane, that plane is the level's floor.
  if (rests_on_ground && !column.empty() && !column.back().is_ceiling)
    column.insert(column.begin(), {0, false});
  return narrow({at.x, floor_among(column), at.z});
}

}  // namespace

Level load_level(const std::filesystem::path& path, const Progress& progress) {
  try {
    if (progress) progress("Reading the level", 0);
    Level level = gltf::read_scene(path, progress);
    if (!level.start) level.start = place_to_stand(level);
    return level;
  } catch (const files::BadInput&) {
    throw;
  } catch (const std::exception& error) {
    throw files::BadInput(files::display(path) + ": cannot be used as a level: " +
                          files::printable(std::string_view(error.what()).substr(0, 400)));
  }
}

}  // namespace bearing::sim
