#include "game.hpp"

#include <algorithm>
#include <cmath>

namespace bearing::openrac {
namespace {

constexpr std::array discs{
    Disc{"pal",
         0x13F450,
         0x13CA40,
         0x15EE64,
         0x15EE6C,
         0x15F6A8,
         0x166ED8,
         0x15F040,
         0x166F00,
         {"func_L00_002E9A18", "func_L00_002E9A40", "func_L00_002E9AF8", "func_L00_002E9DC8"}},
    Disc{"ntsc",
         0x13F350,
         0x13C940,
         0x15ED64,
         0x15ED6C,
         0x15F5C4,
         0x166DD8,
         0x15EF40,
         0x166E00,
         {"FUN_L00_002e8568", "FUN_L00_002e8590", "FUN_L00_002e8648", "FUN_L00_002e8918"}}};

constexpr Field<float> number{0};
constexpr Field<Address> word{0};
constexpr Field<Address> camera_data{0x70};
constexpr Field<std::int16_t> camera_id{0x86};
constexpr std::size_t camera_size = 0x88;

bool among(std::int32_t value, std::initializer_list<std::int32_t> values) {
  return std::find(values.begin(), values.end(), value) != values.end();
}

}  // namespace

const Disc* find_disc(const char* version) {
  for (const Disc& disc : discs) {
    if (version != nullptr && std::strcmp(version, disc.version) == 0) return &disc;
  }
  return nullptr;
}

// These move with the level, so they are looked up every time.
Block Game::level_word(Address address) const {
  return memory_.at(port_.relocate_level_data(0, address), 4, "The level's data");
}
float Game::tick_length() const {
  return memory_.at(port_.relocate_data(disc_.tick_length), 4, "The tick's length")[number];
}
float Game::tick_scale_squared() const {
  return memory_.at(port_.relocate_data(disc_.tick_scale_squared), 4, "The tick's scale")[number];
}
float Game::camera_yaw() const { return level_word(disc_.camera_yaw)[number]; }
float Game::pan_weight() const { return level_word(disc_.pan_weight)[number]; }

bool Game::on_foot() const {
  constexpr std::int32_t hoverboard = 0x16;
  constexpr std::int32_t games_own_strafe = 0x81;
  if (port_.loaded_level() < 0) return false;
  const Block mode = level_word(disc_.game_mode);
  return mode && mode[word] == 0 && hero()[hero::vehicle] == 0 &&
         hero()[hero::control_mode] != hoverboard && hero()[hero::state] != games_own_strafe;
}

bool Game::running() const { return among(hero()[hero::state], {2, 0x73}); }

bool Game::can_strafe() const {
  if (!on_foot() || hero()[hero::ground_frame] != 0) return false;
  const bool jumping = among(hero()[hero::state], {7, 9, 0xE});
  const Address in_use = level_word(disc_.camera)[word];
  if (!(standing() || running() || jumping) || in_use == 0) return false;
  const Block camera = memory_.at(in_use, camera_size, "The camera in use");
  return camera && camera[camera_id] == 0 && level_word(disc_.camera_yaw);
}

bool Game::forward_item() const {
  constexpr std::int32_t ready = 2;
  // Suck Cannon, Bomb Glove, Devastator, Blaster, Pyrocitor, Tesla Claw, Morph-o-Ray and R.Y.N.O.
  return hero()[hero::item_state] == ready &&
         among(hero()[hero::item], {0x09, 0x0A, 0x0B, 0x0F, 0x10, 0x13, 0x15, 0x17});
}

bool Game::take_strafe_buttons() const {
  constexpr std::uint32_t l2_and_r2 = 3;
  constexpr Address ring = 0x1E0;
  constexpr Address ring_size = 30;
  const bool held = (pad()[pad::held] & l2_and_r2) != 0;
  const auto clear = [&](Address offset) {
    pad().set({offset}, pad()[Field<std::uint32_t>{offset}] & ~l2_and_r2);
  };
  for (const Address offset :
       {0x1A0U, 0x1A4U, 0x1A8U, 0x1B0U, 0x1B4U, 0x1B8U, 0x1C0U, 0x1C4U, 0x1C8U})
    clear(offset);
  const auto next = static_cast<Address>(pad()[pad::ring_next]);
  if (next < ring_size) clear(ring + 4 * ((next + ring_size - 1) % ring_size));
  return held;
}

void Game::steady_camera(Address camera, float pan_weight) const {
  level_word(disc_.pan_weight).set(number, pan_weight);
  calls_.slide(0);
  calls_.panning_off();
  calls_.side_spring(0.04F, 0.2F);
  const Block placed = memory_.at(camera, camera_size, "The follow camera");
  if (!placed) return;
  const Block data = memory_.at(placed[camera_data], 0x18, "The follow camera's data");
  for (const Address timer : {0x12U, 0x14U, 0x16U}) data.set({timer}, std::int16_t{0});
}

void Game::look_along(float yaw) const {
  constexpr float radians_per_tick = 0.2094F;
  const std::array direction{std::cos(yaw), std::sin(yaw), 0.0F, 0.0F};
  Address saved = 0;
  const Address place = port_.stack_push(sizeof direction, &saved);
  if (const Block block = memory_.at(place, sizeof direction, "The swing's vector")) {
    block.set({0}, direction);
    calls_.look_along(place, radians_per_tick, 0);
  }
  port_.stack_pop(saved);
}

}  // namespace bearing::openrac
