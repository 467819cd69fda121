#pragma once

#include <filesystem>

#include "ui/widgets/host.hpp"

namespace clew::desktop {

/// SDL 2 has no file dialog, and this one also works with a gamepad.
void showFilePicker(ui::Host& host, const std::filesystem::path& folder,
                    std::function<void(const std::filesystem::path&)> open);

}  // namespace clew::desktop
