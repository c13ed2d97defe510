#include "toml_parse.hpp"

#include <algorithm>
#include <array>
#include <map>

#include "files.hpp"

namespace bearing::files {
namespace {

constexpr int deepest = 16;
constexpr std::size_t most_values = 2'000'000;
constexpr std::size_t most_table_names = 1000;

void append_utf8(std::string& text, char32_t code) {
  const auto add = [&](char32_t byte) { text += static_cast<char>(byte); };
  const int extra = int{code >= 0x80} + int{code >= 0x800} + int{code >= 0x10000};
  constexpr std::array<char32_t, 4> lead{0, 0xC0, 0xE0, 0xF0};
  add(lead[extra] | (code >> (6 * extra)));
  for (int i = extra - 1; i >= 0; --i) add(0x80U | ((code >> (6 * i)) & 0x3FU));
}

std::string from_utf16(std::string_view bytes, bool big_endian) {
  std::string text;
  char32_t high = 0;
  for (std::size_t i = 0; i + 1 < bytes.size(); i += 2) {
    const char32_t first = static_cast<unsigned char>(bytes[i]);
    const char32_t second = static_cast<unsigned char>(bytes[i + 1]);
    const char32_t unit = big_endian ? first << 8U | second : second << 8U | first;
    if (high != 0 && unit >= 0xDC00 && unit < 0xE000) {
      append_utf8(text, 0x10000 + ((high - 0xD800) << 10U) + (unit - 0xDC00));
      high = 0;
      continue;
    }
    // Half of a pair is passed on as the invalid text it is, for the parser to report by line.
    if (high != 0) append_utf8(text, high);
    high = unit >= 0xD800 && unit < 0xDC00 ? unit : 0;
    if (high == 0) append_utf8(text, unit);
  }
  if (high != 0 || bytes.size() % 2 != 0) text += '\xFF';
  return text;
}

std::string plain_text(std::string_view bytes) {
  std::string text;
  if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF")) {
    text = from_utf16(bytes.substr(2), bytes[0] == '\xFE');
  } else {
    text = bytes.substr(bytes.starts_with("\xEF\xBB\xBF") ? 3 : 0);
  }
  std::size_t kept = 0;
  for (std::size_t i = 0; i < text.size(); ++i) {
    if (text[i] != '\r' || text[i + 1] != '\n') text[kept++] = text[i] == '\r' ? '\n' : text[i];
  }
  text.resize(kept);
  return text;
}

// Measures a file's shape without building it.
class Survey {
 public:
  Survey(std::string_view text, const std::string& name) : text_(text), name_(name) {}

  void run() {
    for (; at_ < text_.size(); ++at_) {
      const char letter = text_[at_];
      if (letter == '#') {
        at_ = std::min(text_.find('\n', at_), text_.size()) - 1;
      } else if (letter == '"' || letter == '\'') {
        skip_string(letter);
      } else {
        count(letter);
      }
    }
  }

 private:
  [[noreturn]] void refuse(const std::string& why) const {
    const auto line = 1 + std::count(text_.begin(), text_.begin() + at_, '\n');
    throw BadInput(name_ + ":" + std::to_string(line) + ": " + why);
  }

  void skip_string(char quote) {
    const std::string triple(3, quote);
    const bool long_form = text_.substr(at_).starts_with(triple);
    for (at_ += long_form ? 3 : 1; at_ < text_.size(); ++at_) {
      if (quote == '"' && text_[at_] == '\\') {
        ++at_;
      } else if (long_form && text_.substr(at_).starts_with(triple)) {
        at_ = std::min(text_.find_first_not_of(quote, at_), text_.size()) - 1;
        return;
      } else if (!long_form && (text_[at_] == quote || text_[at_] == '\n')) {
        return;
      }
    }
  }

  void count_header() {
    const std::string_view rest = text_.substr(at_, 200);
    const std::string_view header = rest.substr(0, rest.find_first_of("]\n"));
    if (++headers_[header] > most_entries) {
      refuse("more than 100,000 " + printable(header) + (header.starts_with("[[") ? "]]" : "]") +
             " entries");
    }
    if (headers_.size() > most_table_names) refuse("more than 1,000 differently named tables");
  }

  void count(char letter) {
    if (letter == '[' && depth_ == 0 && !in_value_) count_header();
    if (letter == '[' || letter == '{') ++depth_;
    if (letter == ']' || letter == '}') depth_ = std::max(0, depth_ - 1);
    if (letter == '.') ++dots_;
    if (depth_ + dots_ > deepest) refuse("nested more than 16 deep");

    // Keys and tables take about twice the memory of a value in a list.
    if (letter == '=' || (letter == ']' && !in_value_)) values_ += 1 + 2 * std::size_t(dots_);
    if (letter == ',' || letter == '[' || letter == '{') ++values_;
    if (values_ > most_values) refuse("more than 2,000,000 values");

    if (letter == '=') in_value_ = true;
    if (letter == '\n' && depth_ == 0) in_value_ = false;
    if (letter == '=' || letter == ',' || letter == '\n' || letter == ']') dots_ = 0;
  }

  std::string_view text_;
  const std::string& name_;
  std::size_t at_ = 0;
  std::size_t values_ = 0;
  int depth_ = 0;
  int dots_ = 0;
  bool in_value_ = false;
  std::map<std::string_view, std::size_t> headers_;
};

std::string line_of(std::string_view text, std::size_t number) {
  for (; number > 1 && text.find('\n') != std::string_view::npos; --number)
    text.remove_prefix(text.find('\n') + 1);
  text = text.substr(0, std::min<std::size_t>(text.find('\n'), 60));
  std::string shown = printable(text);
  std::replace_if(
      shown.begin(), shown.end(), [](char letter) { return (letter & 0x80) != 0; }, '?');
  return shown;
}

}  // namespace

toml::table parse_toml(std::string_view bytes, const std::string& name) {
  if (bytes.size() > largest_text) throw BadInput(name + ": is larger than the limit of 16 MiB");
  const std::string text = plain_text(bytes);
  Survey(text, name).run();
  try {
    return toml::parse(text);
  } catch (const toml::parse_error& error) {
    const std::size_t line = error.source().begin.line;
    const std::string shown = line_of(text, line);
    std::string why = printable(error.description());
    if (why.find("utf-8") != std::string::npos) why += "; save the file as UTF-8";
    throw BadInput(name + ":" + std::to_string(line) + ": " + why +
                   (shown.empty() ? "" : ", in: " + shown));
  } catch (const std::domain_error&) {
    throw BadInput(name + ": is not valid TOML");
  }
}

}  // namespace bearing::files
