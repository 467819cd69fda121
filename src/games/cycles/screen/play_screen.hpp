#pragma once

#include "games/cycles/engine/territory.hpp"
#include "games/cycles/screen/drill_score.hpp"
#include "games/cycles/screen/menu_bar.hpp"
#include "games/cycles/screen/signs.hpp"

namespace clew::cycles {

class PlayScreen final : public ui::Screen {
 public:
  explicit PlayScreen(ui::Host& host);

  void draw(const ui::Frame& frame) override;
  std::string status() const override;
  bool intercept(const ui::Event& event) override;
  void handle(const ui::Event& event) override;
  void update(float seconds) override;
  bool moving() const override { return duel_->running() || duel_->field().moving(); }
  bool running() const override { return duel_->running(); }
  void suspend() override { duel_->suspend(); }
  void open(const ui::File& file) override;
  void resume(const std::string& slot) override;
  std::vector<ui::Button> commands() override;
  core::Facts inspect() const override;

 private:
  void enter(Lineup lineup);
  void restart(Lineup lineup);
  /// Asks first, if that gives up a match.
  void askRestart(Lineup lineup);
  void chooseRival(const std::string& rival);
  void chooseArena(const Arena& arena);
  void openDrill();
  void countMatches();

  std::vector<window::Menu> menus();
  window::Menu gameMenu();
  window::Menu levelMenu();
  window::Menu arenaMenu();
  Result result();
  Controls::Setup setup() const;
  bool beforeRound() const {
    return duel_->phase() == Duel::Phase::Waiting || duel_->phase() == Duel::Phase::Ready;
  }
  int filled() const { return duel_->round().filled(); }
  /// While the overlay is on and a round is in play.
  std::optional<Territory> territory() const;
  void drawFigures(const ui::Frame& frame, const Layout& layout,
                   const std::optional<Territory>& territory) const;

  ui::Host& host_;
  /// For new matches.
  Arena arena_;
  std::optional<Duel> duel_;
  /// Also while its best fill is shown.
  std::optional<DrillScore> drill_;
  std::array<Statistics, kLevels.size()> statistics_;
  /// These two are as of the last frame.
  ui::Rect screen_;
  std::string startKey_ = ui::legendOf("Space");
};

}  // namespace clew::cycles
