// Finds each role's clip by its name.
#include <bit>
#include <tuple>

#include "animation/words.hpp"
#include "bearing/animation.hpp"

namespace bearing::detail::animation {
namespace {

using Meanings = std::uint32_t;

namespace says {
constexpr Meanings idle = 1U << 0U, walk = 1U << 1U, run = 1U << 2U, sprint = 1U << 3U,
                   ahead = 1U << 4U, back = 1U << 5U, left = 1U << 6U, right = 1U << 7U,
                   strafe = 1U << 8U, jump = 1U << 9U, start = 1U << 10U, fall = 1U << 11U,
                   land = 1U << 12U, dodge = 1U << 13U, crouch = 1U << 14U, swim = 1U << 15U,
                   tread = 1U << 16U, aim = 1U << 17U, loop = 1U << 18U, stand = 1U << 19U,
                   nothing = 1U << 20U, other = 1U << 21U;
}  // namespace says

struct Synonyms {
  Meanings meaning;
  std::string_view words;
};

constexpr auto vocabulary = std::to_array<Synonyms>({
    {says::idle, "idle idling"},
    {says::stand, "stand standing"},
    {says::walk, "walk walking"},
    {says::run, "run running jog jogging"},
    {says::sprint, "sprint sprinting"},
    {says::ahead, "forward forwards fwd front"},
    {says::back, "back backward backwards bwd"},
    {says::back | says::strafe, "backpedal"},
    {says::left, "left l"},
    {says::right, "right r"},
    {says::strafe, "strafe strafing sidestep"},
    {says::jump, "jump jumping"},
    {says::start, "start begin up takeoff"},
    {says::fall, "fall falling air airborne midair"},
    {says::land, "land landing"},
    {says::dodge, "dodge dodging roll rolling evade dash"},
    {says::crouch, "crouch crouched crouching sneak sneaking"},
    {says::swim, "swim swimming"},
    {says::tread, "tread treading"},
    {says::aim, "aim aiming"},
    {says::loop, "loop cycle"},
    {says::nothing,
     "anim animation armature action base layer in place water neutral normal standard"},
    // A name with one of these has no role, whatever else it says.
    {says::other,
     "attack punch kick slash shoot reload hit hurt death die dying dead turn to stop end enter "
     "exit down sit sitting lie climb wall ladder"},
});

/// A word may be two that are run together, as in "walkback". 0 for one that is not known.
Meanings meanings_of(std::string_view word) {
  const auto alone = [](std::string_view part) {
    for (const Synonyms& each : vocabulary) {
      if (is_among(part, each.words)) return each.meaning;
    }
    return Meanings{0};
  };
  constexpr std::size_t shortest_part = 3;
  Meanings found = alone(word);
  for (std::size_t cut = shortest_part; found == 0 && cut + shortest_part <= word.size(); ++cut) {
    const Meanings first = alone({word.data(), cut});
    const Meanings second = first != 0 ? alone({word.data() + cut, word.size() - cut}) : 0;
    if (second != 0) found = first | second;
  }
  return found;
}

struct Reading {
  Meanings meanings = 0;
  int strange_words = 0;
  bool strange_fall = false;  // An unknown word follows the one for a fall.
};

Reading read_name(std::string_view name) {
  Reading reading;
  for (auto word = take_word(name); !word.empty(); word = take_word(name)) {
    const Meanings meanings = meanings_of(word);
    reading.meanings |= meanings;
    // A lone letter only tells takes apart, as in "Running_A".
    if (meanings != 0 || word.size() == 1) continue;
    ++reading.strange_words;
    reading.strange_fall = (reading.meanings & says::fall) != 0;
  }
  return reading;
}

/// A name fits if it says all that is needed, and nothing but what is allowed besides.
struct Pattern {
  ClipRole role;
  Meanings needed;
  Meanings allowed = 0;
};

constexpr Meanings always_allowed = says::loop | says::stand | says::nothing;
constexpr Meanings any_pace = says::walk | says::run | says::strafe;

// Of two names that are equally plain, the one that fits the earlier pattern wins.
constexpr auto patterns = std::to_array<Pattern>({
    {ClipRole::idle, says::idle},
    {ClipRole::idle, says::stand},
    {ClipRole::walk, says::walk, says::ahead},
    {ClipRole::run, says::run, says::ahead},
    {ClipRole::sprint, says::sprint, says::ahead | says::run},
    {ClipRole::back, says::back | says::run},
    {ClipRole::back, says::back, any_pace},
    {ClipRole::left, says::left | says::run, says::strafe},
    {ClipRole::left, says::left, any_pace},
    {ClipRole::right, says::right | says::run, says::strafe},
    {ClipRole::right, says::right, any_pace},
    {ClipRole::jump, says::jump | says::start},
    {ClipRole::jump, says::jump, says::ahead | says::run},
    {ClipRole::fall, says::fall, says::idle | says::jump},
    {ClipRole::fall, says::jump | says::idle},
    {ClipRole::fall, says::jump | says::loop},
    {ClipRole::land, says::land, says::jump | says::fall},
    {ClipRole::dodge, says::dodge, says::ahead},
    {ClipRole::dodge_back, says::dodge | says::back},
    {ClipRole::dodge_left, says::dodge | says::left},
    {ClipRole::dodge_right, says::dodge | says::right},
    {ClipRole::crouch, says::crouch | says::idle},
    {ClipRole::crouch, says::crouch},
    {ClipRole::crouch_walk, says::crouch | says::walk, says::ahead},
    {ClipRole::crouch_walk, says::crouch | says::ahead, says::run},
    {ClipRole::swim, says::swim, says::ahead},
    {ClipRole::tread, says::tread, says::swim | says::idle},
    {ClipRole::tread, says::swim | says::idle},
    {ClipRole::aim, says::aim, says::idle | says::ahead},
});

/// An unknown word may name a weapon or a rig, as in "Rifle_Walk_Left". But in "Block_Left" or
/// "Fall_Over" it names the move, since no other word does.
bool is_another_move(const Reading& reading) {
  constexpr Meanings any_way = says::back | says::left | says::right;
  const Meanings said = reading.meanings & ~(says::stand | says::nothing);
  return (reading.strange_words > 0 && (said & any_way) != 0 &&
          (said & (any_pace | says::dodge)) == 0) ||
         (reading.strange_fall && said == says::fall);
}

/// The first of a role's patterns that a name fits, or null.
const Pattern* pattern_for(ClipRole role, Meanings meanings) {
  for (const Pattern& each : patterns) {
    if (each.role == role && (meanings & each.needed) == each.needed &&
        (meanings & ~(each.needed | each.allowed | always_allowed)) == 0)
      return &each;
  }
  return nullptr;
}

}  // namespace
}  // namespace bearing::detail::animation

namespace bearing {

std::int32_t find_clip(ClipRole role, std::span<const char* const> names) {
  namespace animation = detail::animation;
  // The name itself settles a tie, since engines list clips in different orders.
  using Rank = std::tuple<int, const animation::Pattern*, int, std::string_view>;
  std::optional<Rank> best;
  std::int32_t found = -1;
  for (std::size_t index = 0; index < names.size(); ++index) {
    if (names[index] == nullptr) continue;
    const animation::Reading reading = animation::read_name(names[index]);
    if (animation::is_another_move(reading)) continue;
    const animation::Meanings meanings = reading.meanings;
    // A model's only clip is better than none, if its name says nothing against it.
    if (role == ClipRole::idle && names.size() == 1 && (meanings & ~animation::always_allowed) == 0)
      return 0;
    const animation::Pattern* pattern = animation::pattern_for(role, meanings);
    const Rank rank{reading.strange_words, pattern,
                    std::popcount(meanings & ~animation::says::loop), names[index]};
    if (pattern == nullptr || (best && rank >= *best)) continue;
    best = rank;
    found = static_cast<std::int32_t>(index);
  }
  return found;
}

}  // namespace bearing
