// A whole game in one file, which the rest of Clew has never heard of. A player takes 1, 2 or 3 from a pile.
#pragma once

#include "core/asset.hpp"
#include "play/definition.hpp"

namespace clew::toy {

struct Setup {
  /// The name of a built-in pile, its edition, and the pile itself.
  std::string level;
  int edition = 1;
  std::string pile;
};

struct Outcome {
  int64_t left = 0;
};

struct State {
  int left = 0;
  int score = 0;
  /// Version 2 of the rules doubles the score of a 3.
  int bonus = 0;
};

struct Events {
  int gained = 0;
};

inline Setup readSetup(const record::Options& options) {
  return {std::string(record::textOption(options, "level")), record::editionOption(options),
          std::string(record::textOption(options, "pile"))};
}

inline record::Options writeSetup(const Setup& setup) {
  record::Options options;
  record::setOption(options, "level", setup.level);
  record::setOption(options, "pile", setup.pile);
  record::setEditionOption(options, setup.edition);
  return options;
}

inline record::Facts writeOutcome(const Outcome& outcome) { return {{"left", outcome.left}}; }

inline bool isLegal(const State& state, record::Input take) {
  return take >= 1 && take <= 3 && static_cast<int>(take) <= state.left;
}

inline Events advance(State& state, record::Input input) {
  const auto take = static_cast<int>(input);
  const int gained = take + (take == 3 ? state.bonus : 0);
  state.left -= take;
  state.score += gained;
  return {gained};
}

inline bool isOver(const State& state) { return state.left == 0; }
inline int64_t scoreOf(const State& state) { return state.score; }
inline uint64_t hashOf(const State& state) {
  return core::ByteWriter().integer(state.left).integer(state.score).hash();
}
inline Outcome outcomeOf(const State& state) { return {state.left}; }

template <int Bonus>
std::unique_ptr<record::Game> start(const record::Options& options, uint64_t /*seed*/) {
  return record::makeGame(State{.left = static_cast<int>(readSetup(options).pile.size()), .bonus = Bonus});
}

/// The game as one release has it.
class Release final : public play::GameDefinition {
 public:
  Release(const record::Rules& rules, std::vector<core::Asset> piles)
      : GameDefinition(rules), piles_(std::move(piles)) {}

  record::Options newGame() const {
    const int edition = core::newestEdition(piles_, "first");
    return writeSetup({"first", edition, std::string(core::findEdition(piles_, "first", edition))});
  }

  record::Options builtIn(const record::Options& options) const override {
    const Setup setup = readSetup(options);
    return writeSetup({.pile = std::string(core::findEdition(piles_, setup.level, setup.edition))});
  }

 private:
  std::vector<core::Asset> piles_;
};

inline const record::Rules kOldRules{"toy", {start<0>}};
inline const record::Rules kNewRules{"toy", {start<0>, start<3>}};
inline const Release kOldRelease(kOldRules, {{"first", "ooooooooo"}});
inline const Release kNewRelease(kNewRules, {{"first", "ooooooooo"}, {"first@2", "oooooooooooo"}});

}  // namespace clew::toy
