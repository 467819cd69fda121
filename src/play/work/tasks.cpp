#include "play/work/tasks.hpp"

namespace clew::play {

void AnyTask::take(const WorkReply& reply) {
  if (reply.bytes) parse(*reply.bytes);
  finished_ = reply.finished;
  failed_ = reply.bytes && reply.bytes->empty();
}

record::Options unpackOptions(std::string_view bytes) {
  core::ByteReader reader(bytes);
  return record::readOptions(reader);
}

TaskHandle<ReviewProgress> Tasks::review(const record::Record& record) {
  return start<ReviewProgress>(WorkRequest::Kind::Review, record.game, packRecord(record));
}

TaskHandle<RecordProgress> Tasks::readRecord(std::string bytes) {
  return start<RecordProgress>(WorkRequest::Kind::Record, "", std::move(bytes));
}

TaskHandle<DataProgress> Tasks::fetchData(std::string_view game) {
  TaskHandle<DataProgress>& task = data_[std::string(game)];
  if (!task || task->failed()) task = start<DataProgress>(WorkRequest::Kind::Data, game, {});
  return task;
}

TaskHandle<BuiltInProgress> Tasks::make(std::string_view game, const record::Options& recipe) {
  core::ByteWriter writer;
  const std::string bytes = record::write(writer, recipe).bytes();
  const std::string name = writer.text(game).bytes();
  if (builtIn_.finished && builtIn_.name == name) return builtIn_.finished;
  builtIn_ = {};
  TaskHandle<BuiltInProgress> task = start<BuiltInProgress>(WorkRequest::Kind::BuiltIn, game, bytes);
  builtIn_ = {name, task, nullptr};
  return task;
}

void Tasks::send(const std::shared_ptr<AnyTask>& task, WorkRequest request) {
  // The work that this replaces must not hold it up.
  update();
  request.id = ++lastId_;
  waiting_[request.id] = task;
  background_.start(std::move(request));
}

void Tasks::update() {
  for (const WorkReply& reply : background_.takeReplies()) {
    const auto found = waiting_.find(reply.id);
    if (found == waiting_.end()) continue;
    if (const std::shared_ptr<AnyTask> task = found->second.lock()) task->take(reply);
    if (reply.finished) waiting_.erase(found);
  }
  if (const auto task = builtIn_.underWay.lock(); task && task->finished() && !task->failed())
    builtIn_.finished = task;
  for (auto task = waiting_.begin(); task != waiting_.end();) {
    const bool dropped = task->second.expired();
    if (dropped) background_.cancel(task->first);
    task = dropped ? waiting_.erase(task) : std::next(task);
  }
}

}  // namespace clew::play
