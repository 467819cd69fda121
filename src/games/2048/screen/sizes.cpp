#include "games/2048/screen/sizes.hpp"

#include <algorithm>

#include "ui/text/translate.hpp"

namespace clew::twenty48 {

using ui::tr;

std::string titleOf(const Setup& setup) {
  return setup.board ? tr("Your own board") : tr("2048 on {0}", sizeName(setup.size));
}

std::string sizeName(int64_t size) { return tr("{0} × {0}", size); }

std::vector<std::string> sizeNames() {
  std::vector<std::string> names(kSizes.size());
  std::transform(kSizes.begin(), kSizes.end(), names.begin(), sizeName);
  return names;
}

}  // namespace clew::twenty48
