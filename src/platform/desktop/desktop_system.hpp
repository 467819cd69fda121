#pragma once

#include <filesystem>

#include "app/app.hpp"
#include "core/asset.hpp"
#include "platform/desktop/online/online.hpp"
#include "platform/desktop/window.hpp"

namespace clew::desktop {

/// The gettext catalogues, by language.
std::span<const core::Asset> catalogues();

/// From the usual variables of the environment, or else from the system.
app::Preferences readPreferences();

class DesktopSystem final : public app::System {
 public:
  /// It calls the arcade only when the arcade has called it, so that may be made later.
  DesktopSystem(Window& window, app::App& app, DesktopOnline& online)
      : window_(window), app_(app), online_(online) {}

  void open(const std::filesystem::path& path);

  void pickFile() override;
  void paste() override;
  std::unique_ptr<play::FileWriter> createFile(const std::string& name) override;
  void copy(const std::string& text) override;
  std::string site() const override;
  games::OnlineSystem& online() override { return online_; }
  void fetchCatalogue(const std::string& language) override;
  bool offers(Extra extra) const override { return extra == Extra::FullScreen; }
  void toggleFullScreen() override { window_.toggleFullScreen(); }

 private:
  Window& window_;
  app::App& app_;
  DesktopOnline& online_;
  std::filesystem::path lastFolder_;
};

}  // namespace clew::desktop
