#pragma once

#include <deque>

#include "play/profile.hpp"
#include "play/transfer/files.hpp"
#include "play/transfer/transfer.hpp"

namespace clew::play {

/// Writes everything that a player has to one file, with what other windows have stored by now.
class Exporter final : public Transfer {
 public:
  using CreateFile = std::function<std::unique_ptr<FileWriter>()>;

  Exporter(Profile& profile, CreateFile createFile);

  Status step() override;
  int percent() const override;

 private:
  void begin();
  void append(const record::Record& record);
  Status finish();

  Profile& profile_;
  CreateFile createFile_;
  std::unique_ptr<FileWriter> file_;
  std::vector<std::string> keys_;
  size_t asked_ = 0;
  std::deque<std::shared_ptr<const LoadingRecord>> loading_;
  /// A record that the header counts has turned out to be damaged or deleted.
  bool miscounted_ = false;
};

}  // namespace clew::play
