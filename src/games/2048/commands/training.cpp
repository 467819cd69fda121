#include "games/2048/commands/training.hpp"

#include <fstream>

#include "shell/files.hpp"
#include "shell/jobs.hpp"

namespace clew::twenty48 {
namespace {

constexpr int64_t kMillion = 1'000'000;
constexpr int kMillionsBetweenSaves = 500;
/// This exceeds the size of a state with every weight trained. States are too large for shell::readFile.
constexpr uintmax_t kMaxStateBytes = uintmax_t{1} << 30;

std::string readState(const std::filesystem::path& path) {
  std::error_code failure;
  const uintmax_t size = std::filesystem::file_size(path, failure);
  if (failure || size > kMaxStateBytes) throw core::Error("it is not the state of a training run");
  std::string bytes(size, '\0');
  if (!std::ifstream(path, std::ios::binary).read(bytes.data(), static_cast<std::streamsize>(size))) {
    throw core::Error("it cannot be read");
  }
  return bytes;
}

Lesson lessonAt(const Schedule& schedule, int millions) {
  if (millions < schedule.widenAt) return kNarrowLesson;
  return millions < schedule.settleAt ? kWideLesson : kSettlingLesson;
}

}  // namespace

Trainer openTraining(const std::filesystem::path& state, uint64_t seed) {
  if (state == "-") throw core::Error("the state must be a file, since it is both read and written");
  std::error_code failure;
  if (!std::filesystem::exists(state, failure)) return Trainer(seed);
  return core::within(shell::placeOf(state), [&] { return Trainer::resume(readState(state)); });
}

int follow(const Schedule& schedule, Trainer& trainer, const std::filesystem::path& state) {
  const auto done = [&] { return static_cast<int>(trainer.moves() / kMillion); };
  if (done() >= schedule.end) return 0;
  // Save at once, so that an unwritable path is found now and not after an hour.
  if (done() == 0) shell::writeFile(state, trainer.save());
  const int code = shell::runJobs(schedule.end - done(), 1, "million moves", [&](int) {
    trainer.train(kMillion, lessonAt(schedule, done()));
    if (done() % kMillionsBetweenSaves == 0 && done() < schedule.end) shell::writeFile(state, trainer.save());
  });
  shell::writeFile(state, trainer.save());
  return code;
}

}  // namespace clew::twenty48
