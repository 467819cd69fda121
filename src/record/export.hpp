// The file that holds everything that a player has (docs/formats.md): a header line, then a record a line.
#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace clew::record {

constexpr std::string_view kExportExtension = ".clewdata";

struct ExportHeader {
  std::map<std::string, std::string> settings;
  /// The slots of the games in progress, whose records come first.
  std::vector<std::string> playing;
  /// How many records follow those.
  uint64_t played = 0;

  uint64_t records() const { return playing.size() + played; }
};

/// It ends with a line end.
std::string writeExportHeader(const ExportHeader& header);
/// Throws Error or NewerVersion.
ExportHeader readExportHeader(std::string_view line);

/// Whether a file with this name and these first bytes is meant as an export, however damaged it is.
bool isExport(std::string_view name, std::string_view start);

}  // namespace clew::record
