#include "games/2048/native/built_in.hpp"

#include "shell/gzip.hpp"

namespace clew::twenty48 {

std::shared_ptr<const Networks> builtInNetworks() {
  static const auto kNetworks = std::make_shared<const Networks>(shell::gunzip(builtInData()));
  return kNetworks;
}

}  // namespace clew::twenty48
