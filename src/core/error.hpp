#pragma once

#include <stdexcept>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

namespace clew::core {

/// Marks text for translation without translating it yet.
constexpr const char* N_(const char* text) { return text; }

/// An English pattern such as "line {0}" and its arguments, kept apart so that `ui` can translate it.
struct Message {
  template <class... Args>
  Message(const char* text, const Args&... values) : pattern(text), arguments{show(values)...} {}

  /// The arguments set into `text`, which is the pattern or a translation of it.
  std::string fill(std::string_view text) const;
  std::string english() const { return fill(pattern); }

  const char* pattern;
  std::vector<std::string> arguments;

 private:
  template <class T>
  static std::string show(const T& value) {
    if constexpr (std::is_integral_v<T>) {
      return std::to_string(value);
    } else {
      return std::string(value);
    }
  }
};

/// Bad input: its places from the outside in (file, line), then its cause.
class Error : public std::runtime_error {
 public:
  template <class... Args>
  explicit Error(const char* cause, const Args&... values) : Error(std::vector{Message(cause, values...)}) {}

  const std::vector<Message>& parts() const { return parts_; }
  Error at(Message place) const;

 private:
  explicit Error(std::vector<Message> parts);

  std::vector<Message> parts_;
};

/// A file that a later release wrote. It is not damaged, and must be left alone.
class NewerVersion : public Error {
 public:
  NewerVersion() : Error(N_("it was made by a newer version of Clew")) {}
};

/// Runs `work`, adding `place` to any Error that it throws.
template <class Work>
auto within(const Message& place, Work&& work) {
  try {
    return std::forward<Work>(work)();
  } catch (const Error& error) {
    throw error.at(place);
  }
}

}  // namespace clew::core

namespace clew {
using core::N_;
}
