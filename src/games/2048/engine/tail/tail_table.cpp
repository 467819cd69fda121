#include "games/2048/engine/tail/tail_table.hpp"

#include <algorithm>

#include "games/2048/rules/rules.hpp"

namespace clew::twenty48 {
namespace {

constexpr int kRankBits = 3;
constexpr int kRankMask = 7;

uint16_t rowOf(std::span<const Rank> cells) {
  int row = 0;
  for (size_t cell = cells.size(); cell-- > 0;) row = row << kRankBits | cells[cell];
  return static_cast<uint16_t>(row);
}

}  // namespace

TailTable::TailTable(Rules rules) : rules_(rules), facts_(size_t{1} << (kRankBits * rules.width)) {
  describeRows();
  uint32_t rows = 0;
  uint32_t roomy = 0;
  for (const std::vector<Row>& group : bySum_) {
    for (const Row row : group) {
      facts_[row].number = rows++;
      facts_[row].roomyNumber = facts_[row].hasRoom ? roomy++ : 0;
      if (row <= facts_[row].mirror) tops_.push_back(row);
    }
  }
  uint32_t size = 0;
  for (const Row top : tops_) {
    facts_[top].start = size;
    size += facts_[top].hasRoom ? rows : roomy;
  }
  chances_.resize(size);
  sum_ = 2 * static_cast<int>(bySum_.size() - 1);
}

void TailTable::describeRows() {
  const auto width = static_cast<size_t>(rules_.width);
  bySum_.resize(width << (rules_.target - 1) | 1);
  for (size_t row = 0; row < facts_.size(); ++row) {
    Board board{rules_.width};
    const std::span cells(board.ranks.data(), width);
    for (size_t cell = 0; cell < width; ++cell) cells[cell] = row >> (kRankBits * cell) & kRankMask;
    if (largest(board) >= rules_.target) continue;
    const auto tilted = [&](core::Direction way) {
      const Board next = tilt(board, way).board;
      return largest(next) == rules_.target ? kBuilt : rowOf({next.ranks.data(), width});
    };
    RowFacts& facts = facts_[row];
    facts = {tilted(core::Direction::Left), tilted(core::Direction::Right)};
    std::reverse(cells.begin(), cells.end());
    facts.mirror = rowOf(cells);
    facts.hasRoom = std::find(cells.begin(), cells.end(), 0) != cells.end();
    for (const Rank rank : cells) facts.sum += static_cast<int>(valueOf(rank));
    bySum_[static_cast<size_t>(facts.sum)].push_back(static_cast<Row>(row));
  }
}

size_t TailTable::indexOf(Row top, Row bottom) const {
  const bool mirrored = facts_[top].mirror < top;
  const RowFacts& upper = facts_[mirrored ? facts_[top].mirror : top];
  const RowFacts& lower = facts_[mirrored ? facts_[bottom].mirror : bottom];
  return upper.start + (upper.hasRoom ? lower.number : lower.roomyNumber);
}

float TailTable::chanceAfter(Row top, Row bottom, Row nextTop, Row nextBottom) const {
  if (nextTop == kBuilt || nextBottom == kBuilt) return 1;
  return nextTop == top && nextBottom == bottom ? -1 : chances_[indexOf(nextTop, nextBottom)];
}

float TailTable::chanceOfDrop(Row from, Row onto, bool upward) const {
  int left = from;
  int landed = onto;
  for (int shift = 0; shift < kRankBits * rules_.width; shift += kRankBits) {
    const int falling = from >> shift & kRankMask;
    const int lying = onto >> shift & kRankMask;
    if (lying != 0 && lying != falling) continue;
    if (lying + 1 == rules_.target) return 1;
    left -= falling << shift;
    landed += (lying == 0 ? falling : 1) << shift;
  }
  return upward ? chanceAfter(onto, from, static_cast<Row>(landed), static_cast<Row>(left))
                : chanceAfter(from, onto, static_cast<Row>(left), static_cast<Row>(landed));
}

std::array<float, 4> TailTable::moves(Row top, Row bottom) const {
  return {rules_.locked ? -1 : chanceOfDrop(bottom, top, true),
          chanceAfter(top, bottom, facts_[top].right, facts_[bottom].right), chanceOfDrop(top, bottom, false),
          chanceAfter(top, bottom, facts_[top].left, facts_[bottom].left)};
}

float TailTable::solve(Row top, Row bottom) const {
  const int rowBits = kRankBits * rules_.width;
  const int both = top | bottom << rowBits;
  double total = 0;
  int cells = 0;
  for (int shift = 0; shift < 2 * rowBits; shift += kRankBits) {
    if ((both >> shift & kRankMask) != 0) continue;
    ++cells;
    for (const int rank : {1, 2}) {
      const int next = both | rank << shift;
      const auto [up, right, down, left] =
          moves(static_cast<Row>(next & ((1 << rowBits) - 1)), static_cast<Row>(next >> rowBits));
      total += double{std::max({0.F, up, right, down, left})} * (rank == 1 ? kFourOneIn - 1 : 1);
    }
  }
  return static_cast<float>(total / (cells * kFourOneIn));
}

int TailTable::advance() {
  if (sum_ < 0) return 100;
  for (const Row top : tops_) {
    const auto rest = static_cast<size_t>(sum_ - facts_[top].sum);
    if (rest >= bySum_.size()) continue;
    for (const Row bottom : bySum_[rest]) {
      if (!facts_[top].hasRoom && !facts_[bottom].hasRoom) continue;
      chances_[indexOf(top, bottom)] = solve(top, bottom);
      ++solved_;
    }
  }
  sum_ -= 2;
  return sum_ < 0 ? 100 : static_cast<int>(99 * uint64_t{solved_} / chances_.size());
}

TailChances TailTable::chancesOf(std::span<const Rank> cells) const {
  const auto width = static_cast<size_t>(rules_.width);
  const std::array<float, 4> found = moves(rowOf(cells.first(width)), rowOf(cells.subspan(width, width)));
  TailChances chances;
  for (size_t way = 0; way < chances.size(); ++way) {
    if (found[way] >= 0) chances[way] = found[way];
  }
  return chances;
}

}  // namespace clew::twenty48
