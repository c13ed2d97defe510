// Draws lines and labels at places in the world, over the picture.
#pragma once

#include "playground/picture.hpp"
#include "playground/style.hpp"

namespace bearing::playground {

using Point = glm::dvec3;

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

}  // namespace bearing::playground
