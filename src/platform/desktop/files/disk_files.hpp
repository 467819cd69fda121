// The files that a player brings to the window, or takes from it.
#pragma once

#include <filesystem>
#include <functional>
#include <memory>

#include "play/transfer/files.hpp"

namespace clew::desktop {

/// Where a browser would put a file.
std::filesystem::path downloadsFolder();

/// Throws if the file cannot be opened.
std::unique_ptr<play::FileReader> openForReading(const std::filesystem::path& path);

/// Once it is finished, the file gets that name, or a free one like it, and `onSaved` is told which. Throws
/// if it cannot be made.
std::unique_ptr<play::FileWriter> openForWriting(const std::filesystem::path& wanted,
                                                 std::function<void(const std::filesystem::path&)> onSaved);

}  // namespace clew::desktop
