#include "games/2048/commands/training.hpp"

#include <nlohmann/json.hpp>

#include <fstream>

#include "games/2048/commands/selfplay.hpp"
#include "games/2048/native/packing.hpp"
#include "games/2048/native/trainer.hpp"
#include "shell/files.hpp"
#include "shell/gzip.hpp"
#include "shell/jobs.hpp"

namespace clew::twenty48 {
namespace {

constexpr int64_t kMillion = 1'000'000;
constexpr int kMillionsBetweenSaves = 500;
constexpr float kLastRate = 0.03F;
/// This exceeds the size of a state with every weight trained. States are too large for shell::readFile.
constexpr uintmax_t kMaxStateBytes = uintmax_t{1} << 30;

/// When a run widens, when its steps start to shrink and when it ends, in millions of moves from its start.
struct Schedule {
  int widenAt = 0;
  int settleAt = 0;
  int end = 0;
};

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
  const float left = millions < schedule.settleAt ? 1
                                                  : static_cast<float>(schedule.end - millions) /
                                                        static_cast<float>(schedule.end - schedule.settleAt);
  return {millions >= schedule.widenAt, kLastRate + (1 - kLastRate) * left * left};
}

/// The run that the file holds, or a new one if there is no such file.
Trainer openTraining(const std::filesystem::path& state, const shell::Args& args) {
  if (state == "-") throw core::Error("the state must be a file, since it is both read and written");
  const int size = args.number("--size", 4, 3, kLargestSize);
  std::error_code failure;
  if (!std::filesystem::exists(state, failure)) return {size, args.seed()};
  return core::within(shell::placeOf(state), [&] {
    Trainer trainer = Trainer::resume(readState(state));
    if (args.has("--size") && trainer.size() != size)
      throw core::Error("its run is for --size {0}", trainer.size());
    return trainer;
  });
}

/// Trains to the end of the schedule, and returns the exit code. It saves the state at the start of a new
/// run, at intervals, and when it stops.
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

/// The data in `others`, with the trainer's network in place of the one for its size.
std::string zippedData(const Trainer& trainer, size_t kept, std::string_view others) {
  const std::string network = packNetwork(trainer.learner(), kept);
  std::map<int, std::string_view> networks = splitNetworks(others);
  networks[trainer.size()] = network;
  return shell::gzip(joinNetworks(networks), shell::Repeats::Few);
}

int train(const shell::Args& args) {
  constexpr int kMostMillions = 1'000'000;
  const Schedule schedule{args.number("--widen-at", 5, 0, kMostMillions),
                          args.number("--settle-at", 0, 0, kMostMillions),
                          args.number("--millions", 0, 0, kMostMillions)};
  const auto kept = static_cast<size_t>(args.number("--keep", 8'000'000, 0, 100'000'000));
  const std::string others = dataOf(args);
  Trainer trainer = openTraining(args.text("STATE"), args);
  if (schedule.end == 0 && trainer.moves() == 0) throw core::Error("give --millions to start a new run");
  int code = follow(schedule, trainer, args.text("STATE"));
  std::map<Rank, double> shares;
  const Rank first = trainer.size() == 3 ? kFirstMilestone : kWinningRank;
  const Rank last = trainer.size() == 3 ? kWinningRank - 1 : kHighestInBits;
  for (Rank rank = first; rank <= last; ++rank) shares[rank] = trainer.shareReaching(rank);
  shell::Report report{{"moves", trainer.moves()}, {"reached", sharesOf(shares, args.has("--json"))}};
  if (args.has("--out")) {
    const std::string data = zippedData(trainer, kept, others);
    if (!shell::writeOrComplain(args.text("--out"), data)) code = shell::kBadInput;
    report["data_bytes"] = data.size();
  }
  if (!shell::isStandardOutput(args.text("--out"))) shell::print(report, args.has("--json"));
  return code;
}

}  // namespace

shell::Command trainCommand() {
  using Takes = shell::Parameter::Takes;
  return {.name = "train",
          .summary = "Train the engine's network, or go on training it, and write its data",
          .example = "clew 2048 train run.state --millions 50 --seed 1 --out network.gz",
          .parameters = {{"STATE", "The file that holds the run; it is made if it is missing"},
                         {"--millions", "Train until the run has played this many million moves in all"},
                         {"--size", "The board's side in a new run: 3, 4 or 5 (4)"},
                         {"--widen-at",
                          "The million from which patterns of four cells learn, and not only pairs (5)"},
                         {"--settle-at", "The million from which the steps shrink, until the end (0)"},
                         {"--seed", "Makes a new run repeatable"},
                         {"--out", "Write the engine's data here", Takes::One, "FILE"},
                         {"--data", "Take the other sizes' networks from this data, not the built-in data",
                          Takes::One, "FILE"},
                         {"--keep", "The most weights to keep in the data (8000000)"},
                         shell::jsonFlag()},
          .run = train};
}

}  // namespace clew::twenty48
