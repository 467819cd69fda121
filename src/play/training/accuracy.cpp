#include "play/training/accuracy.hpp"

#include <algorithm>

#include "core/bytes.hpp"
#include "core/text.hpp"
#include "play/training/puzzle_book.hpp"

namespace clew::play {

std::string accuracyKey(const GameId& game) {
  return "accuracy." + game.game + '.' +
         core::toHex(core::ByteWriter().integer(game.started).number(game.seed).hash());
}

size_t keepReview(Profile& profile, const Summary& game, const Review& review) {
  if (!review.accuracy || !profile.history().holds(game) || game.marks().help.has(record::Help::Autoplay))
    return 0;
  const bool first = profile.settings().text(accuracyKey(game.id)).empty();
  profile.settings().setText(accuracyKey(game.id), std::to_string(*review.accuracy));
  if (!first) return 0;
  for (const Puzzle& puzzle : review.puzzles) PuzzleBook(profile, game.id.game).addMistake(puzzle);
  return review.puzzles.size();
}

std::vector<RatedGame> accuracies(const Profile& profile, std::string_view game) {
  std::vector<RatedGame> rated;
  for (const History::Entry& entry : profile.history().games(game)) {
    if (const auto accuracy = core::parseInteger<int32_t>(profile.settings().text(accuracyKey(entry->id))))
      rated.push_back({entry, std::clamp(*accuracy, 0, 1000)});
  }
  std::reverse(rated.begin(), rated.end());
  return rated;
}

}  // namespace clew::play
