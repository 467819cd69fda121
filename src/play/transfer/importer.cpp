#include "play/transfer/importer.hpp"

#include <algorithm>
#include <utility>

#include "play/transfer/merge.hpp"

namespace clew::play {
namespace {

/// These bound the time of one step, and the memory of the records that wait to be stored.
constexpr size_t kStepsAtOnce = 200;
constexpr size_t kMostWritesWaiting = 64;
/// The share of the time that the first pass takes, roughly.
constexpr double kCheckingShare = 0.2;

}  // namespace

Importer::Importer(Profile& profile, std::unique_ptr<FileReader> file, Accepts accepts)
    : profile_(profile), file_(std::move(file)), accepts_(std::move(accepts)), lines_(*file_) {
  profile.refresh();
}

Status Importer::step() {
  switch (phase_) {
    case Phase::Checking: return profile_.loading() ? Status::Waiting : check();
    case Phase::Storing: return store();
    case Phase::Settling: break;
  }
  return settle();
}

Status Importer::check() {
  const std::optional<std::string_view> line = lines_.next();
  if (!line) return Status::Waiting;
  const bool complete = header_ && count_ > header_->records();
  if (line->empty() != complete)
    throw core::Error(complete ? N_("it goes on past its last game") : N_("it is cut short"));
  if (complete) {
    mergeSettings();
    lines_ = LineReader(*file_);
    count_ = 0;
    phase_ = Phase::Storing;
    return Status::Working;
  }
  core::within({N_("line {0}"), lines_.number()}, [&] {
    if (count_++ == 0) {
      header_ = record::readExportHeader(*line);
    } else {
      profile_.catalog().of(record::readRecord(*line));
    }
  });
  return Status::Working;
}

void Importer::mergeSettings() {
  core::Settings& settings = profile_.settings();
  for (const auto& [key, value] : header_->settings) {
    if (settings.text(key).empty() && (!accepts_ || accepts_(settings, key, value)))
      settings.setText(key, value);
  }
}

Status Importer::store() {
  if (writes_->waiting >= kMostWritesWaiting) return Status::Waiting;
  if (writes_->fault || (!verifier_ && count_ > header_->records())) {
    phase_ = Phase::Settling;
    return Status::Working;
  }
  const std::optional<std::string_view> line = verifier_ ? "" : lines_.next();
  if (!line) return Status::Waiting;
  try {
    if (verifier_) {
      verify();
    } else if (count_++ > 0) {
      record::Record record = record::readRecord(*line);
      const record::Rules& rules = profile_.catalog().of(record).rules();
      isKnown(profile_, record) ? void(seen_.emplace(record))
                                : void(verifier_.emplace(rules, std::move(record)));
    }
  } catch (const core::Error& cause) {
    verifier_.reset();
    if (report_.refused++ == 0) report_.refusal = cause.at({N_("line {0}"), lines_.number()});
  }
  return Status::Working;
}

void Importer::verify() {
  if (!verifier_->advance(kStepsAtOnce)) return;
  merge(verifier_->record(), count_ <= header_->playing.size() + 1);
  verifier_.reset();
}

void Importer::merge(const record::Record& record, bool playing) {
  seen_.emplace(record);
  if (isKnown(profile_, record)) return;
  if (playing) return candidates_.push_back({record, true});
  addToHistory(record);
  const Save* save = profile_.slots().current(profile_.catalog().slotOf(record));
  if (save != nullptr && GameId(save->record) == GameId(record)) candidates_.push_back({record, false});
}

void Importer::addToHistory(const record::Record& record) {
  ++writes_->waiting;
  profile_.history().addIfStored(record,
                                 [writes = writes_, id = GameId(record)](const StorageResult& result) {
                                   --writes->waiting;
                                   if (result.fault) writes->fault = result.fault;
                                   if (!result.fault) writes->stored.insert(id);
                                 });
}

void Importer::fillSlot(const Candidate& candidate) {
  const record::Record& record = candidate.record;
  if (candidate.playing ? takesSlot(profile_, record) : overtakesSlot(profile_, record)) {
    const std::string slot = profile_.catalog().slotOf(record);
    profile_.slots().replace(record, profile_.now());
    saves_.emplace(profile_.slots().current(slot)->key, record);
  } else if (candidate.playing) {
    addToHistory(record);
  }
}

Status Importer::settle() {
  if (writes_->waiting > 0 || profile_.writes().busy()) return Status::Waiting;
  if (writes_->fault) return Status::Finished;
  if (candidates_.empty()) {
    profile_.history().cacheSummaries();
    return Status::Finished;
  }
  // The games that were in progress there come last, since each is the newest version of its game.
  std::stable_partition(candidates_.begin(), candidates_.end(),
                        [](const Candidate& one) { return !one.playing; });
  for (const Candidate& candidate : std::exchange(candidates_, {})) fillSlot(candidate);
  return Status::Working;
}

int Importer::percent() const {
  const double share =
      storing() ? kCheckingShare + (1 - kCheckingShare) * lines_.share() : kCheckingShare * lines_.share();
  return static_cast<int>(100 * share);
}

ImportReport Importer::report() const {
  ImportReport report = report_;
  report.fault = writes_->fault;
  std::set<GameId> added = writes_->stored;
  for (const auto& [key, id] : saves_) {
    const std::optional<std::string> fault = profile_.writes().faultOf(key);
    if (fault) report.fault = fault;
    if (!fault) added.insert(id);
  }
  report.added = added.size();
  report.known = seen_.size() - added.size();
  return report;
}

}  // namespace clew::play
