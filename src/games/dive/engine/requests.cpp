#include "games/dive/engine/requests.hpp"

namespace clew::dive {
namespace {

void writeProblems(core::ByteWriter& writer, const std::vector<Problem>& problems) {
  writer.number(problems.size());
  for (const Problem& problem : problems) {
    write(writer, problem.cause);
    writer.number(static_cast<uint64_t>(problem.fault)).integer(problem.hose);
    writer.number(problem.object ? 1 : 0);
    if (const std::optional<Label>& label = problem.object)
      writer.integer(label->id)
          .text(label->name)
          .integer(label->x)
          .integer(label->y)
          .number(label->isLayer ? 1 : 0);
    writer.number(problem.place ? 1 : 0);
    if (problem.place) writer.integer(problem.place->x).integer(problem.place->y);
  }
}

std::vector<Problem> readProblems(core::ByteReader& reader) {
  const auto units = [&reader] { return static_cast<int32_t>(reader.integer()); };
  std::vector<Problem> problems;
  for (uint64_t count = reader.number(); count > 0; --count) {
    problems.push_back(
        {.cause = readError(reader), .fault = static_cast<Fault>(reader.number()), .hose = units()});
    if (reader.number() != 0)
      problems.back().object = Label{reader.integer(), std::string(reader.text()), reader.integer(),
                                     reader.integer(), reader.number() != 0};
    if (reader.number() != 0) problems.back().place = Fixed2{units(), units()};
  }
  return problems;
}

}  // namespace

std::string packCheckedCave(const CheckedCave& checked) {
  core::ByteWriter writer;
  writeProblems(writer.text(checked.cave), checked.problems);
  writeProblems(writer, checked.notes);
  return writer.bytes();
}

CheckedCave unpackCheckedCave(std::string_view bytes) {
  core::ByteReader reader(bytes);
  return {std::string(reader.text()), readProblems(reader), readProblems(reader)};
}

}  // namespace clew::dive
