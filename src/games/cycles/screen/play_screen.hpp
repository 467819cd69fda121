#pragma once

#include "games/common/countdown.hpp"
#include "games/cycles/engine/territory.hpp"
#include "games/cycles/screen/controls.hpp"
#include "games/cycles/screen/menus.hpp"
#include "games/cycles/screen/music.hpp"
#include "games/cycles/screen/presenter.hpp"

namespace clew::cycles {

class PlayScreen final : public games::GameScreen {
 public:
  explicit PlayScreen(games::GameHost& host) : host_(host), session_(host.context()) {}

  void draw(const ui::Frame& frame) override;
  std::string status() const override;
  bool intercept(const ui::Event& event) override;
  void handle(const ui::Event& event) override;
  void update(float seconds) override;
  bool moving() const override { return match().running() || presenter_.field().moving(); }
  bool running() const override { return match().running(); }
  void suspend() override;
  void refresh() override { session_.follow(); }
  void open(const games::File& file) override;
  void resume(const std::string& slot) override { session_.open(slot); }
  void leaveSideGame() override {
    if (session_.isSideGame()) session_.openOwnMatch();
  }
  ui::Cue music() const override { return {&kTune, running() ? 0.8F : 0}; }
  std::vector<ui::Button> commands() override { return menus_.commands(); }
  ui::Figures inspect() const override;

 private:
  const Match& match() const { return session_.match(); }
  Controls::Setup setup() const;
  bool beforeRound() const {
    return match().phase() == Match::Phase::Waiting || match().phase() == Match::Phase::Ready;
  }
  int filled() const { return match().round().filled(); }
  /// While the overlay is on and a round is in play.
  std::optional<Territory> territory() const;
  void drawFigures(const ui::Frame& frame, const Layout& layout,
                   const std::optional<Territory>& territory) const;

  void drawMessage(const ui::Frame& frame, const Layout& layout) const;
  /// Before a round on a field with walls or trails, which a plate would hide.
  bool promptIsBelow() const;
  /// Empty unless the rider is Champion.
  std::string strengthOf(Side side) const;
  /// What to do before a round.
  std::string prompt() const;
  /// What stands in place of the statistics in a side game.
  std::string sideCaption() const;

  games::GameHost& host_;
  Session session_;
  Menus menus_{host_, session_};
  Presenter presenter_{host_};
  games::Countdown countdown_;
  Controls controls_;
  /// The number of the match that the presenter last showed.
  uint64_t shownMatch_ = 0;
  /// These three are as of the last frame.
  ui::Rect screen_;
  bool touch_ = false;
  std::string startKey_ = ui::legendOf("Space");
};

}  // namespace clew::cycles
