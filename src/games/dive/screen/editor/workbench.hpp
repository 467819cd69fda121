#pragma once

#include "games/common/host.hpp"
#include "games/dive/screen/editor/forms.hpp"
#include "games/dive/screen/editor/live_check.hpp"
#include "games/dive/screen/editor/plan.hpp"
#include "games/dive/screen/editor/viewport.hpp"

namespace clew::dive {

/// The editor's page: the cave, with the tools round it.
class Workbench {
 public:
  /// What its buttons lead to.
  struct Exits {
    ui::Button leave;
    ui::Button dive;
    ui::Button cave;
    ui::Button share;
  };

  /// `save` is called after each whole edit.
  Workbench(games::GameHost& host, EditHistory& history, std::function<void()> save);

  void draw(const ui::Frame& frame, const Exits& exits);
  /// Takes the keys that go between the cave and the buttons.
  bool intercept(const ui::Event& event);
  void handle(const ui::Event& event);
  void update(float seconds);
  bool moving() const { return viewport_.moving(); }
  void suspend();
  Apply applier();

  /// What to do next, or what is wrong.
  std::string advice() const;
  ui::Figures inspect() const;

 private:
  void apply(const std::function<void()>& edit);
  void takeTool(Tools::Tool tool);
  void showNextFault();
  void askWhichWay();
  void drawCave(const ui::Frame& frame);
  void drawMarks(const ui::Painter& paint) const;
  void drawTopBar(const ui::Frame& frame, ui::Rect bar, const Exits& exits);
  void drawAdvice(const ui::Frame& frame, ui::Rect area) const;
  void drawOptions(const ui::Frame& frame, ui::Rect area);
  ui::Button checkButton();
  std::vector<ui::Button> toolButtons(const Exits& exits);
  std::vector<ui::Button> thingButtons(const Thing& thing);
  const LiveCheck::Mark* markInView() const;

  games::GameHost& host_;
  EditHistory& history_;
  std::function<void()> save_;
  Tools tools_{history_};
  Viewport viewport_{tools_};
  Plan plan_{history_.cave()};
  LiveCheck check_;
  uint64_t planned_ = history_.revision();
  /// The fault that the player has asked to see.
  std::optional<size_t> shownFault_;
  /// Whether the keys move among the buttons, and not over the cave.
  bool onButtons_ = false;
  ui::Device device_ = ui::Device::Touch;
};

}  // namespace clew::dive
