// Usage: twenty48_legs RECORDS MICROSECONDS TRIES SEED
// Estimates how often 4 x 4 reaches 32768 at a time a move for which whole games would take too long. RECORDS
// is a folder from `clew 2048 selfplay`. The hard legs are played again from the boards on which those games
// began them, and the easy legs count as they went in those games. The estimate is the product of the legs'
// chances.

#include "games/2048/native/legs.hpp"

#include <fmt/format.h>

#include <bit>
#include <cmath>

#include "games/2048/commands/paced_search.hpp"
#include "games/2048/native/built_in.hpp"
#include "games/2048/rules/rules.hpp"
#include "record/verifier.hpp"
#include "shell/files.hpp"

namespace {

using namespace clew;
using namespace clew::twenty48;

constexpr Rank kGoal = 15;
constexpr size_t kLegs = 64;
/// A leg's grade is how many tiles of 512 or more it starts with.
constexpr size_t kGrades = 7;
/// For each grade, the tries of all its legs together, in hundredths of TRIES. The easy grades have none.
constexpr std::array<int, kGrades> kShares{0, 0, 0, 0, 120, 150, 100};

size_t gradeOf(size_t leg) { return static_cast<size_t>(std::popcount(leg)); }

bool hasFinished(size_t leg, const Board& board) {
  static const Legs kCuts(4);
  if (leg + 1 == kLegs) return largest(board) >= kGoal;
  int64_t sum = 0;
  for (const Rank rank : board.ranks) sum += valueOf(rank);
  return sum >= kCuts.endOf(leg);
}

struct Tally {
  int tries = 0;
  int lost = 0;
};

using Tallies = std::array<Tally, kGrades>;

struct Games {
  std::array<std::vector<Board>, kLegs> starts;
  Tallies tallies;

  void add(const record::Record& record) {
    auto state = record::startState<State>(kRules, record);
    size_t step = 0;
    for (size_t leg = 0; leg < kLegs; ++leg) {
      starts[leg].push_back(state.board);
      ++tallies[gradeOf(leg)].tries;
      while (!hasFinished(leg, state.board) && step < record.inputs.size())
        advance(state, record.inputs[step++]);
      if (hasFinished(leg, state.board)) continue;
      ++tallies[gradeOf(leg)].lost;
      return;
    }
  }
};

Games readGames(const std::string& folder) {
  Games games;
  for (const std::string& file : shell::filesIn(folder, ".clew")) {
    const record::Record record = record::verify(kRules, shell::parseFile(file, record::readRecord));
    if (readSetup(record.options).size != 4 || !record::isOver(record.result))
      throw std::invalid_argument(file + " is not a finished game on 4 x 4");
    games.add(record);
  }
  if (games.starts.back().empty()) throw std::invalid_argument("None of these games reaches the last leg.");
  return games;
}

class Player {
 public:
  Player(std::chrono::microseconds time, uint64_t seed) : effort_{{}, time}, random_(seed) {}

  /// Plays the legs of one grade in turn.
  Tally play(const Games& games, size_t grade, int tries) {
    Tally tally;
    for (size_t i = 0; tally.tries < tries; ++i) {
      const size_t leg = i % kLegs;
      if (gradeOf(leg) != grade) continue;
      ++tally.tries;
      tally.lost += wins(leg, games.starts[leg][i / kLegs % games.starts[leg].size()]) ? 0 : 1;
    }
    return tally;
  }

  int64_t moves() const { return moves_; }

 private:
  bool wins(size_t leg, const Board& board) {
    PacedSearch search(builtInNetworks(), effort_);
    for (State state = start(Setup::brought(board), random_.next()); !hasFinished(leg, state.board);
         ++moves_) {
      const std::optional<core::Direction> move = search.advise(state.board).best;
      if (!move) return false;
      advance(state, static_cast<record::Input>(*move));
    }
    return true;
  }

  Effort effort_;
  core::Random random_;
  int64_t moves_ = 0;
};

/// The product of every leg's chance, with its 95% interval by the delta method.
std::string productOf(const Tallies& tallies) {
  std::array<int, kGrades> legs{};
  for (size_t leg = 0; leg < kLegs; ++leg) ++legs[gradeOf(leg)];
  double product = 1;
  double variance = 0;
  for (size_t grade = 0; grade < kGrades; ++grade) {
    const auto [tries, lost] = tallies[grade];
    const double loss = static_cast<double>(lost) / tries;
    product *= std::pow(1 - loss, legs[grade]);
    variance += legs[grade] * legs[grade] * loss / (1 - loss) / tries;
  }
  return fmt::format("{:.1f}% ± {:.1f}", 100 * product, 196 * product * std::sqrt(variance));
}

void compare(const Games& games, Player player, int tries) {
  const auto textOf = [](const Tally& tally) { return fmt::format("{} of {}", tally.lost, tally.tries); };
  constexpr auto kRow = "{:>11} {:>18} {:>18}\n";
  fmt::print(kRow, "large tiles", "lost in the games", "lost played again");
  const std::chrono::nanoseconds began = cpuTime();
  Tallies again = games.tallies;
  for (size_t grade = 0; grade < kGrades; ++grade) {
    const bool hard = kShares[grade] > 0;
    if (hard) again[grade] = player.play(games, grade, tries * kShares[grade] / 100);
    fmt::print(kRow, grade, textOf(games.tallies[grade]), hard ? textOf(again[grade]) : "");
    std::fflush(stdout);
  }
  fmt::print(kRow, "32768", productOf(games.tallies), productOf(again));
  const std::chrono::duration<double, std::milli> taken = cpuTime() - began;
  fmt::print("The legs played again took {:.3f} ms a move.\n",
             taken.count() / static_cast<double>(player.moves()));
}

}  // namespace

int main(int argc, char** argv) try {
  if (argc != 5) throw std::invalid_argument("Usage: twenty48_legs RECORDS MICROSECONDS TRIES SEED");
  compare(readGames(argv[1]), Player(std::chrono::microseconds(std::stoi(argv[2])), std::stoull(argv[4])),
          std::stoi(argv[3]));
  return 0;
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 2;
}
