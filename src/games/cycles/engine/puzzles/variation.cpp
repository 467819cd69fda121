#include "games/cycles/engine/puzzles/variation.hpp"

#include <algorithm>

#include "core/message_bytes.hpp"
#include "games/cycles/engine/puzzles/prover.hpp"
#include "games/cycles/engine/review/words.hpp"
#include "games/cycles/engine/territory.hpp"

namespace clew::cycles {
namespace {

using Verdict = Variation::Verdict;
using Path = std::vector<Direction>;

constexpr Claim kBlueWins{kBlue};
constexpr Claim kRedWins{kRed};
/// These two refute a move that is meant to win against every reply.
constexpr Claim kRedCanWin{.side = kRed, .peeks = true};
constexpr Claim kRedCanDraw{.side = kRed, .drawIsEnough = true, .peeks = true};

/// A longer fill is not ridden to its end, since the counts tell enough.
constexpr int kLongestFillShown = 48;

/// Rides a variation on from a round, and notes its ticks.
class Rider {
 public:
  Rider(Round round, Direction move, int64_t effort)
      : round_(std::move(round)), variation_{move}, effort_(effort) {}

  Variation inDuel(const RidePuzzle& puzzle) {
    const Direction move = variation_.move;
    if (puzzle.theme == RidePuzzle::Theme::Escape) return escape(puzzle);
    if (const std::optional<Prover::Proof> proof = prove(move, kBlueWins)) return win(puzzle, *proof);
    for (const Claim claim : {kRedCanWin, kRedCanDraw}) {
      if (const std::optional<Prover::Proof> proof = prove(move, claim)) return lose(claim, *proof);
    }
    return variation_;
  }

  Variation alone(const RidePuzzle& puzzle) {
    const int before = round_.ticks;
    const std::optional<Path> best = longestPath(kBlue);
    ride(variation_.move, {});
    const std::optional<Path> rest = longestPath(kBlue);
    if (!best || !rest) return {variation_.move};
    const int most = before + static_cast<int>(best->size());
    const bool right = rest->size() + 1 == best->size();
    for (size_t i = 0; i < rest->size() && (!right || !hasChoice()); ++i) ride((*rest)[i], {});
    if (!right) {
      return end(Verdict::Wrong, {N_("After going {0}, the longest ride is {1}, where {2} were possible."),
                                  wordFor(variation_.move), cells(round_.ticks), most});
    }
    if (round_.ticks < most) return end(Verdict::Right, {});
    return end(Verdict::Solved, {N_("Only going {0} first leaves a way through {1}. No ride here is longer."),
                                 wordFor(puzzle.answer), cells(most)});
  }

 private:
  std::optional<Prover::Proof> prove(Direction move, Claim claim) const {
    return Prover(round_, effort_).prove(move, claim);
  }
  std::optional<Path> longestPath(Side side, int enough = INT32_MAX) const {
    return Prover(round_, effort_).longestPath(side, enough);
  }
  bool hasChoice() const { return safeMoves(round_, kBlue).size() > 1; }
  bool isDecided() const { return round_.over() || Territory(round_).cut(); }

  void ride(Direction move, Direction reply) {
    variation_.ticks.push_back({move, reply});
    tick(round_, variation_.ticks.back());
  }

  Variation end(Verdict verdict, core::Message words) {
    variation_.verdict = verdict;
    variation_.words = std::move(words);
    return variation_;
  }

  /// Rides the longest fills until a crash, unless that takes long.
  void fillOut() {
    if (round_.over()) return;
    const std::array paths{longestPath(kBlue, kLongestFillShown), longestPath(kRed, kLongestFillShown)};
    if (!paths[kBlue] || !paths[kRed] ||
        std::min(paths[kBlue]->size(), paths[kRed]->size()) == kLongestFillShown)
      return;
    for (size_t i = 0; !round_.over(); ++i) {
      const auto moveOf = [&](Side side) {
        return i < paths[side]->size() ? (*paths[side])[i] : round_.bikes[side].heading;
      };
      ride(moveOf(kBlue), moveOf(kRed));
    }
  }

  /// What each has once the field is cut, which then is ridden out.
  core::Message finish() {
    if (round_.over()) return round_.winner() ? N_("Red has no way left.") : N_("The bikes meet head on.");
    const Territory parts(round_);
    const int own = parts.count(kBlue);
    const int rival = parts.count(kRed);
    const int before = round_.ticks;
    fillOut();
    if (!round_.over() || (own != rival && round_.winner() == (own > rival ? kBlue : kRed)))
      return {N_("You are left with {0}, and red with {1}."), cells(own), rival};
    const int ridden = round_.ticks - before - 1;
    if (round_.winner() == kBlue)
      return {N_("Red is left with {0} against your {1}, but can ride only {2} of them."), cells(rival), own,
              ridden};
    if (round_.winner() == kRed)
      return {N_("You are left with {0} against red's {1}, but can ride only {2} of them."), cells(own),
              rival, ridden};
    return N_("Both bikes then run out of cells at once.");
  }

