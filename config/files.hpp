// Reading with a limit, and writing without ever leaving half a file.
#pragma once

#include <cstdio>
#include <filesystem>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>

#include "drafts.hpp"

namespace bearing::files {

/// A fault in a user's file or request. The message is fit to show as it is.
class BadInput : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

inline constexpr std::size_t mebibyte = std::size_t{1} << 20U;
inline constexpr std::size_t largest_text = 16 * mebibyte;

/// In UTF-8.
std::string display(const std::filesystem::path& path);
std::filesystem::path path_from_utf8(std::string_view text);

/// With control characters spelled out, so that a user's text cannot steer a terminal.
std::string printable(std::string_view text);

std::string read_file(const std::filesystem::path& path, std::size_t limit);

/// Writes beside the path and takes its place on commit(). A device or a pipe is written directly.
class OutputFile {
 public:
  explicit OutputFile(const std::filesystem::path& path);
  OutputFile(const OutputFile&) = delete;
  OutputFile& operator=(const OutputFile&) = delete;
  ~OutputFile();

  void write(std::string_view bytes);
  /// Reports any fault in writing, and leaves the old file in place.
  void finish();
  void commit();

 private:
  [[noreturn]] void fail(const std::string& why) const;

  std::string name_;
  std::filesystem::path path_;
  std::optional<Draft> draft_;
  std::FILE* file_ = nullptr;
};

void write_file(const std::filesystem::path& path, std::string_view bytes);

}  // namespace bearing::files
