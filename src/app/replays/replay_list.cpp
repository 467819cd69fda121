#include "app/replays/replay_list.hpp"

#include "app/sharing/sharing.hpp"
#include "core/date.hpp"
#include "games/list/routes.hpp"
#include "ui/text/translate.hpp"
#include "ui/widgets/dialog.hpp"

namespace clew::app {

using namespace ui;

namespace {

constexpr float kRow = 62;

/// Nothing else leads back to a retry, a challenge or a brought board that has been left.
bool waitsInReplays(const record::Marks& marks) {
  return marks.origin == record::Origin::Retry || marks.origin == record::Origin::Challenge ||
         marks.help.has(record::Help::Board);
}

class ReplayList final : public Dialog {
 public:
  explicit ReplayList(AppHost& host) : Dialog(host, tr("Replays"), {620, true}), host_(host) {
    std::vector<std::string> names{tr("All")};
    for (const games::Entry& game : games::all()) {
      if (game.definition == nullptr) continue;
      tabs_[game.id] = names.size();
      names.push_back(tr(game.shortTitle));
    }
    setTabs(std::move(names), 0);
    refresh();
  }

  void refresh() override {
    const play::Profile& profile = host_.profile();
    lists_.assign(tabs_.size() + 1, {});
    lists_.front() = profile.played();
    for (const play::History::Entry& game : lists_.front()) lists_[tabs_.at(game->id.game)].push_back(game);
    waiting_.clear();
    for (const std::string& slot : profile.slots().names()) {
      const record::Record& game = profile.slots().current(slot)->record;
      const record::Marks marks = marksOf(game);
      const bool oldDaily =
          marks.origin == record::Origin::Daily && marks.day != core::formatUtcDate(profile.now());
      if (!record::isOver(game.result) && (waitsInReplays(marks) || (oldDaily && !game.inputs.empty())))
        waiting_.emplace(slot, game);
    }
  }

  std::string route() const override { return games::kReplaysRoute; }
  Figures inspect() const override { return {{"games", static_cast<int64_t>(lists_[tab()].size())}}; }

 private:
  float drawContent(const Frame& frame, Rect area) override {
    Rect rest = area;
    const auto ask = [this] {
      host_.askForFile(tr("Open a game"),
                       tr("Watch a game that was saved as a .clew file, or shared as a link."));
    };
    button(frame, rest.cutTop(theme::kMinTouchSize, 8), {tr("Open a file or a link"), ask, "icon-folder"});
    bool anyWaits = false;
    for (const auto& [slot, game] : waiting_) {
      if (tab() != 0 && tab() != tabs_.at(game.id.game)) continue;
      anyWaits = true;
      const games::Entry& entry = games::entryOf(game.id.game);
      const auto resume = [this, &entry, name = slot] { host_.resume(entry, name); };
      listItem(frame, rest.cutTop(kRow),
               {captionOf(game).title, resultOf(game), tr("Continue"), entry.icon, resume, slot});
    }
    const std::vector<play::History::Entry>& list = lists_[tab()];
    if (list.empty() && !anyWaits) {
      return rest.y - area.y + 24 +
             paragraph(frame, tr("Each game that you finish waits here, to watch, review, retry and share."),
                       rest.moved({0, 24}), {theme::kBody, colors().muted, Align::Centre});
    }
    return rest.y - area.y +
           listRows(frame, rest, list.size(), kRow, [&](size_t i) { return itemOf(list[i]); });
  }

  ListItem itemOf(const play::History::Entry& game) {
    return {captionOf(*game).title, resultOf(*game),
            game->id.started == 0 ? "" : core::formatDate(game->id.started),
            games::entryOf(game->id.game).icon, [this, game] { host_.watch(game, ViewerStart::Play); }};
  }

  AppHost& host_;
  std::map<std::string_view, size_t> tabs_;
  /// By slot.
  std::map<std::string, play::Summary> waiting_;
  /// By tab.
  std::vector<std::vector<play::History::Entry>> lists_;
};

}  // namespace

void showReplayList(AppHost& host) { host.show(std::make_unique<ReplayList>(host)); }

}  // namespace clew::app
