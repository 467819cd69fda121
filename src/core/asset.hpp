#pragma once

#include <span>
#include <string_view>

namespace clew::core {

/// A file built into the program by CMake's `clew_embed`, named without its folder or extension.
struct Asset {
  std::string_view name;
  std::string_view bytes;
};

std::string_view findAsset(std::span<const Asset> assets, std::string_view name);

// Links name arenas and caves, so a released one never changes. A changed one is a new edition: a file such
// as "wreck@2.tmj" beside "wreck.tmj".

/// 0 if there is none of that name.
int newestEdition(std::span<const Asset> assets, std::string_view name);
/// Throws NewerVersion if this release does not have that edition.
std::string_view findEdition(std::span<const Asset> assets, std::string_view name, int edition);

}  // namespace clew::core
