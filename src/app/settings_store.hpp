#pragma once

#include "app/library.hpp"
#include "ui/settings.hpp"
#include "ui/storage.hpp"

namespace clew::app {

/// Keeps the settings in storage, with a second copy to fall back on.
class SettingsStore {
 public:
  explicit SettingsStore(ui::Storage& storage) : storage_(storage) {}

  std::vector<Trouble> load(const std::vector<ui::StoredItem>& items);
  void saveIfChanged();
  ui::Settings& settings() { return settings_; }
  const ui::Settings& settings() const { return settings_; }

 private:
  ui::Storage& storage_;
  ui::Settings settings_;
  bool leaveAlone_ = false;  // a newer version wrote them
};

}  // namespace clew::app
