#include "games/cycles/screen/help.hpp"

#include "ui/text/translate.hpp"

namespace clew::cycles {

using namespace ui;

namespace {

HelpPage rules(const Bindings& keys) {
  return {
      tr(kHelpPages[0]),
      {{tr("Outlast your rival"), tr("You ride the blue bike. Both bikes move at once and never stop, and "
                                     "each leaves a wall behind it. "
                                     "The first to hit the border or either wall loses the round.")},
       {tr("Steering"),
        tr("Press {0} or {1}, or swipe anywhere; you can swipe turn after turn without lifting your finger. "
           "Two quick turns are both kept, so a tight U-turn is safe. A turn during “Get ready” counts too.",
           keys.directionNames(Hand::Right), keys.directionNames(Hand::Left))},
       {tr("Or left and right"), tr("In the Game menu you can choose to steer with two keys instead, or with "
                                    "a tap on either half of the screen.")},
       {tr("Matches"),
        tr("The first to win five rounds takes the match. If both crash at once, the round is played again. "
           "The figures "
           "under the field count whole matches. An unfinished match waits for you, one for each level.")},
       {tr("Two players"), tr("Choose it in the Level menu. Blue has {0}, and red has {1}. On a touch screen "
                              "each swipes on the half where their bike starts.",
                              keys.directionNames(Hand::Left), keys.directionNames(Hand::Right))},
       {tr("Arenas"), tr("The Arena menu has fields with walls in them, and opens a map file of your own.")},
       {tr("Three or four riders"),
        tr("Choose them in the Arena menu. The last one riding takes the round, and a crashed bike's wall "
           "stays. The riders change starts after each round.")},
       {tr("Online"), tr("Play online, in the Game menu, opens a room for friends. Send them its link or "
                         "show its QR code. A thin wall is one that the server has not confirmed yet.")},
       {tr("Territory"), tr("Show territory, in the Game menu, tints each cell for the bike that can reach "
                            "it first. Once the field is cut, the bar under it gives each side's count.")},
       {tr("Counted apart"),
        tr("A match is listed as eased if it was slowed, showed the territory, used a "
           "map file or met Champion below full strength. So are retries and challenges.")},
       {tr("Watch and practise"), tr("From the Level menu you can watch any two levels play, or ride a "
                                     "filling drill: alone in a region, against the best fill known.")},
       {tr("Puzzles"),
        tr("The Level menu also has puzzles, with no clock: find the winning turn, or the perfect fill. "
           "Review a match to see your accuracy, and your own mistakes will come back as puzzles.")}}};
}

HelpPage tips() {
  return {
      tr(kHelpPages[1]),
      {{tr("Fight for space"), tr("An early attack gains little, since there is room to dodge. The round is "
                                  "won by cutting the field in two and keeping the larger part.")},
       {tr("Ride along walls"), tr("A path beside a wall leaves no strip of cells too narrow to use later.")},
       {tr("Watch who is shutting in whom"), tr("Keep an eye on the gap between your rival's wall and the "
                                                "border. If it is about to close, be on the roomy side.")},
       {tr("Alone, fill in tight rows"), tr("Once you are apart, the bike with more cells lives longer. Each "
                                            "cell that you miss is a tick of life.")},
       {tr("Hold your nerve"), tr("When you meet head on, whoever turns first gives up ground.")},
       {tr("Plan one turn ahead"), tr("Know your next turn before you get there, and press it in time: a "
                                      "cell passes in 70 thousandths of a second.")}}};
}

HelpPage levels() {
  return {tr(kHelpPages[2]),
          {{tr("All four play fair"), tr("They choose afresh at every cell, never see your keys, and never "
                                         "crash while a safe move is left.")},
           {tr("Easy"), tr("It mostly rides straight, and now and then turns on a whim. When blocked, it "
                           "takes the cell with the most free "
                           "neighbours. It sees only one cell ahead, so it loves dead ends: leave it some.")},
           {tr("Hard"), tr("It takes the longest straight run that it can see, up to 12 cells, with a little "
                           "chance thrown in. "
                           "To Hard a long blind corridor looks like freedom: build one.")},
           {tr("Expert"), tr("It counts the free cells that each move can reach, keeps away from your bike, "
                             "and hugs walls. But it ignores "
                             "walls not yet built, and stops counting at 600, so all large spaces look "
                             "alike. Cut the field early, and take the better half.")},
           {tr("Champion"),
            tr("It tries many ticks of moves for both bikes, and judges where they lead by the cells that "
               "each could really fill, chamber by chamber. Alone, it hardly wastes a cell. It cannot see a "
               "plan that takes longer than its search, and at close quarters it has to guess, as you do. "
               "Lower its strength in the Level menu, and work your way up.")}}};
}

HelpPage history() {
  return {tr(kHelpPages[3]),
          {{tr("1982: the film"), tr("In Disney's Tron a programmer is pulled into a computer and made to "
                                     "duel on light cycles, bikes that leave solid walls of light.")},
           {tr("The arcade machine"), tr("Bally Midway's Tron of the same year held four games in one, the "
                                         "light cycles among them. It did better than the film.")},
           {tr("At home"),
            tr("Clones soon ran on the BBC Micro, the Oric and the ZX Spectrum. In the early 2000s "
               "Armagetron Advanced took the duel into three dimensions and onto the network.")},
           {tr("Today"), tr("The genre has outlived its film. Ours wears the light-blue panel and the menus "
                            "of a web applet of 2005.")}}};
}

}  // namespace

std::vector<HelpPage> helpPages(const Bindings& keys) { return {rules(keys), tips(), levels(), history()}; }

}  // namespace clew::cycles
