#include "shell/record_folder.hpp"

#include <fmt/format.h>

#include "shell/files.hpp"

namespace clew::shell {

RecordFolder::RecordFolder(const Args& args, std::string noun) : noun_(std::move(noun)) {
  if (args.has("--records")) folder_ = args.text("--records");
}

void RecordFolder::save(int number, const record::Playthrough& game) {
  if (folder_) save(number, game, fmt::format("{:08x}", record::checksum(game.record()) >> 32));
}

void RecordFolder::save(int number, const record::Playthrough& game, std::string_view label) {
  if (!folder_) return;
  const std::string name = fmt::format("{}-{:05}-{}.clew", noun_, number, label);
  const std::lock_guard lock(mutex_);
  failed_ = failed_ || !writeOrComplain(*folder_ / name, record::writeRecord(game.record()));
}

}  // namespace clew::shell
