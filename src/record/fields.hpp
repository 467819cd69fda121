// Texts and numbers by name, as a record's file holds them. Each game's setup.cpp turns them into its own
// structs, and no other code of a game names one.
#pragma once

#include <cstdint>
#include <map>
#include <span>
#include <string>
#include <string_view>

#include "core/bytes.hpp"

namespace clew::record {

/// How a game starts: its size, its map, who plays.
using Options = std::map<std::string, std::string, std::less<>>;
/// Figures about a game's last state, from which tables are made without a replay.
using Facts = std::map<std::string, int64_t, std::less<>>;

/// The option's text, or `fallback` when it is not given.
std::string_view textOption(const Options& options, std::string_view name, std::string_view fallback = {});
/// The option's value, or `fallback` when it is not given. Throws when it is out of range.
int numberOption(const Options& options, std::string_view name, int fallback, int least, int most);
/// Leaves the option out when the text is empty.
void setOption(Options& options, const char* name, std::string_view text);

/// The edition of the built-in content that the options name. The first has no option.
int editionOption(const Options& options);
void setEditionOption(Options& options, int edition);

/// The fact's value, or 0.
int64_t fact(const Facts& facts, std::string_view name);

/// Ties one member of a game's Outcome to its name in a record.
template <class Outcome>
struct FactName {
  const char* name;
  int64_t Outcome::* member;
};

template <class Outcome>
Outcome readFacts(const Facts& facts, std::span<const FactName<Outcome>> names) {
  Outcome outcome;
  for (const FactName<Outcome>& one : names) outcome.*one.member = fact(facts, one.name);
  return outcome;
}

template <class Outcome>
Facts writeFacts(const Outcome& outcome, std::span<const FactName<Outcome>> names) {
  Facts facts;
  for (const FactName<Outcome>& one : names) facts[one.name] = outcome.*one.member;
  return facts;
}

core::ByteWriter& write(core::ByteWriter& writer, const Options& options);
core::ByteWriter& write(core::ByteWriter& writer, const Facts& facts);
/// These read what `write` wrote.
Options readOptions(core::ByteReader& reader);
Facts readFacts(core::ByteReader& reader);

}  // namespace clew::record
