#pragma once

#include "games/2048/screen/board/layout.hpp"
#include "games/2048/screen/presenter.hpp"
#include "ui/input/swipes.hpp"

namespace clew::twenty48 {

class PlayScreen final : public games::GameScreen {
 public:
  explicit PlayScreen(games::GameHost& host)
      : host_(host), session_(host.context()), presenter_(host, session_) {}

  void draw(const ui::Frame& frame) override;
  std::string status() const override;
  void handle(const ui::Event& event) override;
  void update(float seconds) override { presenter_.update(seconds); }
  void wait(float seconds) override { session_.wait(seconds); }
  bool moving() const override;
  void suspend() override;
  void open(const games::File& file) override;
  void resume(const std::string& slot) override {
    presenter_.change([&] { session_.open(slot); });
  }
  void leaveSideGame() override;
  void goTo(std::string_view place) override;
  void refresh() override { presenter_.follow(); }
  ui::Cue music() const override;
  std::vector<ui::Button> commands() override;
  ui::Figures inspect() const override;

 private:
  const Board& board() const { return session_.state().board; }
  const CoachMarks& marks() const;
  void newGame();
  void askNewGame();
  void openSize(int size);
  void playFrom(const Board& board, int64_t score);
  std::string title() const;
  void chooseSize();
  /// What the engine or the coach has to say, if anything.
  std::string advice() const;
  std::string coachWords() const;
  std::string lastMove() const;

  ui::Button undoButton();
  ui::Button restartButton();
  std::vector<ui::Button> tools();
  ui::Button coachButton(ui::Button::Kind kind);
  void bringBoard();
  void showRecords();
  void chooseTraining();
  /// The page loads this after the first frame.
  [[gnu::noinline]] void openTrainer();
  std::vector<ui::Button> moreTools();
  void drawControls(const ui::Frame& frame, const Layout& layout);
  void drawScores(const ui::Frame& frame, ui::Rect area) const;
  void drawAdvice(const ui::Frame& frame, ui::Rect area);
  void drawGoal(const ui::Frame& frame, ui::Rect area) const;
  std::vector<ui::Button> endingButtons();
  void drawEnding(const ui::Frame& frame, ui::Rect board);

  games::GameHost& host_;
  Session session_;
  Presenter presenter_;
  ui::Swipes swipes_{ui::Swipes::Mode::OneAStroke};
};

}  // namespace clew::twenty48
