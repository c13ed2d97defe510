// A text file's bytes to UTF-8 and back.
#pragma once

#include <bit>
#include <optional>
#include <string>
#include <string_view>

namespace bearing::files {

struct Text {
  std::string utf8;                  ///< With the file's own line ends and byte order mark.
  std::optional<std::endian> utf16;  ///< The byte order, if the file is UTF-16.
};

/// Throws BadInput, with the line, for bytes that are not UTF-8 or marked UTF-16.
Text decode(std::string_view bytes, const std::string& name);
std::string encode(const Text& text);

// For text that has been through decode().
std::u32string letters_of(std::string_view utf8);
std::string utf8_of(std::u32string_view letters);

}  // namespace bearing::files
