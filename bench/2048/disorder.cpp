// Usage: twenty48_disorder [SEED]
// How well disorder, and the count of empty cells, tell that a game will end within 50 moves. Each figure is
// the area under the ROC curve: the chance that a board near the end looks worse than one that is not.

#include <fmt/format.h>

#include <map>

#include "games/2048/engine/coach/snake.hpp"
#include "games/2048/engine/search/search.hpp"
#include "games/2048/native/built_in.hpp"
#include "games/2048/rules/rules.hpp"

namespace {

using namespace clew;
using namespace clew::twenty48;

constexpr size_t kNearEnd = 50;

struct Player {
  const char* name;
  bool trained;
  int64_t nodes;
  /// Of every 1,000 moves, these are random.
  int lapses;
  int games;
};

constexpr std::array<Player, 7> kPlayers{{{"random", false, 0, 1000, 200},
                                          {"no data, 20% random", false, 0, 200, 200},
                                          {"no data, 5% random", false, 0, 50, 200},
                                          {"no data, a short search", false, 300, 0, 40},
                                          {"network, 10% random", true, 0, 100, 200},
                                          {"network, 1% random", true, 0, 10, 100},
                                          {"network", true, 0, 0, 40}}};

class Predictor {
 public:
  void add(int alarm, bool nearEnd) { ++counts_[alarm][nearEnd ? 1 : 0]; }

  double area() const {
    double safe = 0;
    double doomed = 0;
    double pairs = 0;
    for (const auto& [alarm, count] : counts_) {
      pairs += count[1] * (safe + count[0] / 2);
      safe += count[0];
      doomed += count[1];
    }
    return pairs / safe / doomed;
  }

 private:
  std::map<int, std::array<double, 2>> counts_;
};

std::vector<Board> play(const Player& player, Search& search, core::Random& random) {
  std::vector<Board> boards;
  for (State state = start({}, random.next()); !isOver(state);) {
    boards.push_back(state.board);
    search.start(state.board);
    search.runTo(player.nodes);
    auto move = static_cast<record::Input>(*search.advice().best);
    for (bool lapse = random.below(1000) < player.lapses; lapse; lapse = !isLegal(state, move))
      move = static_cast<record::Input>(random.below(4));
    advance(state, move);
  }
  return boards;
}

}  // namespace

int main(int argc, char** argv) try {
  core::Random random(argc > 1 ? std::stoull(argv[1]) : 2001);
  std::array<Predictor, 2> all;
  fmt::print("{:<26} {:>6} {:>9} {:>12}\n", "player", "games", "disorder", "empty cells");
  for (const Player& player : kPlayers) {
    Search search(player.trained ? builtInNetworks() : nullptr);
    std::array<Predictor, 2> own;
    for (int game = 0; game < player.games; ++game) {
      const std::vector<Board> boards = play(player, search, random);
      for (size_t i = 0; i < boards.size(); ++i) {
        const std::array alarms{disorderOf(boards[i]), -static_cast<int>(emptyCells(boards[i]).size())};
        for (size_t measure = 0; measure < alarms.size(); ++measure) {
          for (auto* predictors : {&own, &all})
            (*predictors)[measure].add(alarms[measure], boards.size() - i <= kNearEnd);
        }
      }
    }
    fmt::print("{:<26} {:>6} {:>9.3f} {:>12.3f}\n", player.name, player.games, own[0].area(), own[1].area());
  }
  fmt::print("{:<26} {:>6} {:>9.3f} {:>12.3f}\n", "all", "", all[0].area(), all[1].area());
} catch (const std::exception& fault) {
  std::fputs(fault.what(), stderr);
  return 1;
}
