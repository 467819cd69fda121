#include "games/common/long_work.hpp"

#include <chrono>

#include "ui/text/translate.hpp"
#include "ui/widgets/dialog.hpp"

namespace clew::games {

using namespace ui;

namespace {

/// Short enough that the window still answers at once.
constexpr std::chrono::milliseconds kWorkAFrame{30};

/// Works for a frame. If the work has ended, it gives what is to be done next.
std::function<void()> workForAFrame(Host& host, const LongWork& work) {
  using Clock = std::chrono::steady_clock;
  play::Status status = play::Status::Working;
  try {
    for (const Clock::time_point end = Clock::now() + kWorkAFrame;
         status == play::Status::Working && Clock::now() < end;)
      status = work.step();
  } catch (const core::Error& error) {
    return
        [&host, &work, error] { work.onError ? work.onError(error) : tell(host, work.title, {tr(error)}); };
  }
  return status == play::Status::Finished ? work.onFinish : nullptr;
}

class ProgressDialog final : public Dialog {
 public:
  ProgressDialog(Host& host, LongWork work, bool holdsUp)
      : Dialog(host, work.title, {420}), work_(std::move(work)), holdsUp_(holdsUp) {}

  bool moving() const override { return true; }
  bool working() const override { return true; }
  std::string route() const override { return work_.route; }
  Figures inspect() const override { return {{"percent", work_.percent()}, {"waiting", holdsUp_ ? 1 : 0}}; }

  void update(float seconds) override {
    Dialog::update(seconds);
    const std::function<void()> next = workForAFrame(host(), work_);
    if (!next) return;
    work_.onStop = nullptr;
    host().close();
    next();
  }

  void closed() override {
    if (work_.onStop) work_.onStop();
  }

 private:
  float drawContent(const Frame& frame, Rect area) override {
    Rect rest = area;
    progressBar(frame.paint, rest.cutTop(8, 16), real(work_.percent()) / 100);
    if (!work_.words.empty())
      rest.cutTop(paragraph(frame, work_.words, rest, {theme::kBody, colors().muted}), 16);
    button(frame, rest.cutTop(48), {tr("Stop"), [this] { host().close(); }});
    return rest.y - area.y;
  }

  LongWork work_;
  bool holdsUp_;
};

}  // namespace

void showWork(Host& host, LongWork work) {
  host.show(std::make_unique<ProgressDialog>(host, std::move(work), false));
}

void waitFor(Host& host, LongWork work) {
  if (const std::function<void()> next = workForAFrame(host, work)) return next();
  host.show(std::make_unique<ProgressDialog>(host, std::move(work), true));
}

void makeFromRecipe(GameHost& host, std::string_view game, const record::Options& recipe,
                    const std::function<void(const record::Options&)>& then) {
  waitFor(host, tr("Preparing the game"), host.context().tasks.make(game, recipe), then);
}

void withBuiltIn(GameHost& host, const play::GameDefinition& game, const record::Options& options,
                 const std::function<void(const record::Options&)>& then) {
  const std::optional<record::Options> recipe = game.recipe(options);
  recipe ? makeFromRecipe(host, game.id(), *recipe, then) : then(game.builtIn(options));
}

}  // namespace clew::games
