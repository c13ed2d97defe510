// A recording of everything that the core is told, and the hash of everything that it answers.
// Recording and replaying go through the same play(), so that they cannot drift apart.
#pragma once

#include <cstdio>
#include <cstdlib>
#include <vector>

#include "bearing/bearing.hpp"

namespace bearing::test {

class Tape {
 public:
  Tape(const char* path, bool recording)
      : file_(std::fopen(path, recording ? "wb" : "rb")), recording_(recording) {
    need(file_ != nullptr, "cannot be opened");
  }
  Tape(const Tape&) = delete;
  Tape& operator=(const Tape&) = delete;
  ~Tape() { need(std::fclose(file_) == 0, "cannot be written"); }

  /// Writes the value, or replaces it with the one that was written.
  template <class T>
  T pass(T value) const {
    need((recording_ ? std::fwrite(&value, sizeof value, 1, file_)
                     : std::fread(&value, sizeof value, 1, file_)) == 1,
         "ends early");
    return value;
  }

  template <class T>
  void pass_all(std::vector<T>& values) const {
    values.resize(pass(static_cast<std::uint32_t>(values.size())));
    for (T& value : values) value = pass(value);
  }

  static void need(bool holds, const char* problem) {
    if (holds) return;
    static_cast<void>(std::fprintf(stderr, "the tape %s\n", problem));
    std::_Exit(1);
  }

 private:
  std::FILE* file_;
  bool recording_;
};

/// FNV-1a.
struct Hash {
  template <class... T>
  void add(const T&... values) {
    (add_bytes(std::as_bytes(std::span(&values, 1))), ...);
  }

  void add_bytes(std::span<const std::byte> bytes) {
    for (const std::byte byte : bytes)
      value = (value ^ std::to_integer<std::uint64_t>(byte)) * 0x100000001B3;
  }

  void add_pose(const CameraPose& pose) {
    add(pose.position, pose.forward, pose.up, pose.yaw, pose.pitch, pose.fov, pose.fade, pose.cut,
        pose.hidden);
  }

  std::uint64_t value = 0xCBF29CE484222325;
};

/// What the game says in one step.
struct Turn {
  float dt = 0;
  Input input{};
  Vec3 position{};
  CameraId cut_to = by_volumes;
  Floor floor{};
  Vec3 up{0, 1, 0};
  Shake shake{};
  bool teleported = false;
  bool new_settings = false;
};

/// Where a recording's steps come from. A replay has none of it, and uses this one as it is.
struct Source {
  virtual ~Source() = default;
  virtual Turn next() { return {}; }

  Vec3 feet;
  Settings settings;
  std::vector<Target> targets;
  std::vector<FixedCamera> cameras;
  World world;
};

inline constexpr int tape_steps = 120'000;

/// Prints the hash. Exits if the play misses any kind of event or any reason.
void play(const Tape& tape, Source& source);

}  // namespace bearing::test
