#include "shell/child.hpp"

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <filesystem>
#include <fstream>
#include <mutex>

#include "core/error.hpp"
#include "core/text.hpp"
#include "shell/jobs.hpp"
#include "shell/terminal.hpp"

#if defined(__linux__)
#include <sys/prctl.h>
#endif

extern char** environ;

namespace clew::shell {
namespace {

using namespace std::chrono_literals;

/// Enough to hold a stack trace with the line above it.
constexpr size_t kErrorTail = 65536;
/// The time that a child has to save its work once its input has ended.
constexpr auto kExitGrace = 100ms;

/// A watcher waits for descriptor 3 to close, as it does when this program dies, and then ends the whole
/// group.
constexpr const char* kLauncher =
    "( (read -r _ <&3; kill -s KILL 0) >/dev/null 2>&1 & ); exec 3<&-; exec /bin/sh -c \"$0\"";

core::Error cannotStart(int code) {
  return core::Error("a program cannot be started: {0}",
                     core::lowercase(std::generic_category().message(code)));
}

struct Pipe {
  Pipe() {
    std::array<int, 2> ends{};
    if (pipe(ends.data()) != 0) throw cannotStart(errno);
    for (const int end : ends) fcntl(end, F_SETFD, FD_CLOEXEC);
    reader = Descriptor(ends[0]);
    writer = Descriptor(ends[1]);
  }

  Descriptor reader;
  Descriptor writer;
};

/// Starts the command in a process group of its own, with these as its descriptors 0 to 3.
int spawn(const std::string& command, const std::array<int, 4>& descriptors) {
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  for (size_t i = 0; i < descriptors.size(); ++i) {
    posix_spawn_file_actions_adddup2(&actions, descriptors[i], static_cast<int>(i));
  }
  sigset_t defaults;
  sigemptyset(&defaults);
  sigaddset(&defaults, SIGPIPE);
  sigaddset(&defaults, SIGXFSZ);
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setsigdefault(&attributes, &defaults);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGDEF);
  const std::array<const char*, 5> words{"/bin/sh", "-c", kLauncher, command.c_str(), nullptr};
  pid_t process = 0;
  const int code =
      posix_spawn(&process, words[0], &actions, &attributes, const_cast<char**>(words.data()), environ);
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&actions);
  if (code != 0) throw cannotStart(code);
  return process;
}

/// Appends what is there to read, and closes the descriptor at its end.
void drain(Descriptor& from, std::string& into) {
  std::array<char, 16384> block{};
  const ssize_t count = read(from.number(), block.data(), block.size());
  if (count > 0) into.append(block.data(), static_cast<size_t>(count));
  if (count == 0 || (count < 0 && errno != EINTR)) from = Descriptor();
}

/// Checks without reaping, so that the group's id is not given to another process meanwhile.
std::optional<int> exitCodeOf(int process) {
  siginfo_t info{};
  if (waitid(P_PID, static_cast<id_t>(process), &info, WEXITED | WNOHANG | WNOWAIT) != 0 ||
      info.si_pid == 0) {
    return std::nullopt;
  }
  return info.si_status + (info.si_code == CLD_EXITED ? 0 : 128);
}

std::set<int> ownChildren() {
  std::set<int> found;
  std::error_code absent;
  for (const auto& thread : std::filesystem::directory_iterator("/proc/self/task", absent)) {
    std::ifstream children(thread.path() / "children");
    for (int child = 0; children >> child;) found.insert(child);
  }
  return found;
}

}  // namespace

Descriptor::~Descriptor() {
  if (isOpen()) close(number_);
}

std::optional<Child::Answer> Child::Answer::parse(std::string_view heard) {
  if (heard.size() > Answer::kLongest)
    return Answer{Kind::Flood, std::string(heard.substr(0, Answer::kLongest))};
  const size_t end = heard.find('\n', heard.find_first_not_of(" \t\r\n"));
  if (end == std::string::npos) return std::nullopt;
  if (!core::trim(heard.substr(end)).empty()) return Answer{Kind::Flood, std::string(heard)};
  return Answer{Kind::Line, std::string(core::trim(heard))};
}

