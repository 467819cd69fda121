#pragma once

#include <chrono>
#include <functional>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <utility>

namespace clew::shell {

/// An open file descriptor.
class Descriptor {
 public:
  explicit Descriptor(int number = -1) : number_(number) {}
  Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
  Descriptor& operator=(Descriptor&& other) noexcept {
    std::swap(number_, other.number_);
    return *this;
  }
  ~Descriptor();

  int number() const { return number_; }
  bool isOpen() const { return number_ >= 0; }

 private:
  int number_;
};

/// A shell command that answers each request with one line. It and every process that it starts are killed
/// when this object is destroyed, or when this program ends in any way.
class Child {
 public:
  using Clock = std::chrono::steady_clock;

  struct Answer {
    enum class Kind : uint8_t { Line, Ended, Late, Flood };
    /// The longest answer in bytes. Anything longer is a Flood.
    static constexpr size_t kLongest = 1024;

    /// Classifies the child's output since the request: a line, a flood, or nothing yet.
    static std::optional<Answer> parse(std::string_view heard);

    Kind kind = Kind::Line;
    /// The line, or the start of the flood.
    std::string text = {};
  };

  /// What becomes of its standard error.
  struct Errors {
    /// Relays it line by line.
    bool show = false;
    /// Is given all of it, piece by piece. It must not throw.
    std::function<void(std::string_view)> keep = {};
  };

  Child(const std::string& command, Errors handling);
  ~Child();
  Child(const Child&) = delete;
  Child& operator=(const Child&) = delete;

  /// Sends a request and waits for the answer, but never past the limit or Ctrl-C, even if the child does not
  /// read. More than one line is a Flood.
  Answer ask(std::string_view request, Clock::duration limit);

  /// After Ended: its exit code, or 128 plus the signal that ended it. Nothing if it only closed its output.
  std::optional<int> exitCode();
  /// The end of what it has written to standard error.
  const std::string& errorTail() const { return errorTail_; }

 private:
  bool exchange(std::string_view& request, Clock::duration wait);
  void readErrors();

  int process_ = 0;
  Descriptor input_;
  Descriptor output_;
  Descriptor errors_;
  Descriptor lifeline_;
  std::string heard_;
  std::string errorTail_;
  Errors handling_;
  /// The start of a line that is yet to be relayed.
  std::string unshown_;
};

/// Create it before any Child, and let it outlive them all. On Linux, its destructor kills the processes that
/// left a Child's process group.
class StrayGuard {
 public:
  StrayGuard();
  ~StrayGuard();
  StrayGuard(const StrayGuard&) = delete;
  StrayGuard& operator=(const StrayGuard&) = delete;

 private:
  /// Children that this process already had, which a shell's `exec` can leave it with.
  std::set<int> spared_;
};

}  // namespace clew::shell
