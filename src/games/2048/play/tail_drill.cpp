#include "games/2048/play/tail_drill.hpp"

#include "core/text.hpp"
#include "games/2048/engine/tail/tail.hpp"

namespace clew::twenty48 {
namespace {

/// The board that was left, and how the try came to it: its seed, a digit for each move, and its first board.
constexpr const char* kTailSetting = "2048.tail";
constexpr const char* kTrySetting = "2048.tail.try";

/// Nothing if the text is no board.
std::optional<Board> boardIn(std::string_view text) try {
  return text.empty() ? std::nullopt : std::optional(parseBoard(text));
} catch (const core::Error&) {
  return std::nullopt;
}

}  // namespace

play::Grade TailDrill::Verdict::grade() const {
  constexpr float kScale = 1e12F;
  return play::gradeOf(static_cast<int64_t>(chance * kScale), static_cast<int64_t>(bestChance * kScale));
}

TailDrill::TailDrill(play::Context context) : context_(context) {
  const std::optional<Board> left = boardIn(context_.settings().text(kTailSetting));
  if (const std::optional<Board> tail = left ? asTail(*left) : std::nullopt) {
    if (!replay(context_.settings().text(kTrySetting)) || board() != *tail) begin(*tail);
  } else {
    begin(left ? std::max(kTargets.front(), targetOf(*left)) : kTargets.front());
  }
}

bool TailDrill::replay(const std::string& text) {
  const std::vector<std::string_view> parts = core::split(text, ':');
  const std::optional<Board> first = parts.size() == 3 ? boardIn(parts[2]) : std::nullopt;
  if (!first || !asTail(*first)) return false;
  begin(*asTail(*first), core::parseInteger<uint64_t>(parts[0]).value_or(0));
  return std::all_of(parts[1].begin(), parts[1].end(), [this](char digit) {
    return move(static_cast<core::Direction>(digit & 3)).has_value();
  });
}

void TailDrill::keep() {
  std::string moves;
  for (const Turn& turn : turns_) moves += turn.move ? std::to_string(static_cast<int>(*turn.move)) : "";
  context_.settings().setText(kTailSetting, formatBoard(board()));
  context_.settings().setText(
      kTrySetting, std::to_string(seed_) + ':' + moves + ':' + formatBoard(turns_.front().state.board));
}

void TailDrill::begin(Rank target) {
  core::Random random(context_.profile.freshSeed());
  Board board = lockedRows(target);
  for (int tiles = 0; tiles < 2; ++tiles) {
    const std::vector<int> cells = emptyCells(board);
    board[cells[static_cast<size_t>(random.below(static_cast<int>(cells.size())))]] =
        random.below(kFourOneIn) == 0 ? 2 : 1;
  }
  begin(board);
}

void TailDrill::begin(const Board& board, uint64_t seed) {
  turns_.clear();
  seed_ = seed;
  enter(start(Setup::brought(board), seed));
}

void TailDrill::enter(const State& state) {
  turns_.push_back({state});
  if (!built() && !lost()) turns_.back().task = context_.tasks.ask(kRules.id, TailRequest{state.board});
  keep();
}

std::optional<Events> TailDrill::move(core::Direction way) {
  State next = turns_.back().state;
  if (built() || way == core::Direction::Up || !isLegal(next, static_cast<record::Input>(way)))
    return std::nullopt;
  turns_.back().move = way;
  Events events = advance(next, static_cast<record::Input>(way));
  enter(next);
  return events;
}

void TailDrill::undo() {
  turns_.pop_back();
  turns_.back().move.reset();
  keep();
}

bool TailDrill::built() const { return isBuilt(board()); }

bool TailDrill::lost() const {
  return !built() &&
         std::none_of(core::kDirections.begin(), core::kDirections.end(), [this](core::Direction way) {
           return way != core::Direction::Up && tilt(board(), way).moved;
         });
}

std::optional<TailDrill::Verdict> TailDrill::verdictOn(const Turn& turn,
                                                       std::optional<core::Direction> move) {
  if (!turn.task || !turn.task->reply() || !turn.task->reply()->result) return std::nullopt;
  const TailChances& chances = *turn.task->reply()->result;
  const auto chanceOf = [&](core::Direction way) { return chances[static_cast<size_t>(way)]; };
  // Of equal moves, the player's own is named as the best.
  core::Direction best = move.value_or(core::Direction::Down);
  for (const core::Direction way : core::kDirections) best = chanceOf(way) > chanceOf(best) ? way : best;
  return Verdict{move.value_or(best), *chanceOf(move.value_or(best)), best, *chanceOf(best)};
}

std::optional<TailDrill::Verdict> TailDrill::lastMove() const {
  return canUndo() ? verdictOn(turns_[moves() - 1], turns_[moves() - 1].move) : std::nullopt;
}

float TailDrill::accuracy() const {
  float kept = 1;
  for (const Turn& turn : turns_) {
    if (const std::optional<Verdict> verdict = verdictOn(turn, turn.move); verdict && verdict->bestChance > 0)
      kept *= verdict->chance / verdict->bestChance;
  }
  return kept;
}

}  // namespace clew::twenty48
