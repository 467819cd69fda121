#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

namespace clew::core {

/// Marks text for translation without translating it yet.
constexpr const char* N_(const char* text) { return text; }

/// A text whose form depends on a number, which is its argument {0}.
struct Plural {
  const char* one;
  const char* many;
  int64_t count;
};

/// Marks such a text for translation.
template <class Integer>
constexpr Plural plural(const char* one, const char* many, Integer count) {
  return {one, many, static_cast<int64_t>(count)};
}

/// An English pattern such as "line {0}" and its arguments, kept apart so that `ui` can translate it.
/// An argument is a number, a text that stays as it is, or another Message.
struct Message {
  /// Gives the pattern to show for a message: its own, or a translation.
  using Wording = std::string_view (*)(const Message&);

  Message() = default;

  template <class... Args>
  Message(const char* text, const Args&... values) : pattern(text) {
    (add(values), ...);
  }

  template <class... Args>
  Message(Plural forms, const Args&... values) : Message(forms.one, forms.count, values...) {
    many = forms.many;
    count = forms.count;
  }

  std::string say(Wording wording) const;
  std::string english() const { return say(englishPattern); }
  static std::string_view englishPattern(const Message& message);

  friend bool operator==(const Message&, const Message&) = default;

  std::string pattern;
  /// The plural pattern, or empty if the message has no plural forms.
  std::string many;
  int64_t count = 0;
  /// True if `pattern` holds a user's text or a number, which is shown as it is.
  bool verbatim = false;
  std::vector<Message> arguments;

 private:
  template <class T>
  void add(const T& value) {
    if constexpr (std::is_same_v<T, Message>) {
      arguments.push_back(value);
    } else if constexpr (std::is_integral_v<T>) {
      addVerbatim(std::to_string(value));
    } else {
      addVerbatim(value);
    }
  }
  void addVerbatim(std::string_view text);
};

}  // namespace clew::core

namespace clew {
using core::N_;
using core::plural;
}  // namespace clew
