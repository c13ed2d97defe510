// The map, the graphs, the last pick, the judge's findings and the log.
#include <algorithm>

#include "playground/panels.hpp"
#include "playground/style.hpp"

namespace bearing::playground {
namespace {

// A rectangle as wide as the panel, which clips what is drawn until it goes.
class Plot {
 public:
  explicit Plot(float height) : size_(ImGui::GetContentRegionAvail().x, height) {
    ImGui::Dummy(size_);
    list->AddRectFilled(at(0, 0), at(1, 1), IM_COL32(0, 0, 0, 90));
    list->PushClipRect(at(0, 0), at(1, 1), true);
  }
  Plot(const Plot&) = delete;
  Plot& operator=(const Plot&) = delete;
  ~Plot() { list->PopClipRect(); }

  [[nodiscard]] ImVec2 at(double x, double y) const {
    return {corner_.x + size_.x * static_cast<float>(x),
            corner_.y + size_.y * static_cast<float>(y)};
  }
  [[nodiscard]] float aspect() const { return size_.x / size_.y; }

  ImDrawList* list = ImGui::GetWindowDrawList();

 private:
  ImVec2 corner_ = ImGui::GetCursorScreenPos();
  ImVec2 size_;
};

// The last step's sweeps, from above and from the side, with the camera to the left.
void draw_probe_views(const Session& session) {
  constexpr double metres_wide = 16;
  const sim::Frame& frame = session.frame();
  const glm::dvec3 ahead = sim::along_yaw(frame.camera.yaw);
  const glm::dvec3 left = sim::along_yaw(frame.camera.yaw - 90);
  const Plot plot(em(6));
  const double scale = plot.at(1, 0).x - plot.at(0, 0).x;
  for (const bool above : {true, false}) {
    const auto place = [&](const glm::dvec3& point) {
      const glm::dvec3 to = (point - frame.position - sim::to_hand) / metres_wide;
      return plot.at(
          (above ? 0.4 : 0.9) + glm::dot(to, ahead),
          above ? 0.5 - glm::dot(to, left) * plot.aspect() : 0.68 - to.y * plot.aspect());
    };
    plot.list->AddText(plot.at(above ? 0.01 : 0.51, 0.8), muted,
                       above ? "probes from above" : "from the side");
    for (const sim::Probe& probe : frame.probes) {
      const glm::dvec3 from = sim::wide(probe.sweep.from);
      const glm::dvec3 stop = glm::mix(from, sim::wide(probe.sweep.to), double{probe.answer});
      const ImU32 color = faded(probe.answer < 1 ? red : cyan, 0.7F);
      plot.list->AddLine(place(from), place(stop), color);
      plot.list->AddCircle(place(stop),
                           static_cast<float>(probe.sweep.radius * scale / metres_wide), color);
    }
    plot.list->AddCircleFilled(place(frame.position + sim::to_hand), em(0.25F), yaw_colors[2]);
    plot.list->AddCircleFilled(place(sim::wide(frame.camera.position)), em(0.25F), yaw_colors[1]);
  }
}

void draw_map(const Session& session, const Map& map) {
  constexpr double metres_high = 44;
  const Plot plot(em(8));
  const sim::Frame& frame = session.frame();
  const auto place = [&](const glm::dvec3& point) {
    const glm::dvec3 to = (point - frame.position) / metres_high;
    return plot.at(0.5 + to.x / plot.aspect(), 0.5 + to.z);
  };
  const glm::dvec3 center{map.center.x, 0, map.center.y};
  plot.list->AddImage(
      (ImTextureID)std::uintptr_t{map.texture},  // NOLINT: a pointer or a number, by version
      place(center - double{map.reach}), place(center + double{map.reach}), {0, 1}, {1, 0},
      IM_COL32(150, 155, 165, 255));
  for (std::size_t i = 0; i < session.history().points.size(); i += 6)
    plot.list->AddCircleFilled(place(session.history().points[i].feet), em(0.07F), white, 4);
  for (const Target& target : session.simulation().targets()) {
    if (glm::distance(sim::wide(target.position), frame.position) < metres_high * 1.5)
      plot.list->AddCircleFilled(place(sim::wide(target.position)), em(0.2F),
                                 target.id == frame.motion.target ? gold : red);
  }
  const LockOnSettings& lock = session.settings().lock_on;
  const bool fixed = frame.motion.camera != follow_camera;
  const glm::dvec3 apex = fixed ? frame.position : sim::wide(frame.camera.position);
  const double range = std::min({lock.acquire_range, lock.break_range, 100.0F});
  plot.list->PathLineTo(place(apex));
  for (int part = -12; part <= 12; ++part) {
    // Where this edge of the cone meets the circle of the range.
    const glm::dvec3 way = sim::along_yaw((fixed ? frame.motion.facing : frame.camera.yaw) +
                                          lock.acquire_angle * part / 12.0);
    const glm::dvec3 to = frame.position - apex;
    const double off = glm::cross(to, way).y;
    plot.list->PathLineTo(place(
        apex + way * (glm::dot(to, way) + std::sqrt(std::max(0.0, range * range - off * off)))));
  }
  plot.list->PathStroke(faded(gold, 0.7F), ImDrawFlags_Closed, em(0.07F));
  const auto tip = [&](double turn) {
    return place(frame.position + sim::along_yaw(frame.motion.facing + turn) * 1.8);
  };
  plot.list->AddTriangleFilled(tip(0), tip(140), tip(220), yaw_colors[2]);
}

// `height` gives 0 to 1. A line is broken where it wraps from one edge to the other.
template <class Height>
void draw_line(const Plot& plot, const Session& session, ImU32 color, float width, Height height) {
  double before = 0;
  for (const History::Point& point : session.history().points) {
    const double now = height(point);
    if (std::abs(now - before) > 0.8) plot.list->PathStroke(color, 0, width);
    plot.list->PathLineTo(plot.at(1 - (session.frame().time - point.time) / History::seconds_kept,
                                  0.97 - 0.94 * now));
    before = now;
  }
  plot.list->PathStroke(color, 0, width);
}

void draw_graphs(const Session& session) {
  const sim::Frame& frame = session.frame();
  const std::array yaws{frame.motion.control_yaw, frame.camera.yaw, frame.motion.facing};
  for (std::size_t i = 0; i < yaws.size(); ++i) {
    if (i > 0) ImGui::SameLine(em(0.7F + 7 * static_cast<float>(i)));
    text(yaw_colors[i], "{} {}°", yaw_names[i], std::lround(yaws[i]));
  }
  {
    const Plot plot(em(4.5F));
    for (const double level : {0.265, 0.5, 0.735})
      plot.list->AddLine(plot.at(0, level), plot.at(1, level), faded(white, 0.12F));
    // Each is thinner than the one before, so that all three show where they agree.
    for (std::size_t i = 0; i < yaws.size(); ++i) {
      draw_line(plot, session, yaw_colors[i], em(0.36F - 0.13F * static_cast<float>(i)),
                [i](const History::Point& point) { return 0.5 + point.yaws[i] / 360; });
    }
  }
  text(white, "speed {:.2f} m/s", sim::ground_length(frame.velocity));
  const Plot plot(em(2.6F));
  float top = std::max(1.0F, session.settings().move.sprint_speed);
  for (const History::Point& point : session.history().points) top = std::max(top, point.speed);
  draw_line(plot, session, white, em(0.1F),
            [top](const History::Point& point) { return 0.8 * point.speed / top; });
}

void draw_pick(const History& history) {
  if (history.last_pick.empty()) {
    text(muted, "Press lock-on to see why each target won or lost.");
    return;
  }
  text(muted, "The last pick, at {:.2f} s", history.last_pick_time);
  if (!ImGui::BeginTable("pick", 5, ImGuiTableFlags_ScrollY | ImGuiTableFlags_SizingStretchProp,
                         {0, em(7.6F)}))
    return;
  ImGui::TableSetupScrollFreeze(0, 1);
  for (const char* title : {"target", "angle", "distance", "score", "verdict"})
    ImGui::TableSetupColumn(title, 0, *title == 'v' ? 1.6F : 1);
  ImGui::TableHeadersRow();
  ImGuiListClipper rows;
  rows.Begin(static_cast<int>(history.last_pick.size()));
  while (rows.Step()) {
    for (int row = rows.DisplayStart; row < rows.DisplayEnd; ++row) {
      const Candidate& one = history.last_pick[static_cast<std::size_t>(row)];
      std::string verdict = name(one.verdict);
      std::replace(verdict.begin(), verdict.end(), '_', ' ');
      for (const std::string& cell :
           {std::to_string(one.id), fmt::format("{:.1f}°", one.angle),
            fmt::format("{:.1f} m", one.distance), fmt::format("{:.1f}", one.score), verdict}) {
        ImGui::TableNextColumn();
        text(one.verdict == Verdict::picked ? gold : white, "{}", cell);
      }
    }
  }
  ImGui::EndTable();
}

void draw_findings(const check::Findings& findings) {
  text(muted, "The camera over {:.0f} s, as bearing check sees it", findings.seconds);
  for (const check::KindInfo& kind : check::kinds) {
    const double rate = findings.rate(kind.kind);
    if (rate > 0)
      text(rate > kind.limit ? red : white, "{}: {:.1f} in 10,000 steps", kind.label, rate);
  }
  text(white, "largest jolt {:.2f} m, {:.1f} sweeps a step", findings.largest_jolt,
       findings.sweeps.mean());
}

void draw_log(const History& history) {
  text(muted, "Events and the camera's faults, newest first");
  ImGui::BeginChild("log");
  ImGuiListClipper rows;
  rows.Begin(static_cast<int>(history.log.size()));
  while (rows.Step()) {
    for (int row = rows.DisplayStart; row < rows.DisplayEnd; ++row) {
      const History::Entry& entry = history.log.rbegin()[row];
      text(muted, "{:.2f}", entry.time);
      ImGui::SameLine(em(3.4F));
      text(entry.fault ? red : white, "{}", entry.text);
    }
  }
  ImGui::EndChild();
}

}  // namespace

float draw_insight(const Session& session, const Map& map) {
  const float width = em(22);
  begin_panel("insight", {em(0.6F), em(0.6F)}, {0, 0},
              {width, ImGui::GetIO().DisplaySize.y - em(1.2F)});
  draw_map(session, map);
  draw_probe_views(session);
  draw_graphs(session);
  ImGui::Separator();
  draw_pick(session.history());
  ImGui::Separator();
  draw_findings(session.history().judge.findings());
  ImGui::Separator();
  draw_log(session.history());
  ImGui::End();
  return width + em(0.6F);
}

}  // namespace bearing::playground
