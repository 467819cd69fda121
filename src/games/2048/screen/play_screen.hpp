#pragma once

#include "games/2048/screen/board_view.hpp"
#include "games/2048/screen/layout.hpp"
#include "ui/screen.hpp"
#include "ui/swipes.hpp"

namespace clew::twenty48 {

extern const ui::Setting kUndoAllowed;

class PlayScreen final : public ui::Screen {
 public:
  explicit PlayScreen(ui::Host& host);

  void draw(const ui::Frame& frame) override;
  std::string status() const override;
  void handle(const ui::Event& event) override;
  void update(float seconds) override;
  void wait(float seconds) override { thinking_ += seconds; }
  bool moving() const override;
  void suspend() override { swipes_.release(); }
  std::vector<ui::Button> commands() override;
  core::Facts inspect() const override;

 private:
  const core::GameOf<State>& game() const { return core::as<State>(play_->game()); }
  const State& state() const { return game().state(); }
  int size() const { return state().board.size; }

  void openSize(int size);
  void restart(int size);
  void askRestart();
  void settle();
  void move(core::Direction direction);
  void undo();
  void playSounds(const Events& events);

  ui::Button undoButton();
  ui::Button restartButton();
  ui::Button recordsButton();
  void drawControls(const ui::Frame& frame, const Layout& layout);
  void drawScores(const ui::Frame& frame, ui::Rect area) const;
  void drawHint(const ui::Frame& frame, ui::Rect area) const;
  void drawEnding(const ui::Frame& frame, ui::Rect board);

  ui::Host& host_;
  core::Playthrough* play_ = nullptr;
  BoardView board_;
  ui::Swipes swipes_{ui::Swipes::Mode::OneAStroke};
  int64_t best_ = 0;
  int64_t gained_ = 0;
  float sinceMove_ = 0;
  float thinking_ = 0;
  bool justWon_ = false;
};

}  // namespace clew::twenty48
