#include "playground/style.hpp"

#include <filesystem>

namespace bearing::playground {
namespace {

void load_font(float pixels) {
  ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
  atlas.Clear();
  // Latin, Greek, Cyrillic and punctuation.
  static constexpr std::array<ImWchar, 7> letters{0x20, 0x17F, 0x370, 0x4FF, 0x2010, 0x2027, 0};
  for (const char* file :
       {"/usr/share/fonts/truetype/roboto/unhinted/RobotoTTF/Roboto-Regular.ttf",
        "/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf", "/usr/share/fonts/TTF/DejaVuSans.ttf",
        "/System/Library/Fonts/Supplemental/Arial.ttf", "C:/Windows/Fonts/segoeui.ttf"}) {
    std::error_code missing;
    if (std::filesystem::is_regular_file(file, missing) &&
        atlas.AddFontFromFileTTF(file, pixels, nullptr, letters.data()) != nullptr)
      return;
  }
  ImFontConfig built_in;
  built_in.SizePixels = pixels * 13 / 15;
  atlas.AddFontDefault(&built_in);
}

}  // namespace

void begin_panel(const char* name, ImVec2 place, ImVec2 anchor, ImVec2 size,
                 ImGuiWindowFlags flags) {
  ImGui::SetNextWindowPos(place, ImGuiCond_Always, anchor);
  ImGui::SetNextWindowSize(size);
  ImGui::Begin(name, nullptr,
               flags | ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoResize |
                   ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoFocusOnAppearing |
                   ImGuiWindowFlags_NoNav);
}

void apply_style(float scale, float density) {
  load_font(15 * scale * density);
  ImGui::GetIO().FontGlobalScale = 1 / density;

  ImGuiStyle& style = ImGui::GetStyle() = {};
  style.WindowPadding = {10, 8};
  style.FramePadding = {7, 3};
  style.ItemSpacing = {7, 5};
  style.CellPadding = {4, 1};
  style.WindowRounding = style.PopupRounding = 7;
  style.FrameRounding = style.GrabRounding = 4;
  style.WindowBorderSize = 0;
  style.ScrollbarSize = 10;
  style.WindowMinSize = {8, 8};
  style.ScaleAllSizes(scale);

  const auto paint = [&](std::initializer_list<ImGuiCol> parts, ImU32 color) {
    for (const ImGuiCol part : parts) style.Colors[part] = ImColor(color);
  };
  paint({ImGuiCol_Text}, white);
  paint({ImGuiCol_WindowBg}, faded(ink, 0.96F));
  paint({ImGuiCol_PopupBg}, ink);
  paint({ImGuiCol_ScrollbarBg}, 0);
  paint({ImGuiCol_FrameBg, ImGuiCol_Header, ImGuiCol_TableHeaderBg}, IM_COL32(44, 54, 76, 255));
  paint({ImGuiCol_Button, ImGuiCol_ScrollbarGrab}, IM_COL32(58, 76, 112, 255));
  paint({ImGuiCol_FrameBgHovered, ImGuiCol_HeaderHovered, ImGuiCol_ButtonHovered,
         ImGuiCol_FrameBgActive, ImGuiCol_HeaderActive},
        IM_COL32(72, 94, 138, 255));
  paint({ImGuiCol_SliderGrab, ImGuiCol_SliderGrabActive, ImGuiCol_ButtonActive},
        IM_COL32(58, 122, 224, 255));
  paint({ImGuiCol_CheckMark, ImGuiCol_PlotHistogram}, gold);
}

}  // namespace bearing::playground
