#pragma once

#include <stdexcept>
#include <utility>
#include <vector>

#include "core/message.hpp"

namespace clew::core {

/// An error caused by bad input. It lists where the fault is, outermost first (file, line),
/// and then the cause.
class Error : public std::runtime_error {
 public:
  template <class... Args>
  explicit Error(const char* cause, const Args&... values) : Error(std::vector{Message(cause, values...)}) {}
  explicit Error(std::vector<Message> parts);

  const std::vector<Message>& parts() const { return parts_; }
  std::string say(Message::Wording wording) const;
  Error at(Message place) const;

 private:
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
