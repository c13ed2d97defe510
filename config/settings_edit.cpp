#include "settings_edit.hpp"

#include <algorithm>
#include <map>

#include "files.hpp"
#include "text.hpp"
#include "toml_parse.hpp"
#include "toml_reader.hpp"

namespace bearing::files {
namespace {

// Edits at the places that the parser gives, which count lines and letters.
class Editor {
 public:
  explicit Editor(std::string_view utf8) : letters_(letters_of(utf8)) {
    lines_.push_back(std::min(letters_.find_first_not_of(U'\uFEFF'), letters_.size()));
    for (std::size_t at = 0; at < letters_.size(); ++at) {
      if (letters_[at] != U'\n' && (letters_[at] != U'\r' || letters_[at + 1] == U'\n')) continue;
      lines_.push_back(at + 1);
      line_end_ =
          at > 0 && letters_.compare(at - 1, 2, U"\r\n") == 0 ? U"\r\n" : letters_.substr(at, 1);
    }
  }

  void replace(const toml::node& value, const std::string& text) {
    const std::size_t begin = place(value.source().begin);
    edits_[begin] = {place(value.source().end) - begin, text};
  }

  /// After a section's last key, and written as that section's keys are.
  void add(std::string_view name, const toml::table& section, const std::string& assignment) {
    const std::size_t begin = place(section.source().begin);
    std::size_t last = begin + 1;
    for (const auto& [key, value] : section) last = std::max(last, place(value.source().end));
    if (section.is_inline()) {
      std::string& added = edits_[last].text;
      added += (section.empty() && added.empty() ? "" : ", ") + assignment;
    } else {
      edits_[std::min(letters_.find_first_of(U"\r\n", last), letters_.size())].text +=
          "\n" + (letters_[begin] == U'[' ? "" : std::string(name) + ".") + assignment;
    }
  }

  /// With `sections` added at the end.
  [[nodiscard]] std::string result(const std::string& sections) const {
    std::u32string all;
    const auto write = [&](const std::string& text) {
      for (const char32_t letter : letters_of(text))
        all += letter == U'\n' ? line_end_ : std::u32string(1, letter);
    };
    std::size_t done = 0;
    for (const auto& [at, edit] : edits_) {
      all.append(letters_, done, at - done);
      write(edit.text);
      done = at + edit.replaced;
    }
    all.append(letters_, done);
    if (!sections.empty() && !all.empty() && !all.ends_with(line_end_)) write("\n");
    write(sections);
    return utf8_of(all);
  }

 private:
  struct Edit {
    std::size_t replaced = 0;
    std::string text;
  };

  [[nodiscard]] std::size_t place(toml::source_position at) const {
    return std::min(lines_.at(at.line - 1) + at.column - 1, letters_.size());
  }

  std::u32string letters_;
  std::u32string line_end_ = U"\n";
  std::vector<std::size_t> lines_;
  std::map<std::size_t, Edit> edits_;
};

}  // namespace

std::string new_settings_file(const Settings& settings) {
  return "format = 1\n" + settings_toml(settings, "");
}

std::string edit_settings_file(std::string_view bytes, const std::string& name,
                               const std::vector<Change>& changes) {
  const Settings before = read_settings_file(bytes, name);
  Settings wanted = before;
  files::apply(wanted, changes);
  if (const Error error = validate(wanted)) throw BadInput(name + ": " + sentence(error));

  const toml::table root = parse_toml(bytes, name);
  Text text = decode(bytes, name);
  Editor editor(text.utf8);
  std::vector<Change> in_new_sections;
  for (const Change& change : changes) {
    const std::string_view key = change.setting->key;
    const std::string value = value_toml(*change.setting, change.value);
    const auto* section = root.get_as<toml::table>(section_of(key));
    if (section == nullptr) {
      in_new_sections.push_back(change);
    } else if (const toml::node* old = section->get(leaf_of(key)); old == nullptr) {
      editor.add(section_of(key), *section, std::string(leaf_of(key)) + " = " + value);
    } else if (get(before, *change.setting) != get(wanted, *change.setting)) {
      editor.replace(*old, value);
    }
  }
  text.utf8 = editor.result(changes_toml(in_new_sections, ""));
  std::string edited = encode(text);
  if (!differences(read_settings_file(edited, name), wanted).empty())
    throw BadInput(name + ": would not read back as saved; choose another name");
  return edited;
}

}  // namespace bearing::files
