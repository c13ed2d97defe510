// As much of Godot's C interface as the bridge uses.
#pragma once

#include <gdextension_interface.h>

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

namespace bearing::godot {

struct Engine {
  GDExtensionInterfaceGetProcAddress lookup = nullptr;
  GDExtensionClassLibraryPtr library = nullptr;
};
inline Engine engine;

/// One of Godot's functions, looked up once at each place that calls it.
#define GODOT(Type, name)                                                   \
  ([] {                                                                     \
    static const auto found = reinterpret_cast<GDExtensionInterface##Type>( \
        reinterpret_cast<void*>(::bearing::godot::engine.lookup(name)));    \
    return found;                                                           \
  }())

void destroy(GDExtensionVariantType type, void* value);

/// A StringName or a String, each of which is one pointer.
template <GDExtensionVariantType Type>
class Text {
 public:
  explicit Text(const std::string& text) {
    if constexpr (Type == GDEXTENSION_VARIANT_TYPE_STRING)
      GODOT(StringNewWithUtf8Chars, "string_new_with_utf8_chars")(this, text.c_str());
    else
      GODOT(StringNameNewWithUtf8Chars, "string_name_new_with_utf8_chars")(this, text.c_str());
  }
  Text(const Text&) = delete;
  Text& operator=(const Text&) = delete;
  ~Text() { destroy(Type, this); }

 private:
  [[maybe_unused]] void* data_ = nullptr;
};
using Name = Text<GDEXTENSION_VARIANT_TYPE_STRING_NAME>;
using String = Text<GDEXTENSION_VARIANT_TYPE_STRING>;

std::string read_string(const void* string);
void write_string(std::string_view text, void* string);

class Variant {
 public:
  Variant() = default;
  Variant(GDExtensionVariantType type, void* value);
  Variant(const Variant&) = delete;
  Variant& operator=(const Variant&) = delete;
  ~Variant() { GODOT(VariantDestroy, "variant_destroy")(this); }

 private:
  [[maybe_unused]] std::array<std::uint64_t, 3> data_{};
};

GDExtensionVariantType type_of(const void* variant);

/// The value inside a variant that is known to be of this type.
void* inside(void* variant, GDExtensionVariantType type);

/// A text key, made once, for reading dictionaries.
class Key {
 public:
  explicit Key(const char* text) : text_(text), key_(GDEXTENSION_VARIANT_TYPE_STRING, &text_) {}

  /// Zero unless the dictionary has a value of that type.
  template <class T>
  [[nodiscard]] T in(void* dictionary, GDExtensionVariantType type) const {
    void* value = GODOT(DictionaryOperatorIndex, "dictionary_operator_index")(dictionary, &key_);
    return type_of(value) == type ? *static_cast<T*>(inside(value, type)) : T{};
  }

 private:
  String text_;
  Variant key_;
};

/// An object that may have been freed since.
struct Object {
  [[nodiscard]] void* get() const {
    return GODOT(ObjectGetInstanceFromId, "object_get_instance_from_id")(id);
  }
  GDObjectInstanceID id = 0;
};

/// An engine class.
class Kind {
 public:
  explicit Kind(const char* class_name);
  /// The object if it is of this class, or else null.
  [[nodiscard]] void* of(Object object) const;

 private:
  void* tag_;
};

/// The object if it is of this class, or else none.
Object only_if(Object object, const char* class_name);

void* singleton(const char* name);

/// A method of an engine class. The hash is that of its signature, in extension_api.json.
class Method {
 public:
  Method(const char* class_name, const char* name, GDExtensionInt hash);

  template <class... Arguments>
  void operator()(void* object, void* result, const Arguments&... arguments) const {
    const std::array<const void*, sizeof...(Arguments)> pointers{&arguments...};
    GODOT(ObjectMethodBindPtrcall, "object_method_bind_ptrcall")
    (bind_, object, pointers.data(), result);
  }

  template <class Result, class... Arguments>
  [[nodiscard]] Result get(void* object, const Arguments&... arguments) const {
    Result result{};
    (*this)(object, &result, arguments...);
    return result;
  }

 private:
  GDExtensionMethodBindPtr bind_;
};

/// A Dictionary, an Array or a packed array that a call fills in.
template <GDExtensionVariantType Type>
struct Returned {
  Returned() {
    static const auto make =
        GODOT(VariantGetPtrConstructor, "variant_get_ptr_constructor")(Type, 0);
    make(this, nullptr);
  }
  Returned(const Returned&) = delete;
  Returned& operator=(const Returned&) = delete;
  ~Returned() { destroy(Type, this); }
  std::array<void*, 2> data{};
};

std::int64_t size_of(GDExtensionVariantType type, const void* array);
std::string read_bytes(const void* array);
void write_bytes(std::string_view bytes, void* array);

}  // namespace bearing::godot
