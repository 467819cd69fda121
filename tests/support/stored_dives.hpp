#pragma once

#include "core/text.hpp"
#include "games/catalog/catalog.hpp"
#include "shell/files.hpp"

namespace clew::test {

/// One of a cave's stored dives: "pearls" takes every pearl, and "par" and "time" earn those medals.
inline record::Playthrough storedDive(std::string_view cave, std::string_view kind) {
  const std::string links = shell::readFile(CLEW_FIXTURES "/dives/" + std::string(cave) + ".txt");
  for (const std::string_view line : core::lines(links)) {
    if (line.starts_with(kind)) return games::catalog().replay(core::words(line).back());
  }
  throw std::logic_error("no such dive is stored");
}

}  // namespace clew::test
