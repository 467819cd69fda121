// An export can be larger than memory, so it is read and written in pieces.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace clew::play {

class FileReader {
 public:
  static constexpr size_t kPieceBytes = size_t{1} << 20;

  virtual ~FileReader() = default;

  virtual uint64_t size() const = 0;
  /// Up to kPieceBytes from this offset, and no bytes at the end. It gives nothing while they are on their
  /// way: ask again later. Throws if they cannot be read.
  virtual std::optional<std::string> read(uint64_t offset) = 0;
};

/// A file that is in memory already, such as a pasted text.
class TextReader final : public FileReader {
 public:
  explicit TextReader(std::string text) : text_(std::move(text)) {}

  uint64_t size() const override { return text_.size(); }
  std::optional<std::string> read(uint64_t offset) override {
    return text_.substr(static_cast<size_t>(offset), kPieceBytes);
  }

 private:
  std::string text_;
};

/// A file that is not finished leaves nothing behind. Both calls may throw.
class FileWriter {
 public:
  virtual ~FileWriter() = default;

  virtual void append(std::string_view bytes) = 0;
  /// Hands the file to the player.
  virtual void finish() = 0;
};

}  // namespace clew::play
