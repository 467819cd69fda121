// Files that page/files.js holds, which the program reads and writes in pieces.
#pragma once

#include <memory>

#include "play/transfer/files.hpp"

namespace clew::web {

std::unique_ptr<play::FileReader> openUpload(uint32_t file, uint64_t size);
/// The answer to a read. `fault` is why it failed, or "".
void takePiece(uint32_t file, std::string_view fault, std::string_view bytes);

std::unique_ptr<play::FileWriter> createDownload(std::string name);

}  // namespace clew::web
