#include "games/dive/rules/cave.hpp"

#include <algorithm>

#include "core/error.hpp"
#include "core/text.hpp"

namespace clew::dive {
namespace {

using core::Error;
using Numbers = std::span<const int32_t>;

std::string pair(int32_t x, int32_t y) { return ' ' + std::to_string(x) + ' ' + std::to_string(y); }

int32_t parseNumber(std::string_view word) {
  const std::optional<int32_t> value = core::parseInteger<int32_t>(word);
  if (!value || *value < -kCaveLimit || *value > kCaveLimit) {
    throw Error(N_("{0} must be from {1} to {2}"), core::quote(word), -kCaveLimit, kCaveLimit);
  }
  return *value;
}

/// A thing's numbers are its properties, followed by its position or its corners.
std::optional<Thing> parseThing(const Species& species, Numbers numbers) {
  if (numbers.size() < species.properties.size() + 2) return std::nullopt;
  Thing thing{species.kind};
  for (size_t i = 0; i < species.properties.size(); ++i) thing.*species.properties[i].member = numbers[i];
  numbers = numbers.subspan(species.properties.size());
  if (species.isShape() ? numbers.size() % 2 != 0 : numbers.size() != 2) return std::nullopt;
  if (!species.isShape()) thing.at = {numbers[0], numbers[1]};
  for (size_t i = 0; species.isShape() && i < numbers.size(); i += 2)
    thing.outline.push_back({numbers[i], numbers[i + 1]});
  return thing;
}

void parseLine(std::string_view line, Cave& cave) {
  const std::vector<std::string_view> words = core::words(line);
  if (words.empty()) return;
  if (words[0] == "look" && words.size() == 2) {
    cave.look = parseLook(words[1]);
    return;
  }
  std::vector<int32_t> numbers(words.size() - 1);
  std::transform(words.begin() + 1, words.end(), numbers.begin(), parseNumber);
  const Species* species = findSpecies(words[0]);
  if ((words[0] == "hose" || words[0] == "par" || words[0] == "buddy") && numbers.size() == 1) {
    (words[0] == "hose" ? cave.hose : words[0] == "par" ? cave.par : cave.buddy) = numbers[0];
  } else if (words[0] == "base" && numbers.size() == 2) {
    cave.base = {numbers[0], numbers[1]};
  } else if (auto thing = species != nullptr ? parseThing(*species, numbers) : std::nullopt) {
    cave.things.push_back(std::move(*thing));
  } else {
    throw Error(N_("{0} is not part of a cave"), core::quote(line));
  }
}

/// Formats a property's limit in the map's units, to one decimal.
std::string shown(const Property& property, int32_t value) {
  if (property.unit == Property::Unit::Count) return std::to_string(value);
  const int64_t perTick = property.unit == Property::Unit::Metres ? 1 : kTicksPerSecond;
  const int64_t size = std::max(value, -value);
  const int64_t tenths = property.unit == Property::Unit::Hundredths ? size / 10
                         : property.unit == Property::Unit::Seconds
                             ? size * 10 / kTicksPerSecond
                             : (size * perTick * 10 + kMetre / 2) / kMetre;
  return (value < 0 ? "-" : "") + std::to_string(tenths / 10) +
         (tenths % 10 == 0 ? "" : '.' + std::to_string(tenths % 10));
}

}  // namespace

size_t Cave::count(Kind kind) const {
  return static_cast<size_t>(
      std::count_if(things.begin(), things.end(), [kind](const Thing& t) { return t.kind == kind; }));
}

int32_t Cave::depth() const {
  int32_t deepest = base.y;
  for (const Thing& thing : things) {
    if (isFind(thing.kind)) deepest = std::max(deepest, thing.at.y);
  }
  return deepest - surface();
}

rope::World bedrockOf(const Cave& cave) {
  std::vector<rope::Polygon> rocks;
  for (const Thing& thing : cave.things) {
    if (thing.kind < Kind::Gate) rocks.push_back(thing.outline);
  }
  return rope::World(std::move(rocks));
}

bool needsSecondRules(const Cave& cave) {
  return cave.buddy > 0 || cave.look >= kFirstBiomes ||
         std::any_of(cave.things.begin(), cave.things.end(), [](const Thing& t) { return isMover(t.kind); });
}

size_t parseLook(std::string_view name) {
  const auto* const found = std::find(kBiomeNames.begin(), kBiomeNames.end(), name);
  if (found == kBiomeNames.end())
    throw Error(
        N_("the look must be shallows, pillars, garden, quarry, clams, wreck, mill or trench, not {0}"),
        core::quote(name));
  return static_cast<size_t>(found - kBiomeNames.begin());
}

void validate(const Thing& thing, size_t gates) {
  for (const Property& property : speciesOf(thing.kind).properties) {
    const int32_t value = thing.*property.member;
    if (property.unit == Property::Unit::Gate) {
      if (value < kNoGate || value >= static_cast<int32_t>(gates))
        throw Error(N_("{0} must name a gate"), core::quote(property.name));
    } else if (value < property.least || value > property.most) {
      throw Error(N_("{0} must be from {1} to {2}"), core::quote(property.name),
                  shown(property, property.least), shown(property, property.most));
    }
  }
  if (thing.kind == Kind::Clam && thing.shut > thing.period - kTicksPerSecond)
    throw Error(N_("a clam must be open for at least 1 s of its period"));
  if (thing.kind == Kind::Sluice && thing.shut > thing.period - kTicksPerSecond)
    throw Error(N_("a sluice must be open for at least 1 s of its period"));
}

void validate(const Cave& cave) {
  size_t corners = 0;
  size_t points = 0;
  size_t movers = 0;
  const size_t gates = cave.count(Kind::Gate);
  for (const Thing& thing : cave.things) {
    corners += thing.outline.size();
    if (thing.outline.empty()) ++points;
    if (isMover(thing.kind)) ++movers;
    if (isMover(thing.kind) && thing.outline.size() > kMostCornersOfAMover)
      throw Error(N_("a block or a sluice may have at most {0} corners"), kMostCornersOfAMover);
    validate(thing, gates);
  }
  if (corners > kMostCorners) throw Error(N_("its shapes have more than {0} corners"), kMostCorners);
  if (points > kMostPoints) throw Error(N_("it has more than {0} points"), kMostPoints);
  if (gates > kMostGates) throw Error(N_("it has more than {0} gates"), kMostGates);
  if (movers > kMostMovers) throw Error(N_("it has more than {0} blocks, sluices and mills"), kMostMovers);
  if (cave.buddy != 0 &&
      (cave.buddy < kMetre || cave.buddy > std::min(kLongestBuddyLine, cave.hose - kMetre))) {
    throw Error(N_("the second diver's share must be from 1 to {0} m, and leave 1 m of the hose"),
                kLongestBuddyLine / kMetre);
  }
  if (cave.hose < kMetre || cave.hose > kLongestHose)
    throw Error(N_("its hose must be from 1 to {0} m long"), kLongestHose / kMetre);
  if (cave.par < 0 || cave.par > cave.hose)
    throw Error(N_("its par must be from 0 to the length of its hose"));
}

std::string formatCave(const Cave& cave) {
  std::string text = "hose " + std::to_string(cave.hose) + "\npar " + std::to_string(cave.par) + "\nlook " +
                     std::string(kBiomeNames.at(cave.look)) + "\nbase" + pair(cave.base.x, cave.base.y) +
                     '\n';
  if (cave.buddy > 0) text += "buddy " + std::to_string(cave.buddy) + '\n';
  for (const Thing& thing : cave.things) {
    const Species& species = speciesOf(thing.kind);
    text += species.name;
    for (const Property& property : species.properties) text += ' ' + std::to_string(thing.*property.member);
    if (!species.isShape()) text += pair(thing.at.x, thing.at.y);
    for (const rope::Point corner : thing.outline) text += pair(corner.x, corner.y);
    text += '\n';
  }
  return text;
}

Cave parseCave(std::string_view text) {
  Cave cave;
  size_t number = 0;
  for (const std::string_view line : core::lines(text))
    core::within({N_("line {0}"), ++number}, [&] { parseLine(line, cave); });
  validate(cave);
  return cave;
}

}  // namespace clew::dive
