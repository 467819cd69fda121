#pragma once

#include <string>
#include <string_view>

namespace clew::twenty48 {

/// Suits the engine's data, which has few repeats. A browser's DecompressionStream reads it.
std::string gzip(std::string_view bytes);

/// Throws core::Error on damaged bytes, and past kMaxUnzippedBytes.
std::string gunzip(std::string_view bytes);
constexpr size_t kMaxUnzippedBytes = size_t{128} << 20;

}  // namespace clew::twenty48
