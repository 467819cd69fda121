#include "app/app.hpp"

#include <utility>

#include "app/settings_dialog.hpp"
#include "ui/translate.hpp"

namespace clew::app {

using namespace ui;

namespace {

/// A longer frame is played as one this long, so that a game never races to catch up.
constexpr float kLongestFrame = 0.1F;
/// A longer one pauses the game.
constexpr float kStall = 1.5F;
/// After this long with no input, living pictures and the bed of sound stop.
constexpr float kAttention = 30;
constexpr float kFaultReminder = 120;

/// Big screens get bigger widgets, not more room.
float zoomFor(Vec size) {
  const Vec design = size.y > size.x ? Vec{480, 800} : Vec{1280, 720};
  return std::max(1.F, std::min(size.x / design.x, size.y / design.y));
}

}  // namespace

App::App(const Platform& platform)
    : platform_(platform),
      store_(platform.storage),
      library_(platform.storage, platform.now, platform.entropy) {
  tree_.setDevice(platform.device);
  settings().suggest(kReducedMotion, platform.prefersReducedMotion ? "on" : "off");
  std::vector<StoredItem> items = platform.storage.load();
  std::vector<Trouble> troubles = store_.load(items);
  for (Trouble& trouble : library_.load(std::move(items))) troubles.push_back(std::move(trouble));
  home_ = std::make_unique<HomeScreen>(*this);
  if (!troubles.empty()) show(troubleDialog(*this, troubles));
}

Screen& App::page() const { return game_ == nullptr ? *home_ : *opened_.at(game_); }

void App::setFocused(bool focused) {
  focused_ = focused;
  sinceInput_ = 0;
  if (!focused) {
    // A hidden tab may get no more frames, so what is waiting is done now.
    update(0);
    pauseIfRunning();
    page().suspend();
    tree_.release();
  }
  updateBed();
  tree_.invalidate();
}

void App::notify(std::string text) { toast_.show(std::move(text), 7); }

void App::update(float seconds) {
  closed_.clear();
  tasks_.update();
  if (wasAnimating_ && seconds > kStall) pauseIfRunning();
  // Time that passed on a still screen must not eat the start of the animation that ends it.
  const float step = wasAnimating_ ? std::min(seconds, kLongestFrame) : 0;
  sinceInput_ += seconds;
  sinceFault_ += seconds;
  if (!std::exchange(wasAway_, !focused_) && !wasAnimating_ && dialogs_.empty()) page().wait(seconds);
  toast_.update(step);
  while (!events_.empty() && !tree_.stale()) {
    const Event event = events_.front();
    events_.pop_front();
    dispatch(event);
  }
  home_->setAttended(attended());
  top().update(step);
  store_.saveIfChanged();
  reportFaults();
  updateBed();
  wasAnimating_ = animating();
}

void App::dispatch(Event event) {
  sinceInput_ = 0;
  event.at = event.at * (1 / zoom_);
  if (event.pressed(Action::Mute)) {
    settings().turn(kMuted, !settings().isOn(kMuted));
    toast_.show(settings().isOn(kMuted) ? tr("Sound off") : tr("Sound on"), 1.2F);
  } else if (tree_.handle(event)) {
    return;
  } else if (event.pressed(Action::Help)) {
    showHelp(0);
  } else if (event.pressed(Action::Pause) && game_ != nullptr) {
    showPause();
  } else {
    top().handle(event);
  }
}

void App::draw(Canvas& canvas, const Viewport& viewport) {
  zoom_ = zoomFor(viewport.size);
  const Rect screen{0, 0, viewport.size.x / zoom_, viewport.size.y / zoom_};
  const Frame frame{Painter(canvas, screen, viewport.density * zoom_), tree_, screen};
  // Turning a phone turns the field and moves the controls.
  if (std::exchange(upright_, frame.upright()) == !frame.upright()) pauseIfRunning();
  tree_.begin();
  page().draw(frame);
  if (!dialogs_.empty()) dialogs_.back()->draw(frame);
  toast_.draw(frame);
  tree_.end();
}

bool App::attended() const { return focused_ && (sinceInput_ < kAttention || top().running()); }

bool App::animating() const { return top().moving() || toast_.showing(); }

std::optional<float> App::sleepSeconds() const {
  if (animating() || busy()) return 0;
  // One more update is due when attention runs out, to stop the bed.
  if (game_ != nullptr && attended()) return std::max(0.1F, kAttention - sinceInput_);
  return std::nullopt;
}

std::string App::status() const {
  std::string text = top().status();
  if (const Node* node = tree_.focused(); node != nullptr && tree_.device() == Device::Keyboard) {
    text += '\n' + (node->value.empty() ? node->label : tr("{0}: {1}", node->label, node->value));
  }
  return toast_.showing() ? text + '\n' + toast_.text() : text;
}

void App::pauseIfRunning() {
  if (top().running()) showPause();
}

void App::reportFaults() {
  const std::vector<std::string> faults = platform_.storage.takeFaults();
  if (faults.empty() || sinceFault_ < kFaultReminder) return;
  sinceFault_ = 0;
  notify(tr("Clew cannot save ({0}). You can play on, and what was saved before is safe.", faults.front()));
}

float App::volume(const Setting& setting) const {
  const float share = real(store_.settings().number(setting)) / kFullVolume;
  return store_.settings().isOn(kMuted) ? 0 : share * share;  // squared, so that the steps sound even
}

void App::play(const Sound& sound, float speed) {
  if (volume(kEffectsVolume) > 0) platform_.speaker.play(sound, volume(kEffectsVolume), speed);
}

void App::updateBed() {
  const bool heard = game_ != nullptr && attended() && volume(kBedVolume) > 0;
  const Sound* bed = heard ? page().bed() : nullptr;
  platform_.speaker.setBed(heard && bed == nullptr ? &game_->view.bed : bed, volume(kBedVolume));
}

void App::show(std::unique_ptr<Screen> dialog) {
  top().suspend();
  dialogs_.push_back(std::move(dialog));
  tree_.invalidate();
}

void App::close() {
  closed_.push_back(std::move(dialogs_.back()));
  dialogs_.pop_back();
  tree_.invalidate();
}

void App::closeDialogs() {
  // Before the first frame the only dialog is the one about saves, which must still be read.
  while (!dialogs_.empty() && !tree_.nodes().empty()) close();
}

void App::showPause() {
  std::vector<MenuDialog::Item> items{{{tr("Resume"), {}, "icon-play", Button::Kind::Primary}}};
  for (Button& command : page().commands()) items.push_back({std::move(command)});
  items.push_back({{tr("How to play"), [this] { showHelp(0); }, "icon-help"}, true});
  items.push_back({{tr("Settings"), [this] { showSettings(); }, "icon-settings"}, true});
  items.push_back({{tr("All games"), [this] { go(""); }, "icon-home"}});
  show(std::make_unique<MenuDialog>(*this, top().running() ? tr("Paused") : tr("Menu"),
                                    std::vector<std::string>{}, std::move(items)));
}

void App::showSettings() { show(std::make_unique<SettingsDialog>(*this)); }

void App::showHelp(size_t page) {
  if (game_ == nullptr) {
    show(std::make_unique<HelpDialog>(*this, tr("About Clew"), aboutPages(), page));
  } else {
    show(std::make_unique<HelpDialog>(*this, tr(game_->view.title), game_->view.help(), page));
  }
}

void App::askForFile(std::string title, std::string about) {
  show(fileDialog(*this, std::move(title), std::move(about), platform_.pickFile));
}

void App::open(const std::string& name, const std::function<std::string()>& read) {
  const std::string before(route());
  sinceInput_ = 0;
  try {
    const games::Entry* game = games::findByExtension(name);
    if (game == nullptr) game = game_;
    if (game == nullptr || game->view.extensions.empty())
      throw core::Error(N_("no game opens this kind of file"));
    const File file{name, read()};
    go(game->id);
    closeDialogs();
    page().open(file);
    tree_.invalidate();
  } catch (const core::Error& cause) {
    go(before);
    show(refusalDialog(*this, name, cause));
  }
}

void App::go(std::string_view route) {
  const games::Entry* next = games::find(route);
  if (next == game_) return;
  page().suspend();
  closeDialogs();
  game_ = next;
  if (game_ != nullptr && !opened_.contains(game_)) opened_[game_] = game_->view.open(*this);
  sinceInput_ = 0;
  tree_.invalidate();
}

}  // namespace clew::app
