// The part of DiveScreen that is about players' caves: from the editor, from a file and from a link.

#include "core/text.hpp"
#include "games/common/long_work.hpp"
#include "games/dive/caves/campaign.hpp"
#include "games/dive/caves/editing/edits.hpp"
#include "games/dive/caves/tiled/document.hpp"
#include "games/dive/screen/dive_screen.hpp"
#include "games/dive/screen/editor/editor_screen.hpp"
#include "games/dive/screen/pages/shelf.hpp"
#include "ui/text/translate.hpp"
#include "ui/widgets/dialog.hpp"

namespace clew::dive {

using namespace ui;

namespace {

constexpr size_t kMostProblemsShown = 4;

std::vector<std::string> describe(const std::vector<Problem>& problems) {
  std::vector<std::string> lines;
  for (size_t i = 0; i < std::min(problems.size(), kMostProblemsShown); ++i)
    lines.push_back(tr(problems[i].words()));
  if (problems.size() > lines.size())
    lines.push_back(tr("Others like these: {0}", problems.size() - lines.size()));
  return lines;
}

/// A file's name may be any bytes, and a record holds only text.
Setup ownDive(const std::string& cave, const std::string& fileName) {
  const std::string name = core::printable(fileName.substr(0, fileName.rfind('.')));
  return {.name = name == "-" ? "" : name, .cave = cave};
}

}  // namespace

void DiveScreen::edit(const Draft& draft) {
  host_.closeOver(*this);  // a dialog may be of the editor that this one replaces
  turnTo(Page::Chart);
  editor_ = makeEditor(host_, draft, [this] {
    turnTo(Page::Chart);
    chooseOwnCave();
  });
  page_ = Page::Editor;
}

void DiveScreen::editNew(const SharedCave& shared) try {
  Draft draft = newDraft(host_.profile(), shared);
  // A cave in which nothing has been drawn is not worth a place in the list.
  if (shared.cave != blankCave()) saveDraft(host_.profile(), draft);
  edit(draft);
} catch (const core::Error& refusal) {
  tell(host_, tr("Your caves"), {tr(refusal)});
}

void DiveScreen::editCopy(const Setup& setup) {
  editNew({core::printable(tr("Copy of {0}", titleOf(setup)), kLongestName), parseCave(setup.cave)});
}

void DiveScreen::chooseCaveToCopy() {
  const auto chooseIn = [this](size_t region) {
    std::vector<Button> caves;
    for (size_t chapter = region * kCavesARegion; chapter < endOfRegion(region); ++chapter)
      caves.push_back(
          {tr(storyOf(Site::campaign(chapter)).title), [this, chapter] { editCopy(campaignDive(chapter)); }});
    showMenu(host_, tr(storyOfRegion(region).title), {}, std::move(caves));
  };
  std::vector<Button> regions;
  for (size_t region = 0; region <= kRegions; ++region)
    regions.push_back({tr(storyOfRegion(region).title), [chooseIn, region] { chooseIn(region); }});
  showMenu(host_, tr("Copy a cave"), {}, std::move(regions));
}

void DiveScreen::editAt(const std::string& place) {
  const std::string id =
      place.substr(kEditorRoute.size(), place.find('/', kEditorRoute.size()) - kEditorRoute.size());
  if (page_ == Page::Editor && editor_->route().starts_with(std::string(kEditorRoute) + id))
    return editor_->goTo(place);
  for (const Draft& draft : loadDrafts(host_.profile()).all) {
    if (draft.id == id) return edit(draft);
  }
  editNew({"", blankCave()});
}

void DiveScreen::openLink(const std::string& packed) try {
  const SharedCave shared = unpackCave(packed);
  const Setup setup = diveIn(shared);
  start(setup);  // it throws if no dive can start there
  const record::Facts target =
      shared.best ? writeOutcome({.pearls = shared.best->pearls, .won = 1, .ticks = shared.best->ticks})
                  : record::Facts{};
  const auto beginDive = [this, setup, target] { change([&] { session_.beginChallenge(setup, target); }); };
  const play::Save* waiting = host_.profile().slots().waiting(Session::challengeSlot());
  if (waiting == nullptr) return beginDive();
  if (readSetup(waiting->record.options).cave == setup.cave && marksOf(waiting->record).target == target)
    return resume(Session::challengeSlot());
  showMenu(host_, tr("Give up the other challenge?"),
           {tr("You are in the middle of one. It will stay in Replays, unfinished.")},
           {{tr("Not now"), {}, {}, Button::Kind::Primary}, {tr("Give it up"), beginDive}});
} catch (const core::Error& refusal) {
  tell(host_, tr("This cave cannot be opened"), {tr(refusal)});
}

void DiveScreen::chooseOwnCave() {
  std::vector<Button> buttons{
      {tr("Make a cave"), [this] { editNew({"", blankCave()}); }, "icon-add", Button::Kind::Primary},
      {tr("Copy a cave"), [this] { chooseCaveToCopy(); }, "icon-paste"},
      {tr("Open a cave"), [this] { askForCave(); }, "icon-folder"},
      {tr("The starter map"), [this] { offerStarterMap(); }, "icon-map"}};
  if (session_.ownCave())
    buttons.insert(buttons.begin() + 1, {tr("Continue"), [this] { resume(kOwnSlot); }, "icon-play"});
  showShelf(
      host_, loadDrafts(host_.profile()), [this](const Draft& draft) { edit(draft); }, std::move(buttons));
}

void DiveScreen::askForCave() {
  host_.askForFile(tr("Your own cave"),
                   tr("Open a map that was saved in Tiled (.tmx or .tmj), or paste a cave's link."));
}

void DiveScreen::offerStarterMap() {
  const games::File starter{"starter-cave.tmj", std::string(starterMap())};
  showMenu(host_, tr("The starter map"),
           {tr("It is a small cave to make your own from. Save it, change it in the free map editor Tiled, "
               "and open it here.")},
           {{tr("Save it"), [this, starter] { host_.saveFile(starter.name, starter.bytes); }, "icon-save",
             Button::Kind::Primary},
            {tr("Dive in it"), [this, starter] { open({tr("The starter map") + ".tmj", starter.bytes}); },
             "icon-play"}});
}

void DiveScreen::open(const games::File& file) {
  // The check runs where it can reach no files.
  const CheckRequest request{CheckRequest::Form::TiledMap,
                             file.beside ? tiled::selfContained(file.bytes, file.beside) : file.bytes};
  games::waitFor(host_, tr("Checking the cave"), host_.context().tasks.ask(kRules.id, request),
                 [this, name = file.name](const CheckedCave& checked) { offerOwnDive(checked, name); });
}

void DiveScreen::offerOwnDive(const CheckedCave& checked, const std::string& fileName) {
  if (checked.cave.empty())
    return showMenu(host_, tr("This cave cannot be opened"), describe(checked.problems),
                    {{tr("OK"), {}, {}, Button::Kind::Primary}});
  const auto dive = [this, setup = ownDive(checked.cave, fileName), notes = describe(checked.notes)] {
    const auto beginDive = [this, setup, notes] {
      change([&] { session_.begin(setup); });
      if (!notes.empty()) host_.notify(notes.front());
    };
    // A new draft of the cave in play replaces it without a question, so that trying one out is quick.
    const std::optional<Setup> waiting = session_.waiting();
    waiting && !setup.name.empty() && waiting->name == setup.name ? beginDive() : begin(beginDive);
  };
  if (checked.problems.empty()) return dive();
  showMenu(host_, tr("This cave has faults"), describe(checked.problems),
           {{tr("Not now"), {}, {}, Button::Kind::Primary}, {tr("Dive anyway"), dive}});
}

}  // namespace clew::dive
