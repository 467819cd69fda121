#pragma once

#include <map>

#include "games/rope_lab/screen/exhibit.hpp"

namespace clew::rope_lab {

class Lesson;

/// Shows one exhibit at a time in a tank, and passes input on to it.
class LabScreen final : public games::GameScreen {
 public:
  explicit LabScreen(games::GameHost& host);

  void draw(const ui::Frame& frame) override;
  std::string status() const override;
  bool intercept(const ui::Event& event) override;
  bool takesTab(bool backward) const override { return tabbing_ || !backward; }
  void handle(const ui::Event& event) override;
  void update(float seconds) override;
  bool moving() const override;
  void suspend() override;
  std::string route() const override;
  void goTo(std::string_view place) override;
  std::vector<ui::Button> commands() override;
  ui::Figures inspect() const override { return exhibit_->inspect(); }

 private:
  void show(size_t index);
  void handleKey(const ui::Event& event);
  void handlePointer(const ui::Event& event);
  ui::Rect reach() const { return toTank_(stage_.inset(12)); }

  ui::Button scenesButton(std::string label);
  std::vector<ui::Button> actions(bool roomy);
  void drawBar(const ui::Frame& frame, ui::Rect bar, bool roomy);
  void drawRoomy(const ui::Frame& frame);
  void drawCompact(const ui::Frame& frame);
  void drawStage(const ui::Frame& frame, ui::Rect stage);

  games::GameHost& host_;
  size_t index_ = 0;
  std::unique_ptr<Exhibit> exhibit_;
  Lesson* lesson_ = nullptr;  // the exhibit, if that is what it is
  ui::Rect stage_;
  ui::Matrix toTank_;  // from the screen, as last drawn
  std::optional<int> pointer_;
  std::map<std::string, ui::Vec> held_;
  /// A direction that was pressed since the last step, so that however short the press, it counts.
  ui::Vec tapped_;
  /// Whether the keys move among the buttons and switches, and not in the tank.
  bool tabbing_ = false;
  float owed_ = 0;
  float idle_ = 0;
};

}  // namespace clew::rope_lab
