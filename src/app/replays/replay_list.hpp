#pragma once

#include "app/host.hpp"

namespace clew::app {

/// Lists every game that has ended or been given up, newest first, under the side games that wait.
void showReplayList(AppHost& host);

}  // namespace clew::app
