#include "games/dive/screen/dive_screen.hpp"

#include "games/common/long_work.hpp"
#include "games/common/side_games.hpp"
#include "games/dive/caves/campaign.hpp"
#include "games/dive/play/definition.hpp"
#include "games/dive/screen/editor/editor_screen.hpp"
#include "games/dive/screen/pages/chart.hpp"
#include "games/dive/screen/pages/ending.hpp"
#include "games/dive/screen/sound/music.hpp"
#include "ui/text/translate.hpp"
#include "ui/widgets/dialog.hpp"

namespace clew::dive {

using namespace ui;

namespace {

/// The ending's beam turns for this long.
constexpr float kEndingLife = 40;
constexpr int kCheapTicks = 90 * kTicksPerSecond;
constexpr const char* kChartRoute = "/chart";
constexpr const char* kEndingRoute = "/ending";

const Sound kFanfare = melody(Wave::Triangle, {-14, -9, -5, -2, 3, 7, 10, 15}, 0.34F, 2.2F, 0.2F);

std::string routeOfRegion(size_t region) {
  return kChartRoute + ('/' + std::string(region == kRegions ? "two" : kDives[endOfRegion(region) - 1]));
}

}  // namespace

DiveScreen::DiveScreen(games::GameHost& host) : host_(host), session_(host.profile()) { show(); }

void DiveScreen::turnTo(Page page, std::optional<size_t> region) {
  if (page != Page::Dive && !host_.hasAllCode())
    return host_.withAllCode([=, this] { turnTo(page, region); });
  region_ = region;
  if (page_ != page) suspend();
  page_ = page;
  age_ = 0;
  if (page == Page::Ending) host_.play(kFanfare);
}

void DiveScreen::show() {
  shownDive_ = session_.diveNumber();
  play_ = session_.hasDive() ? std::make_unique<PlayScreen>(host_, session_, [this] { return onward(); })
                             : nullptr;
  page_ = play_ ? Page::Dive : Page::Chart;
}

void DiveScreen::change(const std::function<void()>& openDive) {
  openDive();
  show();
}

void DiveScreen::refresh() {
  stale_ = !host_.hasAllCode();
  if (stale_) return;
  session_.follow();
  if (shownDive_ == session_.diveNumber()) return;
  const Page page = page_;
  show();
  if (page != Page::Dive) page_ = page;
}

void DiveScreen::resume(const std::string& slot) {
  change([&] { session_.open(slot); });
}

void DiveScreen::leaveSideGame() {
  if (session_.isSideGame()) change([this] { session_.openOwnDive(); });
}

// With no dive open, the chart is the game's first page.
std::string DiveScreen::route() const {
  if (page_ == Page::Editor) return editor_->route();
  if (page_ == Page::Chart && region_) return routeOfRegion(*region_);
  return page_ == Page::Ending ? kEndingRoute : page_ == Page::Chart && play_ ? kChartRoute : "";
}

size_t DiveScreen::depth() const {
  const size_t chart = play_ ? 1 : 0;
  if (page_ == Page::Editor) return chart + editor_->depth();
  return page_ == Page::Chart ? chart + (region_ ? 1 : 0) : page_ == Page::Ending ? 1 : 0;
}

std::string DiveScreen::parent() const {
  if (page_ == Page::Editor && editor_->depth() > 1) return editor_->parent();
  return depth() > 1 ? kChartRoute : "";
}

void DiveScreen::goTo(std::string_view place) {
  if (place == route()) return;
  if (place.starts_with(kEditorRoute))
    return host_.withAllCode([this, at = std::string(place)] { editAt(at); });
  if (const std::string_view start = kCaveRoute.substr(kCaveRoute.find('/')); place.starts_with(start))
    return host_.withAllCode([this, packed = std::string(place.substr(start.size()))] { openLink(packed); });
  if (place == kEndingRoute && session_.progress().isLighthouseLit()) return turnTo(Page::Ending);
  for (size_t region = 0; region <= kRegions; ++region) {
    if (place == routeOfRegion(region)) return turnTo(Page::Chart, region);
  }
  turnTo(place.empty() && play_ ? Page::Dive : Page::Chart);
}

void DiveScreen::askToGiveUp(const Setup& dive, bool endsDescent, const std::function<void()>& beginDive) {
  confirm(host_, tr("Give up this dive?"),
          endsDescent ? tr("Your descent ends here. Your best depth stands.")
                      : tr("{0}: all that you have found there goes back to where it lay.", titleOf(dive)),
          {tr("Give it up"), beginDive});
}

void DiveScreen::begin(const std::function<void()>& beginDive) {
  const std::optional<Setup> waiting = session_.waiting();
  waiting ? askToGiveUp(*waiting, waiting->site == kAbyss, beginDive) : beginDive();
}

void DiveScreen::beginAt(Site site) {
  if (site.isCampaign()) return change([&] { session_.begin(campaignDive(site.chapter)); });
  const Setup dive = session_.nextInAbyss();
  makeFromRecipe(host_, kRules.id, *definition().recipe(writeSetup(dive)),
                 [this, dive](const record::Options& made) {
                   Setup setup = dive;
                   setup.cave = readSetup(made).cave;
                   change([&] { session_.begin(setup); });
                 });
}

void DiveScreen::choose(Site site) {
  if (site == kOwnCave) return chooseOwnCave();
  const std::optional<Setup> waiting = session_.waiting();
  waiting && waiting->site == site ? resume(kOwnSlot) : begin([this, site] { beginAt(site); });
}

void DiveScreen::restart() {
  const bool daily = session_.game().marks().origin == record::Origin::Daily;
  if (!session_.canRestart() && !daily) return leaveSideGame();
  if (!session_.canRestart()) {
    return showMenu(host_, tr("That day is over"), {tr("This dive can go on, but it cannot start again.")},
                    {{tr("OK"), {}, {}, Button::Kind::Primary},
                     {tr("Today's daily"), [this] { host_.showDaily(); }, "icon-daily"},
                     ownDiveButton()});
  }
  if (session_.game().steps() == 0) return;
  const bool inDescent = !session_.isSideGame() && session_.setup().site == kAbyss;
  const auto again = [this, inDescent] {
    inDescent ? beginAt(kAbyss) : change([this] { session_.restart(); });
  };
  // Trying again is how a short cave is played, so there the crab asks only if it has something to give back.
  const Outcome sofar = outcomeOf(record::as<State>(session_.game().game()).state());
  const bool isCheap =
      session_.setup().site.isCampaign() && sofar.shells + sofar.pearls == 0 && sofar.ticks < kCheapTicks;
  session_.game().underWay() && !isCheap ? askToGiveUp(session_.setup(), inDescent, again) : again();
}

Button DiveScreen::chartButton() {
  return {tr("Chart"), [this] { turnTo(Page::Chart); }, "icon-map"};
}

Button DiveScreen::nextButton() {
  const size_t next = session_.setup().site.chapter + 1;
  if (next == kSoloCaves) return {tr("Light the lamp"), [this] { turnTo(Page::Ending); }, "icon-play"};
  if (next == kDives.size()) return {tr("Two divers"), [this] { turnTo(Page::Chart, kRegions); }, "icon-map"};
  const std::string label = next % kCavesARegion == 0
                                ? tr("On to: {0}", tr(storyOfRegion(next / kCavesARegion).title))
                                : tr("Next dive");
  return {label, [this, next] { choose(Site::campaign(next)); }, "icon-play"};
}

Button DiveScreen::ownDiveButton() {
  return {tr("Your dive"), [this] { leaveSideGame(); }, "icon-back"};
}

std::vector<Button> DiveScreen::onward() {
  const auto primary = [](Button button) {
    button.kind = Button::Kind::Primary;
    return button;
  };
  const Setup& setup = session_.setup();
  const Button again{tr("Again"), [this] { restart(); }, "icon-new"};
  const Button review{tr("Review"), [this] { host_.review(session_.game()); }, "icon-review"};
  if (session_.isSideGame()) {
    const bool daily = session_.game().marks().origin == record::Origin::Daily;
    std::vector<Button> buttons{daily ? games::dailyButton(host_) : primary(ownDiveButton()), review,
                                chartButton()};
    if (session_.canRestart()) buttons.insert(buttons.begin() + 1, again);
    return buttons;
  }
  if (setup.site == kAbyss) {
    const bool goesOn = session_.progress().descent.has_value();
    return {primary({goesOn ? tr("Go deeper") : tr("New descent"), again.press, "icon-abyss"}), review,
            chartButton()};
  }
  if (!setup.site.isCampaign())
    return {primary({tr("Dive again"), again.press, again.icon}), review, chartButton()};
  return {primary(nextButton()), again, review, chartButton()};
}

std::vector<Button> DiveScreen::commands() {
  if (page_ != Page::Dive) return page_ == Page::Editor ? editor_->commands() : std::vector<Button>{};
  std::vector<Button> buttons;
  if (session_.canRestart()) buttons.push_back({tr("Start again"), [this] { restart(); }, "icon-new"});
  if (session_.isSideGame()) buttons.push_back(ownDiveButton());
  buttons.push_back(chartButton());
  // The editor would show the day's cave to someone who is still to dive in it.
  if (session_.setup().site != kDailyCave || session_.game().game().over())
    buttons.push_back({tr("Edit a copy"),
                       [this] { host_.withAllCode([this] { editCopy(session_.setup()); }); }, "icon-edit"});
  return buttons;
}

void DiveScreen::handle(const Event& event) {
  if (page_ == Page::Dive && event.pressed(Action::New)) return restart();
  if (child() != nullptr) child()->handle(event);
}

void DiveScreen::update(float seconds) {
  age_ += seconds;
  if (stale_) refresh();
  if (child() != nullptr) child()->update(seconds);
}

bool DiveScreen::moving() const {
  return child() != nullptr ? child()->moving()
                            : page_ == Page::Ending && !host_.reducedMotion() && age_ < kEndingLife;
}

void DiveScreen::suspend() {
  if (child() != nullptr) child()->suspend();
}

Cue DiveScreen::music() const {
  return child() != nullptr ? child()->music()
                            : Cue{&tuneOf(lookOfRegion(page_ == Page::Chart ? region_.value_or(0) : 0))};
}

void DiveScreen::draw(const Frame& frame) { child() != nullptr ? child()->draw(frame) : drawPage(frame); }

void DiveScreen::drawPage(const Frame& frame) {
  if (page_ == Page::Ending) {
    return drawEnding(
        frame, host_.reducedMotion() ? kEndingSeconds : age_, session_.progress(),
        {{tr("The Abyss"), [this] { choose(kAbyss); }, "icon-abyss", Button::Kind::Primary}, chartButton()});
  }
  Chart chart{.progress = session_.progress(),
              .waiting = std::nullopt,
              .region = region_,
              .showRegion = [this](std::optional<size_t> region) { turnTo(Page::Chart, region); },
              .choose = [this](Site site) { choose(site); },
              .showDaily = [this] { host_.showDaily(); },
              .leave = [this] { host_.go(""); }};
  if (const std::optional<Setup> waiting = session_.waiting()) chart.waiting = waiting->site;
  drawChart(frame, chart);
}

std::string DiveScreen::status() const {
  if (child() != nullptr) return child()->status();
  if (page_ == Page::Ending) return tr("The light is back. {0}", endingWords(session_.progress()));
  if (region_) return tr("Crab Dive: the caves of {0}.", tr(storyOfRegion(*region_).title));
  return tr("Crab Dive: the chart. Dives done: {0} of {1}.", session_.progress().wins(), kSoloCaves);
}

ui::Figures DiveScreen::inspect() const { return child() != nullptr ? child()->inspect() : Figures{}; }

}  // namespace clew::dive
