// The plot's page, and the SVG of each kind of mark on it.
#pragma once

#include <fmt/format.h>

#include <algorithm>

#include "files.hpp"
#include "sim/plot.hpp"

namespace bearing::sim {

struct Area {
  double left;
  double top;
  double width;
  double height;
};
inline constexpr Area map_area{64, 72, 520, 520};
inline constexpr Area yaw_area{672, 72, 500, 520};

inline constexpr const char* ink = "#24292f";
inline constexpr const char* wall = "#c4c9d1";
inline constexpr const char* edge = "#8c959f";
inline constexpr const char* red = "#cc3d3d";
inline constexpr const char* purple = "#8250df";
inline constexpr std::array yaw_colors{"#f0b429", "#1f77b4", "#13795b"};
inline constexpr std::array yaw_styles{R"(stroke-width="6")", R"(stroke-width="2.5")",
                                       R"(stroke-width="1.8" stroke-dasharray="5 3")"};

// For XML, which has no place at all for control characters, U+FFFE or U+FFFF.
inline std::string escaped(std::string_view text) {
  const std::string plain = files::printable(text);
  std::string safe;
  for (std::size_t i = 0; i < plain.size();) {
    const auto lead = static_cast<unsigned char>(plain[i]);
    const std::size_t size =
        1 + std::size_t{lead >= 0xC2} + std::size_t{lead >= 0xE0} + std::size_t{lead >= 0xF0};
    const std::string letter = plain.substr(i, size);
    const bool whole =
        letter.size() == size && (lead < 0x80 || (lead >= 0xC2 && lead < 0xF5)) &&
        std::all_of(letter.begin() + 1, letter.end(), [](char c) { return (c & 0xC0) == 0x80; });
    if (!whole || letter == "\xEF\xBF\xBE" || letter == "\xEF\xBF\xBF") {
      safe += '?';
    } else {
      constexpr std::array names{"&amp;", "&lt;", "&gt;", "&quot;"};
      const std::size_t special = std::string_view("&<>\"").find(plain[i]);
      safe += special < names.size() ? names[special] : letter;
    }
    i += whole ? size : 1;
  }
  return safe;
}

class Plot::Canvas {
 public:
  template <class... Args>
  void add(fmt::format_string<Args...> format, Args&&... args) {
    out += fmt::format(format, std::forward<Args>(args)...) + "\n";
  }

  void text(double x, double y, std::string_view words, const char* anchor = "start",
            const char* color = ink) {
    add(R"(<text x="{:.1f}" y="{:.1f}" text-anchor="{}" fill="{}">{}</text>)", x, y, anchor, color,
        escaped(words));
  }

  /// Puts words beside a mark, clear of earlier ones. They go in `labels`, to be drawn last.
  void label(glm::dvec2 at, std::string_view words, const char* color) {
    const double width = 8.0 * static_cast<double>(words.size());
    for (const double down : {0, -15, 15, -30, 30}) {
      const Area place{at.x + 8, at.y + 4 + down, width, 14};
      if (std::any_of(labelled.begin(), labelled.end(), [&](const Area& other) {
            return std::abs(other.top - place.top) < place.height &&
                   other.left < place.left + width && place.left < other.left + other.width;
          }))
        continue;
      labelled.push_back(place);
      labels += fmt::format(
          R"(<text x="{:.1f}" y="{:.1f}" fill="{}" stroke="#fff" stroke-width="3" paint-order="stroke">{}</text>)",
          place.left, place.top, color, escaped(words));
      return;
    }
  }

  void line(glm::dvec2 a, glm::dvec2 b, const char* color, const char* style = "") {
    add(R"(<path d="M{:.1f} {:.1f}L{:.1f} {:.1f}" stroke="{}" {}/>)", a.x, a.y, b.x, b.y, color,
        style);
  }

  void path(const std::string& steps, const char* color, const char* style) {
    if (!steps.empty())
      add(R"(<path d="{}" fill="none" stroke="{}" stroke-linejoin="round" {}/>)", steps, color,
          style);
  }

  void dot(glm::dvec2 at, double radius, const char* fill, const char* stroke) {
    add(R"(<circle cx="{:.1f}" cy="{:.1f}" r="{}" fill="{}" stroke="{}" stroke-width="2"/>)", at.x,
        at.y, radius, fill, stroke);
  }

  void arrow(glm::dvec2 at, double yaw) {
    add(R"svg(<path d="M0 0V-15M-3.5 -10L0 -16L3.5 -10" fill="none" stroke="{}" stroke-width="1.5" transform="translate({:.1f} {:.1f}) rotate({:.1f})"/>)svg",
        yaw_colors[2], at.x, at.y, yaw);
  }

  void box(Vec3 center, Vec3 size, double yaw, const std::string& style) {
    const glm::dvec2 at = on_map(wide(center));
    const double reach = std::hypot(size.x, size.z) * scale / 2;
    if (glm::distance(at, on_map(middle)) > reach + map_area.width) return;
    add(R"svg(<rect x="{:.1f}" y="{:.1f}" width="{:.1f}" height="{:.1f}" transform="translate({:.1f} {:.1f}) rotate({})" {}/>)svg",
        -size.x * scale / 2, -size.z * scale / 2, size.x * scale, size.z * scale, at.x, at.y, yaw,
        style);
  }

  void frame(Area area) {
    add(R"(<rect x="{}" y="{}" width="{}" height="{}" fill="none" stroke="{}"/>)", area.left,
        area.top, area.width, area.height, edge);
  }

  void tick_across(Area area, double x, double value) {
    line({x, area.top}, {x, area.top + area.height}, "#eaeef2");
    text(x, area.top + area.height + 17, fmt::format("{:g}", value), "middle");
  }

  void tick_down(Area area, double y, double value) {
    line({area.left, y}, {area.left + area.width, y}, "#eaeef2");
    text(area.left - 7, y + 4, fmt::format("{:g}", value), "end");
  }

  [[nodiscard]] glm::dvec2 on_map(const glm::dvec3& p) const {
    return {map_area.left + map_area.width / 2 + (p.x - middle.x) * scale,
            map_area.top + map_area.height / 2 + (p.z - middle.z) * scale};
  }

  static std::string step(bool joined, glm::dvec2 to) {
    return fmt::format("{}{:.1f} {:.1f}", joined ? 'L' : 'M', to.x, to.y);
  }

  [[nodiscard]] std::string through(std::span<const Vec3> points) const {
    std::string steps;
    for (const Vec3 point : points) steps += step(!steps.empty(), on_map(wide(point)));
    return steps;
  }

  std::string out;
  std::string labels;
  std::vector<Area> labelled;
  glm::dvec3 middle{0};
  double scale = 1;
};

}  // namespace bearing::sim
