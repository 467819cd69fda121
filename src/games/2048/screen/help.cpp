#include "games/2048/screen/help.hpp"

#include "ui/text/translate.hpp"

namespace clew::twenty48 {

using namespace ui;

namespace {

HelpPage rules(const Bindings& keys) {
  return {
      tr("Rules"),
      {{tr("Slide and merge"), tr("Swipe, or press {0} or {1}, and every tile slides that way. Two equal "
                                  "tiles that meet become one, and their sum joins your score. A tile merges "
                                  "once in a move, and the pair nearest the wall goes first.",
                                  keys.directionNames(Hand::Right), keys.directionNames(Hand::Left))},
       {tr("A new tile each move"),
        tr("After each move a tile appears in an empty cell. It is a 2, or a 4 one time in ten.")},
       {tr("Winning and losing"), tr("Build 2048 to win, then play on as far as you can: the classic board "
                                     "has room for 131072. The game ends when no move changes the board.")},
       {tr("Undo"), tr("{0} or Ctrl+Z takes a move back, as often as you like. The same move then brings the "
                       "same new tile, so undo mends slips but not luck. A game with undo ranks apart in the "
                       "records. You can switch undo off in the settings.",
                       keys.keyName(Action::Undo))},
       {tr("Three boards"),
        tr("Each size keeps its own game and its own records, so you can change size at any time.")}}};
}

HelpPage tips() {
  return {tr("Tips"),
          {{tr("Choose a corner"), tr("Keep your largest tile in one corner for the whole game. Two "
                                      "directions are always safe for it: use those most.")},
           {tr("Build a snake"), tr("Line up smaller and smaller tiles behind the largest, winding from row "
                                    "to row. When each is half the one "
                                    "before, one more 2 merges the whole chain and doubles its head.")},
           {tr("Keep the home row full"), tr("While the row with your largest tile is full, you can move "
                                             "along it in both directions and nothing in it will shift.")},
           {tr("Beware of neat blocks"),
            tr("Full rows with nothing to merge, and empty rows beyond them, leave only one move: away from "
               "your wall. "
               "A new tile then lands where the snake lay. Look one move ahead to avoid it.")},
           {tr("Take your time"), tr("There is no clock. People need 15 to 30 minutes to reach 2048, and at "
                                     "least twice as long for each tile after it.")}}};
}

HelpPage coach() {
  return {
      tr("Coach"),
      {{tr("The snake"),
        tr("The green rim joins the tiles that are in order behind the largest. It turns gold when they are "
           "ready to collapse, and a cross marks where the chain breaks.")},
       {tr("Suggestions"),
        tr("The coach can suggest a move while the snake is broken, or on every board. Of the moves that are "
           "about as safe as the best, it picks the one that serves the snake.")},
       {tr("Disorder"), tr("It is 0 for a perfect snake, and nears 100 as small tiles get buried in front of "
                           "larger ones and the empty cells run out.")},
       {tr("Hints"),
        tr("Each figure is the chance that the game lasts 150 more moves after that move, if the engine "
           "plays on. Ask again, and the best move is played. The first hint loads 7 MB of data.")},
       {tr("Autoplay"), tr("The engine plays at any speed, from one move at a time to as fast as it can. "
                           "Make a move yourself to take over. A game with hints or autoplay ranks apart.")},
       {tr("Bring a board"), tr("Paste a board, drop a saved game here, or set the tiles by hand. Then get a "
                                "hint, or play on. Your own game waits meanwhile.")},
       {tr("Puzzles"), tr("Find the one good move. Your rating chooses the next puzzle. Mistakes from your "
                          "reviewed games come back as puzzles until you get them right.")},
       {tr("Snake trainer"), tr("Large tiles lock two rows, and you build the next tile in the other two. "
                                "That small game is solved exactly, so you see what each move costs.")},
       {tr("Accuracy"), tr("A review grades each move, and gives the game a figure from 0 to 100. The "
                           "records plot it over time.")}}};
}

HelpPage history() {
  return {tr("History"),
          {{tr("An accident of 2014"), tr("Gabriele Cirulli was 19 when he made 2048 in March 2014, after "
                                          "Threes and Veewo's 1024. Millions played it, "
                                          "and he called it an accidental intrusion into games.")},
           {tr("Its relatives"), tr("It looks like the fifteen puzzle, but it plays more like Tetris, and it "
                                    "grows a chain as Snake does.")},
           {tr("A lesson in entropy"),
            tr("You keep order while chance presses on you. One slip, and disorder spreads from that spot "
               "across the board. "
               "Sometimes it can be mended; the longer your snake, the less often.")}}};
}

}  // namespace

std::vector<HelpPage> helpPages(const Bindings& keys) { return {rules(keys), tips(), coach(), history()}; }

}  // namespace clew::twenty48
