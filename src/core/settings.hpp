#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

namespace clew::core {

/// One thing that a player can set. Its key and its values are stored, so they never change.
struct Setting {
  enum class Kind : uint8_t { Toggle, Slider, Choice };

  struct Option {
    const char* value;
    const char* label;
  };

  Kind kind;
  const char* key;
  const char* label;
  /// The default value: "on" or "off", "0" to "10", or an option's value.
  const char* fallback;
  std::vector<Option> options = {};
};

constexpr int kSliderMost = 10;

/// The stored values, with any that this version does not know.
class Settings {
 public:
  using Values = std::map<std::string, std::string>;

  /// The stored value if it is one that the setting can have, and otherwise its fallback.
  std::string get(const Setting& setting) const;
  bool isOn(const Setting& setting) const { return get(setting) == "on"; }
  int number(const Setting& setting) const { return std::stoi(get(setting)); }
  /// The index of the setting's value among its options.
  size_t chosen(const Setting& setting) const;

  void set(const Setting& setting, const std::string& value);
  void turn(const Setting& setting, bool on) { set(setting, on ? "on" : "off"); }
  /// Replaces the fallback with the system's choice, without storing it.
  void suggest(const Setting& setting, const std::string& value) { suggested_[setting.key] = value; }

  /// Gets or sets a value that no Setting describes. "" means that there is none.
  std::string text(const std::string& key) const;
  void setText(const std::string& key, const std::string& value);

  const Values& values() const { return values_; }
  /// Replaces the values with those that are stored.
  void load(Values values);
  /// What was set since the last call. An empty value is one that was removed.
  Values takeChanges();
  /// A counter that rises whenever a value changes, here or in another window.
  uint64_t revision() const { return revision_; }

 private:
  Values values_;
  Values suggested_;
  Values changes_;
  uint64_t revision_ = 0;
};

}  // namespace clew::core
