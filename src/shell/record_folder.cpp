#include "shell/record_folder.hpp"

#include <fmt/format.h>

#include "shell/files.hpp"

namespace clew::shell {

RecordFolder::RecordFolder(const Args& args, std::string noun) : noun_(std::move(noun)) {
  if (args.has("--records")) folder_ = args.text("--records");
}

void RecordFolder::save(int number, const core::Playthrough& game) {
  if (!folder_) return;
  const core::Record record = game.record();
  const std::string name = fmt::format("{}-{:05}-{:08x}.clew", noun_, number, core::checksum(record) >> 32);
  const std::lock_guard lock(mutex_);
  failed_ = failed_ || !writeOrComplain(*folder_ / name, core::writeRecord(record));
}

}  // namespace clew::shell
