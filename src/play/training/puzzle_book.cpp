#include "play/training/puzzle_book.hpp"

#include <cmath>

#include "core/bytes.hpp"
#include "core/date.hpp"
#include "core/text.hpp"

namespace clew::play {
namespace {

constexpr int kFirstRating = 800;
constexpr int kLowestRating = 100;
constexpr int kHighestRating = 4000;
/// The days until a mistake comes back, after each failure.
constexpr std::array kWaits{1, 3, 7, 14, 30};

/// Early results move the rating most, so that it soon finds its level.
double weightOfResult(int64_t earlier) { return std::max(24., 120. - 8. * static_cast<double>(earlier)); }

}  // namespace

std::string PuzzleBook::triedKey(const Puzzle& puzzle) const {
  return keyOf("tried.") + core::toHex(core::ByteWriter().text(puzzle.code).hash()).substr(0, 10);
}

int64_t PuzzleBook::numberIn(const std::string& key, size_t place, int64_t fallback) const {
  const std::string text = profile_.settings().text(key);
  const std::vector<std::string_view> numbers = core::words(text);
  return place < numbers.size() ? core::parseInteger<int64_t>(numbers[place]).value_or(fallback) : fallback;
}

std::optional<Puzzle> PuzzleBook::dueMistake() const {
  const std::string prefix = keyOf("mistake.");
  const core::Settings::Values& values = profile_.settings().values();
  for (auto entry = values.lower_bound(prefix); entry != values.end() && entry->first.starts_with(prefix);
       ++entry) {
    try {
      if (numberIn(entry->first, 0, 0) <= profile_.now() / core::kDay)
        return Puzzle::parse(entry->first.substr(prefix.size()));
    } catch (const core::Error&) {
      continue;  // A key that names no puzzle must not keep the others from being played.
    }
  }
  return std::nullopt;
}

Puzzle PuzzleBook::next() const {
  if (std::optional<Puzzle> mistake = dueMistake()) return *mistake;
  const int level = rating();
  Puzzle best;
  std::optional<std::pair<int64_t, int>> least;
  for (const std::string_view name : core::lines(list_)) {
    Puzzle puzzle = Puzzle::parse(name);
    const std::pair distance{numberIn(triedKey(puzzle), 0, 0), std::abs(puzzle.difficulty - level)};
    if (least && distance >= *least) continue;
    least = distance;
    best = std::move(puzzle);
  }
  return best;
}

Puzzle PuzzleBook::daily() const {
  const std::vector<std::string_view> names = core::lines(list_);
  // A large prime as the stride visits every puzzle before any comes again.
  return Puzzle::parse(
      names[static_cast<size_t>(static_cast<uint64_t>(profile_.now() / core::kDay) * 7919 % names.size())]);
}

std::optional<bool> PuzzleBook::dailyResult() const {
  if (numberIn(keyOf("daily"), 0, -1) != profile_.now() / core::kDay) return std::nullopt;
  return numberIn(keyOf("daily"), 1, 0) != 0;
}

int PuzzleBook::rating() const {
  return static_cast<int>(
      std::clamp<int64_t>(numberIn(keyOf("rating"), 0, kFirstRating), kLowestRating, kHighestRating));
}

bool PuzzleBook::isRated(const Puzzle& puzzle) const {
  return profile_.settings().text(triedKey(puzzle)).empty() && !isMistake(puzzle);
}

int PuzzleBook::record(const Puzzle& puzzle, bool solved) {
  core::Settings& settings = profile_.settings();
  if (puzzle == daily() && !dailyResult())
    settings.setText(keyOf("daily"), std::to_string(profile_.now() / core::kDay) + (solved ? " 1" : " 0"));
  const bool rated = isRated(puzzle);
  settings.setText(triedKey(puzzle), std::to_string(profile_.now()));
  if (isMistake(puzzle)) recordMistake(puzzle, solved);
  return rated ? rate(puzzle, solved) : 0;
}

int PuzzleBook::rate(const Puzzle& puzzle, bool solved) {
  const int before = rating();
  const int64_t earlier = std::clamp<int64_t>(numberIn(keyOf("rating"), 1, 0), 0, 1'000'000);
  const double expected = 1 / (1 + std::pow(10., (puzzle.difficulty - before) / 400.));
  const auto change = static_cast<int>(std::lround(weightOfResult(earlier) * ((solved ? 1 : 0) - expected)));
  profile_.settings().setText(keyOf("rating"),
                              std::to_string(before + change) + ' ' + std::to_string(earlier + 1));
  return rating() - before;
}

void PuzzleBook::addMistake(const Puzzle& puzzle) {
  if (!isMistake(puzzle)) profile_.settings().setText(mistakeKey(puzzle), "0 0");
}

bool PuzzleBook::isMistake(const Puzzle& puzzle) const {
  return !profile_.settings().text(mistakeKey(puzzle)).empty();
}

void PuzzleBook::recordMistake(const Puzzle& puzzle, bool solved) {
  const std::string key = mistakeKey(puzzle);
  const int64_t today = profile_.now() / core::kDay;
  // A player who has just been shown the answer has not learnt it by playing it again after a reload.
  if (numberIn(key, 0, 0) > today) return;
  const auto failures = static_cast<size_t>(std::clamp<int64_t>(numberIn(key, 1, 0), 0, kWaits.size() - 1));
  profile_.settings().setText(
      key, solved ? "" : std::to_string(today + kWaits[failures]) + ' ' + std::to_string(failures + 1));
}

}  // namespace clew::play
