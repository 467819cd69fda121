#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace clew::play {

struct WorkRequest {
  enum class Kind : uint8_t {
    /// The bytes and the replies are the game's own.
    Job,
    /// The bytes are a record, and the result is its review.
    Review,
    /// The platform finds the engine's data, and hands it to the engine. Replies are percentages.
    Data,
    /// The bytes are a recipe, and the result is the built-in options that it stands for.
    BuiltIn,
    /// The bytes are a file, and the result is its record. It needs no engine.
    Record
  };

  uint32_t id = 0;
  Kind kind = Kind::Job;
  /// The game whose engine does the work.
  std::string game;
  std::string bytes;
};

struct WorkReply {
  uint32_t id = 0;
  /// An empty one says that the work has failed, and takes back any that came before.
  std::optional<std::string> bytes;
  bool finished = false;
};

/// Work off the drawing thread: a thread on the desktop, a Web Worker in a browser. No call waits for it.
class Background {
 public:
  virtual ~Background() = default;

  virtual void start(WorkRequest request) = 0;
  /// It takes effect between two slices, so a reply may still come.
  virtual void cancel(uint32_t id) = 0;
  /// The platform also draws a frame when a reply comes.
  virtual std::vector<WorkReply> takeReplies() = 0;
};

}  // namespace clew::play
