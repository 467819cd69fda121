#include "app/home/about.hpp"

#include "ui/text/translate.hpp"

namespace clew::app {

using namespace ui;

std::vector<HelpPage> aboutPages(const Bindings& keys) {
  return {
      {tr("About"),
       {{tr("A ball of thread"),
         tr("A clew is what Ariadne gave Theseus to find his way out of the labyrinth, and it is where "
            "the word "
            "“clue” comes from. In each of these games, what matters is the line you leave behind.")},
        {tr("Keys"), tr("{0} or {1} move, in games and in menus. Enter chooses. Esc pauses or goes back. {2} "
                        "starts a new game, {3} opens the help, and {4} turns the sound off and on.",
                        keys.directionNames(Hand::Right), keys.directionNames(Hand::Left),
                        keys.keyName(Action::New), keys.keyName(Action::Help), keys.keyName(Action::Mute))},
        {tr("Gamepads"), tr("Plug one in at any time, or two for a duel. A chooses, B goes back and "
                            "Start pauses. You can change keys and buttons in the settings.")},
        {tr("Your games"), tr("They are saved as you play, on this device alone. There is no account, "
                              "and nothing is sent anywhere. A link to a game holds the whole game.")},
        {tr("Credits"),
         tr("Clew is free software under the MIT licence. Its typeface is Inter, by Rasmus Andersson, "
            "under the SIL "
            "Open Font Licence. Each game's History page names the games that it comes from. The "
            "translations were made by a language model.")}}}};
}

}  // namespace clew::app
