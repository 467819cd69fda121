#pragma once

#include "app/host.hpp"

namespace clew::app {

games::Caption captionOf(const play::Summary& game);
inline games::Caption captionOf(const record::Record& game) { return captionOf(play::Summary(game)); }
/// Its result, and whether it was unfinished, a retry or helped.
std::string resultOf(const play::Summary& game);
inline std::string resultOf(const record::Record& game) { return resultOf(play::Summary(game)); }

/// Copies a link to the game, or offers its file if it is too long for one.
void share(AppHost& host, const record::Record& record);
void saveRecord(AppHost& host, const record::Record& record);

}  // namespace clew::app
