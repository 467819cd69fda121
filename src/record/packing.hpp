#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/fixed.hpp"

namespace clew::record {

/// The longest list that a record may hold: 18 hours of a 60 Hz game.
constexpr size_t kMaxSteps = 4'000'000;

/// A list of numbers as fixed-width bits or as runs, whichever is shorter.
std::string pack(std::span<const uint32_t> values);
std::vector<uint32_t> unpack(std::string_view bytes);

/// A list of positions as the differences between them.
std::string packPath(std::span<const core::Fixed2> path);
std::vector<core::Fixed2> unpackPath(std::string_view bytes);

}  // namespace clew::record
