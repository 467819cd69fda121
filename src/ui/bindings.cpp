#include "ui/bindings.hpp"

#include <algorithm>
#include <array>
#include <cctype>

#include "ui/translate.hpp"

namespace clew::ui {
namespace {

constexpr std::array<Control, 17> kControls{{
    {"up", N_("Up"), Action::Up, Hand::Left, "KeyW", ""},
    {"left", N_("Left"), Action::Left, Hand::Left, "KeyA", ""},
    {"down", N_("Down"), Action::Down, Hand::Left, "KeyS", ""},
    {"right", N_("Right"), Action::Right, Hand::Left, "KeyD", ""},
    {"up2", N_("Up (red)"), Action::Up, Hand::Right, "ArrowUp", ""},
    {"left2", N_("Left (red)"), Action::Left, Hand::Right, "ArrowLeft", ""},
    {"down2", N_("Down (red)"), Action::Down, Hand::Right, "ArrowDown", ""},
    {"right2", N_("Right (red)"), Action::Right, Hand::Right, "ArrowRight", ""},
    {"hook", N_("Hook"), Action::Hook, Hand::Left, "Space", "PadA"},
    {"reel", N_("Reel"), Action::Reel, Hand::Left, "KeyR", "PadB"},
    {"undo", N_("Undo"), Action::Undo, Hand::Left, "KeyZ", "PadX"},
    {"hint", N_("Hint"), Action::Hint, Hand::Left, "KeyE", "PadY"},
    {"autoplay", N_("Autoplay"), Action::Autoplay, Hand::Left, "KeyF", "PadRB"},
    {"new", N_("New game"), Action::New, Hand::Right, "KeyN", "PadLB"},
    {"pause", N_("Pause"), Action::Pause, Hand::Right, "KeyP", ""},
    {"mute", N_("Mute all"), Action::Mute, Hand::Right, "KeyM", ""},
    {"help", N_("How to play"), Action::Help, Hand::Right, "KeyH", "PadBack"},
}};

struct Meaning {
  std::string_view code;
  Action action;
};

constexpr std::array<Meaning, 21> kAlways{{
    {"Enter", Action::Confirm},      {"NumpadEnter", Action::Confirm},
    {"Space", Action::Confirm},      {"Escape", Action::Back},
    {"Escape", Action::Pause},       {"Tab", Action::Next},
    {"Shift+Tab", Action::Previous}, {"F1", Action::Help},
    {"PadA", Action::Confirm},       {"PadB", Action::Back},
    {"PadStart", Action::Pause},     {"PadUp", Action::Up},
    {"PadRight", Action::Right},     {"PadDown", Action::Down},
    {"PadLeft", Action::Left},       {"StickUp", Action::Up},
    {"StickRight", Action::Right},   {"StickDown", Action::Down},
    {"StickLeft", Action::Left},     {"PadHome", Action::Pause},
    {"Ctrl+Z", Action::Undo},
}};

/// These hold while no control has the key.
constexpr std::array<Meaning, 11> kSpare{{
    {"ArrowUp", Action::Up},
    {"ArrowRight", Action::Right},
    {"ArrowDown", Action::Down},
    {"ArrowLeft", Action::Left},
    {"Numpad8", Action::Up},
    {"Numpad6", Action::Right},
    {"Numpad2", Action::Down},
    {"Numpad4", Action::Left},
    {"KeyU", Action::Undo},
    {"Backspace", Action::Undo},
    {"PadRT", Action::Reel},
}};

struct Legend {
  std::string_view code;
  const char* text;
};

/// The keys that a control can have, besides letters and digits.
constexpr std::array<Legend, 17> kLegends{{
    {"ArrowUp", "↑"},
    {"ArrowRight", "→"},
    {"ArrowDown", "↓"},
    {"ArrowLeft", "←"},
    {"Space", N_("Space")},
    {"Backspace", "Backspace"},
    {"ShiftLeft", "Shift ←"},
    {"ShiftRight", "Shift →"},
    {"Comma", ","},
    {"Period", "."},
    {"Slash", "/"},
    {"Semicolon", ";"},
    {"Quote", "'"},
    {"BracketLeft", "["},
    {"BracketRight", "]"},
    {"Minus", "-"},
    {"Equal", "="},
}};

constexpr std::array<std::string_view, 9> kButtons{"PadA",  "PadB",  "PadX",  "PadY",   "PadLB",
                                                   "PadRB", "PadLT", "PadRT", "PadBack"};

const Legend* findLegend(std::string_view code) {
  const auto* found =
      std::find_if(kLegends.begin(), kLegends.end(), [&](const Legend& l) { return l.code == code; });
  return found == kLegends.end() ? nullptr : found;
}

/// Whether the code is `family` and one character from `first` to `last`.
bool isAmong(std::string_view code, std::string_view family, char first, char last) {
  return code.size() == family.size() + 1 && code.starts_with(family) && code.back() >= first &&
         code.back() <= last;
}

bool isFreeKey(std::string_view code) {
  return isAmong(code, "Key", 'A', 'Z') || isAmong(code, "Digit", '0', '9') ||
         isAmong(code, "Numpad", '0', '9') || findLegend(code) != nullptr;
}

bool isFreeButton(std::string_view code) {
  return std::find(kButtons.begin(), kButtons.end(), code) != kButtons.end();
}

uint32_t actionsOf(std::string_view code, std::span<const Meaning> meanings) {
  uint32_t actions = 0;
  for (const Meaning& meaning : meanings)
    actions |= meaning.code == code ? 1U << static_cast<int>(meaning.action) : 0;
  return actions;
}

std::string settingOf(const Control& control, bool button) {
  return (button ? "button." : "key.") + std::string(control.id);
}

size_t indexOf(const Control& control) { return static_cast<size_t>(&control - kControls.data()); }

std::string usualOf(const Control& control, bool button) { return button ? control.button : control.key; }

/// What the settings ask for, whether or not another control has it too.
std::string wantedBy(const Control& control, bool button, const Settings& settings) {
  const std::string stored = settings.text(settingOf(control, button));
  const bool valid = button ? *control.button != '\0' && isFreeButton(stored) : isFreeKey(stored);
  return valid ? stored : usualOf(control, button);
}

/// Gives each control a key, or a button, of its own. A choice of the player's beats a usual one, and then
/// the earlier control wins. The loser takes the winner's usual one, as in a swap.
std::vector<std::string> assign(const Settings& settings, bool button) {
  std::vector<std::string> codes(kControls.size());
  const auto ownerOf = [&](const std::string& code) -> const Control* {
    const auto found = std::find(codes.begin(), codes.end(), code);
    return found == codes.end() ? nullptr : &kControls[static_cast<size_t>(found - codes.begin())];
  };
  for (const Control& control : kControls) {
    const std::string wanted = wantedBy(control, button, settings);
    if (wanted != usualOf(control, button) && ownerOf(wanted) == nullptr) codes[indexOf(control)] = wanted;
  }
  for (const Control& control : kControls) {
    std::string code = usualOf(control, button);
    if (code.empty() || !codes[indexOf(control)].empty()) continue;
    // No two controls share a usual code, so this never comes to one owner twice.
    while (const Control* owner = ownerOf(code)) code = usualOf(*owner, button);
    codes[indexOf(control)] = code;
  }
  return codes;
}

/// The capital of one visible character of Latin-1, which the font has. Anything else gives "".
std::string capitalOf(std::string_view typed) {
  if (typed.size() == 1 && typed[0] > ' ' && typed[0] <= '~')
    return {static_cast<char>(std::toupper(typed[0]))};
  if (typed.size() != 2 || typed < "¡" || typed > "ÿ") return "";
  constexpr char kCaseDistance = 'a' - 'A';
  const bool small = typed >= "à" && typed <= "þ" && typed != "÷";
  return {typed[0], static_cast<char>(small ? typed[1] - kCaseDistance : typed[1])};
}

std::map<std::string, std::string, std::less<>>& layout() {
  static std::map<std::string, std::string, std::less<>> printed;
  return printed;
}

}  // namespace

std::span<const Control> controls() { return kControls; }

std::optional<Key> findKey(std::string_view code) {
  Key key{std::string(code)};
  usualBindings().interpret(key);
  return key.actions != 0 || isFreeKey(code) || isFreeButton(code) ? std::optional(key) : std::nullopt;
}

void nameKey(std::string_view code, std::string_view typed) {
  if (!code.starts_with("Key") && findLegend(code) == nullptr) return;
  layout()[std::string(code)] = capitalOf(typed);
}

std::string legendOf(std::string_view code) {
  if (const auto key = layout().find(code); key != layout().end() && !key->second.empty()) return key->second;
  if (const Legend* legend = findLegend(code)) return tr(legend->text);
  if (code.starts_with("Numpad")) return "Num " + std::string(code.substr(6));
  return std::string(code.starts_with("Pad") ? code.substr(3) : code.substr(code.size() - 1));
}

Bindings::Bindings(const Settings& settings)
    : keys_(assign(settings, false)), buttons_(assign(settings, true)) {}

void Bindings::interpret(Key& key) const {
  key.actions = 0;
  if (key.code.empty()) return;  // or it would match every control that has no button
  uint32_t bound = 0;
  if (key.code.starts_with("Arrow") || key.code.starts_with("Numpad")) key.hand = Hand::Right;
  for (const Control& control : kControls) {
    const bool isItsKey = keys_[indexOf(control)] == key.code;
    if (isItsKey) key.hand = control.hand;
    if (isItsKey || buttons_[indexOf(control)] == key.code) bound |= 1U << static_cast<int>(control.action);
  }
  key.actions = actionsOf(key.code, kAlways) | (bound != 0 ? bound : actionsOf(key.code, kSpare));
}

const std::string& Bindings::codeOf(const Control& control, Device device) const {
  return (device == Device::Gamepad ? buttons_ : keys_)[indexOf(control)];
}

bool Bindings::bind(const Control& control, const std::string& code, Settings& settings) {
  const bool button = isFreeButton(code);
  if (button ? *control.button == '\0' : !isFreeKey(code)) return false;
  std::vector<std::string>& codes = button ? buttons_ : keys_;
  std::replace(codes.begin(), codes.end(), code, std::string(codes[indexOf(control)]));
  codes[indexOf(control)] = code;
  // This also stores how any clash in the settings was settled, or it could be settled otherwise next time.
  for (const Control& each : kControls) {
    if (codes[indexOf(each)] != wantedBy(each, button, settings))
      settings.setText(settingOf(each, button), codes[indexOf(each)]);
  }
  return true;
}

void Bindings::reset(Settings& settings) {
  for (const Control& control : kControls) {
    for (const bool button : {false, true}) settings.setText(settingOf(control, button), "");
  }
}

std::string Bindings::legend(Action action, Device device, std::optional<Hand> hand) const {
  if (action == Action::Confirm && device == Device::Gamepad) return legendOf("PadA");
  // Space that has been given to another control, such as Pause, may no longer get through to confirm.
  if (action == Action::Confirm)
    return legend(Action::Hook, device) == legendOf("Space") ? legendOf("Space") : "Enter";
  for (const Control& control : kControls) {
    const std::string& code = codeOf(control, device);
    if (control.action == action && control.hand == hand.value_or(control.hand) && !code.empty())
      return legendOf(code);
  }
  return "";
}

std::string Bindings::keyName(Action action, std::optional<Hand> hand) const {
  const std::string name = legend(action, Device::Keyboard, hand);
  // A bare sign would read as the sentence's own punctuation.
  return name.size() == 1 && std::ispunct(name[0]) != 0 ? tr("“{0}”", name) : name;
}

std::string Bindings::directionNames(Hand hand) const {
  std::string names;
  for (const Action action : {Action::Up, Action::Left, Action::Down, Action::Right})
    names += (names.empty() ? "" : " ") + keyName(action, hand);
  return names;
}

const Bindings& usualBindings() {
  static const Bindings kUsual;
  return kUsual;
}

}  // namespace clew::ui
