#include "games/2048/engine/puzzles/board_puzzle.hpp"

#include <algorithm>

#include "core/bytes.hpp"
#include "core/error.hpp"
#include "games/2048/engine/search/calibration.hpp"
#include "games/2048/rules/rules.hpp"

namespace clew::twenty48 {
namespace {

constexpr uint64_t kPuzzleVersion = 1;
constexpr uint64_t kMostSteps = 12;

void requireOfPuzzle(bool holds) {
  if (!holds) throw core::Error(N_("it is damaged"));
}

template <class Value>
Value readAtMost(core::ByteReader& reader, uint64_t most) {
  const uint64_t value = reader.number();
  requireOfPuzzle(value <= most);
  return static_cast<Value>(value);
}

BoardPuzzle::Variation readVariation(core::ByteReader& reader, Board board) {
  BoardPuzzle::Variation variation{readAtMost<int32_t>(reader, 1000), {}};
  variation.steps.resize(readAtMost<size_t>(reader, kMostSteps));
  requireOfPuzzle(!variation.steps.empty());
  for (BoardPuzzle::Step& step : variation.steps) {
    const int packed = readAtMost<int>(reader, static_cast<uint64_t>(8 * board.cells() - 1));
    step = {static_cast<core::Direction>(packed % 4), packed / 8, static_cast<Rank>(1 + packed / 4 % 2)};
    requireOfPuzzle(
        isLegal({.board = board, .random = core::Random()}, static_cast<record::Input>(step.move)));
    board = tilt(board, step.move).board;
    requireOfPuzzle(board[step.cell] == 0);
    board[step.cell] = step.rank;
  }
  return variation;
}

}  // namespace

BoardPuzzle BoardPuzzle::parse(std::string_view code) {
  const std::string bytes = core::fromBase64Url(code);
  core::ByteReader reader(bytes);
  if (reader.number() > kPuzzleVersion) throw core::NewerVersion();
  BoardPuzzle puzzle;
  puzzle.theme = readAtMost<Theme>(reader, kThemeNames.size() - 1);
  puzzle.board.size = readAtMost<int>(reader, kLargestSize);
  requireOfPuzzle(puzzle.board.size >= 3);
  for (int cell = 0; cell < puzzle.board.cells(); ++cell)
    puzzle.board[cell] = readAtMost<Rank>(reader, kHighestRank);
  while (!reader.done()) {
    Variation variation = readVariation(reader, puzzle.board);
    requireOfPuzzle(puzzle.after(variation.steps.front().move) == nullptr &&
                    (puzzle.variations.empty() || variation.chance <= puzzle.variations.back().chance));
    puzzle.variations.push_back(std::move(variation));
  }
  for (const core::Direction move : core::kDirections) {
    if (tilt(puzzle.board, move).moved && puzzle.after(move) == nullptr)
      throw core::Error(N_("it is cut short"));
  }
  requireOfPuzzle(!puzzle.variations.empty() && !puzzle.isRight(puzzle.variations.back()));
  return puzzle;
}

std::string BoardPuzzle::code() const {
  core::ByteWriter writer;
  writer.number(kPuzzleVersion)
      .number(static_cast<uint64_t>(theme))
      .number(static_cast<uint64_t>(board.size));
  for (int cell = 0; cell < board.cells(); ++cell) writer.number(board[cell]);
  for (const Variation& variation : variations) {
    writer.number(static_cast<uint64_t>(variation.chance)).number(variation.steps.size());
    for (const Step& step : variation.steps) {
      const int packed = step.cell * 8 + (step.rank - 1) * 4 + static_cast<int>(step.move);
      writer.number(static_cast<uint64_t>(packed));
    }
  }
  return core::toBase64Url(writer.bytes());
}

const BoardPuzzle::Variation* BoardPuzzle::after(core::Direction move) const {
  for (const Variation& variation : variations) {
    if (variation.steps.front().move == move) return &variation;
  }
  return nullptr;
}

bool BoardPuzzle::isRight(const Variation& variation) const {
  const int32_t best = variations.front().chance;
  return best - variation.chance <= std::clamp((1000 - best) / 4, 10, 25);
}

Board BoardPuzzle::endOf(const Variation& variation) const {
  Board end = board;
  for (const Step& step : variation.steps) {
    end = tilt(end, step.move).board;
    end[step.cell] = step.rank;
  }
  return end;
}

core::Message BoardPuzzle::task() const {
  return std::array{N_("Make room"), N_("Keep the corner"), N_("Mend the snake"), N_("Start the collapse"),
                    N_("Avoid the trap")}[static_cast<size_t>(theme)];
}

core::Message BoardPuzzle::explanation() const {
  const char* deed = std::array{N_("keeps the board open"), N_("keeps the largest tile in its corner"),
                                N_("lets the snake be mended"), N_("sets off the collapse"),
                                N_("avoids the empty-row trap")}[static_cast<size_t>(theme)];
  const auto wrong = std::find_if(variations.begin(), variations.end(),
                                  [this](const Variation& other) { return !isRight(other); });
  // TRANSLATORS: {0} and {3} are directions, {1} is a phrase such as "sets off the collapse", and the rest
  // are percentages.
  return {N_("Going {0} {1}: the chance to last is {2}, against {4} for going {3}."),
          wordFor(variations.front().steps.front().move),
          core::Message(deed),
          percentage(variations.front().chance),
          wordFor(wrong->steps.front().move),
          percentage(wrong->chance)};
}

}  // namespace clew::twenty48
