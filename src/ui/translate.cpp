#include "ui/translate.hpp"

#include <fmt/format.h>

#include <ctime>

namespace clew::ui {
namespace {

Translator& current() {
  static Translator translator;
  return translator;
}

}  // namespace

void setTranslator(Translator translator) { current() = std::move(translator); }

std::string tr(const core::Message& message) {
  return current() ? message.fill(current()(message.pattern)) : message.english();
}

std::string tr(const core::Error& error) {
  std::string line;
  for (const core::Message& part : error.parts()) line += (line.empty() ? "" : ": ") + tr(part);
  return line;
}

std::string formatNumber(int64_t value) {
  if (value < 10'000) return std::to_string(value);
  std::string groups = fmt::format("{:03}", value % 1000);
  for (value /= 1000; value >= 1000; value /= 1000)
    groups = tr("{0},{1}", fmt::format("{:03}", value % 1000), groups);
  return tr("{0},{1}", value, groups);
}

std::string formatDuration(int64_t milliseconds) {
  const int64_t seconds = milliseconds / 1000;
  if (seconds < 3600) return fmt::format("{}:{:02}", seconds / 60, seconds % 60);
  return fmt::format("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60);
}

std::string formatDate(int64_t milliseconds) {
  const auto time = static_cast<std::time_t>(milliseconds / 1000);
  std::tm day{};
  localtime_r(&time, &day);
  return fmt::format("{}-{:02}-{:02}", day.tm_year + 1900, day.tm_mon + 1, day.tm_mday);
}

}  // namespace clew::ui
