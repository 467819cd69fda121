#pragma once

#include <functional>
#include <string>

#include "core/error.hpp"

namespace clew::ui {

/// Gives the player's wording of an English pattern. Without one, texts stay English.
using Translator = std::function<std::string(const char* pattern)>;
void setTranslator(Translator translator);

std::string tr(const core::Message& message);
std::string tr(const core::Error& error);

/// Every text that a player reads goes through here: tr("Round {0}", 3).
template <class... Args>
std::string tr(const char* pattern, const Args&... values) {
  return tr(core::Message(pattern, values...));
}

/// With its thousands set apart.
std::string formatNumber(int64_t value);
/// As m:ss, or h:mm:ss.
std::string formatDuration(int64_t milliseconds);
/// The local day of a Unix time, as 2026-03-09.
std::string formatDate(int64_t milliseconds);

}  // namespace clew::ui
