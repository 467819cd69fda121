#include "games/2048/native/legs.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

#include "core/error.hpp"

namespace clew::twenty48 {
namespace {

constexpr size_t kStartsKept = 512;
/// A leg with fewer starting boards than this is played less, to avoid overfitting to them.
constexpr size_t kEnoughStarts = 64;
constexpr float kLossAveraging = 0.005F;
/// The weight with which a leg that is never lost is chosen. A leg that is always lost weighs 1 more.
constexpr float kLeastShare = 0.03F;
constexpr int kEarlyLegs = 8;

/// Enough to pass 1024 on the small board, and to reach 65536 and 524288 on the others.
size_t countLegs(int size) { return size == 3 ? 17 : size == 4 ? 128 : 1024; }

}  // namespace

Legs::Legs(int size) : size_(size), length_(size == 3 ? 64 : 512), legs_(countLegs(size)) {
  legs_.front().starts.assign(kEnoughStarts, Board{size});
}

Legs::Legs(int size, core::ByteReader& reader) : Legs(size) {
  for (Leg& leg : legs_) {
    leg.losses = std::bit_cast<float>(static_cast<uint32_t>(reader.number()));
    leg.entered = static_cast<size_t>(reader.number());
    if (std::isnan(leg.losses) || leg.losses < 0 || leg.losses > 1) throw core::Error("it is damaged");
    for (size_t left = std::min(leg.entered, kStartsKept); left > 0; --left) {
      Board& board = leg.starts.emplace_back(Board{size});
      for (int cell = 0; cell < board.cells(); ++cell) board[cell] = static_cast<Rank>(reader.number());
      if (largest(board) > (size == 4 ? 15 : 20)) throw core::Error("it is damaged");
    }
  }
}

void Legs::write(core::ByteWriter& writer) const {
  for (const Leg& leg : legs_) {
    writer.number(std::bit_cast<uint32_t>(leg.losses)).number(leg.entered);
    for (size_t i = 0; i < std::min(leg.entered, kStartsKept); ++i) {
      for (int cell = 0; cell < size_ * size_; ++cell) writer.number(leg.starts[i][cell]);
    }
  }
}

size_t Legs::choose(core::Random& random) const {
  const auto weightOf = [](const Leg& leg) {
    return static_cast<int>(1000 * (kLeastShare + leg.losses) *
                            static_cast<float>(std::min(kEnoughStarts, leg.starts.size())));
  };
  int total = 0;
  for (const Leg& leg : legs_) total += weightOf(leg);
  size_t chosen = 0;
  for (int left = random.below(total); left >= weightOf(legs_[chosen]); ++chosen)
    left -= weightOf(legs_[chosen]);
  return chosen;
}

size_t Legs::chooseEarly(core::Random& random) const {
  const auto leg = static_cast<size_t>(random.below(1 + random.below(kEarlyLegs)));
  return legs_[leg].starts.empty() ? 0 : leg;
}

Board Legs::startOf(size_t leg, core::Random& random) const {
  const std::vector<Board>& starts = legs_[leg].starts;
  return starts[static_cast<size_t>(random.below(static_cast<int>(starts.size())))];
}

// A leg ends a little past a multiple of its length, when the merges that this sets off are mostly done.
int64_t Legs::endOf(size_t leg) const { return static_cast<int64_t>(leg + 1) * length_ + length_ / 8; }

void Legs::lose(size_t leg) { legs_[leg].losses += kLossAveraging * (1 - legs_[leg].losses); }

void Legs::win(size_t leg, const Board& handover) {
  // Without a floor it would sink to the denormal numbers, which are slow.
  legs_[leg].losses = std::max(1e-9F, legs_[leg].losses * (1 - kLossAveraging));
  if (leg + 1 == legs_.size()) return;
  Leg& next = legs_[leg + 1];
  next.starts.resize(std::min(next.entered + 1, kStartsKept));
  next.starts[next.entered++ % kStartsKept] = handover;
}

double Legs::shareReaching(Rank rank) const {
  const auto needed = static_cast<size_t>(valueOf(rank) / length_);
  double share = needed > legs_.size() ? 0 : 1;
  for (size_t leg = 0; leg < std::min(needed, legs_.size()); ++leg) share *= 1 - legs_[leg].losses;
  return share;
}

}  // namespace clew::twenty48
