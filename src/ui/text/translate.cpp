#include "ui/text/translate.hpp"

#include <algorithm>
#include <array>
#include <cstring>
#include <map>

#include "core/text.hpp"

namespace clew::ui {
namespace {

size_t oneOrMany(int64_t count) { return count == 1 ? 0 : 1; }

size_t oneFewOrMany(int64_t count) {
  if (count % 100 / 10 == 1 || count % 10 == 0 || count % 10 > 4) return 2;
  return count % 10 == 1 ? 0 : 1;
}

constexpr std::array<Language, 3> kLanguages{
    {{"en", "English", oneOrMany}, {"ru", "Русский", oneFewOrMany}, {"uk", "Українська", oneFewOrMany}}};

struct Speech {
  const Language* language = kLanguages.data();
  std::string catalogue;
  /// Maps each English pattern to its translated forms, with a NUL between them. Both views
  /// point into `catalogue`.
  std::map<std::string_view, std::string_view> forms;
};

Speech& speech() {
  static Speech current;
  return current;
}

/// A .mo file is 32-bit words with their lowest byte first, and then its texts.
class MoFile {
 public:
  explicit MoFile(std::string_view bytes) : bytes_(bytes) {}

  size_t count() const { return word(0) == 0x950412de ? std::min(word(8), bytes_.size()) : 0; }
  std::string_view original(size_t index) const { return text(word(12) + 8 * index); }
  std::string_view translation(size_t index) const { return text(word(16) + 8 * index); }

 private:
  size_t word(size_t at) const {
    uint32_t value = 0;
    if (at + sizeof value <= bytes_.size()) std::memcpy(&value, bytes_.data() + at, sizeof value);
    return value;
  }
  std::string_view text(size_t at) const {
    return bytes_.substr(std::min(word(at + 4), bytes_.size()), word(at));
  }

  std::string_view bytes_;
};

std::string_view wordingOf(const core::Message& message) {
  const auto found = speech().forms.find(message.pattern);
  if (found == speech().forms.end()) return core::Message::englishPattern(message);
  if (message.many.empty()) return found->second;
  const std::vector<std::string_view> forms = core::split(found->second, '\0');
  return forms[std::min(currentLanguage().formOf(message.count), forms.size() - 1)];
}

}  // namespace

std::span<const Language> languages() { return kLanguages; }

const Language& languageFor(std::string_view locales) {
  for (const std::string_view locale : core::split(locales, ',')) {
    const std::string code = core::lowercase(locale.substr(0, locale.find_first_of("_-.@")));
    for (const Language& language : kLanguages) {
      if (code == language.code) return language;
    }
  }
  return kLanguages.front();
}

void setLanguage(const Language& language, std::string catalogue) {
  Speech& now = speech();
  now = {&language, std::move(catalogue), {}};
  const MoFile file(now.catalogue);
  for (size_t i = 0; i < file.count(); ++i) {
    const std::string_view english = file.original(i);
    // The entry with an empty pattern is the catalogue's header, and is skipped.
    if (!english.empty()) now.forms[english.substr(0, english.find('\0'))] = file.translation(i);
  }
}

const Language& currentLanguage() { return *speech().language; }

std::string tr(const core::Message& message) { return message.say(wordingOf); }

std::string tr(const core::Error& error) { return error.say(wordingOf); }

}  // namespace clew::ui
