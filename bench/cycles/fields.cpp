#include "fields.hpp"

#include "games/cycles/engine/evaluation/evaluation.hpp"

namespace clew::cycles {
namespace {

Cell anyCell(const Field& field, core::Random& random) {
  const int x = random.below(field.width());
  return {x, random.below(field.height())};
}

Cell opposite(const Field& field, Cell cell) {
  return {field.width() - 1 - cell.x, field.height() - 1 - cell.y};
}

Field randomField(core::Random& random, int leastSide, int mostSide) {
  const int width = leastSide + random.below(mostSide - leastSide + 1);
  Field field(width, std::max(leastSide, width - random.below(3)));
  const int longest = 1 + random.below(width * 2 / 3);
  for (int walls = random.below(2 + width * 3 / (2 + longest)); walls > 0; --walls) {
    Cell cell = anyCell(field, random);
    const Direction way = at(core::kDirections, random.below(4));
    for (int length = 1 + random.below(longest); length > 0 && field.isFree(cell); --length) {
      field.set(cell, Content::Wall);
      field.set(opposite(field, cell), Content::Wall);
      cell = neighbour(cell, way);
    }
  }
  return field;
}

bool isContested(const Round& round) {
  const Board board(round.field, {round.bikes[kBlue].head(), round.bikes[kRed].head()}, fastestSet());
  return !Evaluator(board)
              .measure({board.spotOf(round.bikes[kBlue].head()), board.spotOf(round.bikes[kRed].head())})
              .cut;
}

}  // namespace

Direction randomMove(const Round& round, Side side, core::Random& random) {
  const std::vector<Direction> safe = safeMoves(round, side);
  return safe.empty() ? Direction::Up : at(safe, random.below(static_cast<int>(safe.size())));
}

Round randomRound(core::Random& random, int leastSide, int mostSide) {
  for (;;) {
    const Field field = randomField(random, leastSide, mostSide);
    const Cell start = anyCell(field, random);
    if (!field.isFree(start) || start == opposite(field, start)) continue;
    Round round = newRound(field, start, opposite(field, start));
    round.anyFirstMove = true;
    for (int moves = 1 + random.below(3); moves > 0 && !round.over(); --moves) {
      tick(round, {randomMove(round, kBlue, random), randomMove(round, kRed, random)});
    }
    if (!round.over() && isContested(round)) return round;
  }
}

}  // namespace clew::cycles
