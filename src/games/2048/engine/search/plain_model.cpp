#include "games/2048/engine/search/plain_model.hpp"

namespace clew::twenty48 {
namespace {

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

int64_t massOf(Rank rank) { return int64_t{rank} * rank * rank; }

int64_t countTiles(Line line) {
  int64_t tiles = 0;
  for (; line != 0; line >>= 8) tiles += rankAt(line, 0) != 0 ? 1 : 0;
  return tiles;
}

int64_t clutterOf(Line line, Line tilted, size_t size) {
  int64_t mass = massOf(rankAt(line, 0));
  int64_t rises = 0;
  int64_t falls = 0;
  for (size_t cell = 1; cell < size; ++cell) {
    const int64_t change = massOf(rankAt(line, cell)) - massOf(rankAt(line, cell - 1));
    (change > 0 ? rises : falls) += std::abs(change);
    mass += massOf(rankAt(line, cell));
  }
  const int64_t tiles = countTiles(line);
  const int64_t pairs = tiles - countTiles(tilted);
  return kTileClutter * tiles - kPairRelief * pairs + kBendClutter * std::min(rises, falls) +
         kMassClutter * mass;
}

}  // namespace

int PlainModel::reduction(Risk risk, Risk best) { return std::min(8, (risk - best) / kPlainlyWorse); }

size_t PlainModel::findOptions(const Position& position, Options<Position>& options) {
  const auto side = static_cast<size_t>(size());
  const Lines& rows = position.rows;
  const Lines columns = transposed(rows);
  size_t count = 0;
  for (const core::Direction direction : core::kDirections) {
    const bool sideways = core::stepX(direction) != 0;
    const bool towardFirst = core::stepX(direction) + core::stepY(direction) < 0;
    const Lines& lines = sideways ? rows : columns;
    Lines tilted{};
    for (size_t i = 0; i < side; ++i) {
      const LineFacts& facts = factsOf(lines[i]);
      tilted[i] = towardFirst ? facts.towardFirst : facts.towardLast;
    }
    if (tilted == lines) continue;
    const Lines across = transposed(tilted);
    int64_t clutter = 0;
    for (size_t i = 0; i < side; ++i) {
      clutter += factsOf(tilted[i]).clutter;
      clutter += factsOf(across[i]).clutter;
    }
    const auto risk = static_cast<Risk>(std::clamp<int64_t>(clutter * kRiskOfClutter, 0, kLost - 1));
    options[count++] = {{sideways ? tilted : across, position.sum}, direction, risk};
  }
  return count;
}

const PlainModel::LineFacts& PlainModel::factsOf(Line line) {
  LineFacts& facts = known_[static_cast<size_t>(line * kScatter >> (64 - kTableBits))];
  if (facts.line != line) {
    facts = {line, tiltedToFirst(line), tiltedToLast(line),
             clutterOf(line, tiltedToFirst(line), static_cast<size_t>(size()))};
  }
  return facts;
}

}  // namespace clew::twenty48
