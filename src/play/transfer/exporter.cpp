#include "play/transfer/exporter.hpp"

#include "record/export.hpp"

namespace clew::play {
namespace {

constexpr size_t kMostRecordsLoading = 64;

}  // namespace

Exporter::Exporter(Profile& profile, CreateFile createFile)
    : profile_(profile), createFile_(std::move(createFile)) {
  profile.refresh();
}

void Exporter::append(const record::Record& record) {
  file_->append(writeRecord(profile_.catalog().shareable(record), record::Spacing::OneLine));
}

void Exporter::begin() {
  profile_.slots().recover();
  keys_ = profile_.history().keys();
  asked_ = 0;
  miscounted_ = false;
  record::ExportHeader header{profile_.settings().values(), profile_.slots().names(), keys_.size()};
  std::erase_if(header.playing,
                [&](const std::string& slot) { return profile_.slots().waiting(slot) == nullptr; });
  file_ = createFile_();
  file_->append(writeExportHeader(header));
  for (const std::string& slot : header.playing) append(profile_.slots().current(slot)->record);
}

Status Exporter::finish() {
  if (miscounted_) {
    // The history has dropped those records by now, so the next file is whole.
    file_.reset();
    return Status::Working;
  }
  file_->finish();
  return Status::Finished;
}

Status Exporter::step() {
  if (!file_ && profile_.loading()) return Status::Waiting;
  if (!file_) begin();
  while (loading_.size() < kMostRecordsLoading && asked_ < keys_.size())
    loading_.push_back(profile_.history().load(keys_[asked_++]));
  if (loading_.empty()) return finish();
  const LoadingRecord& next = *loading_.front();
  if (!next.finished) return Status::Waiting;
  if (next.unreadable) throw core::Error(*next.error);
  if (next.record) append(*next.record);
  miscounted_ |= !next.record;
  loading_.pop_front();
  return Status::Working;
}

int Exporter::percent() const {
  return static_cast<int>(100 * (asked_ - loading_.size()) / std::max<size_t>(keys_.size(), 1));
}

}  // namespace clew::play
