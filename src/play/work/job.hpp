#pragma once

#include <chrono>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "play/work/review.hpp"
#include "record/record.hpp"

namespace clew::play {

/// A search or a review that is done in slices, off the drawing thread.
class Job {
 public:
  struct Progress {
    /// The answer so far, if it has changed.
    std::optional<std::string> reply;
    bool finished = false;
  };

  virtual ~Job() = default;
  /// Works for about this long. Nothing can cancel it meanwhile.
  virtual Progress advance(std::chrono::milliseconds budget) = 0;
};

/// In place of a percentage, it says that a core::Error follows.
constexpr char kRefused = 101;

/// A job that calls `advance` until that gives 100. Each reply starts with the percentage as one byte, and in
/// the last, what `result` gives follows it. If either throws an Error, that is the last reply. A SlowReply
/// reads them.
std::unique_ptr<Job> makeSlowJob(std::function<int()> advance, std::function<std::string()> result);

/// Makes a game's jobs, and keeps what they share. Requests and replies are bytes, since in a browser it
/// lives in another instance of the program.
class Engine {
 public:
  virtual ~Engine() = default;

  /// In a game whose screen asks for work.
  virtual std::unique_ptr<Job> start(std::string_view /*request*/) { return nullptr; }
  /// For a record that replays.
  virtual std::unique_ptr<Reviewer> review(const record::Record& record) = 0;
  /// In a game whose definition gives recipes: makes the built-in options of one.
  virtual std::unique_ptr<Job> make(const record::Options& /*recipe*/) { return nullptr; }
  /// In a game whose engine has data: takes it, unzipped. The work that starts after that uses it.
  virtual void supply(std::string&& /*data*/) {}
};

}  // namespace clew::play
