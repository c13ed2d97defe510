// The part of OpenRAC's mod interface that this mod uses, as 64-bit platforms lay it out.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

namespace bearing::openrac {

/// An offset into the game's memory.
using Address = std::uint32_t;

struct Handle;

struct Info {
  std::uint32_t size;
  std::uint32_t api_major;
  std::uint32_t api_minor;
  const char* id;
  const char* version;
};

struct Joint {
  std::uint32_t index;
  std::array<float, 4> rotation;
  std::array<float, 3> translation;
};

struct Port {
  std::uint32_t size;
  std::uint16_t api_major;
  std::uint16_t api_minor;
  const char* game;
  const char* version;
  std::array<const char*, 2> about;
  std::uint8_t* memory;
  void (*log)(Handle*, int level, const char* text);
  void (*fail)(Handle*, const char* reason);
  int (*setting_bool)(Handle*, const char* key);
  std::array<void*, 2> number_settings;
  const char* (*setting_string)(Handle*, const char* key);
  int (*hook)(Handle*, const char* id, const char* signature, void* replacement, void** original);
  std::array<void*, 2> listeners;
  void* (*function)(const char* name);
  void* function_at;
  Address (*relocate_data)(Address);
  Address (*relocate_level_data)(int level, Address);
  int (*loaded_level)();
  Address (*stack_push)(std::uint32_t size, Address* saved);
  void (*stack_pop)(Address saved);
  std::array<void*, 74> later;
  int (*hero_set_joints)(Handle*, const Joint*, int count);  ///< From minor version 12.
};

static_assert(sizeof(Info) == 32 && sizeof(Joint) == 32);
static_assert(offsetof(Port, hook) == 96 && offsetof(Port, stack_pop) == 168 &&
              offsetof(Port, hero_set_joints) == 768);

}  // namespace bearing::openrac
