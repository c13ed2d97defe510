// The state of play, messages, the controls and the timeline.
#include "playground/panels.hpp"
#include "playground/style.hpp"

namespace bearing::playground {
namespace {

struct Binding {
  const char* action;
  const char* keys;
  const char* pad;
};

constexpr std::array play_bindings{Binding{"move", "WASD", "Left stick"},
                                   Binding{"look, flick", "Mouse", "Right stick"},
                                   Binding{"lock on", "Q", "R3"},
                                   Binding{"switch", "Z X", "D-pad"},
                                   Binding{"strafe, aim", "Right click", "LT"},
                                   Binding{"sprint", "Shift", "LB"},
                                   Binding{"jump", "Space", "A"},
                                   Binding{"crouch, dive", "Ctrl", "RB"},
                                   Binding{"dodge", "E", "B"},
                                   Binding{"attack", "Click", "RT"},
                                   Binding{"item", "R", "Y"},
                                   Binding{"shoulder", "T", "LT+L3"},
                                   Binding{"zoom", "Wheel", "Up, down"},
                                   Binding{"slow time", "H", "LT+LB"}};
constexpr std::array tool_bindings{
    Binding{"help", "F1", ""},       Binding{"tuning", "F2", ""},
    Binding{"insight", "F3", ""},    Binding{"overlays", "F4", ""},
    Binding{"bug report", "F5", ""}, Binding{"pause", "P", ""},
    Binding{"step", "N", ""},        Binding{"slow", "M", ""},
    Binding{"fly", "Y", ""},         Binding{"swap settings", "B", ""},
    Binding{"snap, smooth", "V", ""}};

// A key cap and its meaning, flowing on to the next line when this one is full.
void chip(const char* key, const char* action, ImU32 color, bool first) {
  const float pad = em(0.3F);
  const ImVec2 cap = ImGui::CalcTextSize(key);
  const ImVec2 size{cap.x + 3 * pad + ImGui::CalcTextSize(action).x, cap.y + em(0.1F)};
  if (!first) ImGui::SameLine(0, em(0.8F));
  if (!first && ImGui::GetContentRegionAvail().x < size.x) ImGui::NewLine();
  const ImVec2 at = ImGui::GetCursorScreenPos();
  ImDrawList& list = *ImGui::GetWindowDrawList();
  list.AddRectFilled({at.x, at.y - em(0.07F)}, {at.x + cap.x + 2 * pad, at.y + size.y},
                     faded(color, 0.2F), em(0.25F));
  list.AddText({at.x + pad, at.y}, color, key);
  list.AddText({at.x + cap.x + 3 * pad, at.y}, muted, action);
  ImGui::Dummy(size);
}

float draw_message(const char* name, const std::string& words, ImU32 color, Strip strip,
                   float top) {
  begin_panel(name, {(strip.left + strip.right) / 2, top}, {0.5F, 0}, {},
              ImGuiWindowFlags_NoInputs);
  ImGui::PushTextWrapPos(std::min(em(44), strip.right - strip.left - em(2)));
  text(color, "{}", words);
  ImGui::PopTextWrapPos();
  const float bottom = top + ImGui::GetWindowHeight() + em(0.4F);
  ImGui::End();
  return bottom;
}

void draw_rate(Session& session) {
  ImGui::SetNextItemWidth(em(5.6F));
  if (!ImGui::BeginCombo("##rate", fmt::format("{:g} Hz", session.rate()).c_str())) return;
  for (const int rate : {10, 20, 30, 50, 60, 120, 144, 240}) {
    if (ImGui::Selectable(fmt::format("{} Hz", rate).c_str(), session.rate() == rate))
      session.input.rate = rate;
  }
  ImGui::EndCombo();
}

}  // namespace

void draw_hud(const Panels& panels, const Session& session, Strip strip) {
  float top = em(0.6F);
  if (panels.shown.hud) {
    const Motion& motion = session.frame().motion;
    begin_panel("state", {(strip.left + strip.right) / 2, top}, {0.5F, 0}, {},
                ImGuiWindowFlags_NoInputs);
    const auto state = [](const char* what, const std::string& value, bool notable) {
      text(muted, "{}", what);
      ImGui::SameLine(0, em(0.3F));
      text(notable ? gold : white, "{:.32}", value);
      ImGui::SameLine(0, em(1));
    };
    state("camera", session.scenario().camera_name(motion.camera), motion.camera != follow_camera);
    state("controls", name(motion.controls), motion.controls != Controls::camera);
    state("strafe", motion.gait.backpedal ? "backpedal" : name(motion.strafe),
          motion.strafe != Strafe::off);
    state("lock", motion.target != 0 ? std::to_string(motion.target) : "none", motion.target != 0);
    state("item", session.frame().forward_item ? "blaster" : "baton", session.frame().forward_item);
    if (motion.zone != 0) state("zone", std::to_string(motion.zone), true);
    if (motion.mode != Mode::walk) state("mode", name(motion.mode), true);
    if (session.settings().camera.avoid == Avoid::snap) state("avoid", "snap", true);
    if (const auto& faults = session.history().judge.findings().faults;
        !faults.empty() && faults.back().until > session.frame().time - 1.5)
      text(red, "{}", check::info(faults.back().kind).label);
    top += ImGui::GetWindowHeight() + em(0.4F);
    ImGui::End();
  }
  if (!panels.reload_error.empty())
    top = draw_message("reload error",
                       panels.reload_error + "\nThe last good settings are still in use.", red,
                       strip, top);
  if (panels.notice.seconds_left > 0)
    draw_message("notice", panels.notice.text, panels.notice.bad ? red : green, strip, top);
}

float draw_help(const Panels& panels, const Devices& devices, Strip strip) {
  begin_panel("help", {(strip.left + strip.right) / 2, ImGui::GetIO().DisplaySize.y - em(0.6F)},
              {0.5F, 1}, {std::min(strip.right - strip.left, em(68)), 0},
              ImGuiWindowFlags_NoInputs);
  for (const Binding& binding : play_bindings)
    chip(binding.keys, binding.action, white, &binding == play_bindings.data());
  if (devices.has_gamepad()) {
    for (const Binding& binding : play_bindings)
      chip(binding.pad, binding.action, green, &binding == play_bindings.data());
  }
  for (const Binding& binding : tool_bindings)
    chip(binding.keys, binding.action, gold, &binding == tool_bindings.data());
  if (panels.has_places) chip("1-7", "places", gold, false);
  chip(devices.has_mouse() ? "Esc" : "Click",
       devices.has_mouse() ? "free the mouse" : "look with the mouse", gold, false);
  const float top = ImGui::GetWindowPos().y;
  ImGui::End();
  return top;
}

void draw_timeline(Session& session, Strip strip, float bottom) {
  const bool live = session.recorder().live();
  begin_panel("timeline", {(strip.left + strip.right) / 2, bottom - em(0.4F)}, {0.5F, 1},
              {std::min(strip.right - strip.left, em(68)), 0});
  if (ImGui::Button(session.paused ? "Play###pause" : "Pause###pause", {em(3.6F), 0}))
    session.paused = !session.paused;
  ImGui::SameLine();
  if (ImGui::Button("Step")) session.single_step();
  ImGui::SameLine();
  bool slow = session.speed < 1;
  if (ImGui::Checkbox("Slow", &slow)) session.speed = slow ? slow_speed : 1;
  ImGui::SameLine();
  if (live) {
    draw_rate(session);
  } else if (ImGui::Button("Take over (Enter)")) {
    session.take_over();
  }
  ImGui::SameLine();
  ImGui::SetNextItemWidth(-1);
  double time = session.frame().time;
  const double start = 0;
  const double end = session.scenario().duration;
  if (ImGui::SliderScalar("##time", ImGuiDataType_Double, &time, &start, &end, "%.2f s",
                          ImGuiSliderFlags_AlwaysClamp | ImGuiSliderFlags_NoRoundToFormat))
    session.seek(time);
  ImGui::End();
}

void draw_progress(const char* doing, float done) {
  const ImVec2 screen = ImGui::GetIO().DisplaySize;
  begin_panel("progress", {screen.x / 2, screen.y / 2}, {0.5F, 0.5F}, {em(24), em(4)});
  text(white, "{}", doing);
  ImGui::ProgressBar(done, {-1, em(0.6F)}, "");
  ImGui::End();
}

}  // namespace bearing::playground
