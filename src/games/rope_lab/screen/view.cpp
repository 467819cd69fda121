#include "games/rope_lab/screen/view.hpp"

#include "games/common/controls.hpp"
#include "games/rope_lab/screen/lab_screen.hpp"
#include "games/rope_lab/screen/lesson/switch_panel.hpp"
#include "ui/text/translate.hpp"

namespace clew::rope_lab {

using namespace ui;

namespace {

const Sound kAmbience = chords(Wave::Sine, {{-26, -19, -10}, {-28, -21, -12}}, 5, 0.07F);

HelpPage pageOf(std::string name, std::span<const Switch> switches) {
  HelpPage page{std::move(name), {}};
  for (const Switch& each : switches) page.sections.push_back({tr(each.label), tr(each.meaning)});
  return page;
}

std::vector<HelpPage> helpPages(const Bindings& keys) {
  const HelpPage scenes{
      tr("Scenes"),
      {{tr("Rope lab"),
        tr("Each scene is a use of the rope that Crab Dive is built on, which other games can have too. "
           "However you move its ends and the rocks, it never goes through one.")},
       {tr("Try this"),
        tr("Drag whatever has a ring round it, or the crab. Wind the rope round everything, and then pull.")},
       {tr("Keys"),
        tr("{0} move the thing in the bright ring, {1} takes the next thing, and {2} starts again. On the "
           "ninja "
           "rope they swing and climb, and {1} shoots or lets go. Tab goes to the buttons and switches, and "
           "Esc comes back.",
           keys.directionNames(Hand::Right), keys.keyName(Action::Confirm), keys.keyName(Action::New))}}};
  const HelpPage use{
      tr("Lesson"),
      {{tr("Why ropes snag"),
        tr("The simple way to make a rope takes four steps. It looks good, and it sticks in walls. Here you "
           "can switch off "
           "each step to see what it does, and switch on the four cures that Crab Dive's rope is built on.")},
       {tr("Try this"), tr("Drag the diver round the thin blade and among the pebbles, then reel in. "
                           "Links in rock turn red. Then switch on the cures, and do it again.")},
       {tr("Rocks"), tr("Choose Draw and trace an outline, or tap for a pebble. Choose Erase and tap a rock "
                        "to take it away.")},
       {tr("Keys"),
        tr("{0} move the diver, {1} reels in, and {2} starts the rope afresh. {3} drops a pebble ahead of "
           "the diver, and {4} erases the newest rock.",
           keys.directionNames(Hand::Right), keys.keyName(games::kReel), keys.keyName(Action::New),
           keys.keyName(Action::Confirm), keys.keyName(Action::Undo))}}};
  return {scenes, use, pageOf(tr("Steps"), kSteps), pageOf(tr("Cures"), kCures)};
}

}  // namespace

const games::GameView& view() {
  static const games::GameView kView{
      .settings = {},
      .ambience = kAmbience,
      .open = [](games::GameHost& host) -> std::unique_ptr<games::GameScreen> {
        return std::make_unique<LabScreen>(host);
      },
      .poster = nullptr,
      .standing = nullptr,
      .help = helpPages,
  };
  return kView;
}

}  // namespace clew::rope_lab
