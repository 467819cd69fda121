#pragma once

#include "games/common/countdown.hpp"
#include "games/common/host.hpp"
#include "games/dive/play/ghost.hpp"
#include "games/dive/play/session.hpp"
#include "games/dive/screen/overlay/controls.hpp"
#include "games/dive/screen/overlay/guide.hpp"

namespace clew::dive {

extern const core::Setting kBrightness;
extern const core::Setting kGhosts;

/// One dive, from its first stroke to its map.
class PlayScreen final : public games::GameScreen {
 public:
  /// Plays the session's dive. `onward` gives the buttons for its end.
  PlayScreen(games::GameHost& host, Session& session, std::function<std::vector<ui::Button>()> onward);

  /// Puts a button under Pause.
  void addButton(ui::Button button) { button_ = std::move(button); }

  void draw(const ui::Frame& frame) override;
  std::string status() const override;
  void handle(const ui::Event& event) override;
  void update(float seconds) override;
  bool moving() const override;
  bool running() const override { return phase_ == Phase::Diving && !runner_.paused(); }
  void suspend() override;
  const ui::Sound* ambience() const override;
  ui::Cue music() const override;
  ui::Figures inspect() const override;

 private:
  /// The clock waits for the first move.
  enum class Phase : uint8_t { Waiting, Diving, Finished };

  const record::GameOf<State>& game() const { return record::as<State>(runner_.game().game()); }
  const State& state() const { return game().state(); }

  /// Picks up the threads of a dive that was left.
  void takeUp();
  bool isSteered() const;
  void observe();
  void finish();
  std::string verdict() const;
  bool showsSummary() const;
  void drawOverlay(const ui::Frame& frame, const ui::Matrix& camera, float scale);
  /// It names the dive, and says if that is a side game.
  std::string title() const;
  void drawTitle(const ui::Frame& frame) const;
  void drawGhost(const ui::Painter& paint, const ui::Matrix& camera) const;
  /// A side game's origin, or the clock in a cave that has been won before.
  std::string tag() const;
  Target targetOf(size_t diver) const;
  void drawControls(const ui::Frame& frame, const ui::Matrix& camera);

  games::GameHost& host_;
  const Session& session_;
  play::GameRunner& runner_;
  std::function<std::vector<ui::Button>()> onward_;
  std::optional<ui::Button> button_;
  Story story_;
  Renderer renderer_;
  CrabTalk talk_;
  Guide guide_;
  /// One for each diver.
  std::vector<Controls> controls_;
  Ghost ghost_;
  games::Countdown countdown_;
  Phase phase_ = Phase::Waiting;
  std::vector<ui::Vec> route_;
  std::string verdict_;
  float idle_ = 0;
};

}  // namespace clew::dive
