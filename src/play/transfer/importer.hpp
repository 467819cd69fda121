#pragma once

#include "play/profile.hpp"
#include "play/transfer/line_reader.hpp"
#include "play/transfer/transfer.hpp"
#include "record/export.hpp"
#include "record/verifier.hpp"

namespace clew::play {

struct ImportReport {
  /// The games that are new here or got further, and that really are stored.
  size_t added = 0;
  /// The other games that were read. After a fault, some of them are not here.
  size_t known = 0;
  /// The records that do not replay, which were left out, and what is wrong with the first of them.
  size_t refused = 0;
  std::optional<core::Error> refusal;
  /// Why the storage took no more. The rest of the file was not imported.
  std::optional<std::string> fault;
};

/// Adds an export's games and settings to those that are here. It reads the file twice: first to refuse a
/// damaged one whole, and then to replay and store one record at a time.
class Importer final : public Transfer {
 public:
  /// Says whether a setting that is missing here may be added beside those that are here.
  using Accepts =
      std::function<bool(const core::Settings&, const std::string& key, const std::string& value)>;

  Importer(Profile& profile, std::unique_ptr<FileReader> file, Accepts accepts = {});

  Status step() override;
  int percent() const override;
  /// Nothing has changed before this is true.
  bool storing() const { return phase_ != Phase::Checking; }
  ImportReport report() const;

 private:
  enum class Phase : uint8_t { Checking, Storing, Settling };

  /// What the answers of the storage change. They may come after an import has been given up.
  struct Writes {
    std::set<GameId> stored;
    size_t waiting = 0;
    std::optional<std::string> fault;
  };

  /// A game that may take a slot. That is decided last, once the history has all that it will get.
  struct Candidate {
    record::Record record;
    bool playing = false;
  };

  Status check();
  void mergeSettings();
  Status store();
  void verify();
  void merge(const record::Record& record, bool playing);
  void addToHistory(const record::Record& record);
  void fillSlot(const Candidate& candidate);
  Status settle();

  Profile& profile_;
  std::unique_ptr<FileReader> file_;
  Accepts accepts_;
  LineReader lines_;
  Phase phase_ = Phase::Checking;
  std::optional<record::ExportHeader> header_;
  /// How many lines this pass has read, the header included.
  uint64_t count_ = 0;
  std::optional<record::Verifier> verifier_;
  std::vector<Candidate> candidates_;
  /// The keys of the saves that were written for games that took a slot.
  std::map<std::string, GameId> saves_;
  std::set<GameId> seen_;
  std::shared_ptr<Writes> writes_ = std::make_shared<Writes>();
  ImportReport report_;
};

}  // namespace clew::play
