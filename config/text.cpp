#include "text.hpp"

#include <algorithm>
#include <cstring>
#include <locale>

#include "files.hpp"

namespace bearing::files {
namespace {

template <class Unit>
struct Codec : std::codecvt<Unit, char8_t, std::mbstate_t> {};

// Each of these two converts as much as is valid, and says whether that was all.
template <class Unit>
bool widen(std::string_view from, std::basic_string<Unit>& to) {
  const std::u8string utf8(from.begin(), from.end());
  const char8_t* const end = utf8.data() + utf8.size();
  to.resize(utf8.size());
  std::mbstate_t state{};
  const char8_t* read = nullptr;
  Unit* written = nullptr;
  Codec<Unit>().in(state, utf8.data(), end, read, to.data(), to.data() + to.size(), written);
  to.resize(written - to.data());
  return read == end;
}

template <class Unit>
bool narrow(std::basic_string_view<Unit> from, std::string& to) {
  const Unit* const end = from.data() + from.size();
  std::u8string utf8(4 * from.size(), 0);
  std::mbstate_t state{};
  const Unit* read = nullptr;
  char8_t* written = nullptr;
  Codec<Unit>().out(state, from.data(), end, read, utf8.data(), utf8.data() + utf8.size(), written);
  to.assign(utf8.data(), written);
  return read == end;
}

// Between a file's byte order and this machine's, either way.
void reorder(std::u16string& units, std::endian order) {
  if (order == std::endian::native) return;
  for (char16_t& unit : units) unit = std::rotl<std::uint16_t>(unit, 8);
}

template <class Good>
[[noreturn]] void not_text(const std::string& name, const Good& good, const char* encoding) {
  throw BadInput(name + ":" + std::to_string(1 + std::count(good.begin(), good.end(), '\n')) +
                 ": is not " + encoding + " text; save the file as UTF-8");
}

}  // namespace

Text decode(std::string_view bytes, const std::string& name) {
  std::u16string units;
  if (!bytes.starts_with("\xFF\xFE") && !bytes.starts_with("\xFE\xFF")) {
    if (!widen(bytes, units)) not_text(name, units, "UTF-8");
    return {std::string(bytes), std::nullopt};
  }
  const std::endian order = bytes[0] == '\xFE' ? std::endian::big : std::endian::little;
  units.resize(bytes.size() / 2);
  std::memcpy(units.data(), bytes.data(), 2 * units.size());
  reorder(units, order);
  Text text{"", order};
  if (!narrow<char16_t>(units, text.utf8) || bytes.size() % 2 != 0)
    not_text(name, text.utf8, "whole UTF-16");
  return text;
}

std::string encode(const Text& text) {
  if (!text.utf16) return text.utf8;
  std::u16string units;
  widen(text.utf8, units);
  reorder(units, *text.utf16);
  return {reinterpret_cast<const char*>(units.data()), 2 * units.size()};
}

std::u32string letters_of(std::string_view utf8) {
  std::u32string letters;
  widen(utf8, letters);
  return letters;
}

std::string utf8_of(std::u32string_view letters) {
  std::string utf8;
  narrow(letters, utf8);
  return utf8;
}

}  // namespace bearing::files
