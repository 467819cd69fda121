#include "play/transfer/line_reader.hpp"

#include <algorithm>

#include "core/error.hpp"
#include "core/json.hpp"
#include "core/text.hpp"

namespace clew::play {

bool LineReader::holdsWholeLine() {
  const auto isEnd = [](char c) { return c == '\n' || c == '\r'; };
  const auto from = buffer_.begin() + static_cast<ptrdiff_t>(std::max(start_, searched_));
  searched_ = static_cast<size_t>(std::find_if(from, buffer_.end(), isEnd) - buffer_.begin());
  // A carriage return at the very end may be the first half of a line end.
  return atEnd_ || searched_ + 1 < buffer_.size();
}

std::optional<std::string_view> LineReader::next() {
  for (;;) {
    if (holdsWholeLine()) {
      std::string_view rest = std::string_view(buffer_).substr(start_);
      if (rest.empty()) return rest;
      const std::string_view line = core::takeLine(rest);
      start_ = buffer_.size() - rest.size();
      ++number_;
      if (!core::trim(line).empty() && line != "\xEF\xBB\xBF") return line;
      continue;
    }
    core::within({N_("line {0}"), number_ + 1}, [&] { core::checkSize(searched_ - start_); });
    const std::optional<std::string> piece = file_->read(offset_);
    if (!piece) return std::nullopt;
    buffer_.erase(0, start_) += *piece;
    searched_ -= start_;
    start_ = 0;
    offset_ += piece->size();
    atEnd_ = piece->empty();
  }
}

double LineReader::share() const {
  const uint64_t given = offset_ - (buffer_.size() - start_);
  return std::min(1.0,
                  static_cast<double>(given) / static_cast<double>(std::max<uint64_t>(file_->size(), 1)));
}

}  // namespace clew::play
