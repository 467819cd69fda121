#pragma once

#include <span>
#include <vector>

#include "ui/input/input.hpp"
#include "ui/settings.hpp"

namespace clew::ui {

/// A control that the player can rebind to another key or button.
struct Control {
  /// Part of its settings' keys, so it never changes.
  const char* id;
  const char* label;
  Action action;
  Hand hand;
  /// The default key and gamepad button. A control with no button has "".
  const char* key;
  const char* button;
  /// A key or button that also works, for as long as no control has it.
  const char* spare = "";
};

/// The key at this position, with the meaning that it has in menus. Nothing for one that Clew leaves to the
/// system.
std::optional<Key> findKey(std::string_view code);

/// What is printed on a key or a button.
std::string legendOf(std::string_view code);
/// Records what a key types in the player's layout. A key with no Latin letter or sign keeps its usual
/// legend, which such keyboards print too.
void nameKey(std::string_view code, std::string_view typed);

/// Which key and button each control has. Enter, Esc and Tab, and a gamepad's A, B and Start, always work
/// menus.
class Bindings {
 public:
  /// No two controls get the same key or button, whatever the settings hold.
  explicit Bindings(std::span<const Control> controls = {}, const Settings& settings = {});

  std::span<const Control> controls() const { return controls_; }

  /// Sets the key's actions and hand from its code.
  void interpret(Key& key) const;

  const std::string& codeOf(const Control& control, Device device) const;
  /// Gives a control this key or button; a control that had it gets the old one. False if it is reserved.
  bool bind(const Control& control, const std::string& code, Settings& settings);
  void reset(Settings& settings) const;
  /// Whether adding this setting would claim a key or button that the player has chosen for another control.
  bool clashes(const Settings& settings, const std::string& key, const std::string& value) const;

  std::string legend(Action action, Device device, std::optional<Hand> hand = {}) const;
  /// An action's key, and a hand's four keys such as "W A S D", to stand in a sentence.
  std::string keyName(Action action, std::optional<Hand> hand = {}) const;
  std::string directionNames(Hand hand) const;

 private:
  std::span<const Control> controls_;
  /// The bound codes, indexed like `controls_`.
  std::vector<std::string> keys_;
  std::vector<std::string> buttons_;
};

/// Bindings with no controls, and only the keys that always work menus.
const Bindings& usualBindings();

}  // namespace clew::ui
