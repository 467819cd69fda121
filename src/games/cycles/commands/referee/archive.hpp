#pragma once

#include <atomic>

#include "games/cycles/commands/referee/journal.hpp"
#include "shell/record_folder.hpp"

namespace clew::cycles {

/// The files of a contest: its `--state`, `--records` and `--logs`. One that cannot be written is reported at
/// once, and the contest goes on, so that its report is not lost too.
class Archive {
 public:
  /// What becomes of a contest that is stopped and has no `--state`.
  enum class IfStopped : uint8_t { Forget, SaveState };

  /// Takes up the state, if there is one, and then gives the contest its seed unless the user has. Throws if
  /// that state is another contest's.
  Archive(const shell::Args& args, Contest& contest, IfStopped ifStopped = IfStopped::Forget);

  const std::string& id() const { return journal_.id; }
  /// Before any is kept, these are the rounds of earlier runs.
  const std::map<int, RoundResult>& rounds() const { return journal_.rounds; }

  /// Any thread may call this one.
  shell::Child::Errors errorsOf(int round, size_t player);
  void keep(const PlayedRound& played);
  /// For a contest that was stopped: tells the user how to go on, after saving a state if there is none.
  void suspend();
  bool failed() const { return failed_ || records_.failed(); }

 private:
  void resume(const shell::Args& args, Contest& contest);
  void append(const std::filesystem::path& file, std::string_view bytes);

  const Contest& contest_;
  Journal journal_;
  std::string state_;
  bool remembers_;
  shell::RecordFolder records_;
  std::string logs_;
  bool showErrors_;
  std::atomic<bool> failed_ = false;
};

}  // namespace clew::cycles
