#include "core/error.hpp"

#include <fmt/args.h>
#include <fmt/format.h>

namespace clew::core {
namespace {

std::string join(const std::vector<Message>& parts) {
  std::string line;
  for (const Message& part : parts) line += (line.empty() ? "" : ": ") + part.english();
  return line;
}

}  // namespace

std::string Message::fill(std::string_view text) const {
  if (arguments.empty()) return std::string(text);
  fmt::dynamic_format_arg_store<fmt::format_context> store;
  for (const std::string& argument : arguments) store.push_back(argument);
  return fmt::vformat(text, store);
}

Error::Error(std::vector<Message> parts) : std::runtime_error(join(parts)), parts_(std::move(parts)) {}

Error Error::at(Message place) const {
  std::vector<Message> parts = parts_;
  parts.insert(parts.begin(), std::move(place));
  return Error(std::move(parts));
}

}  // namespace clew::core
