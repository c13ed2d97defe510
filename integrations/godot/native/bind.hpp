// Makes a class of a struct, a property of a member and a static method of a function.
#pragma once

#include <cstring>
#include <tuple>
#include <utility>

#include "values.hpp"

namespace bearing::godot {

/// Holds every function, as a static method.
struct Native {};

/// Objects of the class hold a `Whole`, which scripts see as its base T.
template <class T, class Whole = T>
void bind_class(const char* name) {
  class_of<T> = {name,
                 []() -> void* {
                   T* value = new Whole{};
                   if constexpr (requires { value->size; }) value->size = sizeof(T);
                   return value;
                 },
                 [](void* value) { delete static_cast<Whole*>(static_cast<T*>(value)); }};
  add_class(class_of<T>);
  if constexpr (std::is_trivially_copyable_v<Whole> && !std::is_empty_v<T>) {
    const auto assign = [](void*, void* self, const void* const* arguments, void*) {
      if (const T* from = Value<T*>::read(arguments[0])) *static_cast<T*>(self) = *from;
    };
    add_function(class_of<T>, {.name = "assign",
                               .parameters = {{GDEXTENSION_VARIANT_TYPE_OBJECT, name, "from"}},
                               .call = assign});
  }
}

/// `flag` is the offset of the bool that says that the member is given, or 0.
template <class T, class Member>
void bind_member(const std::string& name, std::size_t offset, std::size_t flag = 0) {
  const auto get = [](void* function, void* self, const void* const*, void* result) {
    Member member;
    std::memcpy(&member, static_cast<char*>(self) + static_cast<Function*>(function)->offset,
                sizeof member);
    Value<Member>::write(member, result);
  };
  const auto set = [](void* function, void* self, const void* const* arguments, void*) {
    const auto& place = *static_cast<Function*>(function);
    const Member member = Value<Member>::read(arguments[0]);
    std::memcpy(static_cast<char*>(self) + place.offset, &member, sizeof member);
    if (place.flag != 0) static_cast<char*>(self)[place.flag] = 1;
  };
  Parameter value = Value<Member>::describe();
  value.name = name;
  const Class& type = class_of<T>;
  add_function(type, {.name = "get_" + name, .result = value, .offset = offset, .call = get});
  add_function(
      type,
      {.name = "set_" + name, .parameters = {value}, .offset = offset, .flag = flag, .call = set});
  add_property(type, value);
}

/// An array has get_NAME(index), which is zero outside it, and set_NAME(index, value).
template <class T, class Item>
void bind_array(const std::string& name, std::size_t offset, std::size_t stride,
                std::size_t length) {
  const auto get = [](void* function, void* self, const void* const* arguments, void* result) {
    const auto& place = *static_cast<Function*>(function);
    const auto index = Value<std::size_t>::read(arguments[0]);
    Item item{};
    if (index < place.length)
      std::memcpy(&item, static_cast<char*>(self) + place.offset + index * place.stride,
                  sizeof item);
    Value<Item>::write(item, result);
  };
  const auto set = [](void* function, void* self, const void* const* arguments, void*) {
    const auto& place = *static_cast<Function*>(function);
    const auto index = Value<std::size_t>::read(arguments[0]);
    const Item item = Value<Item>::read(arguments[1]);
    if (index < place.length)
      std::memcpy(static_cast<char*>(self) + place.offset + index * place.stride, &item,
                  sizeof item);
  };
  Function function{.name = "get_" + name,
                    .result = Value<Item>::describe(),
                    .parameters = {{GDEXTENSION_VARIANT_TYPE_INT, "", "index"}},
                    .offset = offset,
                    .stride = stride,
                    .length = length,
                    .call = get};
  add_function(class_of<T>, function);
  function.name = "set_" + name;
  function.parameters.push_back({std::exchange(function.result, {}).type, "", "value"});
  function.call = set;
  add_function(class_of<T>, function);
}

template <auto Work, class Result, class... Arguments, std::size_t... Index>
void bind_signature(const char* name, const std::vector<const char*>& names,
                    Result (* /*work*/)(Arguments...), std::index_sequence<Index...> /*given*/) {
  using Types = std::tuple<std::remove_cvref_t<Arguments>...>;
  constexpr bool can_fail = sizeof...(Index) < sizeof...(Arguments);
  Function function{.name = name,
                    .parameters = {Value<std::tuple_element_t<Index, Types>>::describe()...},
                    .is_static = true};
  for (std::size_t i = 0; i < names.size(); ++i) function.parameters.at(i).name = names[i];
  if constexpr (can_fail)
    function.result = Value<std::string>::describe();
  else if constexpr (!std::is_void_v<Result>)
    function.result = Value<Result>::describe();

  function.call = [](void*, void*, [[maybe_unused]] const void* const* arguments,
                     [[maybe_unused]] void* result) {
    const auto work = [&](auto... rest) {
      return Work(Value<std::tuple_element_t<Index, Types>>::read(arguments[Index])..., rest...);
    };
    if constexpr (can_fail) {
      brg_error error;
      write_string(work(&error) == BRG_STATUS_OK ? "" : error.message, result);
    } else if constexpr (std::is_void_v<Result>) {
      work();
    } else {
      Value<Result>::write(work(), result);
    }
  };
  add_function(class_of<Native>, std::move(function));
}

/// A last parameter that has no name here is a brg_error*. The method then returns its message,
/// which is empty on success.
template <auto Work, class... Names>
void bind_function(const char* name, Names... parameters) {
  bind_signature<Work>(name, {parameters...}, Work, std::index_sequence_for<Names...>{});
}

}  // namespace bearing::godot
