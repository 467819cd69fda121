#include "games/dive/engine/requests.hpp"

namespace clew::dive {

std::string packCheckedCave(const CheckedCave& checked) {
  core::ByteWriter writer;
  writer.text(checked.cave);
  for (const core::Error& problem : checked.problems) write(writer, problem);
  return writer.bytes();
}

CheckedCave unpackCheckedCave(std::string_view bytes) {
  core::ByteReader reader(bytes);
  CheckedCave checked{std::string(reader.text())};
  while (!reader.done()) checked.problems.push_back(readError(reader));
  return checked;
}

}  // namespace clew::dive
