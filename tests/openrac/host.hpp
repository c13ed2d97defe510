// A stand-in for OpenRAC. It shares no code with the mod: it loads the built library by its
// exported names, lays the table out by offset, and plays the game's tick as the port's notes
// describe it.
#pragma once

#include <array>
#include <cstdint>
#include <cstring>
#include <numbers>
#include <string>
#include <vector>

#include "openrac/address_space.hpp"

namespace bearing::test {

inline constexpr float pi = std::numbers::pi_v<float>;
enum Buttons : std::uint32_t { l2 = 1, r2 = 2, l1 = 4, r1 = 8, cross = 0x40 };

struct PortSetup {
  std::string game = "rac1";
  std::string disc = "pal";
  std::string mode = "lock";
  bool hips = true;
  bool trace = false;
  std::uint16_t minor = 12;
  bool refuses_joints = false;
  std::string missing_function{};
  std::string refused_hook{};
  std::uint32_t ram_size = 32 * mebibyte;
  std::uint32_t heap = 0x400000;  ///< Where the hero's moby, his animation and the camera lie.
};

/// The port's calls carry no context, so there is one at a time.
class Host {
 public:
  explicit Host(PortSetup given = {});
  Host(const Host&) = delete;
  Host& operator=(const Host&) = delete;
  ~Host();

  /// Says whether the mod loaded.
  bool load();
  /// Hooks every point as another mod would, and counts its calls.
  void add_other_mod();
  /// Moves everything that is relocated, and leaves rubbish in the old places.
  void enter_level(int number);
  void tick(int count = 1);

  template <class T>
  T& at(std::uint32_t address) {
    return *reinterpret_cast<T*>(memory.data() + address);
  }
  template <class T>
  T& hero(std::uint32_t offset) {
    return at<T>((pal() ? 0x13F450 : 0x13F350) + offset);
  }
  template <class T>
  T& in_level(std::uint32_t on_pal, std::uint32_t on_ntsc) {
    return at<T>((pal() ? on_pal : on_ntsc) + 0x20000U * level);
  }

  [[nodiscard]] bool pal() const { return setup.disc == "pal"; }
  [[nodiscard]] int rate() const { return pal() ? 50 : 60; }
  [[nodiscard]] std::uint32_t pad() const { return pal() ? 0x13CA40 : 0x13C940; }
  float& facing() { return hero<float>(0x98); }
  int& state() { return hero<int>(0x2084); }
  float& camera_yaw() { return in_level<float>(0x166ED8, 0x166DD8); }
  float& pan_weight() { return in_level<float>(0x15F040, 0x15EF40); }
  int& game_mode() { return in_level<int>(0x15F6A8, 0x15F5C4); }
  std::uint32_t& camera_in_use() { return in_level<std::uint32_t>(0x166F00, 0x166E00); }

  PortSetup setup;
  AddressSpace memory{setup.ram_size};
  const std::uint32_t moby = setup.heap;
  const std::uint32_t sequence = setup.heap + 0x2000;
  const std::uint32_t records = setup.heap + 0x3000;
  const std::uint32_t camera = setup.heap + 0x4000;
  const std::uint32_t camera_data = setup.heap + 0x5000;
  static constexpr std::array key_rates{0.25F, 0.125F, 0.4F, 0.2F, 0.3F};

  // The player.
  std::uint32_t buttons = 0;
  float stick_angle = 0;  ///< From up, to the left.
  bool stick_pushed = false;
  float right_x = 0;

  // What the game did.
  bool looked = false;
  bool crouched = false;
  float travel = 0;  ///< The yaw of the last velocity.
  int looks_along = 0;
  std::array<float, 3> last_turn{};
  std::array<float, 2> spring{};
  std::vector<std::array<float, 4>> joints;  ///< By index.
  int joint_calls = 0;
  int other_mod_calls = 0;
  std::vector<std::string> hooks_taken;
  std::vector<std::string> log;
  std::string failure;
  std::string id;
  std::string version;

  bool camera_is_stuck = false;
  std::uint32_t level = 0;
  std::uint32_t stack = AddressSpace::stack_top;

 private:
  friend struct Calls;
  void lay_out_table();
  void play_hero();
  void place_camera();

  void* library_ = nullptr;
  std::vector<std::uint8_t> table_;
  std::array<void*, 6> points_{};
  bool slides_ = false;
  bool pans_ = true;
  std::array<float, 2> look_{};  // A yaw, and the most to turn toward it.
};

}  // namespace bearing::test
