#include "platform/desktop/arcade.hpp"

#include <atomic>
#include <chrono>
#include <iostream>
#include <random>
#include <utility>

#include "app/probe.hpp"
#include "core/date.hpp"
#include "games/list/routes.hpp"
#include "platform/desktop/controllers.hpp"
#include "platform/desktop/desktop_system.hpp"
#include "platform/desktop/events.hpp"
#include "platform/desktop/files/file_storage.hpp"
#include "platform/desktop/sdl_speaker.hpp"
#include "platform/desktop/window.hpp"
#include "platform/desktop/work_thread.hpp"
#include "shell/command.hpp"
#include "ui/text/translate.hpp"

namespace clew::desktop {
namespace {

using Clock = std::chrono::steady_clock;
using Seconds = std::chrono::duration<float>;

std::filesystem::path savesFolder() {
  if (const char* home = SDL_getenv("CLEW_HOME"); home != nullptr && *home != '\0') return home;
  const Owned<void, SDL_free> usual(SDL_GetPrefPath("", "clew"));
  // SDL gives no path when it cannot make the folder. Saving to this one then fails with the true cause.
  if (!usual)
    return std::filesystem::path(SDL_getenv("HOME") != nullptr ? SDL_getenv("HOME") : "/") /
           ".local/share/clew";
  return static_cast<const char*>(usual.get());
}

/// Wakes the loop from any thread. A request for the probe may ride along.
void wake(std::unique_ptr<std::string> request = {}) {
  SDL_Event event{};
  event.user = {SDL_USEREVENT, 0, 0, 0, request.release(), nullptr};
  SDL_PushEvent(&event);
}

void forwardProbeRequests() {
  for (std::string line; std::getline(std::cin, line);) wake(std::make_unique<std::string>(line));
  SDL_Event quit{SDL_QUIT};
  SDL_PushEvent(&quit);
}

class Arcade {
 public:
  explicit Arcade(const ArcadeOptions& options)
      : window_({ui::real(options.width), ui::real(options.height)}, !options.probe),
        storage_(
            savesFolder(), [] { wake(); }, [this](const std::string& fault) { reportFault(fault); }),
        work_([] { wake(); }, options.engineData),
        online_(app_, options.transports, [] { wake(); }),
        app_({storage_, speaker_, work_, system_, core::unixMilliseconds,
              uint64_t{std::random_device()()} << 32 | std::random_device()(), readPreferences()}) {
    nameKeys();
    // A file may lead anywhere, and so needs all that the list of replays does.
    while (!app_.load(options.file ? games::kReplaysRoute : options.route)) storage_.wait();
    app_.go(options.route);
    if (options.file)
      app_.open(options.file->name, [&] { return options.file->bytes; }, options.file->beside);
    if (!speaker_.works()) {
      shell::printError("there is no audio device, so the games are silent");
      app_.notify(ui::tr("There is no audio device, so the games are silent."));
    }
    if (options.probe) {
      probe_.emplace(app_, [this] { draw(); });
      std::thread(forwardProbeRequests).detach();
    }
  }

  void run() {
    while (!quitting_) {
      // A hidden window draws nothing, but still keeps up with what other windows store.
      window_.visible() ? frame() : app_.profile().update();
      sleep();
      for (SDL_Event event; SDL_PollEvent(&event) != 0;) handle(event);
    }
    app_.setFocused(false);           // which saves
    app_.navigator().closeDialogs();  // which leaves a room
  }

 private:
  bool held() const { return probe_ && probe_->holdsClock(); }

  void reportFault(const std::string& fault) {
    if (!complained_.exchange(true)) shell::printError("cannot save: " + fault);
  }

  void frame() {
    const Clock::time_point now = Clock::now();
    app_.update(held() ? 0 : Seconds(now - lastFrame_).count());
    lastFrame_ = now;
    draw();
    if (probe_) probe_->countFrame(Seconds(Clock::now() - now).count() * 1000);
  }

  void draw() {
    app_.draw(window_.canvas(), window_.viewport());
    window_.present();
  }

