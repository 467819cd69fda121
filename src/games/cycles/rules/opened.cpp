#include "games/cycles/rules/opened.hpp"

#include "core/playthrough.hpp"
#include "core/text.hpp"
#include "games/cycles/rules/map.hpp"
#include "games/cycles/rules/rules.hpp"

namespace clew::cycles {

std::optional<core::Record> readMapOrRecord(std::string_view bytes) {
  if (!core::trim(core::decode(bytes)).starts_with('{')) {
    parseMap(bytes);
    return std::nullopt;
  }
  core::Record record = core::readRecord(bytes);
  if (record.game != kKind.id) throw core::Error(N_("only records of Light Cycles can be watched"));
  core::verify(kKind, record);
  return record;
}

}  // namespace clew::cycles
