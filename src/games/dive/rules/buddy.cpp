#include "games/dive/rules/buddy.hpp"

namespace clew::dive {

int32_t stretchOf(const Cave& cave, size_t diver) { return diver == 0 ? cave.hose - cave.buddy : cave.buddy; }

void towBuddy(State& state) {
  if (state.divers.size() == 1) return;
  rope::Rope& lead = state.lead().hose;
  rope::Rope& line = state.divers.back().hose;
  if (line.base() == lead.end()) return;
  for (const rope::Point point : lead.track()) line.drag(rope::Side::Base, point);
  if (line.base() != lead.end() && line.drag(rope::Side::Base, lead.end()) != lead.end())
    lead.slide(line.base());
}

}  // namespace clew::dive
