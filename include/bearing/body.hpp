// The body in the world: what its move met, and a capsule mover for a game that has none.
#pragma once

#include <array>

#include "bearing/events.hpp"
#include "bearing/input.hpp"
#include "bearing/settings.hpp"
#include "bearing/world.hpp"

namespace bearing {

/// The name as traces write it, or null for a value that is not in the list.
BEARING_API const char* name(Mode mode);

/// Where a move ended, and what it met. Normals point from the surface to the body.
struct Contact {
  Vec3 feet{};
  bool grounded = false;  ///< It stands on a floor.
  Vec3 floor_normal{};    ///< Zero is level.
  Floor floor{};          ///< That floor's motion. Not read in a step that has Scene::floor.
  Vec3 wall_normal{};     ///< Of what it is pushing against. Zero is nothing.
  bool ceiling = false;   ///< Something above it stopped it, or pushed it down.
  bool cramped = false;   ///< It is crouching, and has no room to stand.
  bool crushed = false;   ///< Something has closed on it, and there is no way out.
};

struct BodyResult : Contact {
  Error error{};  ///< If set, the feet are where they were.
  Vec3 moved{};   ///< From the old feet to the new.
  ObjectId floor_object = 0;
  ObjectId wall_object = 0;
  Vec3 push{};  ///< An impulse, in newton seconds, for the game to give `wall_object`.

  // These come from the rules, so move_capsule() leaves them alone.
  Events events{};           ///< `landed` and `crushed`.
  float vertical_speed = 0;  ///< Its own, along up.
  float landing_speed = 0;   ///< How fast it met the floor, in a move that `landed`.
  float smoothing = 0;       ///< Draw the body this far along up, and it will not bump on stairs.
};

/// One move of the capsule in the `body` settings.
struct CapsuleMove {
  Vec3 feet{};
  Vec3 move{};          ///< Its own. A part along up lifts it off the floor.
  Vec3 carry{};         ///< How far the floor that it stands on has just moved.
  Vec3 up{0, 1, 0};     ///< Of any length.
  Vec3 floor_normal{};  ///< As the last move gave it. Zero is off the ground.
  float dt = 0;         ///< How long the move takes, for pushing loose objects.
  bool crouching = false;
  bool floats = false;        ///< It swims or flies, so the floor does not hold it.
  bool guards_ledge = false;  ///< It stops at an edge.
};

/// The most queries that one move makes.
inline constexpr int most_capsule_queries = 128;

/// Pushes the capsule out of overlaps, slides it along walls, takes it up steps and holds it to the
/// floor. The world must answer sweep_capsule() and overlap_capsule().
BEARING_API BodyResult move_capsule(const Settings& settings, const CapsuleMove& move, World world);

namespace detail {
enum class Support : std::uint8_t { unknown, ground, air };
enum class JumpPress : std::uint8_t { none, held, let_go };

// It keeps its defaults in a game that reports nothing and uses none of the body's inputs.
struct BodyState {
  Vec3 floor_normal{};
  Floor floor{};  // In the air, the velocity that is kept from the last one.
  Vec3 drift{};   // The step's move, apart from its displacement.
  Vec3 carry{};
  Vec2 wall{};
  float rise = 0;  // Speed along up, at the end of the step and at its start.
  float rise_before = 0;
  float air_time = 1e9F;  // Since it could last jump from the ground.
  float press_age = 0;
  float smoothing = 0;
  float smoothing_before = 0;
  float boost = 0;      // The part of a jump's speed that the game has added.
  float led_speed = 0;  // At which the game moved it, in the step before the last.
  float stance = 1;     // Its height, as a share of its standing height.
  Mode mode = Mode::walk;
  Support support = Support::unknown;
  JumpPress press = JumpPress::none;
  std::uint8_t air_jumps = 0;  // Used.
  bool reported = false;       // Since the last step that took time.
  bool jumping = false;        // On the way up, with the button not yet let go.
  bool crouching = false;
  bool cramped = false;
  bool crushed = false;
  bool guards_ledge = false;
  std::array<std::uint8_t, 2> spare{};
};
}  // namespace detail

}  // namespace bearing
