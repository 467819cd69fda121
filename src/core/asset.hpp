#pragma once

#include <span>
#include <stdexcept>
#include <string>
#include <string_view>

namespace clew::core {

/// A file built into the program by CMake's `clew_embed`, named without its folder or extension.
struct Asset {
  std::string_view name;
  std::string_view bytes;
};

inline std::string_view findAsset(std::span<const Asset> assets, std::string_view name) {
  for (const Asset& asset : assets) {
    if (asset.name == name) return asset.bytes;
  }
  throw std::logic_error("no built-in file is named " + std::string(name));
}

}  // namespace clew::core
