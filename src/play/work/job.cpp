#include "play/work/job.hpp"

#include "core/message_bytes.hpp"

namespace clew::play {
namespace {

class SlowJob final : public Job {
 public:
  SlowJob(std::function<int()> advance, std::function<std::string()> result)
      : advance_(std::move(advance)), result_(std::move(result)) {}

  Progress advance(std::chrono::milliseconds budget) override {
    try {
      return work(budget);
    } catch (const core::Error& cause) {
      core::ByteWriter writer;
      write(writer, cause);
      return {kRefused + writer.bytes(), true};
    }
  }

 private:
  Progress work(std::chrono::milliseconds budget) {
    using Clock = std::chrono::steady_clock;
    const int before = percent_;
    for (const Clock::time_point end = Clock::now() + budget; percent_ < 100 && Clock::now() < end;)
      percent_ = advance_();
    const std::string reply{static_cast<char>(percent_)};
    if (percent_ == 100) return {reply + result_(), true};
    return {percent_ == before ? std::nullopt : std::optional(reply), false};
  }

  std::function<int()> advance_;
  std::function<std::string()> result_;
  int percent_ = 0;
};

}  // namespace

std::unique_ptr<Job> makeSlowJob(std::function<int()> advance, std::function<std::string()> result) {
  return std::make_unique<SlowJob>(std::move(advance), std::move(result));
}

}  // namespace clew::play
