#include "play/work/worker.hpp"

#include "record/binary.hpp"

namespace clew::play {
namespace {

std::string percentage(int percent) { return {static_cast<char>(percent)}; }

/// Work that was done, or failed, as it was asked for.
class FinishedJob final : public Job {
 public:
  explicit FinishedJob(std::string reply) : reply_(std::move(reply)) {}

  Progress advance(std::chrono::milliseconds /*budget*/) override { return {reply_, true}; }

 private:
  std::string reply_;
};

}  // namespace

void Worker::add(const WorkRequest& request, const std::function<std::unique_ptr<Job>(Engine&)>& make) {
  Running& running = jobs_.emplace_back();
  running.id = request.id;
  try {
    std::unique_ptr<Engine>& engine = engines_[request.game];
    if (!engine) engine = makeEngine_(request.game);
    running.job = make(*engine);
  } catch (const std::exception&) {
    // Damaged data, or no memory for it.
    running.job = std::make_unique<FinishedJob>("");
  }
}

void Worker::start(const WorkRequest& request) {
  if (request.kind == WorkRequest::Kind::Record) {
    const auto read = [bytes = request.bytes] { return packRecord(record::readRecord(bytes)); };
    return jobs_.push_back({request.id, makeSlowJob([] { return 100; }, read)});
  }
  add(request, [&](Engine& engine) -> std::unique_ptr<Job> {
    if (request.kind == WorkRequest::Kind::Job) return engine.start(request.bytes);
    core::ByteReader reader(request.bytes);
    if (request.kind == WorkRequest::Kind::BuiltIn) return engine.make(record::readOptions(reader));
    const std::shared_ptr<Reviewer> reviewer = engine.review(record::unpackRecord(request.bytes));
    return makeSlowJob([reviewer] { return reviewer->advance(); },
                       [reviewer] { return packReview(reviewer->result()); });
  });
}

void Worker::supply(const WorkRequest& request, std::string data) {
  add(request, [&data](Engine& engine) {
    engine.supply(std::move(data));
    return std::make_unique<FinishedJob>(percentage(100));
  });
}

void Worker::cancel(uint32_t id) {
  jobs_.remove_if([id](const Running& running) { return running.id == id; });
}

std::optional<WorkReply> Worker::advance() {
  Running running = std::move(jobs_.front());
  jobs_.pop_front();
  Job::Progress progress = running.job->advance(kSlice);
  const uint32_t id = running.id;
  if (!progress.finished) jobs_.push_back(std::move(running));
  if (!progress.reply && !progress.finished) return std::nullopt;
  return WorkReply{id, std::move(progress.reply), progress.finished};
}

}  // namespace clew::play
