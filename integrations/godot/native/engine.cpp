#include "engine.hpp"

#include <cstring>

namespace bearing::godot {
namespace {

constexpr auto byte_array = GDEXTENSION_VARIANT_TYPE_PACKED_BYTE_ARRAY;

GDExtensionPtrBuiltInMethod built_in(GDExtensionVariantType type, const char* name,
                                     GDExtensionInt hash) {
  const Name method(name);
  return GODOT(VariantGetPtrBuiltinMethod, "variant_get_ptr_builtin_method")(type, &method, hash);
}

}  // namespace

void destroy(GDExtensionVariantType type, void* value) {
  GODOT(VariantGetPtrDestructor, "variant_get_ptr_destructor")(type)(value);
}

std::string read_string(const void* string) {
  const auto to_utf8 = GODOT(StringToUtf8Chars, "string_to_utf8_chars");
  std::string text(to_utf8(string, nullptr, 0), '\0');
  to_utf8(string, text.data(), static_cast<GDExtensionInt>(text.size()));
  return text;
}

void write_string(std::string_view text, void* string) {
  destroy(GDEXTENSION_VARIANT_TYPE_STRING, string);
  GODOT(StringNewWithUtf8CharsAndLen2, "string_new_with_utf8_chars_and_len2")
  (string, text.empty() ? nullptr : text.data(), static_cast<GDExtensionInt>(text.size()));
}

Variant::Variant(GDExtensionVariantType type, void* value) {
  GODOT(GetVariantFromTypeConstructor, "get_variant_from_type_constructor")(type)(this, value);
}

GDExtensionVariantType type_of(const void* variant) {
  return GODOT(VariantGetType, "variant_get_type")(variant);
}

void* inside(void* variant, GDExtensionVariantType type) {
  return GODOT(GetVariantGetInternalPtrFunc, "variant_get_ptr_internal_getter")(type)(variant);
}

Kind::Kind(const char* class_name) {
  const Name name(class_name);
  tag_ = GODOT(ClassdbGetClassTag, "classdb_get_class_tag")(&name);
}

void* Kind::of(Object object) const {
  void* found = object.get();
  return found != nullptr ? GODOT(ObjectCastTo, "object_cast_to")(found, tag_) : nullptr;
}

Object only_if(Object object, const char* class_name) {
  return Kind(class_name).of(object) != nullptr ? object : Object{};
}

void* singleton(const char* name) {
  const Name named(name);
  return GODOT(GlobalGetSingleton, "global_get_singleton")(&named);
}

Method::Method(const char* class_name, const char* name, GDExtensionInt hash) {
  const Name owner(class_name);
  const Name method(name);
  bind_ = GODOT(ClassdbGetMethodBind, "classdb_get_method_bind")(&owner, &method, hash);
}

std::int64_t size_of(GDExtensionVariantType type, const void* array) {
  static std::array<GDExtensionPtrBuiltInMethod, GDEXTENSION_VARIANT_TYPE_VARIANT_MAX> methods{};
  if (methods.at(type) == nullptr) methods.at(type) = built_in(type, "size", 3173160232);
  std::int64_t size = 0;
  methods.at(type)(const_cast<void*>(array), nullptr, &size, 0);
  return size;
}

std::string read_bytes(const void* array) {
  const auto size = static_cast<std::size_t>(size_of(byte_array, array));
  if (size == 0) return {};
  const auto at =
      GODOT(PackedByteArrayOperatorIndexConst, "packed_byte_array_operator_index_const");
  return {reinterpret_cast<const char*>(at(array, 0)), size};
}

void write_bytes(std::string_view bytes, void* array) {
  const auto size = static_cast<std::int64_t>(bytes.size());
  const void* argument = &size;
  std::int64_t error = 0;
  built_in(byte_array, "resize", 848867239)(array, &argument, &error, 1);
  if (size > 0 && error == 0)
    std::memcpy(GODOT(PackedByteArrayOperatorIndex, "packed_byte_array_operator_index")(array, 0),
                bytes.data(), bytes.size());
}

}  // namespace bearing::godot
