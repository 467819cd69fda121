#include "games/cycles/commands/referee/round.hpp"

#include "core/bytes.hpp"
#include "games/cycles/rules/redaction.hpp"
#include "games/cycles/rules/rules.hpp"
#include "shell/jobs.hpp"

namespace clew::cycles {
namespace {

uint64_t seedOf(const Contest& contest, int index) {
  return core::Random(core::Random(contest.seed).next() + static_cast<uint64_t>(index), core::Stream::Seeds)
      .next();
}

Direction randomMove(const Round& round, Side side, core::Random& random) {
  const std::vector<Direction> safe = safeMoves(round, side);
  if (safe.empty()) return round.bikes[side].heading;
  return safe[static_cast<size_t>(random.below(static_cast<int>(safe.size())))];
}

RoundScore scoreIn(const Round& round, Side sideOfA) {
  core::ByteWriter writer;
  writer.number(sideOfA).integer(round.ticks).integer(round.field.width()).text(round.field.bytes());
  for (const Bike& bike : round.bikes) {
    writer.number(static_cast<uint64_t>(bike.crash));
    for (const Cell cell : bike.trail) writer.integer(cell.x).integer(cell.y);
  }
  return {!round.winner() ? 1 : round.winner() == sideOfA ? 2 : 0, round.ticks, writer.hash()};
}

/// A player on a bike, with a watch on it.
class Seat {
 public:
  Seat(const Entrant& entrant, core::Random random, shell::Child::Errors errors)
      : entrant_(entrant), player_(makePlayer(entrant, random, std::move(errors))) {}

  /// Nothing if the player forfeits.
  std::optional<Direction> move(const Round& round, Side side) try {
    const auto start = std::chrono::steady_clock::now();
    const Direction move = player_->move(round, side);
    time(std::chrono::duration_cast<std::chrono::microseconds>(std::chrono::steady_clock::now() - start));
    conduct_.started = true;
    return move;
  } catch (const Forfeit& forfeit) {
    conduct_.forfeit = forfeit.what();
    ended_ = forfeit.ended;
    return std::nullopt;
  }

  /// A bot that forfeits its first move and still runs has started, unless its rival did no better.
  Conduct conductAgainst(const Seat& rival) const {
    Conduct conduct = conduct_;
    conduct.failedToStart = forfeitedAtOnce() && (ended_ || rival.forfeitedAtOnce());
    conduct.started |= forfeitedAtOnce() && !conduct.failedToStart;
    return conduct;
  }

  void describe(Setup& setup, Side side) const {
    setup.players[side] =
        entrant_.level ? entrant_.command : botName(entrant_.name.empty() ? entrant_.command : entrant_.name);
    if (!conduct_.forfeit.empty()) setup.forfeits[side] = forfeitCause(conduct_.forfeit);
  }

 private:
  bool forfeitedAtOnce() const { return !conduct_.started && !conduct_.forfeit.empty(); }

  void time(std::chrono::microseconds taken) {
    if (!entrant_.timeForMove()) return;
    const bool starting = !entrant_.level && !conduct_.started;
    conduct_.times.add(
        starting ? MoveTimes{.longestStart = taken.count()}
                 : MoveTimes{1, taken.count(), taken.count(), taken > entrant_.timeForMove() ? 1 : 0});
  }

  const Entrant& entrant_;
  std::unique_ptr<Player> player_;
  Conduct conduct_;
  bool ended_ = false;
};

/// The inputs of a whole round, or of a part of it if the contest is stopped.
std::vector<record::Input> ride(State& state, std::array<Seat, 2>& seats, int openingMoves,
                                core::Random opening) {
  std::vector<record::Input> inputs;
  while (!state.round.over()) {
    Moves moves{};
    record::Input forfeits = 0;
    for (const Side side : kSides) {
      const std::optional<Direction> move = state.round.ticks < openingMoves
                                                ? randomMove(state.round, side, opening)
                                                : seats[side].move(state.round, side);
      if (move) moves[side] = *move;
      if (!move) forfeits |= packForfeit(side);
    }
    if (shell::interrupted()) break;
    inputs.push_back(forfeits != 0 ? forfeits : packMoves(moves));
    advance(state, inputs.back());
  }
  return inputs;
}

}  // namespace

void MoveTimes::add(const MoveTimes& other) {
  moves += other.moves;
  total += other.total;
  longest = std::max(longest, other.longest);
  overruns += other.overruns;
  longestStart = std::max(longestStart, other.longestStart);
}

std::optional<PlayedRound> playRound(const Contest& contest, int index, const ErrorsOf& errorsOf) {
  const uint64_t seed = seedOf(contest, index);
  const Side sideOfA = Contest::sideOfA(index);
  const auto seatFor = [&](Side side, core::Stream stream) {
    const size_t player = contest.pairings[contest.pairingOf(index)][side == sideOfA ? 0 : 1];
    return Seat(contest.players[player], core::Random(seed, stream),
                errorsOf ? errorsOf(player) : shell::Child::Errors{});
  };
  std::array seats{seatFor(kBlue, core::Stream::FirstPlayer), seatFor(kRed, core::Stream::SecondPlayer)};
  Setup setup{.rounds = 1};
  if (!contest.maps.empty()) setup.arena.map = contest.maps[contest.mapOf(index)].text;
  State state = start(setup);
  const std::vector<record::Input> inputs = ride(
      state, seats, contest.opening, core::Random(seedOf(contest, index - index % 2), core::Stream::Opening));
  if (!state.round.over()) return std::nullopt;

  // A record starts with its options, and the reason for a forfeit is known only now.
  for (const Side side : kSides) seats[side].describe(setup, side);
  record::Playthrough game(kRules, writeSetup(setup), seed, 0);
  for (const record::Input input : inputs) game.play(input);
  const Seat& a = seats[sideOfA];
  const Seat& b = seats[rivalOf(sideOfA)];
  return PlayedRound{{index, scoreIn(state.round, sideOfA), {a.conductAgainst(b), b.conductAgainst(a)}},
                     std::move(game)};
}

}  // namespace clew::cycles
