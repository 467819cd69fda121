#include "games/catalog/catalog.hpp"

#include "games/2048/play/definition.hpp"
#include "games/cycles/play/definition.hpp"
#include "games/dive/play/definition.hpp"

namespace clew::games {

const play::Catalog& catalog() {
  static const play::Catalog kCatalog({&cycles::definition(), &twenty48::definition(), &dive::definition()});
  return kCatalog;
}

}  // namespace clew::games
