#include "shell/record_folder.hpp"

#include <fmt/format.h>

#include "shell/files.hpp"

namespace clew::shell {

RecordFolder::RecordFolder(const Args& args, std::string noun) : noun_(std::move(noun)) {
  if (args.has("--records")) folder_ = args.text("--records");
}

void RecordFolder::save(int number, const record::Playthrough& game) {
  if (!folder_) return;
  const record::Record record = game.record();
  const std::string name = fmt::format("{}-{:05}-{:08x}.clew", noun_, number, record::checksum(record) >> 32);
  const std::lock_guard lock(mutex_);
  failed_ = failed_ || !writeOrComplain(*folder_ / name, record::writeRecord(record));
}

}  // namespace clew::shell
