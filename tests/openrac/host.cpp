#include "openrac/host.hpp"

#include <algorithm>
#include <cmath>
#include <stdexcept>

#ifdef _WIN32
#include <windows.h>
#else
#include <dlfcn.h>
#endif

namespace bearing::test {
namespace {

using Address = std::uint32_t;
Host* host = nullptr;

constexpr std::array<std::array<const char*, 2>, 6> hook_points{{
    {"rac1.pad.process_report", "void(u32,u32,i32)"},
    {"rac1.player.update_motion_input", "void()"},
    {"rac1.player.turn_to_heading", "void(i32,f32,f32,f32)"},
    {"rac1.player.set_planar_velocity", "void(f32)"},
    {"rac1.player.advance_animation", "void()"},
    {"rac1.camera.follow.apply_overrides", "void(u32)"},
}};

float wrapped(float yaw) { return std::remainder(yaw, 2 * pi); }

void turn_toward(float& yaw, float goal, float share, float most) {
  yaw = wrapped(yaw + std::clamp(wrapped(goal - yaw) * share, -most, most));
}

template <class Function>
void* pointer(Function* function) {
  return reinterpret_cast<void*>(function);
}

template <class... Args>
void call(void* function, Args... args) {
  reinterpret_cast<void (*)(Args...)>(function)(args...);
}

void* exported(void* library, const char* name) {
#ifdef _WIN32
  return pointer(GetProcAddress(static_cast<HMODULE>(library), name));
#else
  return dlsym(library, name);
#endif
}

template <std::size_t point, class... Args>
void chain(std::array<void*, 6>& points) {
  static void* original = nullptr;
  original = points[point];
  points[point] = pointer(+[](Args... args) {
    ++host->other_mod_calls;
    call(original, args...);
  });
}

}  // namespace

// The game's own functions, and the port's.
struct Calls {
  static void process_report(Address pad, Address /*report*/, std::int32_t /*size*/) {
    for (const Address word : {0x1A0, 0x1A4, 0x1A8, 0x1B0, 0x1B4, 0x1B8, 0x1C0, 0x1C4, 0x1C8})
      host->at<Address>(pad + word) = host->buttons;
    auto& next = host->at<std::int16_t>(pad + 0x18E);
    host->at<Address>(pad + 0x1E0 + 4 * static_cast<Address>(next)) = host->buttons;
    next = static_cast<std::int16_t>((next + 1) % 30);
    host->at<float>(pad + 0x100) = host->right_x;
  }

  static void update_motion_input() {
    host->hero<float>(0x180) =
        host->stick_pushed ? wrapped(host->stick_angle + host->camera_yaw()) : host->facing();
    host->hero<float>(0x190) = host->stick_pushed ? 5.0F / static_cast<float>(host->rate()) : 0;
  }

  static void turn_to_heading(std::int32_t /*kind*/, float acceleration, float damping,
                              float limit) {
    host->last_turn = {acceleration, damping, limit};
    turn_toward(host->facing(), host->hero<float>(0x180), 0.3F, limit);
  }

  static void set_planar_velocity(float angle) {
    host->travel = angle > pi ? host->facing() : angle;
    host->hero<float>(0x80) += std::cos(host->travel) * host->hero<float>(0x194);
    host->hero<float>(0x84) += std::sin(host->travel) * host->hero<float>(0x194);
  }

  static void advance_animation() {
    auto& blend = host->at<float>(host->moby + 0x54);
    auto& rate = host->hero<float>(0xA94);
    auto& key_a = host->at<std::uint8_t>(host->moby + 0x50);
    auto& key_b = host->at<std::uint8_t>(host->moby + 0x51);
    for (blend += host->hero<float>(0xA90) * rate; blend >= 0.99F;) {
      key_a = key_b;
      key_b = static_cast<std::uint8_t>((key_b + 1U) % Host::key_rates.size());
      const Address record = host->at<Address>(host->moby + 0x68) =
          host->at<Address>(host->moby + 0x6C);
      host->at<Address>(host->moby + 0x6C) = host->records + 16U * key_b;
      blend = (blend - 1) / rate * host->at<float>(record);
      rate = host->at<float>(record);
    }
  }

