#include "play/catalog.hpp"

#include <array>

#include "core/text.hpp"

namespace clew::play {

// A record may hold any text, a link included.
bool isLink(std::string_view bytes) { return record::holdsLink(bytes.substr(0, bytes.find('{'))); }

const GameDefinition& Catalog::named(std::string_view id) const {
  for (const GameDefinition* game : games_) {
    if (game->id() == id) return *game;
  }
  throw core::NewerVersion();
}

const GameDefinition& Catalog::of(const record::Record& record) const {
  const GameDefinition& game = named(record.game);
  if (record.rules > game.rules().newest()) throw core::NewerVersion();
  return game;
}

record::Options Catalog::builtIn(const record::Record& record) const {
  return of(record).builtIn(record.options);
}

record::Playthrough Catalog::replay(const record::Record& record) const {
  return record::Playthrough::replay(of(record).rules(), record);
}

record::Playthrough Catalog::replay(std::string_view recordOrLink) const {
  if (!isLink(recordOrLink)) return replay(record::readRecord(recordOrLink));
  return replay(
      record::readLink(recordOrLink, [this](const record::Record& start) { return builtIn(start); }));
}

record::Link Catalog::read(std::string_view recordOrLink) {
  return isLink(recordOrLink) ? record::parseLink(recordOrLink)
                              : record::Link{record::readRecord(recordOrLink)};
}

record::Record Catalog::shareable(record::Record record) const {
  record::writeGhost({}, record.options);
  record.options = of(record).shareable(std::move(record.options));
  return record;
}

std::optional<std::string> Catalog::linkTo(const record::Record& record) const {
  return record::writeLink(shareable(record), [this](const record::Record& start) { return builtIn(start); });
}

std::optional<std::string> Catalog::linkTo(const record::Record& record,
                                           const record::Options& builtIn) const {
  return record::writeLink(shareable(record), [&](const record::Record&) { return builtIn; });
}

std::string Catalog::slotOf(const record::Record& record) const {
  const GameDefinition& game = of(record);
  const std::string own = game.ownSlot(record.options);
  const record::Origin origin = marksOf(record).origin;
  return origin == record::Origin::Own ? own : sideSlot(game, origin);
}

std::string sideSlot(const GameDefinition& game, record::Origin origin) {
  constexpr std::array kEndings{"", "-daily", "-retry", "-challenge"};
  return std::string(game.id()) + kEndings.at(static_cast<size_t>(origin));
}

bool holdsGame(std::string_view name, std::string_view bytes) {
  return core::lowercase(name).ends_with(".clew") || isLink(bytes) ||
         bytes.find("\"clew-record\"") != std::string_view::npos;
}

}  // namespace clew::play
