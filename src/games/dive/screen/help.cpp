#include "games/dive/screen/help.hpp"

#include "games/common/controls.hpp"
#include "ui/text/translate.hpp"

namespace clew::dive {

using namespace ui;

namespace {

HelpPage rules(const Bindings& keys) {
  return {
      tr("Rules"),
      {{tr("Light the lighthouse"),
        tr("You are the small crab in the helmet. Your friend on the raft pumps your air. A dive ends when "
           "your friend has its treasure, and the last cave of each region has a part of the lighthouse.")},
       {tr("Swim"), tr("Use {0} or {1}. On a touch screen, put a finger down anywhere and drag. With a "
                       "mouse, hold the left button and you swim toward it.",
                       keys.directionNames(Hand::Right), keys.directionNames(Hand::Left))},
       {tr("Hook"), tr("{0}, the hook button or a click throws your hook at the marked target. It brings a "
                       "find to you, and on rock it pulls you along.",
                       keys.keyName(games::kHook))},
       {tr("Reel"), tr("Hold {0}, the reel button or the right mouse button, and the crab winds you home "
                       "along the hose, from anywhere. You never have to untangle it.",
                       keys.keyName(games::kReel))},
       {tr("The hose"), tr("It has only so many metres, and wrapping it round rocks spends them. Swim back "
                           "the way you came and they return.")},
       {tr("Pearls"), tr("They are optional, and too fragile for the winch: swim them home, or to a diving "
                         "bell. If you reel in anyway, the pearl waits where you were.")},
       {tr("Air"), tr("While the hose is pinched you have 12 seconds, and stings cost some of them. If they "
                      "run out, the crab hauls you back, and your cargo stays where it fell.")},
       {tr("Medals"),
        tr("One is for par: finish without the hose gauge passing its gold mark. The other is for time. Once "
           "you have won a cave, its clock shows, and a ghost swims your fastest dive.")},
       {tr("Two divers"), tr("Two people share one hose. One has {0}, {1} and the left of a touch screen. "
                             "The other has {2}, {3} and the right. Either can reel both in.",
                             keys.directionNames(Hand::Left), keys.keyName(games::kHook, Hand::Left),
                             keys.directionNames(Hand::Right), keys.keyName(games::kHook, Hand::Right))},
       {tr("The Abyss"),
        tr("Caves without end, each deeper than the last. Run out of air once, and the descent is over.")}}};
}

HelpPage sights() {
  return {tr("Sights"),
          {{tr("Anemones"), tr("They glow while the hose touches them. Light all of one colour at once, and "
                               "their gate opens for good.")},
           {tr("Clams"), tr("They gape and tremble, then snap shut on a hose that lies near. The winch waits "
                            "until they let go.")},
           {tr("Wheels"), tr("Swim right round one, and keep pulling. Each way of turning opens the hatch "
                             "that bears its arrow.")},
           {tr("Blocks"), tr("A hose that bends round one drags it along its rail. The sharper the bend, and "
                             "the more strands, the harder it pulls. Some sink back when they are let go.")},
           {tr("Sluices and mills"),
            tr("A sluice slides in time with the tide, and pinches a hose that it shuts on. A mill lets you "
               "by only the way that it turns. Both push the hose about, and both give way to the winch.")},
           {tr("Jellies and urchins"), tr("A sting costs 3 seconds of air.")},
           {tr("Eels"), tr("They follow the pulses along the hose, a little slower than you swim. Meanwhile "
                           "your air does not refill, and a bite costs 4 seconds. They give up at a bell, or "
                           "when a clam stops the pulses.")},
           {tr("Diving bells"), tr("They fill your air and take your pearls. If the crab hauls you past one "
                                   "that you have been to, you start again from there.")}}};
}

HelpPage tips() {
  return {
      tr("Tips"),
      {{tr("Follow the pulses"),
        tr("Air glows as it runs down the hose to you. Swim against the pulses and you are swimming home.")},
       {tr("Look for a glint"),
        tr("Treasures and pearls twinkle in the dark before your lamp reaches them.")},
       {tr("Out of hose?"),
        tr("Your hook reaches six metres further. Or go back, and pass a rock on its other side.")},
       {tr("Hook to hurry"),
        tr("From rock to rock on the hook is twice as fast as swimming, and safe for a pearl.")},
       {tr("Pearls first"),
        tr("The last treasure ends the dive, so bring the pearls up before it, or with it.")},
       {tr("Make a cave"), tr("Your own cave, on the chart, opens the editor. Dig, add a shell and try it "
                              "out. Once you have finished your cave, you can send it as a link.")}}};
}

HelpPage history() {
  return {
      tr("History"),
      {{tr("A thread in the dark"),
        tr("Exploring under water feels right only when you can hardly see, and then you get lost. Theseus "
           "had the same "
           "trouble in the labyrinth, and unrolled a thread. Yours is your air, your map and your tool.")},
       {tr("Crab with a Hook"), tr("The idea comes from Crab with a Hook, which Kettle Game Studio made for "
                                   "the Ludum Dare game jam.")},
       {tr("A rope that never snags"),
        tr("Ropes in games like to stick in walls. This one always knows the shortest way that it could be "
           "pulled tight, so "
           "the winch never fails. It is a library of its own, free for other games to use.")}}};
}

}  // namespace

std::vector<HelpPage> helpPages(const Bindings& keys) { return {rules(keys), sights(), tips(), history()}; }

}  // namespace clew::dive
