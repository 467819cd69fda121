// Usage: replays_long_export GAMES < EXPORT
// Prints an export of that many games. They are the games of the given export in turn, begun an hour apart.

#include <cstdio>
#include <iostream>

#include "record/export.hpp"
#include "record/record.hpp"

int main(int argc, char** argv) try {
  using namespace clew::record;
  constexpr int64_t kHour = 3'600'000;
  const uint64_t games = argc > 1 ? std::stoull(argv[1]) : 30'000;

  std::string line;
  std::getline(std::cin, line);
  std::vector<Record> records;
  while (std::getline(std::cin, line)) records.push_back(readRecord(line));
  if (records.empty()) throw std::invalid_argument("the export holds no game");

  std::cout << writeExportHeader({{}, {}, games});
  for (uint64_t i = 0; i < games; ++i) {
    Record record = records[i % records.size()];
    record.started -= static_cast<int64_t>(i) * kHour;
    std::cout << writeRecord(record, Spacing::OneLine);
  }
} catch (const std::exception& fault) {
  std::fputs(fault.what(), stderr);
  return 1;
}
