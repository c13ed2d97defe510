#include "playground/saving.hpp"

#include <utility>

#include "files.hpp"
#include "playground/style.hpp"

namespace bearing::playground {
namespace {

void begin_question(const std::string& words) {
  const ImVec2 screen = ImGui::GetIO().DisplaySize;
  // A new question comes to the front, and the other panels stay in use behind it.
  ImGui::SetNextWindowPos({screen.x / 2, screen.y / 2}, ImGuiCond_Always, {0.5F, 0.5F});
  ImGui::SetNextWindowSize({em(30), 0});
  ImGui::SetNextWindowBgAlpha(1);
  ImGui::PushStyleVar(ImGuiStyleVar_WindowBorderSize, 1);
  ImGui::PushStyleColor(ImGuiCol_Border, gold);
  ImGui::Begin("question", nullptr, ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoNav);
  ImGui::PopStyleColor();
  ImGui::PopStyleVar();
  ImGui::PushTextWrapPos();
  text(gold, "{}", words);
  ImGui::PopTextWrapPos();
}

void draw_replacements(const std::vector<Replacement>& replacements, const char* before) {
  const auto rows = static_cast<float>(std::min<std::size_t>(replacements.size(), 10) + 1);
  if (!ImGui::BeginTable("values", 3, ImGuiTableFlags_ScrollY, {0, em(1.15F) * rows + em(0.3F)}))
    return;
  ImGui::TableSetupScrollFreeze(0, 1);
  ImGui::TableSetupColumn("setting", ImGuiTableColumnFlags_WidthStretch, 2);
  ImGui::TableSetupColumn(before, ImGuiTableColumnFlags_WidthStretch, 1);
  ImGui::TableSetupColumn("yours", ImGuiTableColumnFlags_WidthStretch, 1);
  ImGui::TableHeadersRow();
  for (const auto& [setting, from, to] : replacements) {
    ImGui::TableNextColumn();
    text(white, "{}", setting->key);
    ImGui::TableNextColumn();
    text(muted, "{}", files::value_toml(*setting, from));
    ImGui::TableNextColumn();
    text(white, "{}", files::value_toml(*setting, to));
  }
  ImGui::EndTable();
}

// Ends the question with a row of buttons, and returns the place of the one pressed, or -1.
int end_question(std::initializer_list<const char*> answers) {
  const auto count = static_cast<float>(answers.size());
  const float gaps = ImGui::GetStyle().ItemSpacing.x * (count - 1);
  const float width = (ImGui::GetContentRegionAvail().x - gaps) / count;
  int pressed = -1;
  int place = 0;
  for (const char* answer : answers) {
    if (place > 0) ImGui::SameLine();
    if (ImGui::Button(answer, {width, 0})) pressed = place;
    ++place;
  }
  ImGui::End();
  return pressed;
}

}  // namespace

void Saving::take(const std::optional<Settings>& reloaded) {
  panels_.reload_error = file_.error();
  if (!reloaded) return;
  session_.set_settings(*reloaded);
  panels_.notice = {"Reloaded the settings", false, 2};
}

void Saving::poll() { take(file_.poll(session_.settings())); }

void Saving::save() {
  take(file_.read(session_.settings()));
  write({panels_.save_path.data(), session_.settings(), {}});
}

void Saving::write(Question request) {
  question_.reset();
  try {
    request.replacements =
        file_.save(files::path_from_utf8(request.path), request.settings, request.replacements);
  } catch (const std::runtime_error& error) {
    // A fault in the watched file is on screen already.
    const bool shown = error.what() == panels_.reload_error;
    panels_.notice = {
        fmt::format("Not saved: {}", shown ? "mend the file, or type another name." : error.what()),
        true};
    return;
  }
  if (!request.replacements.empty()) {
    question_ = std::move(request);
    return;
  }
  panels_.reload_error.clear();
  panels_.notice = {"Saved " + request.path};
  for (const SettingInfo& setting : settings_table()) {
    if (file_.is_overridden(setting, request.settings))
      panels_.notice.text += fmt::format("\n{} is from --set, and was left out.", setting.key);
  }
}

void Saving::close() { discard_ = std::exchange(closing_, true); }

std::optional<Session::Set> Saving::unsaved() const {
  for (const Session::Set& set : session_.tuned_sets()) {
    if (!file_.has_held(set.settings)) return set;
  }
  return std::nullopt;
}

std::string Saving::farewell() const {
  std::string words;
  for (const auto& [letter, settings] : session_.tuned_sets()) {
    if (file_.has_held(settings)) continue;
    words += fmt::format("The tuning of set {} was not saved:\n", letter);
    for (const Replacement& lost : file_.unsaved(settings))
      words +=
          fmt::format("{} = {}\n", lost.setting->key, files::value_toml(*lost.setting, lost.to));
  }
  return words;
}

void Saving::ask_to_replace(const Question& question) {
  begin_question(question.path + " has other values, which were not loaded. Replace them?");
  draw_replacements(question.replacements, "in the file");
  const int answer = end_question({"Replace", "Cancel"});
  if (answer == 0) write(question);
  if (answer == 1) question_.reset();
}

void Saving::ask_to_quit(const Session::Set& set) {
  begin_question(fmt::format("The tuning of set {} is not saved.", set.letter));
  draw_replacements(file_.unsaved(set.settings), "before");
  ImGui::SetNextItemWidth(-1);
  ImGui::InputText("##path", panels_.save_path.data(), panels_.save_path.size());
  const int answer = end_question({"Save and quit", "Quit without saving", "Cancel"});
  if (answer == 0) write({panels_.save_path.data(), set.settings, {}});
  discard_ = answer == 1;
  closing_ = answer != 2;
}

void Saving::draw() {
  if (question_) {
    ask_to_replace(*question_);
  } else if (const auto set = closing_ && !discard_ ? unsaved() : std::nullopt) {
    ask_to_quit(*set);
  }
}

}  // namespace bearing::playground
