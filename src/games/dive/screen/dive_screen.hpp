#pragma once

#include "games/dive/engine/requests.hpp"
#include "games/dive/play/making/drafts.hpp"
#include "games/dive/screen/play_screen.hpp"

namespace clew::dive {

/// Crab Dive as a whole: the way from the chart into a dive, on to the next, and to the ending.
class DiveScreen final : public games::GameScreen {
 public:
  explicit DiveScreen(games::GameHost& host);

  void draw(const ui::Frame& frame) override;
  std::string status() const override;
  void handle(const ui::Event& event) override;
  void update(float seconds) override;
  bool moving() const override;
  bool running() const override { return child() != nullptr && child()->running(); }
  bool intercept(const ui::Event& event) override { return child() != nullptr && child()->intercept(event); }
  bool takesTab(bool backward) const override { return child() != nullptr && child()->takesTab(backward); }
  void suspend() override;
  void refresh() override;
  void open(const games::File& file) override;
  void resume(const std::string& slot) override;
  void leaveSideGame() override;
  std::string route() const override;
  size_t depth() const override;
  std::string parent() const override;
  void goTo(std::string_view place) override;
  const ui::Sound* ambience() const override { return child() != nullptr ? child()->ambience() : nullptr; }
  ui::Cue music() const override;
  std::vector<ui::Button> commands() override;
  ui::Figures inspect() const override;

 private:
  enum class Page : uint8_t { Chart, Dive, Editor, Ending };

  /// The screen of the dive or of the editor, if one of them is the page.
  games::GameScreen* child() const {
    return page_ == Page::Dive ? play_.get() : page_ == Page::Editor ? editor_.get() : nullptr;
  }
  void turnTo(Page page, std::optional<size_t> region = {});
  /// The page loads this after the first frame, and so it must stay a function of its own.
  [[gnu::noinline]] void drawPage(const ui::Frame& frame);
  /// Runs something that may put another dive in the session, and shows whatever the session then has.
  void change(const std::function<void()>& openDive);
  void show();

  /// Asks first, if a dive of the player's own would be given up.
  void begin(const std::function<void()>& beginDive);
  void askToGiveUp(const Setup& dive, bool endsDescent, const std::function<void()>& beginDive);
  void beginAt(Site site);
  void choose(Site site);
  void offerOwnDive(const CheckedCave& checked, const std::string& fileName);
  /// The page loads these after the first frame too.
  [[gnu::noinline]] void chooseOwnCave();
  [[gnu::noinline]] void editCopy(const Setup& setup);
  [[gnu::noinline]] void editAt(const std::string& place);
  [[gnu::noinline]] void openLink(const std::string& packed);
  void edit(const Draft& draft);
  void editNew(const SharedCave& shared);
  void chooseCaveToCopy();
  void askForCave();
  void offerStarterMap();
  void restart();
  ui::Button nextButton();
  ui::Button chartButton();
  ui::Button ownDiveButton();
  /// The buttons at the end of a dive.
  std::vector<ui::Button> onward();

  games::GameHost& host_;
  Session session_;
  Page page_ = Page::Chart;
  /// The region that the chart shows, if it shows one.
  std::optional<size_t> region_;
  /// Something stored has changed, and waits for the code that any other dive needs.
  bool stale_ = false;
  std::unique_ptr<PlayScreen> play_;
  /// It outlasts its page, since one of its own buttons may turn that.
  std::unique_ptr<games::GameScreen> editor_;
  /// The number of the dive that was last shown.
  uint64_t shownDive_ = 0;
  float age_ = 0;  // of the page
};

}  // namespace clew::dive
