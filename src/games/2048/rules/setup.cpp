#include "games/2048/rules/setup.hpp"

namespace clew::twenty48 {
namespace {

constexpr std::array<record::FactName<Outcome>, 4> kFactNames{{{"score", &Outcome::score},
                                                               {"size", &Outcome::size},
                                                               {"moves", &Outcome::moves},
                                                               {"largest", &Outcome::largest}}};

std::string milestoneName(Rank rank) { return "built_" + std::to_string(valueOf(rank)); }

}  // namespace

Setup readSetup(const record::Options& options) {
  if (!options.contains("board"))
    return {record::numberOption(options, "size", 4, kSmallestSize, kLargestSize)};
  return Setup::brought(parseBoard(record::textOption(options, "board")),
                        parseScore(record::textOption(options, "score", "0")));
}

record::Options writeSetup(const Setup& setup) {
  if (!setup.board) return {{"size", std::to_string(setup.size)}};
  return {{"board", formatBoard(*setup.board)}, {"score", std::to_string(setup.score)}};
}

Outcome readOutcome(const record::Facts& facts) {
  auto outcome = record::readFacts<Outcome>(facts, kFactNames);
  for (Rank rank = kFirstMilestone; rank <= kHighestRank && valueOf(rank) <= outcome.largest; ++rank)
    outcome.builtAt[rank] = record::fact(facts, milestoneName(rank));
  return outcome;
}

record::Facts writeOutcome(const Outcome& outcome) {
  record::Facts facts = record::writeFacts<Outcome>(outcome, kFactNames);
  for (Rank rank = kFirstMilestone; rank <= kHighestRank; ++rank) {
    if (outcome.builtAt[rank] != 0) facts[milestoneName(rank)] = outcome.builtAt[rank];
  }
  return facts;
}

}  // namespace clew::twenty48
