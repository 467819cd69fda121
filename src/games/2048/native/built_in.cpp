#include "games/2048/native/built_in.hpp"

#include "shell/gzip.hpp"

namespace clew::twenty48 {

std::shared_ptr<const Network> builtInNetwork() {
  static const auto kNetwork = std::make_shared<const Network>(shell::gunzip(builtInData()));
  return kNetwork;
}

}  // namespace clew::twenty48
