// Where things are in the game's memory, and what they say of the hero.
#pragma once

#include "memory.hpp"

namespace bearing::openrac {

namespace hero {
inline constexpr Field<float> x{0x80}, y{0x84}, facing{0x98}, move_yaw{0x180}, asked_speed{0x190},
    ground_speed{0x194}, animation_speed{0xA90}, key_rate{0xA94};
inline constexpr Field<std::int32_t> sub_range{0xAB0}, restart{0xAB8}, item_state{0x10B4},
    item{0x10B8}, state{0x2084}, control_mode{0x208C};
inline constexpr Field<Address> moby{0x2080};
inline constexpr Field<std::uint8_t> vehicle{0x20A4}, ground_frame{0x20B3};
}  // namespace hero

namespace pad {
inline constexpr Field<float> right_x{0x100};
inline constexpr Field<std::int16_t> ring_next{0x18E};
inline constexpr Field<std::uint32_t> held{0x1A0};
}  // namespace pad

namespace moby {
inline constexpr Field<Address> animation_set{0x24}, record_a{0x68}, record_b{0x6C};
inline constexpr Field<std::uint8_t> key_a{0x50}, key_b{0x51}, sequence_a{0x52}, sequence_b{0x53};
inline constexpr Field<float> blend{0x54};
}  // namespace moby

struct Disc {
  const char* version;
  Address hero, pad, tick_scale_squared, tick_length, game_mode, camera_yaw, pan_weight, camera;
  std::array<const char*, 4> functions;  ///< In the order of CameraCalls.
};

/// Null for a disc that is not known.
const Disc* find_disc(const char* version);

struct CameraCalls {
  void (*slide)(std::int32_t);
  void (*side_spring)(float, float);
  void (*panning_off)();
  void (*look_along)(Address direction, float rate, float);
};

class Game {
 public:
  Game(const Port& port, const Disc& disc, CameraCalls calls, Log& log)
      : port_(port), disc_(disc), calls_(calls), memory_(port.memory, log) {}

  [[nodiscard]] const Memory& memory() const { return memory_; }
  [[nodiscard]] Block hero() const { return memory_.at(disc_.hero, 0x20B4, "The hero"); }
  [[nodiscard]] Block pad() const { return memory_.at(disc_.pad, 0x258, "The pad"); }
  [[nodiscard]] Block moby() const {
    return memory_.at(hero()[hero::moby], 0x70, "The hero's moby");
  }
  [[nodiscard]] bool is_first_pad(Address pad) const { return pad == disc_.pad; }

  [[nodiscard]] float tick_length() const;
  [[nodiscard]] float tick_scale_squared() const;
  [[nodiscard]] float camera_yaw() const;
  [[nodiscard]] float pan_weight() const;

  /// In play and on foot, where L2 and R2 are the mod's.
  [[nodiscard]] bool on_foot() const;
  /// Also standing, running or jumping on level ground, under the follow camera.
  [[nodiscard]] bool can_strafe() const;
  [[nodiscard]] bool standing() const { return hero()[hero::state] == 0; }
  [[nodiscard]] bool running() const;
  [[nodiscard]] bool forward_item() const;

  /// Says whether L2 or R2 is down, and hides both from the game.
  [[nodiscard]] bool take_strafe_buttons() const;

  /// Makes the camera slide along instead of swinging behind the travel.
  void steady_camera(Address camera, float pan_weight) const;
  void look_along(float yaw) const;

 private:
  [[nodiscard]] Block level_word(Address address) const;

  const Port& port_;
  const Disc& disc_;
  CameraCalls calls_;
  Memory memory_;
};

}  // namespace bearing::openrac
