#include "games/dive/caves/packing.hpp"

#include <algorithm>
#include <utility>

#include "core/bytes.hpp"
#include "core/error.hpp"
#include "core/json.hpp"
#include "core/text.hpp"
#include "games/dive/caves/outline.hpp"
#include "record/link.hpp"

namespace clew::dive {
namespace {

constexpr uint64_t kPackingVersion = 1;
/// The largest cave takes about half of this.
constexpr size_t kLongestPackedCave = 300'000;
/// Links hold indices into these two lists, so they may only grow at their ends.
constexpr std::array kPackedKinds{Kind::Rock,  Kind::Marble, Kind::Timber, Kind::Gate,   Kind::Current,
                                  Kind::Shell, Kind::Pearl,  Kind::Lamp,   Kind::Bell,   Kind::Anemone,
                                  Kind::Wheel, Kind::Clam,   Kind::Jelly,  Kind::Urchin, Kind::Eel,
                                  Kind::Block, Kind::Sluice, Kind::Mill};
/// The steps in a metre of the grids that caves are drawn on. A place on a coarse one takes fewer bytes.
constexpr std::array kGrids{1, 8, 16, 20, 32, 48, 64, 100, kMetre};

uint64_t checksumOf(std::string_view bytes) { return core::ByteWriter().text(bytes).hash() % (1U << 28); }

core::Error damagedLink() { return core::Error(N_("its link is damaged or cut short")); }

/// Each place is a step from the one before.
void writePlaces(core::ByteWriter& writer, const rope::Polygon& places) {
  const auto* const grid = std::find_if(kGrids.begin(), kGrids.end(), [&](int32_t steps) {
    const auto fits = [steps](int32_t units) { return fromGrid(toGrid(units, steps), steps) == units; };
    return std::all_of(places.begin(), places.end(),
                       [&](rope::Point place) { return fits(place.x) && fits(place.y); });
  });
  writer.number(places.size() * 16 + static_cast<size_t>(grid - kGrids.begin()));
  Fixed2 last;
  for (const rope::Point place : places) {
    const Fixed2 steps{toGrid(place.x, *grid), toGrid(place.y, *grid)};
    writer.integer(steps.x - last.x).integer(steps.y - last.y);
    last = steps;
  }
}

int32_t readWithin(core::ByteReader& reader, int64_t limit) {
  const int64_t value = reader.integer();
  if (value < -limit || value > limit) throw damagedLink();
  return static_cast<int32_t>(value);
}

template <class List>
size_t indexInto(const List& list, uint64_t index) {
  if (index >= list.size()) throw core::NewerVersion();
  return static_cast<size_t>(index);
}

rope::Polygon readPlaces(core::ByteReader& reader, bool isShape) {
  const uint64_t head = reader.number();
  const int32_t grid = kGrids[indexInto(kGrids, head % 16)];
  if (isShape ? head / 16 < 3 || head / 16 > kMostCorners : head / 16 != 1) throw damagedLink();
  const int32_t limit = toGrid(kCaveLimit, grid);
  rope::Polygon places;
  for (Fixed2 steps; places.size() < head / 16;
       places.push_back({fromGrid(steps.x, grid), fromGrid(steps.y, grid)})) {
    for (int32_t* axis : {&steps.x, &steps.y}) {
      *axis += readWithin(reader, int64_t{2} * limit);
      if (std::abs(*axis) > limit) throw damagedLink();
    }
  }
  return places;
}

Thing readThing(core::ByteReader& reader) {
  Thing thing{kPackedKinds[indexInto(kPackedKinds, reader.number())]};
  const Species& species = speciesOf(thing.kind);
  for (const Property& property : species.properties) thing.*property.member = readWithin(reader, kCaveLimit);
  thing.outline = readPlaces(reader, species.isShape());
  if (!species.isShape()) thing.at = toFixed(std::exchange(thing.outline, {}).front());
  return thing;
}

SharedCave readShared(core::ByteReader reader) {
  SharedCave shared{core::printable(core::decode(reader.text()), kLongestName + 1), {}};
  const Result best{readWithin(reader, kMostPoints), readWithin(reader, INT32_MAX)};
  if (best.ticks > 0 && best.pearls >= 0) shared.best = best;
  Cave& cave = shared.cave;
  for (int32_t* length : {&cave.hose, &cave.par, &cave.buddy}) *length = readWithin(reader, kCaveLimit);
  cave.look = indexInto(kBiomeNames, reader.number());
  cave.base = toFixed(readPlaces(reader, false).front());
  while (!reader.done() && cave.things.size() <= kMostCorners) cave.things.push_back(readThing(reader));
  validate(cave);
  return shared;
}

}  // namespace

std::string packCave(const SharedCave& shared) {
  const Cave& cave = shared.cave;
  const Result best = shared.best.value_or(Result{});
  core::ByteWriter body;
  body.text(shared.name).integer(best.pearls).integer(best.ticks);
  body.integer(cave.hose).integer(cave.par).integer(cave.buddy).number(cave.look);
  writePlaces(body, {toPoint(cave.base)});
  for (const Thing& thing : cave.things) {
    body.number(static_cast<size_t>(std::find(kPackedKinds.begin(), kPackedKinds.end(), thing.kind) -
                                    kPackedKinds.begin()));
    for (const Property& property : speciesOf(thing.kind).properties) body.integer(thing.*property.member);
    writePlaces(body, thing.outline.empty() ? rope::Polygon{toPoint(thing.at)} : thing.outline);
  }
  core::ByteWriter frame;
  const uint64_t checksum = checksumOf(frame.number(kPackingVersion).text(body.bytes()).bytes());
  return core::toBase64Url(frame.number(checksum).bytes());
}

SharedCave unpackCave(std::string_view text) {
  core::checkSize(text.size(), kLongestPackedCave);
  std::string bytes;
  uint64_t version = 0;
  std::string_view body;
  try {
    bytes = core::fromBase64Url(text);
    core::ByteReader frame(bytes);
    version = frame.number();
    body = frame.text();
    // Every version has this frame, so that damage is never taken for a newer version.
    if (frame.number() != checksumOf(core::ByteWriter().number(version).text(body).bytes()))
      throw damagedLink();
  } catch (const core::Error&) {
    throw damagedLink();
  }
  if (version != kPackingVersion) throw core::NewerVersion();
  return readShared(core::ByteReader(body));
}

Setup diveIn(const SharedCave& shared) {
  std::string packed = packCave({"", shared.cave});
  if (packed.size() > record::kLongestLink) packed.clear();
  return {.name = shared.name, .cave = formatCave(shared.cave), .packed = std::move(packed)};
}

}  // namespace clew::dive
