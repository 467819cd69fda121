#pragma once

#include <filesystem>
#include <mutex>
#include <optional>
#include <string>

#include "record/playthrough.hpp"
#include "shell/command.hpp"

namespace clew::shell {

/// The folder of `--records`, if one was given. The first record that cannot be saved is reported at once,
/// and the run goes on without saving, so that its report is not lost too.
class RecordFolder {
 public:
  /// `noun` starts each file's name.
  RecordFolder(const Args& args, std::string noun);

  /// Saves as NOUN-NUMBER-CHECKSUM.clew, so that it never replaces a game of another run. Any
  /// thread may call it.
  void save(int number, const record::Playthrough& game);
  /// The same, with a label of the caller's in place of the checksum.
  void save(int number, const record::Playthrough& game, std::string_view label);
  bool failed() const { return failed_; }

 private:
  std::optional<std::filesystem::path> folder_;
  std::string noun_;
  std::mutex mutex_;
  bool failed_ = false;
};

}  // namespace clew::shell
