#include "fields.hpp"

#include "games/cycles/engine/evaluation/evaluation.hpp"

namespace clew::cycles {
namespace {

Cell anyCell(const Field& field, core::Random& random) {
  const int x = random.below(field.width());
  return {x, random.below(field.height())};
}

enum class Symmetry : uint8_t { HalfTurn, Mirror, Diagonal };

Cell imageOf(const Field& field, Cell cell, Symmetry symmetry) {
  if (symmetry == Symmetry::Diagonal) return {cell.y, cell.x};
  return {field.width() - 1 - cell.x, symmetry == Symmetry::Mirror ? cell.y : field.height() - 1 - cell.y};
}

bool isInside(const Field& field, Cell cell) {
  return cell.x >= 0 && cell.y >= 0 && cell.x < field.width() && cell.y < field.height();
}

/// Most walls are thin and straight, and some are thick or slanting.
std::vector<Cell> randomWall(const Field& field, int longest, core::Random& random) {
  const int way = random.below(4);
  const Direction along = at(core::kDirections, way);
  const Direction across = at(core::kDirections, (way + 1) % 4);
  const int style = random.below(6);
  std::vector<Cell> cells;
  Cell cell = anyCell(field, random);
  for (int length = 1 + random.below(longest); length > 0; --length) {
    cells.push_back(cell);
    if (style == 0) cells.push_back(neighbour(cell, across));
    cell = neighbour(style == 1 ? neighbour(cell, across) : cell, along);
  }
  std::erase_if(cells, [&](Cell each) { return !isInside(field, each); });
  return cells;
}

Field randomField(core::Random& random, int leastSide, int mostSide, Symmetry symmetry) {
  const int width = leastSide + random.below(mostSide - leastSide + 1);
  Field field(width, symmetry == Symmetry::Diagonal ? width : std::max(leastSide, width - random.below(3)));
  const int longest = 1 + random.below(width * 2 / 3);
  const bool fourfold = random.below(3) == 0;
  const auto build = [&](Cell cell) {
    field.set(cell, Content::Wall);
    field.set(imageOf(field, cell, symmetry), Content::Wall);
  };
  for (int walls = random.below(2 + width * 3 / (2 + longest)) / (fourfold ? 2 : 1); walls > 0; --walls) {
    for (const Cell cell : randomWall(field, longest, random)) {
      build(cell);
      if (fourfold)
        build(imageOf(field, cell, symmetry == Symmetry::HalfTurn ? Symmetry::Mirror : Symmetry::HalfTurn));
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
    const auto symmetry = static_cast<Symmetry>(random.below(5) / 2);
    const Field field = randomField(random, leastSide, mostSide, symmetry);
    const Cell start = anyCell(field, random);
    const Cell other = imageOf(field, start, symmetry);
    if (!field.isFree(start) || stepsApart(start, other) < 4) continue;
    Round round = newRound(field, start, other);
    round.anyFirstMove = true;
    for (int moves = 1 + random.below(3); moves > 0 && !round.over(); --moves) {
      tick(round, {randomMove(round, kBlue, random), randomMove(round, kRed, random)});
    }
    if (!round.over() && isContested(round)) return round;
  }
}

}  // namespace clew::cycles
