#include <array>

#include "bearing/body.hpp"
#include "bearing/cuts.hpp"
#include "bearing/events.hpp"
#include "bearing/lock_on.hpp"
#include "bearing/strafe.hpp"

namespace bearing {
namespace {

constexpr std::array kinds{"lock_acquired",   "lock_switched", "lock_released", "lock_failed",
                           "swing_started",   "swing_ended",   "cut",           "controls_kept",
                           "controls_let_go", "step_clamped",  "jumped",        "landed",
                           "crushed",         "shot_failed"};
constexpr std::array reasons{
    "press", "auto_next",  "game",    "flick",  "button",     "range",    "sight",
    "gone",  "no_target",  "aligned", "look",   "time_limit", "released", "volume",
    "cut",   "lock_ended", "stopped", "turned", "long_step",  "air",      "contact"};
constexpr std::array body_modes{"walk", "swim", "fly", "game"};
constexpr std::array strafes{"off", "swing", "on"};
constexpr std::array owners{"camera", "kept", "turning", "untouched", "target"};
constexpr std::array verdicts{"picked", "invalid",      "too_far",  "too_wide",
                              "hidden", "less_central", "farther",  "higher_id",
                              "behind", "off_screen",   "outscored"};

template <class Enum>
const char* listed(std::span<const char* const> names, Enum value) {
  const auto index = static_cast<std::size_t>(value);
  return index < names.size() ? names[index] : nullptr;
}

}  // namespace

const char* name(EventKind kind) { return listed(kinds, kind); }
const char* name(Reason reason) { return listed(reasons, reason); }
const char* name(Mode mode) { return listed(body_modes, mode); }
const char* name(Strafe strafe) { return listed(strafes, strafe); }
const char* name(Controls controls) { return listed(owners, controls); }
const char* name(Verdict verdict) { return listed(verdicts, verdict); }

}  // namespace bearing
