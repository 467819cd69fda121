#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace clew::shell {

/// Data with few repeats, such as an engine's weights, packs better if only runs of one byte are looked for.
enum class Repeats : uint8_t { Many, Few };

/// A browser's DecompressionStream can read the result.
std::string gzip(std::string_view bytes, Repeats repeats = Repeats::Many);

/// Throws core::Error on damaged bytes, or if the output would exceed kMaxUnzippedBytes.
std::string gunzip(std::string_view bytes);
constexpr size_t kMaxUnzippedBytes = size_t{128} << 20;

}  // namespace clew::shell
