#include "games/cycles/commands/match.hpp"

#include "games/cycles/rules/redaction.hpp"
#include "games/cycles/rules/rules.hpp"
#include "shell/jobs.hpp"

namespace clew::cycles {
namespace {

uint64_t seedOf(const MatchConfig& match, int index) {
  return core::Random(core::Random(match.seed).next() + static_cast<uint64_t>(index), core::Stream::Seeds)
      .next();
}

Direction randomMove(const Round& round, Side side, core::Random& random) {
  const std::vector<Direction> safe = safeMoves(round, side);
  if (safe.empty()) return round.bikes[side].heading;
  return safe[static_cast<size_t>(random.below(static_cast<int>(safe.size())))];
}

std::string shortName(const Entrant& entrant) { return entrant.level ? entrant.name : botName(entrant.name); }

Setup setupOf(const MatchConfig& match, int index) {
  Setup setup{.players = {shortName(match.players[sideOfA(index)]),
                          shortName(match.players[rivalOf(sideOfA(index))])},
              .rounds = 1};
  if (!match.maps.empty()) setup.arena.map = match.maps[mapOf(index, match.maps.size())];
  return setup;
}

}  // namespace

const Round& PlayedRound::round() const { return record::as<State>(game.game()).state().round; }

PlayedRound playRound(const MatchConfig& match, int index) {
  Setup setup = setupOf(match, index);
  const uint64_t seed = seedOf(match, index);
  core::Random opening(seedOf(match, index - index % 2), core::Stream::Opening);
  const auto blue =
      makePlayer(match.players[sideOfA(index)], match.terms, core::Random(seed, core::Stream::FirstPlayer));
  const auto red = makePlayer(match.players[rivalOf(sideOfA(index))], match.terms,
                              core::Random(seed, core::Stream::SecondPlayer));
  const std::array players{blue.get(), red.get()};
  State state = start(setup);
  std::vector<record::Input> inputs;
  std::array<std::optional<Forfeit>, 2> forfeits;
  while (!state.round.over()) {
    const Round& round = state.round;
    Moves moves{};
    record::Input forfeited = 0;
    for (const Side side : kSides) {
      try {
        moves[side] =
            round.ticks < match.opening ? randomMove(round, side, opening) : players[side]->move(round, side);
      } catch (const Forfeit& forfeit) {
        setup.forfeits[side] = forfeitCause(forfeit.what());
        forfeits[side] = forfeit;
        forfeited |= packForfeit(side);
      }
    }
    if (shell::interrupted()) break;
    inputs.push_back(forfeited != 0 ? forfeited : packMoves(moves));
    advance(state, inputs.back());
  }
  // A record starts with its options, and the reason for a forfeit is known only now.
  record::Playthrough game(kRules, writeSetup(setup), seed, 0);
  for (const record::Input input : inputs) game.play(input);
  return {std::move(game), std::move(forfeits)};
}

}  // namespace clew::cycles
