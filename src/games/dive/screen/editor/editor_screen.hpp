#pragma once

#include "games/common/host.hpp"
#include "games/dive/play/making/drafts.hpp"

namespace clew::dive {

/// A draft's id follows it.
constexpr std::string_view kEditorRoute = "/make/";

/// The editor of one draft, with the dives in which its maker tries it out. `leave` leads to the list of
/// caves.
std::unique_ptr<games::GameScreen> makeEditor(games::GameHost& host, Draft draft,
                                              std::function<void()> leave);

}  // namespace clew::dive
