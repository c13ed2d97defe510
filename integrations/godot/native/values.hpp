// How each C++ type passes to and from a script.
#pragma once

#include <concepts>
#include <type_traits>

#include "bearing.h"
#include "classes.hpp"

namespace bearing::godot {

/// The class whose objects hold a T.
template <class T>
inline Class class_of{};

struct Bytes {
  std::string data;
};

/// `read` gives something that converts to T, and lasts through the call that it is made for.
template <class T>
struct Value;

/// Godot holds it as a `Stored`.
template <class T, class Stored, GDExtensionVariantType Type>
struct Plain {
  static Parameter describe() { return {Type}; }
  static T read(const void* from) { return static_cast<T>(*static_cast<const Stored*>(from)); }
  static void write(T value, void* to) { *static_cast<Stored*>(to) = static_cast<Stored>(value); }
};

template <std::integral T>
struct Value<T> : Plain<T, std::int64_t, GDEXTENSION_VARIANT_TYPE_INT> {};
template <std::floating_point T>
struct Value<T> : Plain<T, double, GDEXTENSION_VARIANT_TYPE_FLOAT> {};
template <>
struct Value<bool> : Plain<bool, GDExtensionBool, GDEXTENSION_VARIANT_TYPE_BOOL> {};
template <>
struct Value<brg_vec2> : Plain<brg_vec2, brg_vec2, GDEXTENSION_VARIANT_TYPE_VECTOR2> {};
template <>
struct Value<brg_vec3> : Plain<brg_vec3, brg_vec3, GDEXTENSION_VARIANT_TYPE_VECTOR3> {};
template <>
struct Value<brg_quat> : Plain<brg_quat, brg_quat, GDEXTENSION_VARIANT_TYPE_QUATERNION> {};

template <class T>
concept Vector =
    std::same_as<T, brg_vec2> || std::same_as<T, brg_vec3> || std::same_as<T, brg_quat>;

template <class T>
struct Value<T*> {
  using Held = std::remove_const_t<T>;
  static Parameter describe() {
    if constexpr (Vector<Held>)
      return Value<Held>::describe();
    else
      return {GDEXTENSION_VARIANT_TYPE_OBJECT, class_of<Held>.name};
  }
  static T* read(const void* from) {
    if constexpr (Vector<Held>)
      return static_cast<T*>(from);
    else if (from == nullptr)
      return nullptr;
    else
      return static_cast<T*>(value_in(*static_cast<void* const*>(from), class_of<Held>));
  }
};

template <>
struct Value<const char*> {
  struct Held {
    operator const char*() const { return text.c_str(); }
    std::string text;
  };
  static Parameter describe() { return {GDEXTENSION_VARIANT_TYPE_STRING}; }
  static Held read(const void* from) { return {read_string(from)}; }
  static void write(const char* text, void* to) { write_string(text != nullptr ? text : "", to); }
};

template <>
struct Value<std::string> : Value<const char*> {
  static void write(const std::string& text, void* to) { write_string(text, to); }
};

template <>
struct Value<Bytes> {
  static Parameter describe() { return {GDEXTENSION_VARIANT_TYPE_PACKED_BYTE_ARRAY}; }
  static Bytes read(const void* from) { return {read_bytes(from)}; }
  static void write(const Bytes& bytes, void* to) { write_bytes(bytes.data, to); }
};

template <>
struct Value<std::vector<brg_vec3>> {
  static Parameter describe() { return {GDEXTENSION_VARIANT_TYPE_PACKED_VECTOR3_ARRAY}; }
  static std::vector<brg_vec3> read(const void* from) {
    const std::int64_t size = size_of(describe().type, from);
    if (size == 0) return {};
    const auto* first =
        static_cast<const brg_vec3*>(GODOT(PackedVector3ArrayOperatorIndexConst,
                                           "packed_vector3_array_operator_index_const")(from, 0));
    return {first, first + size};
  }
};

template <>
struct Value<Object> {
  static Parameter describe() { return {GDEXTENSION_VARIANT_TYPE_OBJECT, "Object"}; }
  static Object read(const void* from) {
    void* object = from != nullptr ? *static_cast<void* const*>(from) : nullptr;
    if (object == nullptr) return {};
    return {GODOT(ObjectGetInstanceId, "object_get_instance_id")(object)};
  }
};

}  // namespace bearing::godot
