#include "games/2048/screen/records.hpp"

#include <bit>

#include "core/date.hpp"
#include "games/2048/play/definition.hpp"
#include "games/2048/rules/rules.hpp"
#include "games/2048/screen/board/tiles.hpp"
#include "ui/text/format.hpp"
#include "ui/text/translate.hpp"

namespace clew::twenty48 {

using namespace ui;

namespace {

constexpr size_t kRowsShown = 10;

/// When each large tile was first built.
std::string milestones(const Outcome& outcome, const record::Record& record) {
  std::string text;
  for (Rank rank = kFirstMilestone; rank <= kHighestRank; ++rank) {
    const auto move = static_cast<size_t>(outcome.builtAt[rank]);
    if (move == 0) continue;
    // TRANSLATORS: a tile, and the time at which it was built.
    text += (text.empty() ? "" : " · ") +
            tr("{0}\u00a0at\u00a0{1}", valueOf(rank), formatDuration(playingTime(record, move)));
  }
  return text;
}

}  // namespace

RecordsDialog::RecordsDialog(games::GameHost& host, int size)
    : Dialog(host, tr("Records"), {540, true}), profile_(host.profile()) {
  setTabs(sizeNames(), static_cast<size_t>(std::max(0, size - kSizes.front())));
  refresh();
}

void RecordsDialog::refresh() {
  for (size_t i = 0; i < kSizes.size(); ++i) {
    accuracies_[i] = play::accuracies(profile_, kRules.id);
    std::erase_if(accuracies_[i], [i](const play::RatedGame& rated) {
      return readOutcome(rated.game->result()).size != kSizes[i];
    });
    tables_[i].clear();
    std::array<size_t, 2> counts{};
    for (const RankedGame& game : rankGames(profile_, kSizes[i])) {
      if (counts[game.ranksApart ? 1 : 0]++ >= kRowsShown) continue;
      if (game.inProgress) {
        const record::Record& save = profile_.slots().current(slotOf(kSizes[i]))->record;
        tables_[i].push_back(
            {game, std::make_shared<play::LoadingRecord>(play::LoadingRecord{true, save, {}})});
      } else {
        tables_[i].push_back({game, profile_.history().load(game.summary)});
      }
    }
  }
}

float RecordsDialog::drawContent(const Frame& frame, Rect area) {
  const std::vector<Row>& rows = tables_[tab()];
  if (rows.empty() && accuracies_[tab()].empty()) {
    return paragraph(frame, tr("No games on this board yet. Your best ten will stand here."),
                     area.moved({0, 24}), {theme::kBody, colors().muted, Align::Centre});
  }
  Rect rest = area;
  rest.cutTop(games::drawAccuracies(frame, rest, accuracies_[tab()]), 14);
  for (const bool helped : {false, true}) {
    size_t place = 0;
    for (const Row& row : rows) {
      if (row.game.ranksApart != helped) continue;
      if (place == 0)
        label(frame, helped ? tr("With help") : tr("Without help"), rest.cutTop(24, 8),
              {theme::kButton, colors().accent});
      rest.cutTop(drawRow(frame, rest, row, ++place), 16);
    }
  }
  return rest.y - area.y;
}

float RecordsDialog::drawRow(const Frame& frame, Rect area, const Row& row, size_t place) {
  const RankedGame& game = row.game;
  const float top = area.y;
  area.h = 48;
  label(frame, std::to_string(place), area.cutLeft(18, 8), {theme::kSmall, colors().muted, Align::Right});
  const auto tile = static_cast<uint64_t>(game.outcome.largest);
  const Rect chip = area.cutLeft(48, 12);
  drawTile(frame.paint, chip, static_cast<Rank>(std::min<int>(std::countr_zero(tile), kHighestRank)));
  frame.tree.add({Role::Text, tr("Largest tile {0}", tile), chip});

  Rect first = area.cutTop(26);
  label(frame, game.inProgress ? tr("In progress") : core::formatDate(game.summary->id.started),
        first.cutRight(96),
        {theme::kSmall, game.inProgress ? colors().accent : colors().muted, Align::Right});
  label(frame, formatNumber(game.outcome.score), first, {theme::kHeading});
  const std::string time = formatDuration(game.summary->playingTime);
  label(frame, tr("Moves {0} · Time {1}", formatNumber(game.outcome.moves), time), area.cutTop(22),
        {theme::kSmall});
  const std::string built = row.record->record ? milestones(game.outcome, *row.record->record) : "";
  return area.y - top + (built.empty() ? 0 : paragraph(frame, built, area, {{13, false}, colors().muted}));
}

}  // namespace clew::twenty48
