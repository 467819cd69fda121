#pragma once

#include <map>

#include "games/common/host.hpp"
#include "games/rope_lab/screen/tank.hpp"

namespace clew::rope_lab {

class LabScreen final : public games::GameScreen {
 public:
  explicit LabScreen(games::GameHost& host) : host_(host) {}

  void draw(const ui::Frame& frame) override;
  std::string status() const override;
  void handle(const ui::Event& event) override;
  void update(float seconds) override;
  bool moving() const override;
  void suspend() override;
  std::vector<ui::Button> commands() override;
  ui::Figures inspect() const override;

 private:
  enum class Tool : uint8_t { Drag, Draw, Erase };

  void handleKey(const ui::Event& event);
  void handlePointer(const ui::Event& event);
  void addRock(std::span<const ui::Vec> trace);
  void removeRock(size_t index);
  void restart();
  void toggleReel();
  void step();

  /// What is wrong with the rope, or an empty string.
  std::string fault() const;
  std::string advice(bool touch) const;
  ui::Button switchesButton();
  void drawStage(const ui::Frame& frame, ui::Rect stage);
  void drawTools(const ui::Frame& frame, ui::Rect tools, ui::Rect actions, bool withSwitches);

  games::GameHost& host_;
  Lab lab_ = firstLab();
  Display display_;
  Tool tool_ = Tool::Drag;
  ui::Rect stage_;
  ui::Matrix toTank_;  // from the screen, as last drawn
  std::optional<int> pointer_;
  std::optional<ui::Vec> goal_;
  std::vector<ui::Vec> trace_;
  std::map<std::string, ui::Vec> held_;
  ui::Vec heading_{0, 1};
  bool reeling_ = false;
  int stuckSteps_ = 0;
  float owed_ = 0;
  float idle_ = 0;
};

}  // namespace clew::rope_lab
