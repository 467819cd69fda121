#include "platform/desktop/desktop_system.hpp"

#include "app/window/notices.hpp"
#include "core/text.hpp"
#include "platform/desktop/files/disk_files.hpp"
#include "platform/desktop/files/file_picker.hpp"
#include "record/export.hpp"
#include "shell/files.hpp"
#include "ui/text/translate.hpp"

namespace clew::desktop {

namespace fs = std::filesystem;
using ui::tr;

app::Preferences readPreferences() {
  // In gettext's order. SDL reads only the first and the last of these, and puts the last first.
  std::string locales = variable("LANGUAGE");
  std::replace(locales.begin(), locales.end(), ':', ',');
  for (const char* name : {"LC_ALL", "LC_MESSAGES", "LANG"}) {
    if (!variable(name).empty())
      return {.device = ui::Device::Keyboard, .locales = locales + ',' + variable(name)};
  }
  const Owned<void, SDL_free> list(SDL_GetPreferredLocales());
  for (const auto* locale = static_cast<const SDL_Locale*>(list.get());
       locale != nullptr && locale->language != nullptr; ++locale)
    locales += ',' + std::string(locale->language);
  return {.device = ui::Device::Keyboard, .locales = locales};
}

void DesktopSystem::open(const fs::path& path) {
  lastFolder_ = path.parent_path();
  try {
    std::unique_ptr<play::FileReader> file = openForReading(path);
    if (record::isExport(path.filename().string(), *file->read(0)))
      return app_.import(path.filename(), std::move(file));
  } catch (const core::Error& cause) {
    return app::showRefusal(app_, path.filename(), cause);
  }
  app_.open(path.filename(), [&] { return shell::readFile(path); }, shell::filesBeside(path));
}

void DesktopSystem::pickFile() {
  showFilePicker(app_, lastFolder_.empty() ? downloadsFolder() : lastFolder_,
                 [this](const fs::path& path) { open(path); });
}

void DesktopSystem::paste() {
  const Owned<void, SDL_free> text(SDL_GetClipboardText());
  if (online_.type(core::trim(static_cast<const char*>(text.get())))) return;
  app_.open("", [&] { return std::string(static_cast<const char*>(text.get())); });
}

std::unique_ptr<play::FileWriter> DesktopSystem::createFile(const std::string& name) {
  return openForWriting(downloadsFolder() / name,
                        [this](const fs::path& path) { app_.notify(tr("Saved as {0}", path.string())); });
}

void DesktopSystem::copy(const std::string& text) {
  app_.notify(SDL_SetClipboardText(text.c_str()) == 0 ? tr("Copied. Paste it in a message.")
                                                      : tr("It could not be copied: {0}", SDL_GetError()));
}

std::string DesktopSystem::site() const {
  return variable("CLEW_SITE").empty() ? "clew:" : variable("CLEW_SITE");
}

void DesktopSystem::fetchCatalogue(const std::string& language) {
  app_.takeCatalogue(language, std::string(core::findAsset(catalogues(), language)));
}

}  // namespace clew::desktop
