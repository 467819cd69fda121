#include "games/dive/screen/editor/editor_screen.hpp"

#include "games/common/controls.hpp"
#include "games/dive/caves/check.hpp"
#include "games/dive/caves/tiled/writer.hpp"
#include "games/dive/screen/editor/sharing.hpp"
#include "games/dive/screen/editor/words.hpp"
#include "games/dive/screen/editor/workbench.hpp"
#include "games/dive/screen/play_screen.hpp"
#include "games/dive/screen/sound/music.hpp"
#include "ui/text/translate.hpp"
#include "ui/widgets/dialog.hpp"

namespace clew::dive {

using namespace ui;

namespace {

constexpr const char* kTrialRoute = "/dive";

class EditorScreen final : public games::GameScreen {
 public:
  EditorScreen(games::GameHost& host, Draft draft, std::function<void()> leave)
      : host_(host),
        draft_(std::move(draft)),
        leave_(std::move(leave)),
        history_(draft_.shared),
        bench_(host, history_, [this] { save(); }) {}

  void draw(const Frame& frame) override {
    if (trial_) return trial_->screen.draw(frame);
    bench_.draw(frame, {{tr("Your caves"), leave_, "icon-back"},
                        diveButton(),
                        {tr("Cave"), [this] { showCave(); }, "icon-map"},
                        shareButton()});
  }
  std::string status() const override {
    return trial_ ? trial_->screen.status()
                  : tr("Making {0}. {1}", nameOfCave(history_.present()), bench_.advice());
  }
  bool intercept(const Event& event) override { return !trial_ && bench_.intercept(event); }
  bool takesTab(bool backward) const override { return !trial_ && !backward; }
  void handle(const Event& event) override {
    const bool isEnter = event.pressed(Action::Confirm) && !event.key.means(games::kHook);
    if (isEnter) return trial_ ? endTrial() : startTrial();
    if (!trial_) return bench_.handle(event);
    event.pressed(Action::New) ? startTrial() : trial_->screen.handle(event);
  }
  void update(float seconds) override {
    if (!trial_) return bench_.update(seconds);
    trial_->screen.update(seconds);
    const Outcome outcome = outcomeOf(record::as<State>(trial_->session.game().game()).state());
    if (outcome.won != 0) history_.record({outcome.pearls, outcome.ticks});
    save();
  }
  bool moving() const override { return trial_ ? trial_->screen.moving() : bench_.moving(); }
  bool running() const override { return trial_ && trial_->screen.running(); }
  void suspend() override { trial_ ? trial_->screen.suspend() : bench_.suspend(); }
  std::string route() const override {
    return std::string(kEditorRoute) + draft_.id + (trial_ ? kTrialRoute : "");
  }
  size_t depth() const override { return trial_ ? 2 : 1; }
  std::string parent() const override { return trial_ ? std::string(kEditorRoute) + draft_.id : ""; }
  void goTo(std::string_view place) override {
    if (!place.ends_with(kTrialRoute)) endTrial();
  }
  const Sound* ambience() const override { return trial_ ? trial_->screen.ambience() : nullptr; }
  Cue music() const override { return trial_ ? trial_->screen.music() : Cue{&tuneOf(history_.cave().look)}; }
  std::vector<Button> commands() override {
    if (trial_) return {{tr("Start again"), [this] { startTrial(); }, "icon-new"}, editButton()};
    return {{tr("Your caves"), leave_, "icon-back"}};
  }
  Figures inspect() const override { return trial_ ? trial_->screen.inspect() : bench_.inspect(); }

 private:
  struct Trial {
    Trial(games::GameHost& host, const Setup& setup, std::function<std::vector<Button>()> onward)
        : session(host.profile(), setup), screen(host, session, std::move(onward)) {}

    Session session;
    PlayScreen screen;
  };

  void save() {
    if (std::exchange(saved_, history_.revision()) == history_.revision()) return;
    draft_.shared = history_.present();
    saveDraft(host_.profile(), draft_);
  }

  Button diveButton() {
    return {tr("Try it"), [this] { startTrial(); }, "icon-play", Button::Kind::Primary};
  }
  Button editButton() {
    return {tr("Edit"), [this] { endTrial(); }, "icon-edit"};
  }
  Button nameButton() {
    // The player may have left the editor by the time that a name comes.
    const auto rename = [this, alive = std::weak_ptr(alive_)](std::string name) {
      if (alive.expired()) return;
      history_.rename(std::move(name));
      save();
    };
    return {tr("Name it"), [this, rename] { askForName(host_, history_.present().name, rename); },
            "icon-edit"};
  }
  Button shareButton() {
    const auto share = [this] {
      endTrial();
      showSharing(host_, history_, nameButton(), diveButton());
    };
    return {tr("Share"), share, "icon-share"};
  }

  void showCave() {
    const auto saveMap = [this] {
      host_.saveFile("cave-" + draft_.id + ".tmj", writeTiledMap(history_.cave()));
    };
    const auto remove = [this] {
      deleteDraft(host_.profile(), draft_);
      leave_();
    };
    const auto askToRemove = [this, remove] {
      showMenu(host_, tr("Delete this cave?"), {nameOfCave(history_.present())},
               {{tr("Not now"), {}, {}, Button::Kind::Primary}, {tr("Delete"), remove, "icon-delete"}});
    };
    showCaveForm(host_, history_, bench_.applier(),
                 {nameButton(),
                  {tr("Save for Tiled"), saveMap, "icon-save"},
                  {tr("Delete this cave"), askToRemove, "icon-delete"}});
  }

  void startTrial() {
    bench_.suspend();
    TiledMap drawing = drawingOf(history_.cave());
    if (!canStart(drawing)) return host_.notify(adviceOn(dive::inspect(std::move(drawing)).problems.front()));
    const auto onward = [this] {
      Button share = shareButton();
      share.kind = Button::Kind::Primary;
      return std::vector{share, editButton(), {tr("Again"), [this] { startTrial(); }, "icon-new"}};
    };
    trial_ = std::make_unique<Trial>(
        host_, Setup{.name = history_.present().name, .cave = formatCave(history_.cave())}, onward);
    trial_->screen.addButton(editButton());
  }

  void endTrial() { trial_.reset(); }

  games::GameHost& host_;
  Draft draft_;
  std::function<void()> leave_;
  EditHistory history_;
  uint64_t saved_ = 0;
  Workbench bench_;
  std::unique_ptr<Trial> trial_;
  std::shared_ptr<bool> alive_ = std::make_shared<bool>();
};

}  // namespace

std::unique_ptr<games::GameScreen> makeEditor(games::GameHost& host, Draft draft,
                                              std::function<void()> leave) {
  return std::make_unique<EditorScreen>(host, std::move(draft), std::move(leave));
}

}  // namespace clew::dive
