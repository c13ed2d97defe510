#include "classes.hpp"

#include <deque>

namespace bearing::godot {
namespace {

constexpr std::size_t most_parameters = 8;
constexpr std::uint32_t stored_and_shown = 6;
constexpr std::int64_t post_initialize = 0;

std::vector<const Class*> classes;
std::deque<Function> functions;

// The texts that a description of a property points to.
struct Described {
  explicit Described(const Parameter& parameter)
      : name(parameter.name),
        class_name(parameter.class_name),
        info{parameter.type, &name, &class_name, 0, &hint, stored_and_shown} {}
  Name name;
  Name class_name;
  String hint{""};
  GDExtensionPropertyInfo info;
};

void* create(void* userdata, GDExtensionBool notifies) {
  static const Method notify("Object", "notification", 4023243586);
  static const GDExtensionInstanceBindingCallbacks no_callbacks{};
  const auto& type = *static_cast<Class*>(userdata);
  const Name base("RefCounted");
  const Name name(type.name);
  void* object = GODOT(ClassdbConstructObject2, "classdb_construct_object2")(&base);
  void* value = type.make();
  GODOT(ObjectSetInstance, "object_set_instance")(object, &name, value);
  GODOT(ObjectSetInstanceBinding, "object_set_instance_binding")
  (object, userdata, value, &no_callbacks);
  if (notifies != 0) notify(object, nullptr, post_initialize, GDExtensionBool{0});
  return object;
}

// For a caller that does not know the types. The typed call is given what is inside the variants.
void call_with_variants(void* userdata, void* self, const void* const* given, GDExtensionInt count,
                        void* result, GDExtensionCallError* error) {
  const auto construct = GODOT(VariantConstruct, "variant_construct");
  const auto& function = *static_cast<Function*>(userdata);
  const auto wanted = static_cast<std::int32_t>(function.parameters.size());
  if (count != wanted) {
    *error = {count < wanted ? GDEXTENSION_CALL_ERROR_TOO_FEW_ARGUMENTS
                             : GDEXTENSION_CALL_ERROR_TOO_MANY_ARGUMENTS,
              0, wanted};
    return;
  }
  std::array<Variant, most_parameters> converted;
  std::array<void*, most_parameters> objects{};
  std::array<const void*, most_parameters> arguments{};
  for (std::int32_t i = 0; i < wanted; ++i) {
    const GDExtensionVariantType type = function.parameters[i].type;
    if (GODOT(VariantCanConvertStrict, "variant_can_convert_strict")(type_of(given[i]), type) ==
        0) {
      *error = {GDEXTENSION_CALL_ERROR_INVALID_ARGUMENT, i, type};
      return;
    }
    if (type == GDEXTENSION_VARIANT_TYPE_OBJECT) {
      const auto id_of = GODOT(VariantGetObjectInstanceId, "variant_get_object_instance_id");
      objects.at(i) = Object{id_of(given[i])}.get();
      arguments.at(i) = &objects.at(i);
      continue;
    }
    construct(type, &converted.at(i), &given[i], 1, error);
    if (error->error != GDEXTENSION_CALL_OK) return;
    arguments.at(i) = inside(&converted.at(i), type);
  }
  const GDExtensionVariantType type = function.result.type;
  construct(type, result, nullptr, 0, error);
  function.call(userdata, self, arguments.data(),
                type == GDEXTENSION_VARIANT_TYPE_NIL ? nullptr : inside(result, type));
}

}  // namespace

void add_class(Class& type) {
  GDExtensionClassCreationInfo4 info{};
  info.is_exposed = 1;
  info.create_instance_func = create;
  info.free_instance_func = [](void* userdata, void* value) {
    static_cast<Class*>(userdata)->free(value);
  };
  info.class_userdata = &type;
  const Name name(type.name);
  const Name base("RefCounted");
  GODOT(ClassdbRegisterExtensionClass4, "classdb_register_extension_class4")
  (engine.library, &name, &base, &info);
  classes.push_back(&type);
}

void add_function(const Class& type, Function function) {
  Function& kept = functions.emplace_back(std::move(function));
  std::deque<Described> described;
  std::vector<GDExtensionPropertyInfo> parameters;
  for (const Parameter& parameter : kept.parameters)
    parameters.push_back(described.emplace_back(parameter).info);
  std::array<GDExtensionClassMethodArgumentMetadata, most_parameters> no_metadata{};
  Described result(kept.result);
  Name name(kept.name);
  GDExtensionClassMethodInfo info{};
  info.name = &name;
  info.method_userdata = &kept;
  info.call_func = call_with_variants;
  info.ptrcall_func = kept.call;
  info.method_flags =
      GDEXTENSION_METHOD_FLAG_NORMAL | (kept.is_static ? GDEXTENSION_METHOD_FLAG_STATIC : 0);
  info.has_return_value = kept.result.type == GDEXTENSION_VARIANT_TYPE_NIL ? 0 : 1;
  info.return_value_info = &result.info;
  info.argument_count = static_cast<std::uint32_t>(parameters.size());
  info.arguments_info = parameters.data();
  info.arguments_metadata = no_metadata.data();
  const Name owner(type.name);
  GODOT(ClassdbRegisterExtensionClassMethod, "classdb_register_extension_class_method")
  (engine.library, &owner, &info);
}

void add_property(const Class& type, const Parameter& property) {
  const Described described(property);
  const Name owner(type.name);
  const Name setter("set_" + property.name);
  const Name getter("get_" + property.name);
  GODOT(ClassdbRegisterExtensionClassProperty, "classdb_register_extension_class_property")
  (engine.library, &owner, &described.info, &setter, &getter);
}

void add_constant(const Class& type, const char* group, const char* name, std::int64_t value) {
  const Name owner(type.name);
  const Name group_name(group);
  const Name constant(name);
  GODOT(ClassdbRegisterExtensionClassIntegerConstant,
        "classdb_register_extension_class_integer_constant")
  (engine.library, &owner, &group_name, &constant, value, 0);
}

void remove_classes() {
  for (const Class* type : classes) {
    const Name name(type->name);
    GODOT(ClassdbUnregisterExtensionClass, "classdb_unregister_extension_class")
    (engine.library, &name);
  }
  classes.clear();
  functions.clear();
}

void* value_in(void* object, Class& type) {
  if (object == nullptr) return nullptr;
  return GODOT(ObjectGetInstanceBinding, "object_get_instance_binding")(object, &type, nullptr);
}

}  // namespace bearing::godot
