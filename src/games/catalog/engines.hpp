#pragma once

#include "play/work/job.hpp"

namespace clew::games {

/// A game's engine, which runs off the drawing thread. It is listed apart from the games' screens, so that
/// the page can load the engines later.
std::unique_ptr<play::Engine> makeEngine(std::string_view game);

}  // namespace clew::games
