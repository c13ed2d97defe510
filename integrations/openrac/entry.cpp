// What the port calls: the query, the load and the unload.
#include <cstdio>
#include <cstdlib>
#include <optional>
#include <string_view>

#include "mod.hpp"

#ifdef _WIN32
#define EXPORTED extern "C" __declspec(dllexport)
#else
#define EXPORTED extern "C" __attribute__((visibility("default")))
#endif

namespace bearing::openrac {
namespace {

// Hooks are plain functions, so they find the mod here. Without one they only pass the call on.
Originals replaced{};
std::optional<Mod> mod;

template <auto hook, auto original, class... Args>
void relay(Args... args) {
  if (mod) return ((*mod).*hook)(args...);
  (replaced.*original)(args...);
}

class Loader {
 public:
  Loader(const Port& port, Handle* handle) : port_(port), handle_(handle) {}

  bool load() {
    if (port_.api_major != 1 || port_.api_minor < 1 || port_.size < offsetof(Port, later))
      return refuse("needs OpenRAC's mod interface 1.1 or a later 1.x");
    if (text(port_.game) != "rac1") return refuse("is for the game rac1, not ", port_.game);
    const Disc* disc = find_disc(port_.version);
    if (disc == nullptr) return refuse("knows the discs pal and ntsc, not ", port_.version);
    if (port_.memory == nullptr) return refuse("was given no game memory");
    const char* mode = port_.setting_string(handle_, "mode");
    if (!text(mode).empty() && text(mode) != "lock" && text(mode) != "hold")
      return refuse("needs its mode to be lock or hold, not ", mode);

    CameraCalls calls{};
    const auto& names = disc->functions;
    if (!find(names[0], calls.slide) || !find(names[1], calls.side_spring) ||
        !find(names[2], calls.panning_off) || !find(names[3], calls.look_along) || !take_hooks())
      return false;

    mod.emplace(port_, handle_, *disc, calls, replaced,
                Options{text(mode) == "hold" ? StrafeMode::hold : StrafeMode::lock,
                        port_.setting_bool(handle_, "hips") != 0,
                        port_.setting_bool(handle_, "trace") != 0 ||
                            text(std::getenv("OPENRAC_STRAFE_TRACE")) == "1"});
    return true;
  }

 private:
  static std::string_view text(const char* given) { return given != nullptr ? given : ""; }

  bool refuse(const char* reason, const char* subject = "", const char* more = "") {
    std::array<char, 256> line{};
    static_cast<void>(std::snprintf(line.data(), line.size(), "bearing-strafe %s%s%s", reason,
                                    text(subject).data(), more));
    port_.fail(handle_, line.data());
    return false;
  }

  template <class Function>
  bool find(const char* name, Function*& function) {
    function = reinterpret_cast<Function*>(port_.function(name));
    return function != nullptr || refuse("cannot find the game's function ", name);
  }

  template <class Function>
  bool hook(const char* id, const char* signature, Function* replacement, Function*& original) {
    // The port may keep this address, and write to it again when another mod comes or goes.
    const int result = port_.hook(handle_, id, signature, reinterpret_cast<void*>(replacement),
                                  reinterpret_cast<void**>(&original));
    switch (result) {
      case 0: return true;
      case -1: return refuse("cannot hook ", id, ": this port has no such point");
      case -2: return refuse("cannot hook ", id, ": it has another signature in this port");
      case -3: return refuse("cannot hook ", id, ": it is too late to hook");
      default: return refuse("cannot hook ", id, ": the port refused");
    }
  }

  bool take_hooks() {
#define HOOK(id, signature, name)                       \
  hook<std::remove_pointer_t<decltype(replaced.name)>>( \
      id, signature, relay<&Mod::name, &Originals::name>, replaced.name)
    return HOOK("rac1.pad.process_report", "void(u32,u32,i32)", process_report) &&
           HOOK("rac1.player.update_motion_input", "void()", update_motion_input) &&
           HOOK("rac1.player.turn_to_heading", "void(i32,f32,f32,f32)", turn_to_heading) &&
           HOOK("rac1.player.set_planar_velocity", "void(f32)", set_planar_velocity) &&
           HOOK("rac1.camera.follow.apply_overrides", "void(u32)", apply_overrides) &&
           HOOK("rac1.player.advance_animation", "void()", advance_animation);
#undef HOOK
  }

  const Port& port_;
  Handle* handle_;
};

}  // namespace

EXPORTED void openrac_mod_query(Info* info) {
  if (info != nullptr && info->size >= sizeof(Info))
    *info = {info->size, 1, 1, "bearing-strafe", BEARING_VERSION};
}

EXPORTED int openrac_mod_load(const Port* port, Handle* handle) {
  mod.reset();
  return port != nullptr && Loader(*port, handle).load() ? 0 : 1;
}

EXPORTED void openrac_mod_unload() {
  if (mod) mod->stop();
  mod.reset();
}

}  // namespace bearing::openrac
