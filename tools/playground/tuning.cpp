// A control for every setting, made from the library's table.
#include "playground/saving.hpp"
#include "playground/style.hpp"

namespace bearing::playground {
namespace {

// The stretch at the left of a slider that means "as the other setting": enough to hit by hand.
constexpr float same_as_share = 0.15F;

std::string_view name_of(const SettingInfo& setting) {
  const std::string_view key = setting.key;
  return key.substr(key.find('.') + 1);
}

bool edit_number(const SettingInfo& setting, double& value) {
  // A slider needs two ends, so an open range gets some round its default. Typing goes beyond them.
  const SettingInfo* other = setting.same_as ? find_setting(setting.same_as) : nullptr;
  const double usual = get({}, other ? *other : setting);
  const auto reach = static_cast<float>(std::max(2.0, 3 * std::abs(usual)));
  const float high = setting.max > 1e6F ? reach : setting.max;
  float low = setting.min < -1e6F ? -reach : setting.min;
  if (other) low = -same_as_share * high;

  const bool same = other && value < 0;
  float number = same ? low : static_cast<float>(value);
  const std::string format =
      same ? fmt::format("as {}", name_of(*other)) : fmt::format("%.4g {}", setting.unit);
  if (!ImGui::SliderFloat("##value", &number, low, high, format.c_str())) return false;
  value = other && number < 0 ? setting.min : std::clamp(number, setting.min, setting.max);
  return true;
}

bool edit_layers(const SettingInfo& setting, double& value) {
  auto layers = static_cast<unsigned>(value);
  bool changed = false;
  if (!ImGui::BeginCombo(
          "##value",
          layers == all_layers ? "all layers" : files::value_toml(setting, value).c_str(),
          ImGuiComboFlags_HeightLarge))
    return false;
  for (unsigned layer = 0; layer < 32; ++layer) {
    if (layer % 4 != 0) ImGui::SameLine(em(3.4F) * static_cast<float>(layer % 4) + em(0.5F));
    changed = ImGui::CheckboxFlags(std::to_string(layer).c_str(), &layers, 1U << layer) || changed;
  }
  ImGui::EndCombo();
  value = layers;
  return changed;
}

bool edit(const SettingInfo& setting, double& value) {
  if (setting.type == SettingType::number) return edit_number(setting, value);
  if (setting.type == SettingType::layers) return edit_layers(setting, value);
  bool on = value != 0;
  auto choice = static_cast<int>(value);
  const bool flag = setting.type == SettingType::flag;
  const bool changed = flag ? ImGui::Checkbox("##value", &on)
                            : ImGui::Combo("##value", &choice, setting.choices.data(),
                                           static_cast<int>(setting.choices.size()));
  value = flag ? static_cast<int>(on) : choice;
  return changed;
}

void draw_row(const SettingInfo& setting, Settings& settings, const SettingsFile& file) {
  const bool overridden = file.is_overridden(setting, settings);
  double value = get(settings, setting);
  const double usual = get({}, setting);
  ImGui::PushID(setting.key);
  ImGui::BeginGroup();
  ImGui::AlignTextToFramePadding();
  const ImU32 color = value == usual ? white : gold;
  text(overridden ? violet : color, "{}", name_of(setting));
  ImGui::SameLine(em(10.6F));
  ImGui::SetNextItemWidth(-1);
  if (edit(setting, value)) set(settings, setting, value);
  ImGui::EndGroup();
  if (ImGui::IsItemClicked(ImGuiMouseButton_Right)) set(settings, setting, usual);
  if (ImGui::IsItemHovered() && !ImGui::IsItemActive()) {
    ImGui::BeginTooltip();
    text(white, "{}", setting.help);
    // Such a rule ends in the other key, which a unit cannot follow.
    const std::string_view unit = setting.same_as ? "" : setting.unit;
    text(muted, "It {}{}{}. The default is {}.", setting.rule, unit.empty() ? "" : " ", unit,
         setting.type == SettingType::layers ? "all" : files::value_toml(setting, usual));
    if (overridden) text(violet, "This value is from --set, so it is not saved.");
    ImGui::EndTooltip();
  }
  ImGui::PopID();
}

void draw_rows(Settings& settings, std::string_view filter, const SettingsFile& file) {
  for (const std::string_view section : files::section_names()) {
    const std::string header(section);
    std::optional<bool> open;
    for (const SettingInfo& setting : settings_table()) {
      const std::string_view key = setting.key;
      if (!key.starts_with(header + ".") || key.find(filter) == std::string_view::npos) continue;
      if (!open) open = ImGui::CollapsingHeader(header.c_str(), ImGuiTreeNodeFlags_DefaultOpen);
      if (*open) draw_row(setting, settings, file);
    }
  }
}

void draw_presets(Settings& settings) {
  const char* name = "custom";
  for (const Preset& preset : preset_table()) {
    if (files::differences(preset.settings, settings).empty()) name = preset.name;
  }
  ImGui::SetNextItemWidth(em(8));
  if (!ImGui::BeginCombo("##preset", name)) return;
  for (const Preset& preset : preset_table()) {
    if (ImGui::Selectable(preset.name, preset.name == name)) settings = preset.settings;
  }
  ImGui::EndCombo();
}

}  // namespace

float draw_tuning(Panels& panels, Session& session, Saving& saving) {
  const ImVec2 screen = ImGui::GetIO().DisplaySize;
  const float width = em(22);
  begin_panel("tuning", {screen.x - em(0.6F), em(0.6F)}, {1, 0}, {width, screen.y - em(1.2F)});
  const bool swap =
      ImGui::Button(fmt::format("Set {}: swap###swap", session.settings_letter()).c_str());
  Settings settings = session.settings();
  ImGui::SameLine();
  draw_presets(settings);
  ImGui::SameLine();
  if (ImGui::Button("Reset", {-1, 0})) settings = session.first_settings();

  ImGui::SetNextItemWidth(-em(5.4F));
  ImGui::InputText("##path", panels.save_path.data(), panels.save_path.size());
  ImGui::SameLine();
  const std::size_t unsaved = saving.file().unsaved(settings).size();
  ImGui::PushStyleColor(ImGuiCol_Text, unsaved > 0 ? gold : white);
  const bool save = ImGui::Button(
      (unsaved > 0 ? fmt::format("Save ({})###save", unsaved) : "Save###save").c_str(), {-1, 0});
  ImGui::PopStyleColor();
  ImGui::SetNextItemWidth(-1);
  ImGui::InputTextWithHint("##filter", "Find a setting", panels.filter.data(),
                           panels.filter.size());
  text(muted, "Ctrl-click to type. Right-click for the default.");

  ImGui::BeginChild("rows");
  draw_rows(settings, panels.filter.data(), saving.file());
  ImGui::EndChild();
  ImGui::End();

  if (const Error error = validate(settings)) {
    panels.notice = {files::sentence(error), true};
  } else if (!files::differences(session.settings(), settings).empty()) {
    session.set_settings(settings);
  }
  if (swap) session.swap_settings();
  if (save) saving.save();
  return width + em(0.6F);
}

}  // namespace bearing::playground
