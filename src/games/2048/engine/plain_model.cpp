#include "games/2048/engine/plain_model.hpp"

namespace clew::twenty48 {
namespace {

using Line = PlainModel::Line;

constexpr uint64_t kScatter = 0x9e3779b97f4a7c15;

// The weights that make up a line's clutter. A tile's mass is the cube of its rank, so two tiles outweigh
// what they merge into.
constexpr int64_t kTileClutter = 300;
constexpr int64_t kMassClutter = 10;
/// The penalty for mass that runs against the line's order.
constexpr int64_t kBendClutter = 10;
/// The bonus for each pair that a tilt would merge.
constexpr int64_t kPairRelief = 200;

/// Scales clutter to risk. It is small enough that every board that play can reach stays below kLost.
constexpr int64_t kRiskOfClutter = 256;
/// An option loses one unit of depth for each multiple of this by which its risk exceeds the best.
constexpr Risk kPlainlyWorse = 2500 * kRiskOfClutter;

Rank rankAt(Line line, size_t cell) { return static_cast<Rank>(line >> (8 * cell)); }

Line reversed(Line line, size_t size) { return __builtin_bswap64(line) >> (64 - 8 * size); }

int64_t massOf(Rank rank) { return int64_t{rank} * rank * rank; }

Line tiltLine(Line line) {
  Line result = 0;
  size_t filled = 0;
  Rank waiting = 0;
  for (; line != 0; line >>= 8) {
    const Rank rank = rankAt(line, 0);
    if (rank == 0) continue;
    result += rank == waiting ? Line{1} << (8 * (filled - 1)) : Line{rank} << (8 * filled++);
    waiting = rank == waiting ? 0 : rank;
  }
  return result;
}

int64_t countTiles(Line line) {
  int64_t tiles = 0;
  for (; line != 0; line >>= 8) tiles += rankAt(line, 0) != 0 ? 1 : 0;
  return tiles;
}

int64_t clutterOf(Line line, size_t size) {
  int64_t mass = massOf(rankAt(line, 0));
  int64_t rises = 0;
  int64_t falls = 0;
  for (size_t cell = 1; cell < size; ++cell) {
    const int64_t change = massOf(rankAt(line, cell)) - massOf(rankAt(line, cell - 1));
    (change > 0 ? rises : falls) += std::abs(change);
    mass += massOf(rankAt(line, cell));
  }
  const int64_t tiles = countTiles(line);
  const int64_t pairs = tiles - countTiles(tiltLine(line));
  return kTileClutter * tiles - kPairRelief * pairs + kBendClutter * std::min(rises, falls) +
         kMassClutter * mass;
}

}  // namespace

PlainModel::Position PlainModel::positionOf(const Board& board) {
  Position rows{};
  for (int cell = 0; cell < board.cells(); ++cell) {
    rows[static_cast<size_t>(cell / board.size)] |= Line{board[cell]} << (8 * (cell % board.size));
  }
  return rows;
}

uint32_t PlainModel::emptyCells(const Position& rows) const {
  uint32_t cells = 0;
  for (size_t y = 0; y < size_; ++y) {
    for (size_t x = 0; x < size_; ++x) cells |= (rankAt(rows[y], x) == 0 ? 1U : 0U) << (y * kLargestSize + x);
  }
  return cells;
}

PlainModel::Position PlainModel::withTile(Position rows, int cell, Rank rank) {
  rows[static_cast<size_t>(cell / kLargestSize)] |= Line{rank} << (8 * (cell % kLargestSize));
  return rows;
}

uint64_t PlainModel::hashOf(const Position& rows) {
  uint64_t hash = 0;
  for (const Line row : rows) hash = (hash ^ hash >> 29 ^ row) * kScatter;
  return hash;
}

int PlainModel::reduction(Risk risk, Risk best) { return std::min(8, (risk - best) / kPlainlyWorse); }

size_t PlainModel::findOptions(const Position& rows, Options<Position>& options) {
  const Position columns = transposed(rows);
  size_t count = 0;
  for (const core::Direction direction : core::kDirections) {
    const bool sideways = core::stepX(direction) != 0;
    const bool towardFirst = core::stepX(direction) + core::stepY(direction) < 0;
    const Position& lines = sideways ? rows : columns;
    Position tilted{};
    for (size_t i = 0; i < size_; ++i) {
      const LineFacts& facts = factsOf(lines[i]);
      tilted[i] = towardFirst ? facts.towardFirst : facts.towardLast;
    }
    if (tilted == lines) continue;
    const Position across = transposed(tilted);
    int64_t clutter = 0;
    for (size_t i = 0; i < size_; ++i) {
      clutter += factsOf(tilted[i]).clutter;
      clutter += factsOf(across[i]).clutter;
    }
    const auto risk = static_cast<Risk>(std::clamp<int64_t>(clutter * kRiskOfClutter, 0, kLost - 1));
    options[count++] = {sideways ? tilted : across, direction, risk};
  }
  return count;
}

const PlainModel::LineFacts& PlainModel::factsOf(Line line) {
  LineFacts& facts = known_[static_cast<size_t>(line * kScatter >> (64 - kTableBits))];
  if (facts.line != line) {
    facts = {line, tiltLine(line), reversed(tiltLine(reversed(line, size_)), size_), clutterOf(line, size_)};
  }
  return facts;
}

PlainModel::Position PlainModel::transposed(const Position& lines) {
  Position across{};
#pragma GCC unroll 5
  for (size_t y = 0; y < kLargestSize; ++y) {
#pragma GCC unroll 5
    for (size_t x = 0; x < kLargestSize; ++x) across[x] |= Line{rankAt(lines[y], x)} << (8 * y);
  }
  return across;
}

}  // namespace clew::twenty48
