#include "files.hpp"

#include <array>
#include <cerrno>
#include <memory>
#include <utility>

#ifndef _WIN32
#include <unistd.h>
#endif

namespace bearing::files {

namespace fs = std::filesystem;

namespace {

std::string last_error() { return std::generic_category().message(errno); }

std::FILE* open(const fs::path& path, std::string_view mode) {
#ifdef _WIN32
  return _wfopen(path.c_str(), std::wstring(mode.begin(), mode.end()).c_str());
#else
  return std::fopen(path.c_str(), std::string(mode).c_str());
#endif
}

struct Closer {
  void operator()(std::FILE* file) const { static_cast<void>(std::fclose(file)); }
};

}  // namespace

std::string display(const fs::path& path) {
  const std::u8string text = path.u8string();
  return {text.begin(), text.end()};
}

fs::path path_from_utf8(std::string_view text) { return std::u8string(text.begin(), text.end()); }

std::string printable(std::string_view text) {
  std::string shown;
  for (const char letter : text) {
    const auto code = static_cast<unsigned char>(letter);
    if (code >= 0x20 && code != 0x7F) {
      shown += letter;
    } else {
      constexpr std::string_view digits = "0123456789abcdef";
      shown += {'\\', 'x', digits[code / 16], digits[code % 16]};
    }
  }
  return shown;
}

std::string read_file(const fs::path& path, std::size_t limit) {
  const auto refuse = [&](const std::string& why) { return BadInput(display(path) + ": " + why); };
  const std::string too_large =
      "is larger than the limit of " + std::to_string(limit / mebibyte) + " MiB";
  const std::unique_ptr<std::FILE, Closer> file(open(path, "rb"));
  if (!file) throw refuse("cannot be read: " + last_error());

  std::string bytes;
  std::error_code no_size;
  if (const auto size = fs::file_size(path, no_size); !no_size) {
    if (size > limit) throw refuse(too_large);
    bytes.reserve(size);
  }
  std::array<char, 65536> block{};
  while (const std::size_t got = std::fread(block.data(), 1, block.size(), file.get())) {
    if (bytes.size() + got > limit) throw refuse(too_large);
    bytes.append(block.data(), got);
  }
  if (std::ferror(file.get()) != 0) throw refuse("cannot be read: " + last_error());
  return bytes;
}

OutputFile::OutputFile(const fs::path& path) : name_(display(path)), path_(path) {
  std::error_code ignored;
  const fs::file_status old = fs::status(path, ignored);
  if (fs::exists(old) && !fs::is_regular_file(old)) {
    file_ = open(path, "wb");
  } else {
    if (fs::exists(old)) {
      // Renaming would get round a read-only file, and would replace a link instead of its file.
      if (!std::unique_ptr<std::FILE, Closer>(open(path, "ab"))) fail(last_error());
      path_ = fs::canonical(path);
    }
    const fs::path& draft = draft_.emplace(path_.parent_path()).path();
    file_ = open(draft, "wbx");
    if (file_ != nullptr && fs::exists(old)) fs::permissions(draft, old.permissions(), ignored);
  }
  if (file_ == nullptr) fail(last_error());
}

OutputFile::~OutputFile() {
  if (file_ != nullptr) Closer()(file_);
}

void OutputFile::fail(const std::string& why) const {
  throw BadInput(name_ + ": cannot be written: " + why);
}

void OutputFile::write(std::string_view bytes) {
  if (std::fwrite(bytes.data(), 1, bytes.size(), file_) != bytes.size()) fail(last_error());
}

void OutputFile::finish() {
  if (file_ == nullptr) return;
  if (std::fflush(file_) != 0) fail(last_error());
#ifndef _WIN32
  if (draft_ && fsync(fileno(file_)) != 0) fail(last_error());
#endif
  if (std::fclose(std::exchange(file_, nullptr)) != 0) fail(last_error());
}

void OutputFile::commit() {
  finish();
  if (!draft_) return;
  std::error_code error;
  fs::rename(draft_->path(), path_, error);
  if (error) fail(error.message());
  draft_.reset();
}

void write_file(const fs::path& path, std::string_view bytes) {
  OutputFile file(path);
  file.write(bytes);
  file.commit();
}

}  // namespace bearing::files
