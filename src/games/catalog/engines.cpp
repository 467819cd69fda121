#include "games/catalog/engines.hpp"

#include "games/2048/engine/jobs.hpp"
#include "games/cycles/engine/jobs.hpp"
#include "games/dive/engine/jobs.hpp"

namespace clew::games {

std::unique_ptr<play::Engine> makeEngine(std::string_view game) {
  if (game == "cycles") return cycles::makeEngine();
  if (game == "2048") return twenty48::makeEngine();
  if (game == "dive") return dive::makeEngine();
  throw core::NewerVersion();
}

}  // namespace clew::games
