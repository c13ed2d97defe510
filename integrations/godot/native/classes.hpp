// Telling Godot of classes and their methods.
#pragma once

#include <vector>

#include "engine.hpp"

namespace bearing::godot {

/// A RefCounted that holds one C++ value.
struct Class {
  std::string name;
  void* (*make)() = nullptr;
  void (*free)(void* value) = nullptr;
};

struct Parameter {
  GDExtensionVariantType type = GDEXTENSION_VARIANT_TYPE_NIL;
  std::string class_name{};
  std::string name{};
};

struct Function {
  std::string name;
  Parameter result{};
  std::vector<Parameter> parameters{};
  bool is_static = false;
  std::size_t offset = 0;  ///< For the accessors of a member.
  std::size_t flag = 0;    ///< The offset of a member's `has_` flag, or 0.
  std::size_t stride = 0;
  std::size_t length = 0;
  /// `function` is this description.
  void (*call)(void* function, void* self, const void* const* arguments, void* result) = nullptr;
};

void add_class(Class& type);
void add_function(const Class& type, Function function);
/// Its accessors are get_NAME and set_NAME.
void add_property(const Class& type, const Parameter& property);
void add_constant(const Class& type, const char* group, const char* name, std::int64_t value);
void remove_classes();

/// The value in an object, or null if the object is null or of another class.
void* value_in(void* object, Class& type);

}  // namespace bearing::godot
