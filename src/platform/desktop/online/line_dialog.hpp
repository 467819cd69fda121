#pragma once

#include <functional>

#include "ui/widgets/host.hpp"

namespace clew::desktop {

/// Shows a line of text for editing. What is typed must be added to `line` by the caller.
void showLineDialog(ui::Host& host, const std::string& label, std::shared_ptr<std::string> line,
                    std::function<void(const std::string&)> then);

}  // namespace clew::desktop
