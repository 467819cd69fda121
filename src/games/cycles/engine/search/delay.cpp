#include "games/cycles/engine/search/delay.hpp"

#include <algorithm>
#include <list>

namespace clew::cycles {
namespace {

constexpr size_t kMostGuesses = 16;
/// How much likelier a rider is to go straight on than to take a given turn.
constexpr double kOddsOfStraight = 2;
/// A rival that is further away than its unseen moves and this many cells is no threat yet.
constexpr int kThreatening = 10;
/// Past this a round is as good as decided.
constexpr Value kClearValue = 6 * kValueUnit;

struct Guess {
  Round round;
  double likelihood = 1;
};

/// Puts a bike back where it was after this many ticks.
void takeBack(Round& round, Side side, int ticks) {
  Bike& bike = round.bikes[side];
  for (; std::ssize(bike.trail) > std::max(1, ticks + 1); bike.trail.pop_back())
    round.field.set(bike.head(), Content::Free);
  if (bike.trail.size() > 1) bike.heading = wayBetween(bike.trail[bike.trail.size() - 2], bike.head());
}

std::vector<Guess> oneMoveLater(const std::vector<Guess>& guesses, Side rival) {
  std::vector<Guess> later;
  for (const Guess& guess : guesses) {
    const std::vector<Direction> safe = safeMoves(guess.round, rival);
    const auto oddsOf = [&](Direction move) {
      return move == guess.round.bikes[rival].heading ? kOddsOfStraight : 1;
    };
    for (const Direction move : safe) {
      Guess& next = later.emplace_back(guess);
      next.likelihood *= oddsOf(move) / (oddsOf(safe.front()) + static_cast<double>(safe.size() - 1));
      Bike& bike = next.round.bikes[rival];
      bike.heading = move;
      bike.trail.push_back(neighbour(bike.head(), move));
      next.round.field.set(bike.head(), trailOf(rival));
    }
  }
  std::stable_sort(later.begin(), later.end(),
                   [](const Guess& a, const Guess& b) { return a.likelihood > b.likelihood; });
  if (later.size() > kMostGuesses) later.erase(later.begin() + kMostGuesses, later.end());
  return later;
}

double chanceAfter(Search& search, Direction move, int depth, Budget& budget) {
  int reply = -1;
  // A rival with no move left gives no value, and that counts as a win.
  return chanceOf(
      std::clamp(search.afterMove(static_cast<int>(move), reply, depth, {-kClearValue, kClearValue}, budget),
                 -kSurest, kClearValue));
}

}  // namespace

std::optional<Direction> chooseWithDelay(Round round, Side side, int unseen, Memory& memory, Budget& budget) {
  takeBack(round, rivalOf(side), round.ticks - unseen);
  const std::vector<Direction> safe = safeMoves(round, side);
  const int apart = stepsApart(round.bikes[kBlue].head(), round.bikes[kRed].head());
  if (unseen == 0 || safe.size() < 2 || apart > unseen + kThreatening || Tree(round, side, memory, {}).cut())
    return std::nullopt;
  std::vector<Guess> guesses{{round}};
  for (int move = 0; move < unseen; ++move) guesses = oneMoveLater(guesses, rivalOf(side));
  std::list<Search> searches;
  for (const Guess& guess : guesses)
    searches.emplace_back(guess.round, side, memory, SearchOptions{.swindles = false});

  std::optional<Direction> best;
  for (int depth = 1; depth <= Search::kDeepest && !guesses.empty(); ++depth) {
    std::vector<double> chances(safe.size());
    auto search = searches.begin();
    for (const Guess& guess : guesses) {
      // A move into the rival's guessed wall adds no chance.
      for (size_t i = 0; i < safe.size(); ++i) {
        if (guess.round.field.isFree(neighbour(round.bikes[side].head(), safe[i])))
          chances[i] += guess.likelihood * chanceAfter(*search, safe[i], depth, budget);
      }
      ++search;
    }
    if (budget.spent()) break;
    const auto [worst, top] = std::minmax_element(chances.begin(), chances.end());
    // Where every move looks won or lost, an ordinary search still tells them apart.
    if (*top - *worst < 1e-4) break;
    best = safe[static_cast<size_t>(top - chances.begin())];
  }
  return best;
}

}  // namespace clew::cycles
