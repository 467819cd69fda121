#pragma once

#include "app/system.hpp"
#include "games/list/games.hpp"

namespace clew::app {

/// The arcade starts before all of its code and the player's history are there. This puts off what needs
/// them.
class Loader {
 public:
  Loader(games::GameHost& host, System& system) : host_(host), system_(system) {}

  /// Starts to load what a game needs, or with null, all that is missing.
  void fetch(const games::Entry* game);
  /// It throws if the loading has failed.
  bool has(const games::Entry* game) const;
  bool hasCode(const games::Entry& game) const { return codeOf(&game) == System::Code::Ready; }
  bool hasAllCode() const { return codeOf(nullptr) == System::Code::Ready; }

  /// Runs `action` once the game can be opened. The address shows `route` meanwhile.
  void whenReady(const games::Entry* game, std::string route, const std::function<void()>& action);

  /// Runs `action` once everything is loaded. The page's first download leaves out the code that only such
  /// actions reach.
  template <class Action>
  void whenLoaded(Action action, std::string route = {}) {
    const std::shared_ptr<Deferred> deferred = std::make_shared<DeferredAction<Action>>(std::move(action));
    whenReady(nullptr, std::move(route), wrap(deferred));
  }

 private:
  class Deferred {
   public:
    virtual ~Deferred() = default;
    virtual void run() = 0;
  };

  /// platform/web/parts.json knows this class by its name.
  template <class Action>
  class DeferredAction final : public Deferred {
   public:
    explicit DeferredAction(Action action) : action_(std::move(action)) {}
    void run() override { action_(); }

   private:
    Action action_;
  };

  static std::function<void()> wrap(const std::shared_ptr<Deferred>& deferred);
  bool isPastItsStart(const games::Entry& game) const;
  System::Code codeOf(const games::Entry* game) const;

  games::GameHost& host_;
  System& system_;
};

}  // namespace clew::app
