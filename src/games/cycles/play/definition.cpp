#include "games/cycles/play/definition.hpp"

#include "games/cycles/play/arenas.hpp"
#include "games/cycles/play/lineup.hpp"
#include "games/cycles/rules/redaction.hpp"
#include "games/cycles/rules/rules.hpp"

namespace clew::cycles {
namespace {

/// Champion stands in for a bot.
std::string rivalIn(const Setup& setup) {
  const bool known = setup.isHuman(kRed) || findLevel(setup.players[kRed]);
  return known ? setup.players[kRed] : std::string(name(Level::Champion));
}

class Definition final : public play::GameDefinition {
 public:
  Definition() : GameDefinition(kRules) {}

  float tickSeconds() const override { return kTickMilliseconds / 1000.F; }
  record::Input joinSeats(std::span<const record::Input> seats) const override {
    Moves moves{};
    for (const Side side : sidesOf(seats.size())) moves[side] = core::kDirections[seats[side]];
    return packMoves(moves);
  }
  bool isCheckpoint(const record::Game& game) const override {
    return record::as<State>(game).events().roundEnded;
  }

  std::string ownSlot(const record::Options& options) const override {
    const Setup setup = readSetup(options);
    return setup.drill > 0 ? kDrillSlot : slotOf(rivalIn(setup), setup.riders);
  }
  record::Options daily(uint64_t seed) const override {
    return writeSetup(Lineup::match(std::string(name(Level::Hard)), scatteredArena(seed)).setup);
  }
  record::Options takeOver(record::Options options, record::Origin origin) const override {
    Setup setup = readSetup(options);
    // A challenge is to beat blue's result, so it is always ridden as blue.
    const Side own = origin == record::Origin::Retry ? setup.seat.value_or(kBlue) : kBlue;
    for (const Side side : sidesOf(setup.riders)) {
      const bool isAtHand = setup.isHuman(side) && !setup.online && !setup.seat;
      if (!isAtHand && !findLevel(setup.players[side])) setup.players[side] = name(Level::Champion);
    }
    setup.players[own] = kHuman;
    if (setup.drill > 0) setup.players[kRed].clear();
    setup.seat = own == kBlue ? std::nullopt : std::optional(own);
    setup.online = false;
    setup.names = {};
    return writeSetup(setup);
  }

  record::HelpSet helpIn(const record::Options& options) const override {
    const Setup setup = readSetup(options);
    const bool eased = setup.arena.isFile() && findLevel(setup.players[kRed]);
    return eased ? record::HelpSet{record::Help::Map} : record::HelpSet{};
  }

  record::Options builtIn(const record::Options& options) const override {
    return writeMap(builtInMap(readSetup(options)));
  }
  record::Options shareable(record::Options options) const override {
    const Setup setup = readSetup(options);
    const record::Options before = writeSetup(setup);
    const record::Options after = writeSetup(redacted(setup));
    // Only what was redacted changes, so that any other record keeps its checksum.
    for (const auto& [name, value] : before) {
      if (!after.contains(name)) options.erase(name);
      if (after.contains(name) && after.at(name) != value) options[name] = after.at(name);
    }
    return options;
  }
};

}  // namespace

const play::GameDefinition& definition() {
  static const Definition kDefinition;
  return kDefinition;
}

std::string slotOf(std::string_view rival, size_t riders) {
  return "cycles-" + std::string(rival) + (riders > 2 ? '-' + std::to_string(riders) : "");
}

}  // namespace clew::cycles