  Variation win(const RidePuzzle& puzzle, Prover::Proof proof) {
    variation_.depth = proof.ticks;
    ride(variation_.move, proof.reply);
    while (!isDecided() && !hasChoice()) {
      const Direction only = safeMoves(round_, kBlue).front();
      const std::optional<Prover::Proof> next = prove(only, kBlueWins);
      if (!next) break;
      ride(only, next->reply);
    }
    if (!isDecided()) return end(Verdict::Right, {});
    return end(Verdict::Solved,
               {N_("Only going {0} first wins against every reply. {1}"), wordFor(puzzle.answer), finish()});
  }

  /// Blue's best move against a claim of red's, with red's reply: one that red cannot beat, or else the most
  /// stubborn.
  std::optional<Moves> bestDefence(Claim claim) const {
    std::optional<Moves> best;
    int mostTicks = -1;
    for (const Direction move : safeMoves(round_, kBlue)) {
      const std::optional<Prover::Proof> win = claim.drawIsEnough ? prove(move, kRedCanWin) : std::nullopt;
      const std::optional<Prover::Proof> proof = win ? win : prove(move, claim);
      if (proof && claim.drawIsEnough && !win) return Moves{move, proof->reply};
      if (!proof || proof->ticks <= mostTicks) continue;
      best = {move, proof->reply};
      mostTicks = proof->ticks;
    }
    return best;
  }

  Variation lose(Claim claim, Prover::Proof proof) {
    variation_.depth = proof.ticks;
    ride(variation_.move, proof.reply);
    while (const std::optional<Moves> moves = isDecided() ? std::nullopt : bestDefence(claim))
      ride((*moves)[kBlue], (*moves)[kRed]);
    const std::optional<core::Message> ending = isDecided() ? std::optional(finish()) : std::nullopt;
    const bool drawn = round_.over() && !round_.winner();
    const core::Message words{!claim.drawIsEnough ? N_("After going {0}, red can win.")
                              : drawn             ? N_("After going {0}, red can force a draw.")
                                                  : N_("After going {0}, you can no longer force a win."),
                              wordFor(variation_.move)};
    return end(Verdict::Wrong, ending ? core::Message(N_("{0} {1}"), words, *ending) : words);
  }

  Variation escape(const RidePuzzle& puzzle) {
    if (variation_.move != puzzle.answer) {
      const std::optional<Prover::Proof> proof = prove(variation_.move, kRedWins);
      return proof ? lose(kRedWins, *proof) : variation_;
    }
    // Red's reply is only for show, so it keeps out of the way.
    const Cell target = neighbour(round_.bikes[kBlue].head(), variation_.move);
    Path replies = safeMoves(round_, kRed);
    std::erase_if(replies,
                  [&](Direction way) { return neighbour(round_.bikes[kRed].head(), way) == target; });
    if (!replies.empty()) ride(variation_.move, replies.front());
    return end(Verdict::Solved,
               {N_("Going {0} keeps you in the round. After any other move, red can force a win."),
                wordFor(puzzle.answer)});
  }

  Round round_;
  Variation variation_;
  int64_t effort_;
};

}  // namespace

Variation variationAfter(const RidePuzzle& puzzle, const Round& now, Direction move, int64_t effort) {
  Rider rider(now, move, effort);
  return now.solo ? rider.alone(puzzle) : rider.inDuel(puzzle);
}

const Variation* bestOf(const std::vector<Variation>& variations) {
  const auto best =
      std::max_element(variations.begin(), variations.end(), [](const Variation& a, const Variation& b) {
        return std::pair(a.verdict, -a.depth) < std::pair(b.verdict, -b.depth);
      });
  return best != variations.end() && best->verdict >= Verdict::Right ? &*best : nullptr;
}

std::string packVariations(const std::vector<Variation>& variations) {
  core::ByteWriter writer;
  for (const Variation& variation : variations) {
    std::string ticks;
    for (const Moves& moves : variation.ticks) ticks += static_cast<char>(packMoves(moves));
    writer.number(static_cast<uint64_t>(variation.move)).number(static_cast<uint64_t>(variation.verdict));
    write(writer.integer(variation.depth).text(ticks), variation.words);
  }
  return writer.bytes();
}

std::vector<Variation> unpackVariations(std::string_view bytes) {
  std::vector<Variation> variations;
  for (core::ByteReader reader(bytes); !reader.done();) {
    Variation& variation = variations.emplace_back();
    variation.move = static_cast<Direction>(reader.number());
    variation.verdict = static_cast<Verdict>(reader.number());
    variation.depth = static_cast<int>(reader.integer());
    for (const char input : reader.text())
      variation.ticks.push_back(unpackMoves(static_cast<uint8_t>(input)));
    variation.words = readMessage(reader);
  }
  return variations;
}

}  // namespace clew::cycles
