#pragma once

#include "games/dive/rules/rules.hpp"
#include "games/dive/screen/controls.hpp"
#include "games/dive/screen/crab_talk.hpp"
#include "games/dive/screen/scene.hpp"
#include "ui/clock.hpp"

namespace clew::dive {

inline const std::string kSlot = "dive";

class PlayScreen final : public ui::Screen {
 public:
  explicit PlayScreen(ui::Host& host);

  void draw(const ui::Frame& frame) override;
  std::string status() const override;
  void handle(const ui::Event& event) override;
  void update(float seconds) override;
  bool moving() const override;
  bool running() const override { return phase_ == Phase::Diving && !suspended_; }
  void suspend() override;
  void open(const ui::File& file) override;
  std::vector<ui::Button> commands() override;
  core::Facts inspect() const override;

 private:
  /// The clock waits for the first move.
  enum class Phase : uint8_t { Waiting, Diving, Finished };

  const core::GameOf<State>& game() const { return core::as<State>(play_->game()); }
  const State& state() const { return game().state(); }

  void enter(core::Playthrough& dive);
  void restart();
  void askRestart();
  bool tick();
  void finish();
  bool showsSummary() const;
  void drawOverlay(const ui::Frame& frame, const ui::Matrix& camera, float scale);
  void drawGuide(const ui::Frame& frame, const ui::Matrix& camera, float scale) const;

  ui::Host& host_;
  core::Playthrough* play_ = nullptr;
  std::optional<Scene> scene_;
  std::optional<CrabTalk> talk_;
  Controls controls_;
  ui::GameClock clock_{1.F / kTicksPerSecond};
  Phase phase_ = Phase::Waiting;
  std::vector<ui::Vec> route_;
  float idle_ = 0;
  bool suspended_ = false;
  bool isBest_ = false;
};

}  // namespace clew::dive
