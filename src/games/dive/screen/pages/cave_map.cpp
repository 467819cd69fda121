#include "games/dive/screen/pages/cave_map.hpp"

#include "games/dive/rules/rules.hpp"

namespace clew::dive {

using namespace ui;

Painter CaveMap::draw(const Painter& paint, Rect rect) const {
  const Cave& cave = *state.cave;
  const Biome& biome = biomeOf(cave);
  std::vector<Vec> shown = route;
  for (const Thing& thing : cave.things) {
    if (isFind(thing.kind)) shown.push_back(metres(thing.at));
  }
  const Rect bounds = boundsOf(shown).inset(-3);
  const float scale = std::min(rect.w / bounds.w, rect.h / bounds.h);
  const Painter map = paint.withClip(rect).with(Matrix::move(rect.centre()) * Matrix::scale(scale) *
                                                Matrix::move(bounds.centre() * -1));
  constexpr Color kRock = rgb(0x0f1530);
  // Beyond the map's own rock there is more of it.
  Rect known = bounds;
  for (const Seabed::Rock& rock : seabed.rocks()) known = rock.bounds.w > known.w ? rock.bounds : known;
  paint.rect(rect, kRock);
  map.rect(known.inset(0.5F), biome.deepWater);
  map.rect({bounds.x - 2000, metres(cave.surface()) - 2000, bounds.w + 4000, 2000}, biome.sky.middle);
  for (const Seabed::Rock& rock : seabed.rocks())
    map.fill(rock.outline, rock.kind == Kind::Rock ? kRock : rgb(0x3a3f66));
  for (const Mover& mover : state.movers) {
    if (mover.rock) map.fill(pathInMetres(state.world().rings(*mover.rock).front()), rgb(0x8a6a4a));
  }
  map.stroke(route, 1.5F / scale, rgb(0x7ff0ff));
  // Pearls that were not found stay a secret.
  auto item = state.items.begin();
  for (const Thing& thing : cave.things) {
    const bool found = isFind(thing.kind) && (item++)->place == Item::Place::Delivered;
    if (found || thing.kind == Kind::Wheel || thing.kind == Kind::Bell)
      map.sprite(story.artOf(thing.kind), metres(thing.at), (found ? 20 : 14) / scale);
  }
  map.sprite("crab", metres(cave.base) - Vec{0, 1.2F}, 24 / scale);
  return map;
}

std::vector<Vec> routeOf(const record::Playthrough& dive) {
  const State& state = record::as<State>(dive.game()).state();
  std::vector<Vec> route = pathInMetres(dive.record().samples);
  route.insert(route.begin(), metres(state.cave->base));
  route.push_back(metres(state.lead().at()));
  return route;
}

}  // namespace clew::dive
