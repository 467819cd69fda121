#include "app/app.hpp"

#include <utility>

#include "app/home/daily_dialog.hpp"
#include "app/puzzles/puzzle_screen.hpp"
#include "app/replays/replay_list.hpp"
#include "app/replays/viewer.hpp"
#include "app/settings/settings_dialog.hpp"
#include "app/sharing/opening.hpp"
#include "app/sharing/transfers.hpp"
#include "app/window/menus.hpp"
#include "games/list/routes.hpp"
#include "ui/text/translate.hpp"
#include "ui/widgets/dialog.hpp"

namespace clew::app {

using namespace ui;

namespace {

/// A longer frame is played as one this long, so that a game never races to catch up.
constexpr float kLongestFrame = 0.1F;
/// A longer one pauses the game.
constexpr float kStall = 1.5F;
/// After this long with no input, the home screen's pictures, the music and the ambience stop.
constexpr float kAttention = 30;
/// A live screen that stands still is updated this often.
constexpr float kLivePeriod = 0.2F;
constexpr float kFadeSeconds = 0.16F;

/// Big screens get bigger widgets, not more room.
float zoomFor(Vec size) {
  const Vec design = size.y > size.x ? Vec{480, 800} : Vec{1280, 720};
  return std::max(1.F, std::min(size.x / design.x, size.y / design.y));
}

}  // namespace

App::App(const Platform& platform)
    : system_(platform.system),
      profile_(platform.storage, games::catalog(), platform.now, platform.entropy),
      tasks_(platform.background),
      mixer_(platform.speaker, profile_.settings()) {
  const Preferences& preferences = platform.preferences;
  tree_.setDevice(preferences.device);
  settings().suggest(kReducedMotion, preferences.reducedMotion ? "on" : "off");
  settings().suggest(kHighContrast, preferences.highContrast ? "on" : "off");
  settings().suggest(kLanguage, languageFor(preferences.locales).code);
  profile_.onGameEnd = [this](const record::Record& record) {
    if (marksOf(record).late) notify(tr("This daily game ended after its day, so it does not count."));
    announcer_.gameEnded(record);
  };
  profile_.onGameFull = [this] {
    notify(tr("This game is as long as a record can be, so it ends here."));
    shownRevision_.reset();
  };
}

bool App::load(std::string_view route) {
  const games::Entry* game = games::find(games::Route(route).base);
  if (!route.empty() && !std::exchange(fetching_, true)) loader_.fetch(game);
  do {
    profile_.update();
  } while (profile_.history().busy());
  if (!profile_.savesLoaded()) return false;
  language_.update();
  try {
    return route.empty() || loader_.has(game);
  } catch (const core::Error&) {
    return true;  // Going there tries again, and tells the player if that fails too.
  }
}

void App::takeCatalogue(std::string_view language, std::string catalogue) {
  if (language_.take(language, std::move(catalogue)) == LanguageLoader::Arrival::Failed)
    notify(tr("That language could not be loaded. Check the connection."));
  tree_.invalidate();
}

bool App::readGamepad(int id, std::optional<PadState> state) {
  const bool plugged = input_.gamepads().knows(id) != state.has_value();
  const std::vector<Event> events = input_.gamepads().read(id, state);
  for (const Event& event : events) post(event);
  if (plugged) toast_.show(state ? tr("A gamepad is ready") : tr("A gamepad was unplugged"), 2);
  if (plugged && !state) pauseIfRunning();
  return plugged || !events.empty();
}

void App::activate(const std::string& id, int step) {
  input_.notice();
  if (!tree_.stale()) tree_.activate(id, step);
}

void App::setFocused(bool focused) {
  focused_ = focused;
  input_.notice();
  focused ? profile_.refresh() : profile_.retry();
  // A player who comes back may have mended the connection that a language's download lacked.
  if (focused) language_.retry();
  if (!focused) {
    // A hidden tab may get no more frames, so what is waiting is done now.
    update(0);
    pauseIfRunning();
    if (games::GameScreen* game = navigator_.gameScreen()) game->suspend();
    navigator_.page().suspend();
    tree_.release();
  }
  updateSound();
  tree_.invalidate();
}

void App::open(const std::string& name, const std::function<std::string()>& read,
               decltype(games::File::beside) beside) {
  input_.notice();
  try {
    loader_.whenLoaded([this, file = games::File{name, read(), std::move(beside)}]() mutable {
      openFile(*this, navigator_, std::move(file));
    });
  } catch (const core::Error& cause) {
    showRefusal(*this, name, cause);
  }
  tree_.invalidate();
}

void App::import(const std::string& name, std::unique_ptr<play::FileReader> file) {
  loader_.whenLoaded(
      [this, name, file = std::move(file)]() mutable { startImport(*this, name, std::move(file)); });
}

void App::follow(std::string_view fragment) {
  input_.notice();
  followAddress(*this, navigator_, fragment);
}

void App::followProfile() {
  profile_.update();
  // An import changes the history in every frame.
  if (navigator_.top().working()) return;
  if (std::exchange(shownRevision_, profile_.revision()) != profile_.revision()) navigator_.refresh();
}

void App::update(float seconds) {
  navigator_.releaseClosed();
  tasks_.update();
  followProfile();
  language_.update();
  input_.update(seconds);
  if (wasAnimating_ && seconds > kStall) pauseIfRunning();
  // Time that passed on a still screen must not eat the start of the animation that ends it.
  const float step = wasAnimating_ ? std::min(seconds, kLongestFrame) : 0;
  if (!std::exchange(wasAway_, !focused_) && !wasAnimating_ && !navigator_.showsDialog())
    navigator_.page().wait(seconds);
  toast_.update(step);
  fade_ = std::max(0.F, fade_ - step / kFadeSeconds);
  while (input_.waiting() && !tree_.stale()) dispatch(input_.take());
  // Only menus repeat a gamepad's directions: in 2048 that would make moves that nobody meant.
  if (const std::optional<Event> again = input_.gamepads().repeat(step); again && !tree_.stale())
    tree_.handle(*again);
  navigator_.home().setAttended(attended());
  if (Screen* live = navigator_.live(); live != nullptr && live != &navigator_.top()) live->update(step);
  navigator_.top().update(step);
  opener_.update();
  announcer_.update(*this, step,
                    navigator_.showsDialog() || navigator_.top().running() ? nullptr : navigator_.game());
  // What this frame has changed is stored and shown at once.
  followProfile();
  input_.update(0);
  // Notices wait until they can be given in the player's language.
  if (!language_.waiting()) storageNotices_.update(*this, seconds);
  updateSound();
  wasAnimating_ = animating();
}

void App::dispatch(Event event) {
  if (event.kind != Event::Kind::Stick) event.at = event.at * (1 / zoom_);
  if (navigator_.top().intercept(event)) return;
  if (event.pressed(Action::Mute)) {
    settings().turn(kMuted, !settings().isOn(kMuted));
    toast_.show(settings().isOn(kMuted) ? tr("Sound off") : tr("Sound on"), 1.2F);
  } else if (tree_.handle(event)) {
    return;
  } else if (event.pressed(Action::Help) && !(event.pressed(Action::Back) && navigator_.showsDialog())) {
    showHelp(0);
  } else if (event.pressed(Action::Pause) && navigator_.game() != nullptr && !navigator_.showsDialog()) {
    showPause();
  } else {
    navigator_.top().handle(event);
  }
}

const theme::Palette& App::palette() const {
  return theme::palette(profile_.settings().get(kTheme) == "light", profile_.settings().isOn(kHighContrast));
}

void App::draw(Canvas& canvas, const Viewport& viewport) {
  const theme::Scope chosen(palette());
  zoom_ = zoomFor(viewport.size);
  const Rect screen{0, 0, viewport.size.x / zoom_, viewport.size.y / zoom_};
  const Frame frame{Painter(canvas, screen, viewport.density * zoom_), tree_, screen, input_.bindings()};
  // Turning a phone turns the field and moves the controls.
  if (std::exchange(upright_, frame.upright()) == !frame.upright()) pauseIfRunning();
  Screen& page = navigator_.page();
  tree_.begin();
  page.draw(frame);
  // A new page fades in, and takes input from its first frame.
  if (const Screen* last = std::exchange(lastPage_, &page);
      last != nullptr && last != &page && !reducedMotion())
    fade_ = 0.8F;
  frame.paint.rect(screen, colors().ground.faded(fade_));
  if (&navigator_.top() != &page) navigator_.top().draw(frame);
  toast_.draw(frame);
  tree_.end();
}

bool App::attended() const {
  return focused_ && (input_.idleSeconds() < kAttention || navigator_.top().running());
}

bool App::animating() const {
  return navigator_.top().moving() || toast_.showing() || fade_ > 0 || announcer_.waiting() ||
         input_.gamepads().repeating();
}

std::optional<float> App::sleepSeconds() const {
  if (animating() || busy() || profile_.history().busy()) return 0;
  if (navigator_.live() != nullptr) return navigator_.live()->moving() ? 0 : kLivePeriod;
  if (mixer_.playsMusic()) return Mixer::kMusicPeriod;
  // One more update is due when attention runs out, to stop the ambience.
  if (navigator_.game() != nullptr && attended()) return std::max(0.1F, kAttention - input_.idleSeconds());
  return std::nullopt;
}

std::string App::status() const {
  std::string text = navigator_.top().status();
  if (const Node* node = tree_.focused(); node != nullptr && tree_.showsFocus()) {
    text += '\n' + (node->value.empty() ? node->label : tr("{0}: {1}", node->label, node->value));
  }
  return toast_.showing() ? text + '\n' + toast_.text() : text;
}

void App::pauseIfRunning() {
  if (navigator_.top().running()) showPause();
}

void App::updateSound() {
  const bool heard = navigator_.game() != nullptr && attended();
  mixer_.updateMusic(heard && hasAllCode() ? navigator_.gameScreen()->music() : Cue{});
  if (!heard) return mixer_.setAmbience(nullptr);
  const Sound* own = navigator_.gameScreen()->ambience();
  mixer_.setAmbience(own != nullptr ? own : &navigator_.game()->view().ambience);
}

void App::vibrate(int milliseconds) {
  if (settings().isOn(kVibration) && tree_.device() == Device::Touch) system_.vibrate(milliseconds);
}

void App::review(const record::Playthrough& game) {
  loader_.whenLoaded([this, copy = game.copy()]() mutable {
    auto viewer = std::make_unique<Viewer>(*this, std::move(copy));
    viewer->review();
    show(std::move(viewer));
  });
}

void App::showPause() { showPauseMenu(*this, navigator_); }

void App::showSettings() {
  loader_.whenLoaded([this] { showSettingsDialog(*this); });
}

void App::showHelp(size_t page) {
  loader_.whenLoaded([this, page] { showHelpPages(*this, navigator_.game(), page); });
}

void App::showDaily() {
  loader_.whenLoaded([this] { showDailyDialog(*this); });
}

void App::showPuzzle(std::string_view game, std::string name) {
  const games::Entry* entry = games::find(game);
  std::string route = std::string(game) + std::string(games::kPuzzlePlace) + name;
  loader_.whenLoaded([this, entry, name = std::move(name)] { showPuzzleScreen(*this, *entry, name); },
                     std::move(route));
}

void App::showOnline(std::string room) {
  loader_.whenLoaded([this, room = std::move(room)] {
    // A device is in one room at a time.
    if (navigator_.live() != nullptr) navigator_.closeDialogs();
    games::onlineGame().view().online(*this, room);
  });
}

void App::showReplays() {
  loader_.whenLoaded([this] { showReplayList(*this); });
}

void App::saveFile(const std::string& name, const std::string& bytes) {
  try {
    const std::unique_ptr<play::FileWriter> file = system_.createFile(name);
    file->append(bytes);
    file->finish();
  } catch (const core::Error& cause) {
    notify(tr("The file could not be saved: {0}", tr(cause)));
  }
}

void App::askForFile(std::string title, std::string about) {
  showFileMenu(*this, std::move(title), std::move(about), tree_.device());
}

void App::enter(const games::Entry& game, const std::function<void(games::GameScreen&)>& then) {
  input_.notice();
  loader_.whenReady(&game, std::string(game.id), [this, &game, then] {
    navigator_.go(game.id);
    if (then) then(*navigator_.gameScreen());
  });
}

void App::go(std::string_view route) {
  if (const games::Entry* game = games::find(route)) return enter(*game, {});
  input_.notice();
  navigator_.go(route);
}

void App::playOwn(const games::Entry& game) {
  enter(game, [](games::GameScreen& screen) { screen.leaveSideGame(); });
}

void App::resume(const games::Entry& game, const std::string& slot) {
  outOfRoom([this, &game, slot] {
    enter(game, [this, slot](games::GameScreen& screen) {
      navigator_.closeDialogs();
      screen.resume(slot);
    });
  });
}

void App::start(const record::Playthrough& game) {
  outOfRoom([this, record = game.record()] {
    profile_.slots().save(record, profile_.now());
    resume(games::entryOf(record.game), profile_.catalog().slotOf(record));
  });
}

void App::outOfRoom(const std::function<void()>& go) {
  if (navigator_.live() == nullptr) return go();
  const auto leave = [this, go] {
    navigator_.closeDialogs();
    go();
  };
  showMenu(*this, tr("Leave the room?"), {tr("The match stays in Replays, so you can also do this later.")},
           {{tr("Not now"), {}, {}, Button::Kind::Primary}, {tr("Leave"), leave}});
}

}  // namespace clew::app
