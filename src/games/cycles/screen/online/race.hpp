#pragma once

#include "games/common/host.hpp"
#include "games/cycles/screen/chrome/menu_bar.hpp"
#include "games/cycles/screen/controls.hpp"
#include "games/cycles/screen/presenter.hpp"
#include "games/cycles/screen/signs.hpp"
#include "net/client/remote_rider.hpp"

namespace clew::cycles {

/// A room's match on the screen: the field, the scores, and the result.
class Race {
 public:
  /// What its buttons lead to.
  struct Exits {
    std::function<void()> toLobby;
    std::function<void()> leave;
  };

  Race(games::GameHost& host, net::Client& client, Exits exits)
      : host_(host), client_(client), exits_(std::move(exits)) {}

  void handle(const ui::Event& event);
  /// Call it after the client's update. Returns whether a round of the player's has just been announced.
  bool update(float seconds);
  /// `heard` is a reaction to show, or "".
  void draw(const ui::Frame& frame, const std::string& heard);
  std::string status() const;
  bool moving() const { return !showsResult() || presenter_.field().moving(); }
  void release() { controls_.release(); }

  bool showsResult() const;
  /// The way that the player's bike points on the screen.
  Direction heading() const { return rider_.steering.intended(); }

 private:
  Controls::Setup setup() const;
  std::vector<window::Menu> menus();
  void askToLeave();
  /// What holds the match up, or "".
  std::string holdUp() const;
  std::string caption() const;
  void drawSigns(const ui::Frame& frame, const Layout& layout, const Round& round);
  Result result();

  games::GameHost& host_;
  net::Client& client_;
  Exits exits_;
  net::RemoteRider rider_;
  Presenter presenter_{host_};
  Controls controls_;
  ui::Rect screen_;
  /// It is on the connection's clock.
  std::optional<net::Millis> finishedAt_;
  bool announced_ = false;
};

}  // namespace clew::cycles
