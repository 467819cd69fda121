#include "core/asset.hpp"

#include <algorithm>

#include "core/error.hpp"

namespace clew::core {
namespace {

const Asset* assetNamed(std::span<const Asset> assets, std::string_view name) {
  const auto found =
      std::find_if(assets.begin(), assets.end(), [&](const Asset& asset) { return asset.name == name; });
  return found == assets.end() ? nullptr : &*found;
}

const Asset* editionOf(std::span<const Asset> assets, std::string_view name, int edition) {
  return assetNamed(assets, std::string(name) + (edition == 1 ? "" : '@' + std::to_string(edition)));
}

}  // namespace

std::string_view findAsset(std::span<const Asset> assets, std::string_view name) {
  if (const Asset* asset = assetNamed(assets, name)) return asset->bytes;
  throw std::logic_error("no built-in file is named " + std::string(name));
}

int newestEdition(std::span<const Asset> assets, std::string_view name) {
  int edition = 0;
  while (editionOf(assets, name, edition + 1) != nullptr) ++edition;
  return edition;
}

std::string_view findEdition(std::span<const Asset> assets, std::string_view name, int edition) {
  if (const Asset* asset = editionOf(assets, name, edition)) return asset->bytes;
  throw NewerVersion();
}

}  // namespace clew::core
