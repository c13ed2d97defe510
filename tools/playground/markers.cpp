// What a game would draw over the picture: the lock's marker and the crosshair.
#include "playground/panels.hpp"
#include "playground/pen.hpp"

namespace bearing::playground {
namespace {

// Four ticks round a point, upright or as an X.
void draw_ticks(ImDrawList& list, ImVec2 at, float turn, ImU32 color, float opacity) {
  for (const bool outline : {true, false}) {
    for (const float quarter : {0.0F, 1.5708F, 3.1416F, 4.7124F}) {
      const auto out = [&](float far) {
        return ImVec2{at.x + em(far) * std::cos(turn + quarter),
                      at.y + em(far) * std::sin(turn + quarter)};
      };
      list.AddLine(out(0.25F), out(0.8F), faded(outline ? ink : color, opacity),
                   em(outline ? 0.26F : 0.13F));
    }
  }
}

}  // namespace

void draw_markers(const Session& session, const Picture& picture) {
  const sim::Simulation& simulation = session.simulation();
  const TargetId locked = session.frame().motion.target;
  TargetId marked = locked != 0 ? locked : session.frame().motion.soft_target;
  if (marked == 0 && session.frame().motion.aiming == 0)
    marked = simulation.controller().preview(simulation.scene()).target;
  const Pen pen(picture);
  for (const Target& target : simulation.targets()) {
    if (target.id != marked) continue;
    const Point point = picture.moment.place_of(target);
    const auto at = pen.place(point);
    const auto top = pen.place(point + sim::wide(picture.moment.camera.up) *
                                           (0.22 + std::max(0.4, double{target.radius} * 0.5)));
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

void draw_crosshair(const Session& session, const Picture& picture) {
  const sim::Frame& frame = session.frame();
  if (frame.motion.aiming == 0) return;
  const AimResult aim = frame.aim.value_or(AimResult{});
  const Pen pen(picture);
  const ImVec2 screen = ImGui::GetIO().DisplaySize;
  // Under a fixed camera the body aims, and not the middle of the screen.
  std::optional<ImVec2> mark = ImVec2{screen.x / 2, screen.y / 2};
  if (frame.motion.camera != follow_camera)
    mark = frame.aim ? pen.place(sim::wide(aim.point)) : std::nullopt;
  if (mark) draw_ticks(*pen.list, *mark, 0, white, frame.motion.aiming * (aim.blocked ? 0.4F : 1));
  if (const auto stop = pen.place(sim::wide(aim.hit)); stop && aim.blocked)
    draw_ticks(*pen.list, *stop, 0.7854F, red, frame.motion.aiming);
}

}  // namespace bearing::playground