Child::Child(const std::string& command, Errors handling) : handling_(std::move(handling)) {
  // Children start one at a time, so that none inherits another's pipes before they are marked close-on-exec.
  static std::mutex starting;
  const std::lock_guard lock(starting);
  std::signal(SIGPIPE, SIG_IGN);
#if defined(__linux__)
  // Orphans then come to this process, which can wait for them.
  prctl(PR_SET_CHILD_SUBREAPER, 1);
#endif
  Pipe input;
  Pipe output;
  Pipe errors;
  Pipe lifeline;
  process_ = spawn(command, {input.reader.number(), output.writer.number(), errors.writer.number(),
                             lifeline.reader.number()});
  fcntl(input.writer.number(), F_SETFL, O_NONBLOCK);
  input_ = std::move(input.writer);
  output_ = std::move(output.reader);
  errors_ = std::move(errors.reader);
  lifeline_ = std::move(lifeline.writer);
}

// NOLINTNEXTLINE(bugprone-exception-escape): the UTF-8 that it relays has been made valid first.
Child::~Child() {
  input_ = Descriptor();
  exitCode();
  kill(-process_, SIGKILL);
  while (waitpid(-process_, nullptr, 0) > 0 || errno == EINTR) continue;
  if (!unshown_.empty()) relayLine(unshown_);
}

void Child::readErrors() {
  std::string more;
  drain(errors_, more);
  errorTail_ += more;
  if (errorTail_.size() > kErrorTail) errorTail_.erase(0, errorTail_.size() - kErrorTail);
  if (handling_.keep && !more.empty()) handling_.keep(more);
  if (!handling_.show) return;
  unshown_ += more;
  const size_t whole = unshown_.size() > kErrorTail ? unshown_.size() : unshown_.rfind('\n') + 1;
  for (const std::string_view line : core::lines(std::string_view(unshown_).substr(0, whole)))
    relayLine(line);
  unshown_.erase(0, whole);
}

/// Waits for a pipe to be ready, reads or writes once, and removes what was written from `request`. Returns
/// false if no pipe became ready.
bool Child::exchange(std::string_view& request, Clock::duration wait) {
  std::array<pollfd, 3> watched{{{request.empty() ? -1 : input_.number(), POLLOUT, 0},
                                 {heard_.size() > Answer::kLongest ? -1 : output_.number(), POLLIN, 0},
                                 {errors_.number(), POLLIN, 0}}};
  const auto milliseconds = std::chrono::ceil<std::chrono::milliseconds>(wait).count();
  if (poll(watched.data(), watched.size(), static_cast<int>(std::max<int64_t>(0, milliseconds))) <= 0)
    return false;
  if (watched[0].revents != 0) {
    const ssize_t count = write(input_.number(), request.data(), request.size());
    if (count > 0) request.remove_prefix(static_cast<size_t>(count));
    if (count < 0 && errno == EPIPE) request = {};
  }
  if (watched[1].revents != 0) drain(output_, heard_);
  if (watched[2].revents != 0) readErrors();
  return true;
}

Child::Answer Child::ask(std::string_view request, Clock::duration limit) {
  const Clock::time_point deadline = Clock::now() + limit;
  for (bool last = false;;) {
    const std::optional<Answer> answer = Answer::parse(heard_);
    if (answer && (answer->kind == Answer::Kind::Flood || request.empty())) {
      heard_.clear();
      return *answer;
    }
    if (!output_.isOpen()) return {Answer::Kind::Ended};
    if (last) return {exitCodeOf(process_) ? Answer::Kind::Ended : Answer::Kind::Late};
    // Poll once more after the deadline, in case it was this process that was delayed.
    last = Clock::now() >= deadline || interrupted();
    exchange(request, std::min<Clock::duration>(deadline - Clock::now(), 100ms));
  }
}

std::optional<int> Child::exitCode() {
  const Clock::time_point deadline = Clock::now() + kExitGrace;
  std::string_view nothing;
  while (!exitCodeOf(process_) && Clock::now() < deadline) exchange(nothing, 1ms);
  // Its final error output may fill the pipe, which takes several reads.
  for (int reads = 0; reads < 8 && exchange(nothing, 0ms); ++reads) continue;
  return exitCodeOf(process_);
}

StrayGuard::StrayGuard() : spared_(ownChildren()) {}

StrayGuard::~StrayGuard() {
  // Killing one process may orphan more, so repeat until none is found.
  for (bool found = true; std::exchange(found, false);) {
    for (const int child : ownChildren()) {
      found |= !spared_.contains(child) && kill(child, SIGKILL) == 0 && waitpid(child, nullptr, 0) > 0;
    }
  }
}

}  // namespace clew::shell
