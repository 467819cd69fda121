#include "games/cycles/screen/training/dialogs.hpp"

#include "games/common/grades.hpp"
#include "games/cycles/play/rivals.hpp"
#include "games/cycles/rules/generated.hpp"
#include "games/cycles/screen/wording.hpp"
#include "ui/text/translate.hpp"
#include "ui/widgets/dialog.hpp"

namespace clew::cycles {

using namespace ui;

namespace {

class StatisticsDialog final : public Dialog {
 public:
  StatisticsDialog(games::GameHost& host, size_t riders)
      : Dialog(host, tr("Statistics"), {480}), profile_(host.profile()), riders_(riders) {
    refresh();
  }

  void refresh() override {
    matches_ = countMatches(profile_.history(), riders_);
    accuracies_ = play::accuracies(profile_, kRules.id);
    std::erase_if(accuracies_,
                  [](const play::RatedGame& rated) { return readSetup(rated.game->options()).drill > 0; });
  }

 private:
  float drawContent(const Frame& frame, Rect area) override {
    Rect rest = area;
    for (size_t i = 0; i < kLevels.size(); ++i) {
      const Statistics& count = matches_[i];
      Rect row = rest.cutTop(28);
      label(frame, levelName(kLevels[i]), row.cutLeft(row.w * 0.35F), {theme::kButton});
      label(frame, wonAndLost(count.won, count.lost), row, {theme::kBody, colors().text, Align::Right});
      if (count.wonEased + count.lostEased == 0) continue;
      label(frame, tr("Eased: {0}", wonAndLost(count.wonEased, count.lostEased)), rest.cutTop(20),
            {theme::kSmall, colors().muted, Align::Right});
    }
    rest.cutTop(8);
    const std::string about =
        tr("A match is listed as eased if it was slowed, showed the territory, used a map file or met "
           "Champion below "
           "full strength. So are retries and challenges.");
    rest.cutTop(paragraph(frame, about, rest, {theme::kSmall, colors().muted}), 14);
    rest.cutTop(games::drawAccuracies(frame, rest, accuracies_));
    return rest.y - area.y;
  }

  const play::Profile& profile_;
  size_t riders_;
  std::array<Statistics, kLevels.size()> matches_;
  std::vector<play::RatedGame> accuracies_;
};

class DrillsDialog final : public Dialog {
 public:
  DrillsDialog(games::GameHost& host, int current, std::function<void(int)> begin)
      : Dialog(host, tr("Choose a drill"), {420}),
        fills_(bestFills(host.profile().history())),
        begin_(std::move(begin)) {
    count_ = std::min(kLastDrill, std::max(current, fills_.empty() ? 1 : fills_.rbegin()->first) + 1);
  }

 private:
  ListItem itemOf(int number) {
    const auto best = fills_.find(number);
    const auto choose = [this, number] {
      host().close();
      begin_(number);
    };
    return {tr("Filling drill {0}", number),
            best == fills_.end() ? tr("Not played yet") : tr("Your best: {0}", best->second), tr("Play"),
            "icon-grid", choose};
  }

  float drawContent(const Frame& frame, Rect area) override {
    return listRows(frame, area, static_cast<size_t>(count_), 62,
                    [this](size_t index) { return itemOf(static_cast<int>(index) + 1); });
  }

  std::map<int, int> fills_;
  std::function<void(int)> begin_;
  int count_ = 0;
};

}  // namespace

void showStatistics(games::GameHost& host, size_t riders) {
  host.show(std::make_unique<StatisticsDialog>(host, riders));
}

void showDrills(games::GameHost& host, int current, std::function<void(int)> begin) {
  host.show(std::make_unique<DrillsDialog>(host, current, std::move(begin)));
}

}  // namespace clew::cycles
