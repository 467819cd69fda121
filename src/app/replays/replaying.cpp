#include "app/replays/replaying.hpp"

#include "games/common/long_work.hpp"
#include "ui/text/translate.hpp"

namespace clew::app {

void replayThen(AppHost& host, record::Record record, const std::function<void(record::Playthrough)>& then,
                const std::function<void(const core::Error&)>& refuse, std::string route) {
  constexpr size_t kStepsAtOnce = 100;
  std::shared_ptr<record::Replayer> replayer;
  try {
    const record::Rules& rules = games::catalog().of(record).rules();
    replayer = std::make_shared<record::Replayer>(rules, std::move(record));
  } catch (const core::Error& cause) {
    return refuse(cause);
  }
  const auto step = [replayer] {
    return replayer->advance(kStepsAtOnce) ? play::Status::Finished : play::Status::Working;
  };
  games::waitFor(host, {.title = ui::tr("Opening the game"),
                        .step = step,
                        .percent = [replayer] { return replayer->percent(); },
                        .onFinish = [replayer, then] { then(replayer->take()); },
                        .onError = refuse,
                        .route = std::move(route)});
}

}  // namespace clew::app
