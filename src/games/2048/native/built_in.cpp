#include "games/2048/native/built_in.hpp"

#include "games/2048/native/gzip.hpp"

namespace clew::twenty48 {

std::shared_ptr<const Network> builtInNetwork() {
  static const auto kNetwork = std::make_shared<const Network>(gunzip(builtInData()));
  return kNetwork;
}

}  // namespace clew::twenty48
