#pragma once

#include <optional>
#include <string>

#include "games/common/host.hpp"
#include "platform/desktop/online/online.hpp"

namespace clew::desktop {

struct ArcadeOptions {
  /// A game's id, or "" for the home screen.
  std::string route;
  int width = 1280;
  int height = 720;
  /// Answer the probe's requests on standard input and output.
  bool probe = false;
  /// To open at once.
  std::optional<games::File> file = {};
  /// The data of a game's engine, unzipped. It is called off the drawing thread.
  std::function<std::string(std::string_view game)> engineData = {};
  Transports transports = {};
};

/// Opens the window, and returns when the player closes it.
void runArcade(const ArcadeOptions& options);

}  // namespace clew::desktop