  static void apply_overrides(Address /*camera*/) {
    host->pan_weight() += 0.001F;
    for (const Address timer : {0x12, 0x14, 0x16})
      host->at<std::int16_t>(host->camera_data + timer) = 7;
  }

  static void* function(const char* name) {
    const std::array<std::array<std::string, 2>, 4> names{
        {{"func_L00_002E9A18", "FUN_L00_002e8568"},
         {"func_L00_002E9A40", "FUN_L00_002e8590"},
         {"func_L00_002E9AF8", "FUN_L00_002e8648"},
         {"func_L00_002E9DC8", "FUN_L00_002e8918"}}};
    const std::array functions{
        pointer(+[](std::int32_t kind) { host->slides_ = kind == 0; }),
        pointer(+[](float a, float b) {
          host->spring = {a, b};
        }),
        pointer(+[] { host->pans_ = false; }), pointer(+[](Address way, float rate, float last) {
          if (way != host->stack || last != 0) throw std::logic_error("a bad look-along");
          host->look_ = {std::atan2(host->at<float>(way + 4), host->at<float>(way)), rate};
          ++host->looks_along;
        })};
    for (std::size_t i = 0; i < names.size(); ++i) {
      if (names[i][host->pal() ? 0 : 1] == name && host->setup.missing_function != name)
        return functions[i];
    }
    return nullptr;
  }

  static int hook(void* /*mod*/, const char* id, const char* signature, void* replacement,
                  void** original) {
    for (std::size_t i = 0; i < hook_points.size(); ++i) {
      if (std::strcmp(id, hook_points[i][0]) != 0) continue;
      if (std::strcmp(signature, hook_points[i][1]) != 0 || host->setup.refused_hook == id)
        return -2;
      *original = host->points_[i];
      host->points_[i] = replacement;
      host->hooks_taken.emplace_back(id);
      return 0;
    }
    return -1;
  }

