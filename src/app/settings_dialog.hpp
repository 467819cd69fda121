#pragma once

#include "ui/dialog.hpp"

namespace clew::app {

/// The arcade's own settings, then each game's.
class SettingsDialog final : public ui::Dialog {
 public:
  explicit SettingsDialog(ui::Host& host);

 private:
  float drawContent(const ui::Frame& frame, ui::Rect area) override;
  void drawGroup(const ui::Frame& frame, ui::Rect& rest, const std::string& name,
                 const std::vector<const ui::Setting*>& settings);
  void drawChoice(const ui::Frame& frame, ui::Rect& rest, const ui::Setting& setting);
};

}  // namespace clew::app
