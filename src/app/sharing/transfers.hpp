// Each of these shows its progress in a dialog, and closing that dialog stops it.
#pragma once

#include "app/host.hpp"

namespace clew::app {

void startExport(AppHost& host);
void startImport(AppHost& host, const std::string& name, std::unique_ptr<play::FileReader> file);

}  // namespace clew::app
