#include "shell/record_folder.hpp"

#include <fmt/format.h>

#include "core/text.hpp"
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

std::vector<std::string> recordsIn(const std::string& folder) {
  return core::within(placeOf(folder), [&] {
    std::error_code failure;
    std::vector<std::string> files;
    for (const auto& entry : std::filesystem::directory_iterator(folder, failure)) {
      if (core::lowercase(entry.path().extension().string()) == ".clew") files.push_back(entry.path());
    }
    if (failure) throw core::Error("{0}", failure.message());
    if (files.empty()) throw core::Error("it has no .clew files");
    std::sort(files.begin(), files.end());
    return files;
  });
}

}  // namespace clew::shell
