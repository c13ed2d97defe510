// The look that the panels share.
#pragma once

#include <fmt/core.h>
#include <imgui.h>

#include <array>

namespace bearing::playground {

inline constexpr ImU32 white = IM_COL32(240, 244, 250, 255);
inline constexpr ImU32 muted = IM_COL32(160, 172, 192, 255);
inline constexpr ImU32 gold = IM_COL32(255, 206, 84, 255);
inline constexpr ImU32 red = IM_COL32(255, 120, 110, 255);
inline constexpr ImU32 green = IM_COL32(96, 230, 150, 255);
inline constexpr ImU32 violet = IM_COL32(200, 150, 255, 255);
inline constexpr ImU32 cyan = IM_COL32(110, 235, 255, 255);
inline constexpr ImU32 ink = IM_COL32(17, 22, 33, 255);

/// Control yaw, view and facing.
inline constexpr std::array<ImU32, 3> yaw_colors{green, IM_COL32(90, 190, 255, 255),
                                                 IM_COL32(255, 150, 60, 255)};
inline constexpr std::array yaw_names{"control", "view", "facing"};

inline ImU32 faded(ImU32 color, float opacity) {
  return (color & ~IM_COL32_A_MASK) | (static_cast<ImU32>(opacity * 255) << IM_COL32_A_SHIFT);
}

/// Lengths are given in heights of the text, so that they follow the scale.
inline float em(float count) { return count * ImGui::GetFontSize(); }

/// Never a printf format, so a user's text stays text.
template <class... Args>
void text(ImU32 color, fmt::format_string<Args...> format, Args&&... args) {
  ImGui::PushStyleColor(ImGuiCol_Text, color);
  ImGui::TextUnformatted(fmt::format(format, std::forward<Args>(args)...).c_str());
  ImGui::PopStyleColor();
}

/// Begins a panel whose `anchor` (0 to 1 each way) stands at `place`. A size of 0 fits the content.
void begin_panel(const char* name, ImVec2 place, ImVec2 anchor, ImVec2 size,
                 ImGuiWindowFlags flags = 0);

/// `density` is pixels to a point.
void apply_style(float scale, float density);

}  // namespace bearing::playground
