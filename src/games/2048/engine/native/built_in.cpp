#include "games/2048/engine/native/built_in.hpp"

#include "games/2048/engine/native/gzip.hpp"

namespace clew::twenty48 {

std::shared_ptr<const Network> builtInNetwork() {
  static const auto kNetwork = std::make_shared<const Network>(gunzip(builtInData()));
  return kNetwork;
}

}  // namespace clew::twenty48
