#include "games/dive/caves/problem.hpp"

#include "core/text.hpp"

namespace clew::dive {

core::Message Label::words() const {
  if (isLayer) return {N_("layer {0}"), core::quote(name)};
  if (name.empty()) return {N_("object {0} at {1}, {2}"), id, x, y};
  return {N_("object {0} {1} at {2}, {3}"), id, core::quote(name), x, y};
}

}  // namespace clew::dive
