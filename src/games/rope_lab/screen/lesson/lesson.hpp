#pragma once

#include "games/rope_lab/screen/exhibit.hpp"
#include "games/rope_lab/screen/lesson/tangle.hpp"

namespace clew::rope_lab {

/// Why ropes snag: the simple method, with a switch on each step and on each cure.
class Lesson final : public Exhibit {
 public:
  explicit Lesson(ui::Host& host) : host_(host) {}

  void touch(Touch kind, ui::Vec at) override;
  void press(const ui::Event& event) override;
  void step(ui::Vec way, ui::Rect view) override;
  bool busy() const override { return reeling_; }
  void draw(const ui::Painter& paint, ui::Rect view) const override;
  Caption caption(bool byTouch) const override;
  ui::Figures inspect() const override;

  void drawSwitches(const ui::Frame& frame, ui::Rect area);
  void drawTools(const ui::Frame& frame, ui::Rect row);
  ui::Button reelButton();
  ui::Button switchesButton();
  ui::Button tangleButton();
  ui::Button newRopeButton();

 private:
  enum class Tool : uint8_t { Drag, Draw, Erase };
  /// How the last reel ended, until the player does something else.
  enum class Verdict : uint8_t { None, Stuck, Home };

  void addRock(std::span<const ui::Vec> trace);
  void removeRock(size_t index);
  void reset();
  void toggleReel();
  void reel();

  ui::Host& host_;
  Lab lab_ = firstLab();
  Display display_;
  Tool tool_ = Tool::Drag;
  Verdict verdict_ = Verdict::None;
  std::optional<ui::Vec> goal_;
  std::vector<ui::Vec> trace_;
  ui::Vec heading_{0, 1};
  bool held_ = false;
  bool reeling_ = false;
  int stuckSteps_ = 0;
};

}  // namespace clew::rope_lab
