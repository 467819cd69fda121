#pragma once

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <string>

#include "core/error.hpp"
#include "shell/files.hpp"
#include "support/runs.hpp"

namespace clew::test {

/// The message with which `work` refuses its input, or "" if it does not.
template <class Work>
std::string refusal(Work work) {
  try {
    work();
  } catch (const core::Error& error) {
    return error.what();
  }
  return "";
}

inline std::string fixture(const std::string& name) { return shell::readFile(CLEW_FIXTURES "/" + name); }

/// The file of a finished game, as the first release wrote it.
inline std::string storedRecord(const std::string& game) { return fixture("records/v1/" + game + ".clew"); }

inline std::string replaced(std::string text, const std::string& from, const std::string& to) {
  EXPECT_NE(text.find(from), std::string::npos) << from;
  for (size_t at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size())) {
    text.replace(at, from.size(), to);
  }
  return text;
}

}  // namespace clew::test
