// Reads typed values from parsed TOML. Every fault throws BadInput with the file, line and key.
#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "bearing/types.hpp"
#include "toml.hpp"

namespace bearing::files {

using Names = std::vector<std::string_view>;

// The two halves of a setting's key.
inline std::string_view section_of(std::string_view key) { return key.substr(0, key.find('.')); }
inline std::string_view leaf_of(std::string_view key) { return key.substr(key.find('.') + 1); }

/// The place of `word` among `choices`, in any letter case and with '-' for '_'.
std::optional<std::size_t> match_choice(std::string_view word, const Names& choices);

/// "a, b or c".
std::string listed(const Names& names);

/// `did you mean "x"?` if a name is near the word, and otherwise the list.
std::string suggestion(std::string_view word, const Names& names);

/// In TOML's quotes.
std::string quoted(std::string_view text);

/// The shortest text that reads back as the same number, in any locale.
std::string number_text(float value);
std::string number_text(double value);

/// A kind of table that a file may have, such as "[[box]]".
struct Table {
  std::string_view header;
  Names keys;
};

/// A value in a file, which knows where it is.
class Value {
 public:
  /// A key in the wrong place is pointed to the top, to the settings, or to one of `tables`.
  Value(const toml::node& node, const std::string& file, std::string key,
        std::vector<Table> tables = {});

  [[noreturn]] void fail(const std::string& problem) const;
  /// Fails with `must`, and says what was there instead.
  [[noreturn]] void reject(const std::string& must) const;
  /// The same where a number or a flag was wanted.
  [[noreturn]] void reject_kind(const std::string& must) const;

  [[nodiscard]] const toml::node& node() const { return *node_; }
  [[nodiscard]] double number(double min = -1e9, double max = 1e9) const;
  [[nodiscard]] float real(double min = -1e9, double max = 1e9) const {
    return static_cast<float>(number(min, max));
  }
  [[nodiscard]] std::int64_t whole(std::int64_t min, std::int64_t max) const;
  [[nodiscard]] bool flag() const;
  [[nodiscard]] const std::string& text() const;
  [[nodiscard]] std::size_t choice(const Names& choices) const;
  [[nodiscard]] Vec2 vec2() const;
  [[nodiscard]] Vec3 vec3() const;
  /// The items of a list, of which there may be 100,000 at most.
  [[nodiscard]] std::vector<Value> items() const;

  /// Requires a table with none but these keys.
  void allow(const Names& keys) const;
  [[nodiscard]] std::optional<Value> find(std::string_view key) const;
  [[nodiscard]] Value need(std::string_view key) const;
  /// The items under a key, or none if it is not there.
  [[nodiscard]] std::vector<Value> all(std::string_view key) const;

 private:
  struct File;

  Value(const toml::node& node, const Value& parent, std::string key)
      : node_(&node), file_(parent.file_), key_(std::move(key)) {}

  [[nodiscard]] std::string advice(std::string_view key, const Names& keys) const;
  [[nodiscard]] const toml::table& table() const;
  [[nodiscard]] Value child(const toml::node& node, std::string_view key) const;
  [[nodiscard]] std::vector<Value> numbers(std::size_t count, const char* must) const;

  const toml::node* node_;
  std::shared_ptr<File> file_;
  std::string key_;
};

/// Refuses a `format` that this version does not read.
void check_format(const Value& root);

}  // namespace bearing::files
