// Lines in the world that show why the controller does what it does.
#include "playground/panels.hpp"
#include "playground/style.hpp"

namespace bearing::playground {
namespace {

using Point = glm::dvec3;
constexpr std::size_t most_candidates = 256;

class Pen {
 public:
  // Labels go in a channel of their own, over every line.
  explicit Pen(const Picture& picture) : clip_from_world_(picture.clip_from_world) {
    list->ChannelsSplit(2);
  }
  Pen(const Pen&) = delete;
  Pen& operator=(const Pen&) = delete;
  ~Pen() { list->ChannelsMerge(); }

  [[nodiscard]] std::optional<ImVec2> place(const Point& point) const {
    const glm::dvec4 clip = clip_from_world_ * glm::dvec4(point, 1);
    if (clip.w < 0.1 || std::max(std::abs(clip.x), std::abs(clip.y)) > clip.w * 1.2)
      return std::nullopt;
    return on_screen(clip);
  }

  void line(const Point& from, const Point& to, ImU32 color, float width = 0.12F) const {
    glm::dvec4 a = clip_from_world_ * glm::dvec4(from, 1);
    glm::dvec4 b = clip_from_world_ * glm::dvec4(to, 1);
    for (const glm::dvec4& side :
         {glm::dvec4(0, 0, 1, 1), glm::dvec4(1, 0, 0, 1), glm::dvec4(-1, 0, 0, 1),
          glm::dvec4(0, 1, 0, 1), glm::dvec4(0, -1, 0, 1)}) {
      const double in_a = glm::dot(a, side);
      const double in_b = glm::dot(b, side);
      if (in_a < 0 && in_b < 0) return;
      if (in_a < 0 || in_b < 0) (in_a < 0 ? a : b) = glm::mix(a, b, in_a / (in_a - in_b));
    }
    list->AddLine(on_screen(a), on_screen(b), color, em(width));
  }

  void ring(const Point& center, double radius, ImU32 color, float width = 0.12F) const {
    for (int yaw = 0; yaw < 360; yaw += 5)
      line(center + sim::along_yaw(yaw) * radius, center + sim::along_yaw(yaw + 5) * radius, color,
           width);
  }

  void arrow(const Point& tip, double yaw, double length, ImU32 color) const {
    line(tip - sim::along_yaw(yaw) * length, tip, color, 0.2F);
    for (const double side : {-30, 30})
      line(tip - sim::along_yaw(yaw + side) * 0.3, tip, color, 0.2F);
  }

  void label(const Point& point, ImU32 color, const std::string& words,
             ImVec2 shift = {0.5F, -0.5F}) const {
    const auto at = place(point);
    if (!at) return;
    const ImVec2 start{at->x + em(shift.x), at->y + em(shift.y)};
    const ImVec2 size = ImGui::CalcTextSize(words.c_str());
    list->ChannelsSetCurrent(1);
    list->AddRectFilled({start.x - em(0.25F), start.y - em(0.05F)},
                        {start.x + size.x + em(0.25F), start.y + size.y + em(0.1F)},
                        faded(ink, 0.7F), em(0.25F));
    list->AddText(start, color, words.c_str());
    list->ChannelsSetCurrent(0);
  }

  ImDrawList* list = ImGui::GetBackgroundDrawList();

 private:
  static ImVec2 on_screen(const glm::dvec4& clip) {
    const ImVec2 size = ImGui::GetIO().DisplaySize;
    return {size.x * static_cast<float>(0.5 + clip.x / clip.w / 2),
            size.y * static_cast<float>(0.5 - clip.y / clip.w / 2)};
  }

  glm::dmat4 clip_from_world_;
};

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
    pen.ring(center, session.settings().lock_on.min_distance, faded(gold, 0.6F));
  }
}

void draw_camera(const Pen& pen, const sim::Camera& camera, bool active) {
  const Volume& volume = camera.fixed.volume;
  const ImU32 color = faded(violet, active ? 1 : 0.55F);
  const auto corner = [&](unsigned bits) {
    const glm::vec3 side = glm::vec3(bits & 1U, (bits >> 1U) & 1U, (bits >> 2U) & 1U) - 0.5F;
    return Point(vec(volume.center) + yawed(volume.yaw) * (vec(volume.size) * side));
  };
  for (unsigned from = 0; from < 8; ++from) {
    for (const unsigned axis : {1U, 2U, 4U}) {
      if ((from & axis) == 0) pen.line(corner(from), corner(from | axis), color);
    }
  }
  pen.label(sim::wide(volume.center), violet, camera.name);
  for (std::size_t i = 1; i < camera.fixed.track.size(); ++i) {
    const Point leg = sim::wide(camera.fixed.track[i]) - sim::wide(camera.fixed.track[i - 1]);
    pen.arrow(sim::wide(camera.fixed.track[i]), sim::yaw_of(leg), sim::ground_length(leg), color);
  }
}

}  // namespace

void draw_overlays(const Session& session, const Picture& picture) {
  const Pen pen(picture);
  for (const sim::Camera& camera : session.scenario().cameras) {
    const Volume& volume = camera.fixed.volume;
    const bool active = camera.fixed.id == session.frame().motion.camera;
    if (active || glm::distance(sim::wide(volume.center), picture.moment.feet) <
                      10 + glm::length(sim::wide(volume.size)) / 2)
      draw_camera(pen, camera, active);
  }
  draw_reach(pen, session, picture.moment);
  draw_sight(pen, session, picture.moment);
  draw_directions(pen, session, picture.moment);
}

void draw_markers(const Session& session, const Picture& picture) {
  const sim::Simulation& simulation = session.simulation();
  const TargetId locked = session.frame().motion.target;
  const TargetId marked =
      locked != 0 ? locked : simulation.controller().preview(simulation.scene()).target;
  const Pen pen(picture);
  for (const Target& target : simulation.targets()) {
    if (target.id != marked) continue;
    const Point point = picture.moment.place_of(target);
    const auto at = pen.place(point);
    const auto top = pen.place(point + sim::wide(picture.moment.camera.up) * 0.62);
    if (!at || !top) return;
    const float radius = std::max(at->y - top->y, em(1));
    const auto spin = static_cast<float>(locked != 0 ? std::fmod(picture.moment.time, 6.2832) : 0);
    for (const bool outline : {true, false}) {
      const ImU32 color = outline ? faded(ink, locked != 0 ? 0.5F : 0.15F)
                                  : (locked != 0 ? gold : faded(white, 0.7F));
      for (const float quarter : {0.0F, 1.5708F, 3.1416F, 4.7124F}) {
        pen.list->PathArcTo(*at, radius, spin + quarter + 0.3F, spin + quarter + 1.27F, 10);
        pen.list->PathStroke(color, 0, em((locked != 0 ? 0.24F : 0.12F) + (outline ? 0.16F : 0)));
      }
    }
  }
}

}  // namespace bearing::playground
