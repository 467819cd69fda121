#include "games/dive/engine/requests.hpp"

#include "core/message_bytes.hpp"

namespace clew::dive {

std::string packProblems(const ProblemWords& problems) {
  core::ByteWriter writer;
  for (const core::Error& problem : problems) {
    writer.number(problem.parts().size());
    for (const core::Message& part : problem.parts()) write(writer, part);
  }
  return writer.bytes();
}

ProblemWords unpackProblems(std::string_view bytes) {
  ProblemWords problems;
  for (core::ByteReader reader(bytes); !reader.done();) {
    std::vector<core::Message> parts(static_cast<size_t>(reader.number()));
    for (core::Message& part : parts) part = readMessage(reader);
    problems.emplace_back(std::move(parts));
  }
  return problems;
}

}  // namespace clew::dive
