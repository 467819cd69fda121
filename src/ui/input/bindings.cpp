#include "ui/input/bindings.hpp"

#include <algorithm>
#include <array>
#include <cctype>

#include "ui/text/translate.hpp"

namespace clew::ui {
namespace {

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

/// These meanings apply while no control is bound to the key.
constexpr std::array<Meaning, 10> kSpare{{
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

size_t indexIn(std::span<const Control> controls, const Control& control) {
  return static_cast<size_t>(&control - controls.data());
}

std::string usualOf(const Control& control, bool button) { return button ? control.button : control.key; }

/// What the settings ask for, whether or not another control has it too.
std::string wantedBy(const Control& control, bool button, const Settings& settings) {
  const std::string stored = settings.text(settingOf(control, button));
  const bool valid = button ? *control.button != '\0' && isFreeButton(stored) : isFreeKey(stored);
  return valid ? stored : usualOf(control, button);
}

/// Gives each control a key, or a button, of its own. A player's choice beats a default, and otherwise the
/// earlier control wins. The loser takes the winner's default, as in a swap.
std::vector<std::string> assign(std::span<const Control> controls, const Settings& settings, bool button) {
  std::vector<std::string> codes(controls.size());
  const auto ownerOf = [&](const std::string& code) -> const Control* {
    const auto found = std::find(codes.begin(), codes.end(), code);
    return found == codes.end() ? nullptr : &controls[static_cast<size_t>(found - codes.begin())];
  };
  for (const Control& control : controls) {
    const std::string wanted = wantedBy(control, button, settings);
    if (wanted != usualOf(control, button) && ownerOf(wanted) == nullptr)
      codes[indexIn(controls, control)] = wanted;
  }
  for (const Control& control : controls) {
    std::string code = usualOf(control, button);
    if (code.empty() || !codes[indexIn(controls, control)].empty()) continue;
    // No two controls share a default code, so this loop never meets the same owner twice.
    while (const Control* owner = ownerOf(code)) code = usualOf(*owner, button);
    codes[indexIn(controls, control)] = code;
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

Bindings::Bindings(std::span<const Control> controls, const Settings& settings)
    : controls_(controls),
      keys_(assign(controls, settings, false)),
      buttons_(assign(controls, settings, true)) {}

void Bindings::interpret(Key& key) const {
  key.actions = 0;
  if (key.code.empty()) return;  // or it would match every control that has no button
  uint32_t bound = 0;
  uint32_t spare = actionsOf(key.code, kSpare);
  if (key.code.starts_with("Arrow") || key.code.starts_with("Numpad")) key.hand = Hand::Right;
  for (const Control& control : controls_) {
    const bool isItsKey = keys_[indexIn(controls_, control)] == key.code;
    if (isItsKey) key.hand = control.hand;
    if (key.code == control.spare) spare |= 1U << static_cast<int>(control.action);
    if (isItsKey || buttons_[indexIn(controls_, control)] == key.code)
      bound |= 1U << static_cast<int>(control.action);
  }
  key.actions = actionsOf(key.code, kAlways) | (bound != 0 ? bound : spare);
}

const std::string& Bindings::codeOf(const Control& control, Device device) const {
  return (device == Device::Gamepad ? buttons_ : keys_)[indexIn(controls_, control)];
}

bool Bindings::bind(const Control& control, const std::string& code, Settings& settings) {
  const bool button = isFreeButton(code);
  if (button ? *control.button == '\0' : !isFreeKey(code)) return false;
  std::vector<std::string>& codes = button ? buttons_ : keys_;
  std::replace(codes.begin(), codes.end(), code, std::string(codes[indexIn(controls_, control)]));
  codes[indexIn(controls_, control)] = code;
  // This also stores how any clash in the settings was settled, or it could be settled otherwise next time.
  for (const Control& each : controls_) {
    if (codes[indexIn(controls_, each)] != wantedBy(each, button, settings))
      settings.setText(settingOf(each, button), codes[indexIn(controls_, each)]);
  }
  return true;
}

void Bindings::reset(Settings& settings) const {
  for (const Control& control : controls_) {
    for (const bool button : {false, true}) settings.setText(settingOf(control, button), "");
  }
}

bool Bindings::clashes(const Settings& settings, const std::string& key, const std::string& value) const {
  for (const bool button : {false, true}) {
    const auto isItsSetting = [&](const Control& control) { return settingOf(control, button) == key; };
    const auto hasValue = [&](const Control& control) {
      return settings.text(settingOf(control, button)) == value;
    };
    if (std::any_of(controls_.begin(), controls_.end(), isItsSetting))
      return std::any_of(controls_.begin(), controls_.end(), hasValue);
  }
  return false;
}

std::string Bindings::legend(Action action, Device device, std::optional<Hand> hand) const {
  if (action == Action::Confirm && device == Device::Gamepad) return legendOf("PadA");
  // If Space has been bound to another control, such as Pause, it may no longer confirm, so Enter is shown.
  if (action == Action::Confirm) {
    const auto tookSpace = [&](const Control& control) {
      return codeOf(control, device) == "Space" && usualOf(control, false) != "Space";
    };
    return std::any_of(controls_.begin(), controls_.end(), tookSpace) ? "Enter" : legendOf("Space");
  }
  for (const Control& control : controls_) {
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
