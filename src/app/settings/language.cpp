#include "app/settings/language.hpp"

#include <utility>

#include "ui/text/translate.hpp"

namespace clew::app {

LanguageLoader::LanguageLoader(System& system, const core::Settings& settings)
    : system_(system), settings_(settings), wanted_(ui::languages().front().code) {
  ui::setLanguage(ui::languages().front(), {});
}

void LanguageLoader::update() {
  const std::string language = settings_.get(ui::kLanguage);
  if (std::exchange(wanted_, language) == language) return;
  waiting_ = language != ui::languages().front().code;
  waiting_ ? system_.fetchCatalogue(language) : ui::setLanguage(ui::languages().front(), {});
}

LanguageLoader::Arrival LanguageLoader::take(std::string_view language, std::string catalogue) {
  if (language != wanted_) return Arrival::Unwanted;
  waiting_ = false;
  if (catalogue.empty()) return Arrival::Failed;
  ui::setLanguage(ui::languageFor(language), std::move(catalogue));
  return Arrival::Taken;
}

void LanguageLoader::retry() {
  if (!waiting_) wanted_ = ui::currentLanguage().code;
}

}  // namespace clew::app