  static int set_joints(void* /*mod*/, const std::uint8_t* list, int count) {
    ++host->joint_calls;
    if (host->setup.refuses_joints) return -1;
    host->joints.assign(count > 0 ? 3 : 0, {});
    for (; count > 0; --count, list += 32) std::memcpy(&host->joints.at(*list), list + 4, 16);
    return 0;
  }
};

Host::Host(PortSetup given) : setup(std::move(given)) {
  host = this;
  points_ = {pointer(Calls::process_report),    pointer(Calls::update_motion_input),
             pointer(Calls::turn_to_heading),   pointer(Calls::set_planar_velocity),
             pointer(Calls::advance_animation), pointer(Calls::apply_overrides)};
  const float tick_length = 1.0F / static_cast<float>(rate());
  in_level<float>(0x15EE64, 0x15ED64) = pal() ? 1.44F : 1;
  in_level<float>(0x15EE6C, 0x15ED6C) = tick_length;
  camera_in_use() = camera;
  at<Address>(camera + 0x70) = camera_data;
  hero<Address>(0x2080) = moby;
  hero<int>(0xAB0) = -1;
  hero<float>(0xA90) = 60 * tick_length;
  hero<float>(0xA94) = key_rates[0];
  at<Address>(moby + 0x24) = moby + 0x1000;
  at<std::array<std::uint8_t, 4>>(moby + 0x50) = {0, 1, 4, 4};
  at<std::array<Address, 2>>(moby + 0x68) = {records, records + 16};
  at<std::array<Address, 5>>(moby + 0x1048).fill(sequence);
  at<std::uint8_t>(sequence + 0x10) = key_rates.size();
  for (Address key = 0; key < key_rates.size(); ++key) {
    at<Address>(sequence + 0x1C + 4 * key) = records + 16 * key;
    at<float>(records + 16 * key) = key_rates[key];
  }
}

Host::~Host() {
  if (library_ != nullptr) call(exported(library_, "openrac_mod_unload"));
}

void Host::lay_out_table() {
  // An older port's table is shorter, and what lies beyond it is not a function.
  table_.assign(776, 0xFF);
  const auto put = [&](std::size_t offset, auto value) {
    std::memcpy(&table_[offset], &value, sizeof value);
  };  // NOLINT(bugprone-sizeof-expression)
  const auto relocate = +[](Address address) { return address + 0x20000U * host->level; };
  put(0, std::uint32_t{setup.minor >= 12 ? 776U : 176U});
  put(4, std::array<std::uint16_t, 2>{1, setup.minor});
  put(8, std::array{setup.game.c_str(), setup.disc.c_str(), "stand-in", "test"});
  put(40, memory.data());
  put(
      48, +[](void*, int, const char* text) { host->log.emplace_back(text); });
  put(
      56, +[](void*, const char* text) { host->failure = text; });
  put(
      64, +[](void*, const char* key) -> int {
        return std::string(key) == "hips" ? host->setup.hips : host->setup.trace;
      });
  put(
      88, +[](void*, const char*) { return host->setup.mode.c_str(); });
  put(96, &Calls::hook);
  put(120, &Calls::function);
  put(136, relocate);
  put(
      144, +[](int, Address address) { return address + 0x20000U * host->level; });
  put(
      152, +[] { return static_cast<int>(host->level); });
  put(
      160, +[](std::uint32_t size, Address* saved) {
        *saved = host->stack;
        return host->stack -= size;
      });
  put(
      168, +[](Address saved) { host->stack = saved; });
  if (setup.minor >= 12) put(768, &Calls::set_joints);
}

bool Host::load() {
  const char* other = std::getenv("BEARING_STRAFE_LIBRARY");
  const char* path = other != nullptr ? other : BEARING_STRAFE_LIBRARY;
#ifdef _WIN32
  library_ = LoadLibraryA(path);
#else
  library_ = dlopen(path, RTLD_NOW);
#endif
  if (library_ == nullptr) throw std::runtime_error(std::string("cannot load ") + path);
  std::array<std::uint64_t, 4> info{32};
  call(exported(library_, "openrac_mod_query"), info.data());
  if (info[0] != (std::uint64_t{1} << 32U | 32U) || (info[1] & 0xFFFFFFFF) != 1)
    throw std::runtime_error("not interface 1.1");
  std::array<const char*, 2> texts{};
  std::memcpy(texts.data(), &info[2], sizeof texts);
  id = texts[0];
  version = texts[1];
  lay_out_table();
  return reinterpret_cast<int (*)(void*, void*)>(exported(library_, "openrac_mod_load"))(
             table_.data(), this) == 0;
}

void Host::add_other_mod() {
  chain<0, Address, Address, std::int32_t>(points_);
  chain<1>(points_);
  chain<2, std::int32_t, float, float, float>(points_);
  chain<3, float>(points_);
  chain<4>(points_);
  chain<5, Address>(points_);
}

void Host::enter_level(int number) {
  std::uint8_t* before = &in_level<std::uint8_t>(0x150000, 0x150000);
  level = static_cast<std::uint32_t>(number);
  std::memcpy(&in_level<std::uint8_t>(0x150000, 0x150000), before, 0x20000);
  std::memset(before, 0x7F, 0x20000);
}

void Host::play_hero() {
  const Address held = at<Address>(pad() + 0x1A0);
  looked = state() == 0 && (held & (l1 | l2)) != 0;
  crouched = (held & (r1 | r2)) != 0;
  call(points_[1]);
  auto& speed = hero<float>(0x194);
  speed += std::clamp(hero<float>(0x190) - speed, -0.01F, 0.01F);
  if (state() == 0 || state() == 2) state() = speed > 0 ? 2 : 0;
  if (state() != 0) {
    call(points_[2], 0, 0.02F, 0.3F, 12.0F / static_cast<float>(rate()));
    call(points_[3], 99.0F);
  }
  call(points_[4]);
}

void Host::place_camera() {
  slides_ = false;
  pans_ = true;
  look_ = {};
  call(points_[5], camera);
  if (right_x != 0) {
    camera_yaw() = wrapped(camera_yaw() - right_x * 0.03F);
  } else if (look_[1] > 0) {
    turn_toward(camera_yaw(), look_[0], camera_is_stuck ? 0 : 1, look_[1]);
  } else if ((!slides_ || pans_) && state() != 0) {
    turn_toward(camera_yaw(), travel, 0.01F, 1);
  }
}

void Host::tick(int count) {
  for (; count > 0; --count) {
    call(points_[0], pad(), Address{0}, 32);
    call(points_[0], pad() + 0x400, Address{0}, 32);
    play_hero();
    place_camera();
  }
}

}  // namespace bearing::test
