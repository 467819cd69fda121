#include "games/cycles/engine/puzzles/prover.hpp"

#include <algorithm>

#include "core/random.hpp"

namespace clew::cycles {
namespace {

constexpr int kFurthestProof = 24;
/// What a step of a search costs, beside looking at one cell.
constexpr int64_t kEffortOfStep = 8;
/// The search for one path may take this many steps beyond its length, or more if it has much effort left.
constexpr int64_t kSpareSteps = 6000;
constexpr int64_t kEffortOfSpareStep = 100;

uint64_t keyOf(size_t place) { return core::Random::resumed(place).next(); }

}  // namespace

Prover::Prover(const Round& round, int64_t effort)
    : stride_(static_cast<size_t>(round.field.width()) + 2),
      steps_{-stride_, 1, stride_, SIZE_MAX},
      effort_(effort) {
  for (const char content : round.field.bytes())
    free_.push_back(static_cast<Content>(content) == Content::Free ? 1 : 0);
  for (const Side side : kSides) {
    const Cell head = round.bikes[side].head();
    heads_[side] = static_cast<size_t>(head.y + 1) * stride_ + static_cast<size_t>(head.x + 1);
  }
}

std::vector<Direction> Prover::exitsOf(Place place) const {
  std::vector<Direction> exits;
  for (const Direction way : core::kDirections) {
    if (free_[next(place, way)] != 0) exits.push_back(way);
  }
  return exits;
}

/// It stops early on meeting the rival.
Prover::Region Prover::regionOf(Place head, std::optional<Place> rival) {
  Region region{.hash = keyOf(free_.size() + head)};
  std::array<int, 2> byParity{};
  flood_ = {head};
  // The flood goes layer by layer, and each layer has the other colour.
  for (size_t i = 0, layerEnd = 1, layer = 0; i < flood_.size() && !region.touchesRival; ++i) {
    if (i == layerEnd) std::tie(layerEnd, layer) = std::pair(flood_.size(), layer + 1);
    for (const size_t step : steps_) {
      const Place place = flood_[i] + step;
      region.touchesRival |= i > 0 && place == rival;
      if (free_[place] == 0) continue;
      free_[place] = 0;
      flood_.push_back(place);
      region.hash ^= keyOf(place);
      ++byParity[layer % 2];
    }
  }
  for (size_t i = 1; i < flood_.size(); ++i) free_[flood_[i]] = 1;
  effort_ -= static_cast<int64_t>(flood_.size());
  region.bound = std::min(2 * byParity[0], 2 * byParity[1] + 1);
  return region;
}

Prover::Answer Prover::extend(Place head, int moves) {
  if (moves <= 0) return Answer::Yes;
  effort_ -= kEffortOfStep;
  if (--patience_ < 0 || effort_ < 0) return Answer::Unknown;
  std::optional<Region> region;
  bool first = true;
  // Cells with the fewest exits go first, which keeps the path along the walls.
  std::array<int, 4> exits{};
  for (size_t way = 0; way < exits.size(); ++way) {
    const Place place = head + steps_[way];
    exits[way] = free_[place] == 0
                     ? 8
                     : free_[place - 1] + free_[place + 1] + free_[place - stride_] + free_[place + stride_];
  }
  for (int* least = std::min_element(exits.begin(), exits.end()); *least < 8;
       least = std::min_element(exits.begin(), exits.end())) {
    // The region is counted only once a first try has failed, so that a long path in a large one stays cheap.
    if (!std::exchange(first, false) && !region) {
      region = regionOf(head);
      const auto known = tooLong_.find(region->hash);
      if (region->bound < moves || (known != tooLong_.end() && known->second <= moves)) return Answer::No;
    }
    *least = 8;
    const auto way = static_cast<Direction>(least - exits.data());
    free_[next(head, way)] = 0;
    const Answer answer = extend(next(head, way), moves - 1);
    free_[next(head, way)] = 1;
    if (answer == Answer::Yes) pathBackwards_.push_back(way);
    if (answer != Answer::No) return answer;
  }
  if (region) tooLong_[region->hash] = moves;
  return Answer::No;
}

Prover::Answer Prover::hasPath(Place head, int moves) {
  pathBackwards_.clear();
  patience_ = moves + std::max(kSpareSteps, effort_ / kEffortOfSpareStep);
  return extend(head, moves);
}

std::optional<std::vector<Direction>> Prover::longestPath(Side side, int enough) {
  for (int moves = std::min(enough, regionOf(heads_[side]).bound);; --moves) {
    const Answer answer = hasPath(heads_[side], moves);
    if (answer == Answer::Yes) return std::vector(pathBackwards_.rbegin(), pathBackwards_.rend());
    if (answer == Answer::Unknown) return std::nullopt;
  }
}

/// For bikes that can no longer meet.
bool Prover::outlasts(Claim claim) {
  const Place own = heads_[claim.side];
  const Place rival = heads_[rivalOf(claim.side)];
  const int lead = claim.drawIsEnough ? 0 : 1;
  const int ownBound = regionOf(own).bound;
  int most = regionOf(rival).bound;
  if (most + lead > ownBound) {
    most = ownBound - lead;
    if (hasPath(rival, most + 1) != Answer::No) return false;
  }
  for (; hasPath(own, most + lead) != Answer::Yes; --most) {
    if (hasPath(rival, most) != Answer::No) return false;
  }
  return true;
}

/// Both moves lead to free cells.
bool Prover::holdsAfter(std::array<Direction, 2> moves, Claim claim, int ticks) {
  const std::array<Place, 2> before = heads_;
  const std::array after{next(heads_[kBlue], moves[kBlue]), next(heads_[kRed], moves[kRed])};
  if (after[kBlue] == after[kRed]) return claim.drawIsEnough;
  heads_ = after;
  for (const Place place : after) free_[place] = 0;
  const bool held = holds(claim, ticks);
  for (const Place place : after) free_[place] = 1;
  heads_ = before;
  return held;
}

/// Whether the claim is proven by looking at most this many ticks ahead, and then at the longest paths.
bool Prover::holds(Claim claim, int ticks) {
  effort_ -= kEffortOfStep;
  if (effort_ < 0) return false;
  if (!regionOf(heads_[kBlue], heads_[kRed]).touchesRival) return outlasts(claim);
  cutShort_ |= ticks == 0;
  if (ticks == 0) return false;
  const std::vector<Direction> own = exitsOf(heads_[claim.side]);
  const std::vector<Direction> other = exitsOf(heads_[rivalOf(claim.side)]);
  const auto works = [&](Direction move, Direction reply) {
    return holdsAfter(claim.side == kBlue ? std::array{move, reply} : std::array{reply, move}, claim,
                      ticks - 1);
  };
  const auto hasAnswer = [&](Direction reply) {
    return std::any_of(own.begin(), own.end(), [&](Direction move) { return works(move, reply); });
  };
  const auto answersAll = [&](Direction move) {
    return std::all_of(other.begin(), other.end(), [&](Direction reply) { return works(move, reply); });
  };
  return claim.peeks ? std::all_of(other.begin(), other.end(), hasAnswer)
                     : std::any_of(own.begin(), own.end(), answersAll);
}

std::optional<Prover::Proof> Prover::prove(Direction move, Claim claim) {
  std::vector<Direction> replies = exitsOf(heads_[kRed]);
  if (replies.empty()) return claim.side == kBlue ? std::optional(Proof{}) : std::nullopt;
  cutShort_ = true;
  for (int ticks = 0; ticks <= kFurthestProof && effort_ > 0 && std::exchange(cutShort_, false); ++ticks) {
    for (auto reply = replies.begin(); reply != replies.end();) {
      if (!holdsAfter({move, *reply}, claim, ticks)) {
        ++reply;
      } else if (claim.side == kRed || replies.size() == 1) {
        return Proof{*reply, ticks};
      } else {
        reply = replies.erase(reply);
      }
    }
  }
  return std::nullopt;
}

}  // namespace clew::cycles
