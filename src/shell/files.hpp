#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/error.hpp"
#include "core/json.hpp"
#include "record/record.hpp"

namespace clew::shell {

/// The bytes of a file, or of standard input for "-". Throws past the limit.
std::string readFile(const std::string& name, size_t limit = core::kMaxFileBytes);

/// The files in a folder that have this extension in either case, by name. Throws if it cannot be read, or
/// has none.
std::vector<std::string> filesIn(const std::string& folder, const std::string& extension);

/// Reads the files that one file names by their paths from it. It gives nothing for one that is not a plain
/// file, and there are none beside standard input.
std::function<std::optional<std::string>(const std::string&)> filesBeside(const std::filesystem::path& file);

/// How a message names a file argument.
core::Message placeOf(const std::string& name);

/// Calls `parse` on a file's bytes, and adds the file's name to any Error.
template <class Parse>
auto parseFile(const std::string& name, Parse parse) {
  return core::within(placeOf(name), [&] { return parse(readFile(name)); });
}

/// Writes the whole file or leaves the old one, even if the power fails. It makes the folder, follows links,
/// and keeps the old file's mode. A pipe, a device or an open descriptor is written to as it stands, and "-"
/// is standard output.
void writeFile(const std::filesystem::path& path, std::string_view bytes);
/// Adds to the end of a file, and makes it and its folder if need be.
void appendToFile(const std::filesystem::path& path, std::string_view bytes);
/// Like writeFile, for a command that still has a report to print: it reports a failure on standard error,
/// and returns false.
bool writeOrComplain(const std::filesystem::path& path, std::string_view bytes);
/// Whether `writeFile` would write to standard output.
bool isStandardOutput(const std::filesystem::path& path);
/// The target of a draft, which is a temporary file of `writeFile`. Empty if the path is not a draft.
std::filesystem::path targetOfDraft(const std::filesystem::path& path);

/// The next line of standard input as text, or nothing at its end. Throws past kMaxLineBytes.
std::optional<std::string> readLine();
constexpr size_t kMaxLineBytes = 4096;

}  // namespace clew::shell