  void sleep() {
    std::optional<float> seconds = app_.sleepSeconds();
    if (!window_.visible() || (held() && !app_.busy())) seconds.reset();
    if (!seconds) SDL_EnableScreenSaver();
    if (seconds != 0.F) waitForEvent(seconds);
    // Where presenting does not wait for the display, this does. It stops just short, so as not to miss one
    // that does.
    if (!held())
      std::this_thread::sleep_until(
          lastFrame_ + std::chrono::duration_cast<Clock::duration>(Seconds(window_.framePeriod() * 0.98F)));
  }

  void waitForEvent(std::optional<float> seconds) const {
    if (!controllers_.any()) {
      SDL_WaitEventTimeout(nullptr, seconds ? static_cast<int>(*seconds * 1000) : -1);
      return;
    }
    // With a gamepad SDL's own wait would look every millisecond.
    constexpr Uint32 kPollMilliseconds = 12;
    for (const Clock::time_point start = Clock::now(); SDL_PollEvent(nullptr) == 0;
         SDL_Delay(kPollMilliseconds)) {
      if (seconds && Seconds(Clock::now() - start).count() >= *seconds) return;
    }
  }

  void handle(const SDL_Event& event) {
    if (const std::optional<ui::Event> input = translate(event, window_.viewport().size)) {
      app_.post(*input);
      if (probe_) probe_->countEvent(*input);
    } else if (event.type == SDL_KEYDOWN && event.key.repeat == 0) {
      takeShortcut(event.key.keysym);
    } else if (const std::optional<Controllers::Reading> pad = controllers_.read(event)) {
      // A desktop takes play by gamepad for idleness.
      if (app_.readGamepad(pad->id, pad->state)) SDL_DisableScreenSaver();
    } else if (event.type == SDL_AUDIODEVICEADDED || event.type == SDL_AUDIODEVICEREMOVED) {
      speaker_.followDevices(event.adevice);
    } else if (event.type == SDL_TEXTINPUT) {
      online_.type(static_cast<const char*>(event.text.text));
    } else if (event.type == SDL_KEYMAPCHANGED) {
      nameKeys();
    } else if (event.type == SDL_WINDOWEVENT) {
      if (event.window.event == SDL_WINDOWEVENT_FOCUS_GAINED) app_.setFocused(true);
      if (event.window.event == SDL_WINDOWEVENT_FOCUS_LOST || !window_.visible()) app_.setFocused(false);
    } else if (event.type >= SDL_DROPFILE && event.type <= SDL_DROPCOMPLETE) {
      takeDrop(event.drop);
    } else if (event.type == SDL_RENDER_DEVICE_RESET || event.type == SDL_RENDER_TARGETS_RESET) {
      window_.forgetTextures();
    } else if (event.type == SDL_USEREVENT && event.user.data1 != nullptr) {
      const std::unique_ptr<std::string> request(static_cast<std::string*>(event.user.data1));
      std::cout << probe_->answer(*request) << '\n' << std::flush;
    }
    quitting_ |= event.type == SDL_QUIT;
  }

  void takeShortcut(const SDL_Keysym& key) {
    if (key.scancode == SDL_SCANCODE_F11) window_.toggleFullScreen();
    if (isShortcut(key, SDLK_v, SDL_SCANCODE_V)) system_.paste();
    quitting_ |= isShortcut(key, SDLK_q, SDL_SCANCODE_Q);
  }

  void takeDrop(const SDL_DropEvent& drop) {
    const Owned<void, SDL_free> owner(drop.file);
    if (drop.type == SDL_DROPFILE) system_.open(drop.file);
    // Text comes a line at a time.
    if (drop.type == SDL_DROPTEXT) dropped_ += std::string(drop.file) + '\n';
    if (drop.type == SDL_DROPCOMPLETE && !dropped_.empty())
      app_.open("", [this] { return std::exchange(dropped_, {}); });
  }

  Window window_;
  SdlSpeaker speaker_;
  std::atomic<bool> complained_ = false;
  FileStorage storage_;
  WorkThread work_;
  Controllers controllers_;
  DesktopOnline online_;
  DesktopSystem system_{window_, app_, online_};
  app::App app_;
  std::optional<app::Probe> probe_;
  Clock::time_point lastFrame_ = Clock::now();
  std::string dropped_;
  bool quitting_ = false;
};

}  // namespace

void runArcade(const ArcadeOptions& options) { Arcade(options).run(); }

}  // namespace clew::desktop
