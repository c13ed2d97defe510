#include "check/fault_map.hpp"

#include <set>
#include <utility>

#include "check/bounds.hpp"
#include "sim/canvas.hpp"

namespace bearing::check {
namespace {

constexpr sim::Area plan{56, 76, 640, 640};
constexpr sim::Area chart{56, 770, 1110, 110};
constexpr double side_left = 740;
constexpr double side_right = chart.left + chart.width;
constexpr std::size_t most_drawn = 3000;
constexpr const char* faint = "#6e7781";
constexpr const char* solid = "#57606a";
constexpr const char* free_path = "#a9c7e8";
constexpr const char* locked_path = "#e3c08d";

// Each kind has its own shape as well as its own colour.
struct Mark {
  const char* color;
  const char* outline;
};
constexpr const char* disc = "M-5 0a5 5 0 1 0 10 0a5 5 0 1 0 -10 0";
constexpr PerKind<Mark> marks{{{
    {"#000000", "M-7 -4L-4 -7L0 -3L4 -7L7 -4L3 0L7 4L4 7L0 3L-4 7L-7 4L-3 0Z"},
    {"#d1242f", disc},
    {"#f08c00", "M-3.5 0a3.5 3.5 0 1 0 7 0a3.5 3.5 0 1 0 -7 0"},
    {"#8250df", "M-4.5 -4.5h9v9h-9Z"},
    {"#0969da", "M0 -6L6 0L0 6L-6 0Z"},
    {"#bf3989", "M0 -6L6 5H-6Z"},
    {"#b35900", "M-6 -2.5h12v5h-12Z"},
    {"#1a7f37", "M0 6L6 -5H-6Z"},
    {"#0a8f9c", "M6 0L-5 6V-6Z"},
    {"#7d4e00", "M-6 0L5 6V-6Z"},
    {"#4d5b00", "M-2 -6h4v4h4v4h-4v4h-4v-4h-4v-4h4Z"},
    {"#6639ba", "M-2 -5h8l-4 10h-8Z"},
    {"#57606a", "M-2.5 -6h5v12h-5Z"},
}}};

// The least of 1, 2 or 5 times a power of ten that gives no more than ten ticks.
double round_interval(double span) {
  const double power = std::pow(10, std::floor(std::log10(span / 10)));
  for (const double lead : {1, 2, 5}) {
    if (span / (lead * power) <= 10) return lead * power;
  }
  return 10 * power;
}

class Page {
 public:
  Page(const Report& report, const Limits& limits, const sim::Scenario& scenario,
       const sim::Level& level)
      : trial_(report.trial), scenario_(scenario) {
    put(R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1200 920" width="1200" height="920" font-family="sans-serif" font-size="13">)");
    put(R"(<title>{}</title><rect width="1200" height="920" fill="white"/>)",
        sim::escaped(report.name));
    write({plan.left, 34}, report.name, sim::ink, R"(font-size="19")");
    choose_view(level);
    draw_grid();
    put(R"svg(<clipPath id="plan"><rect x="{}" y="{}" width="{}" height="{}"/></clipPath><g clip-path="url(#plan)">)svg",
        plan.left, plan.top, plan.width, plan.height);
    draw_boxes();
    draw_trail();
    draw_meshes(level);
    draw_faults();
    put("</g>");
    draw_key(draw_worst(draw_table(limits)));
    draw_arm();
    put("</svg>");
  }

  std::string svg;

 private:
  template <class... Args>
  void put(fmt::format_string<Args...> format, Args&&... args) {
    fmt::format_to(std::back_inserter(svg), format, std::forward<Args>(args)...);
    svg += '\n';
  }

  void write(glm::dvec2 at, std::string_view words, const char* color = sim::ink,
             const char* style = "") {
    put(R"(<text x="{:.1f}" y="{:.1f}" fill="{}" {}>{}</text>)", at.x, at.y, color, style,
        sim::escaped(words));
  }

  void stroke(const std::string& steps, const char* color, double width = 1) {
    if (steps.empty()) return;
    put(R"(<path d="{}" fill="none" stroke="{}" stroke-width="{}" stroke-linejoin="round"/>)",
        steps, color, width);
  }

  void mark(glm::dvec2 at, Kind kind, const std::string& tip = "") {
    put(R"svg(<path d="{}" fill="{}" stroke="white" stroke-width="0.8" transform="translate({:.1f} {:.1f})"><title>{}</title></path>)svg",
        marks[kind].outline, marks[kind].color, at.x, at.y, tip.empty() ? info(kind).label : tip);
  }

  static std::string to(char verb, glm::dvec2 at) {
    return fmt::format("{}{:.1f} {:.1f}", verb, at.x, at.y);
  }

  static std::string outline(sim::Area area) {
    return fmt::format("M{} {}h{}v{}h{}Z", area.left, area.top, area.width, area.height,
                       -area.width);
  }

  [[nodiscard]] glm::dvec2 place(const glm::dvec3& point) const {
    return glm::dvec2(plan.left, plan.top) + (glm::dvec2(point.x, point.z) - corner_) * scale_;
  }

  // The path, and the level as far as a camera might reach from it.
  void choose_view(const sim::Level& level) {
    Bounds view;
    for (const Footstep& step : trial_.trail) {
      view.include(step.feet, 1.5);
      storeys_.insert(std::floor(step.feet.y / 3 + 0.1) * 3);
    }
    if (const Bounds world = bounds_of(scenario_, level); !world.empty()) {
      view.low = glm::clamp(world.low - 1.0, view.low - 5.0, view.low);
      view.high = glm::clamp(world.high + 1.0, view.high, view.high + 5.0);
    }
    const double span = std::max(view.high.x - view.low.x, view.high.y - view.low.y);
    corner_ = (view.low + view.high - span) / 2.0;
    scale_ = plan.width / span;
  }

  void draw_grid() {
    write({plan.left, plan.top - 10},
          "Where the character stood, from above: x across and z down, in metres");
    const double interval = round_interval(plan.width / scale_);
    for (int i = 0; i <= 10; ++i) {
      const glm::dvec2 value = (glm::ceil(corner_ / interval) + static_cast<double>(i)) * interval;
      const glm::dvec2 at = place({value.x, 0, value.y});
      if (at.x <= plan.left + plan.width) {
        stroke(fmt::format("M{:.1f} {}v{}", at.x, plan.top, plan.height), "#eaeef2");
        write({at.x, plan.top + plan.height + 17}, fmt::format("{:g}", value.x), faint,
              R"(text-anchor="middle")");
      }
      if (at.y <= plan.top + plan.height) {
        stroke(fmt::format("M{} {:.1f}h{}", plan.left, at.y, plan.width), "#eaeef2");
        write({plan.left - 7, at.y + 4}, fmt::format("{:g}", value.y), faint,
              R"(text-anchor="end")");
      }
    }
    stroke(outline(plan), "#8c959f");
  }

  // What the character stood on is a floor, what starts above its head is overhead, and the rest
  // are walls.
  void draw_boxes() {
    std::string walls;
    for (const sim::Box& box : scenario_.boxes) {
      std::string steps;
      Bounds bounds;
      for (const glm::dvec3& corner : footprint(box)) {
        steps += to(steps.empty() ? 'M' : 'L', place(corner));
        bounds.include(corner);
      }
      const double top = box.center.y + box.size.y / 2;
      const bool stood_on = std::ranges::any_of(trial_.trail, [&](const Footstep& step) {
        return std::abs(step.feet.y - top) < 0.5 && bounds.holds(step.feet, 0.5);
      });
      if (stood_on || box.pitch != 0) {
        put(R"(<path d="{}Z" fill="#eef0f2" stroke="#c4c9d1"/>)", steps);
      } else if (top - box.size.y >= *storeys_.begin() + 1.8) {
        put(R"(<path d="{}Z" fill="#8c959f" fill-opacity="0.12" stroke="#8c959f" stroke-dasharray="3 3"/>)",
            steps);
      } else {
        walls += steps + "Z";
      }
    }
    if (!walls.empty()) put(R"(<path d="{0}" fill="{1}" stroke="{1}"/>)", walls, solid);
  }

  // Cut through above each floor that was walked on, so that doors show as gaps.
  void draw_meshes(const sim::Level& level) {
    for (const double floor : storeys_) {
      const double height = floor + 1.45;
      std::string steps;
      for (std::size_t i = 0; i < level.indices.size() && steps.size() < 500'000; i += 3) {
        char verb = 'M';
        for (std::size_t k = 0; k < 3; ++k) {
          const glm::dvec3 a = sim::wide(level.vertices[level.indices[i + k]].position);
          const glm::dvec3 b = sim::wide(level.vertices[level.indices[i + (k + 1) % 3]].position);
          if ((a.y < height) != (b.y < height))
            steps +=
                to(std::exchange(verb, 'L'), place(glm::mix(a, b, (height - a.y) / (b.y - a.y))));
        }
      }
      stroke(steps, solid, floor == *storeys_.begin() ? 2 : 0.7);
    }
  }

  void draw_trail() {
    std::array<std::string, 2> paths;
    for (std::size_t i = 1; i < trial_.trail.size(); ++i) {
      const Footstep& from = trial_.trail[i - 1];
      const Footstep& step = trial_.trail[i];
      std::string& steps = paths[step.locked ? 1 : 0];
      if (i == 1 || from.locked != step.locked) steps += to('M', place(from.feet));
      steps += to(step.teleported ? 'M' : 'L', place(step.feet));
    }
    stroke(paths[0], free_path);
    stroke(paths[1], locked_path);
  }

  // Places in the list of faults, with the worst last so that it lies on top.
  [[nodiscard]] std::vector<std::size_t> drawing_order() const {
    std::vector<std::size_t> order = by_badness(trial_.findings);
    order.resize(std::min(order.size(), most_drawn));
    std::ranges::reverse(order);
    return order;
  }

  // The largest of each kind.
  [[nodiscard]] std::vector<std::size_t> leaders() const {
    std::vector<std::size_t> order = by_badness(trial_.findings);
    const auto same_kind = [&](std::size_t a, std::size_t b) {
      return trial_.findings.faults[a].kind == trial_.findings.faults[b].kind;
    };
    order.erase(std::unique(order.begin(), order.end(), same_kind), order.end());
    return order;
  }

  void draw_faults() {
    const std::vector<Fault>& faults = trial_.findings.faults;
    for (const std::size_t i : drawing_order()) {
      const Fault& fault = faults[i];
      mark(place(fault.feet), fault.kind,
           fmt::format("{}: {} at {:.2f} s", i + 1, describe(fault), fault.time));
    }
    std::vector<glm::dvec2> labels;
    for (const std::size_t i : leaders()) {
      const glm::dvec2 at = place(faults[i].feet);
      stroke(to('M', at) + to('L', place(faults[i].camera)), marks[faults[i].kind].color, 1.5);
      put(R"(<circle cx="{:.1f}" cy="{:.1f}" r="9" fill="white" stroke="{}"/>)", at.x, at.y,
          marks[faults[i].kind].color);
      mark(at, faults[i].kind);
      glm::dvec2 label = at + glm::dvec2(11, -7);
      while (std::ranges::any_of(labels, [&](glm::dvec2 other) {
        return std::abs(other.x - label.x) < 32 && std::abs(other.y - label.y) < 14;
      }))
        label.y += 7;
      labels.push_back(label);
    }
    auto label = labels.begin();
    for (const std::size_t i : leaders()) {
      const std::string number = std::to_string(i + 1);
      write(*label, number, "white", R"(font-weight="bold" stroke="white" stroke-width="4")");
      write(*label++, number, sim::ink, R"(font-weight="bold")");
    }
  }

  // These take and give the height that the side of the page has got down to.
  double draw_table(const Limits& limits) {
    double y = plan.top - 10;
    const auto columns = [&](const Row& row, const char* color) {
      write({side_left + 20, y}, row.label, color);
      write({side_right - 170, y}, row.count, color, R"(text-anchor="end")");
      write({side_right - 70, y}, row.value, color, R"(text-anchor="end")");
      write({side_right - 6, y}, row.limit, color, R"(text-anchor="end")");
      y += 19;
    };
    columns({{}, "", "count", "per 10,000", "limit"}, faint);
    for (const Row& row : rows_of(trial_.findings, limits)) {
      if (row.over) {
        put(R"(<path d="{}" fill="#ffebe9"/>)",
            outline({side_left - 4, y - 14, side_right - side_left + 4, 19}));
      }
      if (row.kind) mark({side_left + 7, y - 4.5}, *row.kind);
      columns(row, row.over ? "#a40e26" : sim::ink);
    }
    for (const std::string& line : figures_of(trial_)) write({side_left, (y += 19) - 10}, line);
    return y + 26;
  }

  double draw_worst(double y) {
    const std::vector<std::size_t> worst = leaders();
    if (worst.empty()) return y;
    write({side_left, y}, "The worst of each kind, with a line to its camera", faint);
    for (const std::size_t i : worst) {
      const Fault& fault = trial_.findings.faults[i];
      y += 20;
      mark({side_left + 7, y - 4.5}, fault.kind);
      write({side_left + 56, y}, std::to_string(i + 1), sim::ink,
            R"(text-anchor="end" font-weight="bold")");
      write({side_left + 66, y}, fmt::format("{} at {:.2f} s", describe(fault), fault.time));
    }
    return y;
  }

  void draw_key(double y) {
    y = std::max(y + 28, plan.top + plan.height - 6);
    double x = side_left;
    const auto entry = [&](const char* words, const char* color, double width, double room) {
      stroke(fmt::format("M{} {}h18", x, y - 4), color, width);
      write({x + 24, y}, words);
      x += room;
    };
    entry("path", free_path, 2, 72);
    entry("locked on", locked_path, 2, 104);
    entry("wall", solid, 8, 68);
    entry("floor or overhead", "#e4e7ea", 12, 0);
  }

  void draw_arm() {
    const double longest = std::ceil(std::max(trial_.findings.arm.most, 1.0));
    const double bottom = chart.top + chart.height;
    const auto x_of = [&](double time) {
      return chart.left + chart.width * time / scenario_.duration;
    };
    write({chart.left, chart.top - 10}, "The arm in metres and the faults, over seconds");
    write({chart.left - 7, chart.top + 18}, fmt::format("{:g}", longest), faint,
          R"(text-anchor="end")");
    write({chart.left - 7, bottom + 4}, "0", faint, R"(text-anchor="end")");
    const double interval = round_interval(scenario_.duration);
    for (int i = 0; i * interval <= scenario_.duration * 1.000001; ++i) {
      stroke(fmt::format("M{:.1f} {}V{}", x_of(i * interval), chart.top, bottom), "#eaeef2");
      write({x_of(i * interval), bottom + 17}, fmt::format("{:g}", i * interval), faint,
            R"(text-anchor="middle")");
    }
    std::string steps;
    bool joined = false;
    for (const Footstep& step : trial_.trail) {
      if (step.shortest_arm) {
        steps += to(joined ? 'L' : 'M',
                    {x_of(step.time), bottom - (chart.height - 14) * *step.shortest_arm / longest});
      }
      joined = step.shortest_arm.has_value();
    }
    stroke(steps, solid, 0.8);
    for (const std::size_t i : drawing_order()) {
      const Fault& fault = trial_.findings.faults[i];
      stroke(fmt::format("M{:.1f} {}H{:.1f}", x_of(fault.time) - 0.6, chart.top + 6,
                         x_of(fault.until) + 0.6),
             marks[fault.kind].color, 10);
    }
    stroke(outline(chart), "#8c959f");
  }

  const Trial& trial_;
  const sim::Scenario& scenario_;
  std::set<double> storeys_;
  glm::dvec2 corner_{0};
  double scale_ = 1;
};

}  // namespace

std::string fault_map(const Report& report, const Limits& limits, const sim::Scenario& scenario,
                      const sim::Level& level) {
  return Page(report, limits, scenario, level).svg;
}

}  // namespace bearing::check
