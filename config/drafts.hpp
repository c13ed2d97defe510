// The hidden files that outputs are written to until they are whole.
#pragma once

#include <filesystem>

namespace bearing::files {

/// A new name in a folder. Whatever has that name when this ends is removed.
class Draft {
 public:
  explicit Draft(const std::filesystem::path& folder);
  Draft(const Draft&) = delete;
  Draft& operator=(const Draft&) = delete;
  ~Draft();

  [[nodiscard]] const std::filesystem::path& path() const { return path_; }

 private:
  std::filesystem::path path_;
};

/// Has the signals that end a program remove its drafts first. For a program's main(), since a
/// library must leave a game's signals alone.
void remove_drafts_on_signals();

}  // namespace bearing::files
