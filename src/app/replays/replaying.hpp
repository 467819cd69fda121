#pragma once

#include "app/host.hpp"

namespace clew::app {

/// Replays the record over as many frames as it takes, and gives the game to `then`, or else the reason why
/// it does not hold to `refuse`.
void replayThen(AppHost& host, record::Record record, const std::function<void(record::Playthrough)>& then,
                const std::function<void(const core::Error&)>& refuse, std::string route = {});

}  // namespace clew::app
