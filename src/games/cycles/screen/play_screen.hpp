#pragma once

#include "games/cycles/screen/duel.hpp"
#include "games/cycles/screen/panel.hpp"
#include "games/cycles/screen/window_style.hpp"

namespace clew::cycles {

class PlayScreen final : public ui::Screen {
 public:
  explicit PlayScreen(ui::Host& host);

  void draw(const ui::Frame& frame) override;
  std::string status() const override;
  void handle(const ui::Event& event) override;
  void update(float seconds) override;
  bool moving() const override { return duel_->running() || duel_->field().moving(); }
  bool running() const override { return duel_->running(); }
  void suspend() override { duel_->suspend(); }
  std::vector<ui::Button> commands() override;
  core::Facts inspect() const override;

 private:
  void chooseRival(const std::string& rival);
  void askRestart();
  void countMatches();
  std::vector<window::Menu> menus();
  Controls::Setup setup() const;

  void drawHeadings(const ui::Frame& frame, const Layout& layout) const;
  void drawMessage(const ui::Frame& frame, const Layout& layout) const;
  void drawResult(const ui::Frame& frame, const Layout& layout);

  ui::Host& host_;
  std::optional<Duel> duel_;
  std::array<Statistics, kLevels.size()> statistics_;
  ui::Rect screen_;
};

}  // namespace clew::cycles
