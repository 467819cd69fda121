#include "record/link.hpp"

#include <algorithm>

#include "core/bytes.hpp"
#include "core/text.hpp"
#include "record/squeeze.hpp"

namespace clew::record {
namespace {

constexpr uint64_t kVersion = 1;
constexpr std::string_view kMark = "#game=";

/// Four bytes as a number, and never 0.
uint64_t shortHash(const core::ByteWriter& writer) { return writer.hash() % ((1U << 28) - 1) + 1; }

uint64_t hashOf(const Options& options) {
  core::ByteWriter writer;
  return options.empty() ? 0 : shortHash(write(writer, options));
}

/// The built-in options, if they are what the record has.
Options omissible(const Record& record, const BuiltIn& builtIn) {
  try {
    Options known = builtIn(record);
    const auto matches = [&](const auto& option) {
      return textOption(record.options, option.first) == option.second;
    };
    if (std::all_of(known.begin(), known.end(), matches)) return known;
  } catch (const core::Error&) {
    return {};  // it names nothing that is built in
  }
  return {};
}

std::string bodyOf(const Record& record, const Options& omitted) {
  Options carried = record.options;
  for (const auto& option : omitted) carried.erase(option.first);
  core::ByteWriter writer;
  write(writer.text(record.game).number(record.rules), carried).number(hashOf(omitted));
  writer.number(record.seed).integer(record.started).number(record.help.size());
  for (const std::string& help : record.help) writer.text(help);
  return writer.text(squeeze(record.inputs)).number(record.hash).bytes();
}

std::string readText(core::ByteReader& reader) { return std::string(core::decode(reader.text())); }

Link readBody(std::string_view bytes) {
  core::ByteReader reader(bytes);
  Record record;
  record.game = readText(reader);
  record.rules = static_cast<uint32_t>(std::min<uint64_t>(reader.number(), UINT32_MAX));
  for (uint64_t count = reader.number(); count > 0; --count) {
    const std::string name = readText(reader);
    record.options[name] = readText(reader);
  }
  const uint64_t hashOfOmitted = reader.number();
  record.seed = reader.number();
  record.started = reader.integer();
  for (uint64_t count = reader.number(); count > 0; --count) record.help.insert(readText(reader));
  record.inputs = unsqueeze(reader.text(), kMostLinkSteps);
  record.hash = reader.number();
  return {std::move(record), hashOfOmitted};
}

/// The link's bytes. Mail may have broken its line, and a sentence may go on after it.
std::string bytesOf(std::string_view text) {
  const size_t start = text.starts_with(kLinkStart) ? kLinkStart.size() : text.find(kMark) + kMark.size();
  std::string digits;
  for (const char c : text.substr(start)) {
    if (c == '\r' || c == '\n' || c == ' ' || c == '\t') continue;
    const bool plain = (c >= '0' && c <= '9') || (c >= 'A' && c <= 'Z') || (c >= 'a' && c <= 'z');
    if (!plain && c != '-' && c != '_') break;
    digits += c;
    // Twice the limit, so that words after a long link do not count against it.
    if (digits.size() > 2 * kLongestLink)
      throw core::Error(N_("it is longer than {0} characters"), kLongestLink);
  }
  return core::fromBase64Url(digits);
}

}  // namespace

std::optional<std::string> writeLink(const Record& record, const BuiltIn& builtIn) {
  if (record.inputs.size() > kMostLinkSteps) return std::nullopt;
  core::ByteWriter writer;
  writer.number(kVersion).text(bodyOf(record, omissible(record, builtIn)));
  std::string link = core::toBase64Url(writer.number(shortHash(writer)).bytes());
  link.insert(0, kLinkStart);
  return link.size() <= kLongestLink ? std::optional(link) : std::nullopt;
}

bool holdsLink(std::string_view text) {
  return text.starts_with(kLinkStart) || text.find(kMark) != std::string_view::npos;
}

Record Link::completed(Options builtIn) && {
  if (hashOf(builtIn) != hashOfOmitted)
    throw core::Error(N_("it names a map or a cave that this version does not have"));
  record.options.merge(builtIn);
  return std::move(record);
}

Link parseLink(std::string_view text) {
  if (!holdsLink(text)) throw core::Error(N_("this is not a link to a game"));
  const std::string bytes = bytesOf(text);
  core::ByteReader reader(bytes);
  const uint64_t version = reader.number();
  const std::string_view body = reader.text();
  // Every version has this frame, so that damage is never taken for a newer version.
  if (reader.number() != shortHash(core::ByteWriter().number(version).text(body))) throw WrongChecksum();
  if (version != kVersion) throw core::NewerVersion();
  return readBody(body);
}

Record readLink(std::string_view text, const BuiltIn& builtIn) {
  Link link = parseLink(text);
  Options omitted = link.hashOfOmitted == 0 ? Options() : builtIn(link.record);
  return std::move(link).completed(std::move(omitted));
}

}  // namespace clew::record
