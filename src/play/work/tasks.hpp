#pragma once

#include <map>
#include <memory>

#include "core/message_bytes.hpp"
#include "play/work/background.hpp"
#include "play/work/job.hpp"
#include "play/work/review.hpp"
#include "record/binary.hpp"

namespace clew::play {

/// The asking side of one request to an engine. Letting go of it cancels the work.
class AnyTask {
 public:
  virtual ~AnyTask() = default;

  bool finished() const { return finished_; }
  bool failed() const { return failed_; }
  void take(const WorkReply& reply);

 private:
  /// Empty bytes take back the replies that came before.
  virtual void parse(std::string_view bytes) = 0;

  bool finished_ = false;
  bool failed_ = false;
};

/// `Reply` has a static `parse` that reads it from bytes.
template <class Reply>
class Task final : public AnyTask {
 public:
  /// The latest reply, which is the best.
  const std::optional<Reply>& reply() const { return reply_; }

 private:
  void parse(std::string_view bytes) override {
    reply_ = bytes.empty() ? std::nullopt : std::optional(Reply::parse(bytes));
  }

  std::optional<Reply> reply_;
};

template <class Reply>
using TaskHandle = std::shared_ptr<const Task<Reply>>;

/// How far the download of an engine's data has come.
struct DataProgress {
  static DataProgress parse(std::string_view bytes) { return {bytes.front()}; }

  int percent = 0;
};

/// The reply of a job that makeSlowJob made.
template <class Result, Result (*Unpack)(std::string_view)>
struct SlowReply {
  static SlowReply parse(std::string_view bytes) {
    core::ByteReader rest(bytes.substr(1));
    if (bytes.front() == kRefused) return {.refusal = readError(rest)};
    return {bytes.front(), bytes.front() < 100 ? std::nullopt : std::optional(Unpack(bytes.substr(1)))};
  }

  int percent = 0;
  /// The last reply has one of these two.
  std::optional<Result> result = {};
  std::optional<core::Error> refusal = {};
};

record::Options unpackOptions(std::string_view bytes);

using ReviewProgress = SlowReply<Review, unpackReview>;
using RecordProgress = SlowReply<record::Record, record::unpackRecord>;
using BuiltInProgress = SlowReply<record::Options, unpackOptions>;

template <class Progress>
int percentOf(const TaskHandle<Progress>& task) {
  return task->reply() ? task->reply()->percent : 0;
}

/// Starts work in the background, and brings each reply to the task that asked for it.
class Tasks {
 public:
  explicit Tasks(Background& background) : background_(background) {}

  /// `Request` names its `Reply`, and has `bytes()`, which the game's engine reads.
  template <class Request>
  TaskHandle<typename Request::Reply> ask(std::string_view game, const Request& request) {
    return start<typename Request::Reply>(WorkRequest::Kind::Job, game, request.bytes());
  }
  TaskHandle<ReviewProgress> review(const record::Record& record);
  /// Does what record::readRecord does.
  TaskHandle<RecordProgress> readRecord(std::string bytes);
  /// Gets the engine's data, unless it has it or is getting it. Work that starts meanwhile does without.
  TaskHandle<DataProgress> fetchData(std::string_view game);

  /// Makes what a GameDefinition::recipe stands for. The last one that was made is given again at once.
  TaskHandle<BuiltInProgress> make(std::string_view game, const record::Options& recipe);

  /// Fills the tasks in, and cancels the work of those that have been let go.
  void update();

 private:
  template <class Reply>
  TaskHandle<Reply> start(WorkRequest::Kind kind, std::string_view game, std::string bytes) {
    auto task = std::make_shared<Task<Reply>>();
    send(task, {0, kind, std::string(game), std::move(bytes)});
    return task;
  }
  void send(const std::shared_ptr<AnyTask>& task, WorkRequest request);

  Background& background_;
  std::map<uint32_t, std::weak_ptr<AnyTask>> waiting_;
  std::map<std::string, TaskHandle<DataProgress>> data_;  // by game
  struct {
    std::string name;
    std::weak_ptr<const Task<BuiltInProgress>> underWay;
    TaskHandle<BuiltInProgress> finished;
  } builtIn_;
  uint32_t lastId_ = 0;
};

}  // namespace clew::play
