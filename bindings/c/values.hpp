// Single values between C and the core. fields.hpp copies whole structs with these.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <limits>
#include <type_traits>

#include "bearing.h"
#include "bearing/animation.hpp"
#include "bearing/bearing.hpp"
#include "bearing_animation.h"

namespace bearing::c {

/// A struct's size in the first release, which is the least that a caller may give.
template <class T>
inline constexpr std::size_t first_size = sizeof(T);

/// Some of the scene's track points.
struct Run {
  const char* name;
  std::uint32_t start;
  std::uint32_t count;
};

template <class T>
concept Number = std::is_arithmetic_v<T>;
template <class T>
concept Choice = std::is_enum_v<T>;

template <class T>
constexpr bool is_zero(T value) {
  return value == T{};
}
/// C counts the rules from `preset`.
constexpr bool is_zero(CutRule rule) { return rule == CutRule::preset; }

template <class A, class B>
std::size_t shorter(const A& a, const B& b) {
  return std::min<std::size_t>(std::size(a), std::size(b));
}

/// Zero stands for the core's default, since it is what a program passes for a member that it has
/// not heard of. Where the default is zero too, a negative zero keeps its sign.
template <class T>
void unless_zero(T given, T& to) {
  if (!is_zero(given) || is_zero(to)) to = given;
}

template <Number From, Number To>
void copy_in(From from, To& to) {
  unless_zero(To{from}, to);
}
inline void copy_in(bool from, bool& to) { to = from; }
inline void copy_in(const brg_vec2& from, Vec2& to) { unless_zero({from.x, from.y}, to); }
inline void copy_in(const brg_vec3& from, Vec3& to) { unless_zero({from.x, from.y, from.z}, to); }
/// The core takes a quaternion of zeros as no turn.
inline void copy_in(const brg_quat& from, Quat& to) { to = {from.x, from.y, from.z, from.w}; }

/// One out of range stays so, for the core to refuse.
template <Choice To>
void copy_in(std::int32_t from, To& to) {
  constexpr auto last = std::numeric_limits<std::underlying_type_t<To>>::max();
  to = static_cast<To>(from >= 0 && from < last ? from : last);
}
inline void copy_in(brg_cut_rule from, CutRule& to) {
  to = CutRule::preset;
  if (from != BRG_CUT_RULE_PRESET)
    copy_in<CutRule>(from > 0 && from <= BRG_CUT_RULE_LEAVE ? from - 1 : -1, to);
}

/// Takes a zero as zero.
template <class From, class To>
void copy_exactly(const From& from, To& to) {
  to = {};
  copy_in(from, to);
}

template <class From, class To>
void copy_exactly(const From& from, std::optional<To>& to) {
  copy_exactly(from, to.emplace());
}

template <Number From, Number To>
void copy_out(From from, To& to) {
  to = To{from};
}
template <Choice From, Number To>
void copy_out(From from, To& to) {
  to = static_cast<To>(from);
}
inline void copy_out(CutRule from, brg_cut_rule& to) {
  to = is_zero(from) ? 0 : static_cast<brg_cut_rule>(from) + 1;
}
inline void copy_out(Vec2 from, brg_vec2& to) { to = {from.x, from.y}; }
inline void copy_out(Vec3 from, brg_vec3& to) { to = {from.x, from.y, from.z}; }
inline void copy_out(Quat from, brg_quat& to) { to = {from.x, from.y, from.z, from.w}; }

inline void copy_out(const Events& from, brg_events& to) {
  static_assert(std::extent_v<decltype(to.items)> >= Events::capacity);
  to.count = 0;
  for (const Event& event : from) {
    brg_event& item = to.items[to.count++];
    copy_out(event.kind, item.kind);
    copy_out(event.reason, item.reason);
  }
}

}  // namespace bearing::c
