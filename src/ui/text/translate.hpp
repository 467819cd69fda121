#pragma once

#include <span>
#include <string>

#include "core/error.hpp"

namespace clew::ui {

struct Language {
  /// The language's code, which names its catalogue in assets/languages.
  const char* code;
  /// The language's name, in that language.
  const char* name;
  /// Which of its plural forms a number takes.
  size_t (*formOf)(int64_t count);
};

/// The supported languages, with English first.
std::span<const Language> languages();
/// The first of a system's locales, such as "uk_UA.UTF-8,ru-RU", that Clew speaks, or else English.
const Language& languageFor(std::string_view locales);

/// `catalogue` is a gettext .mo file, or empty for English.
void setLanguage(const Language& language, std::string catalogue);
const Language& currentLanguage();

std::string tr(const core::Message& message);
std::string tr(const core::Error& error);

/// Every text that a player reads goes through here: tr("Round {0}", 3).
template <class... Args>
std::string tr(const char* pattern, const Args&... values) {
  return tr(core::Message(pattern, values...));
}

template <class... Args>
std::string tr(core::Plural forms, const Args&... values) {
  return tr(core::Message(forms, values...));
}

}  // namespace clew::ui
