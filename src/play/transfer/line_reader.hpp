#pragma once

#include "play/transfer/files.hpp"

namespace clew::play {

/// Gives the lines of a file that hold anything, with no more than one of them in memory.
class LineReader {
 public:
  explicit LineReader(FileReader& file) : file_(&file) {}

  /// Nothing while the file's next piece is on its way, and "" at its end. The text lasts until the next
  /// call. Throws at a line that is larger than a record can be.
  std::optional<std::string_view> next();
  /// Of the last line given, from 1.
  size_t number() const { return number_; }
  /// The share of the file that has been given, from 0 to 1.
  double share() const;

 private:
  bool holdsWholeLine();

  FileReader* file_;
  std::string buffer_;
  /// Within the buffer: where the next line starts, and how far it is known to have no end.
  size_t start_ = 0;
  size_t searched_ = 0;
  uint64_t offset_ = 0;
  size_t number_ = 0;
  bool atEnd_ = false;
};

}  // namespace clew::play
