#pragma once

#include <string>
#include <string_view>

namespace clew::twenty48 {

/// Compresses with settings for the engine's data, which has few repeats. A browser's DecompressionStream can
/// read the result.
std::string gzip(std::string_view bytes);

/// Throws core::Error on damaged bytes, or if the output would exceed kMaxUnzippedBytes.
std::string gunzip(std::string_view bytes);
constexpr size_t kMaxUnzippedBytes = size_t{128} << 20;

}  // namespace clew::twenty48
