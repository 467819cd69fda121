#include "games/rope_lab/commands/commands.hpp"

#include <fmt/format.h>

#include <iostream>

#include "games/rope_lab/commands/svg.hpp"
#include "games/rope_lab/commands/trace.hpp"
#include "shell/files.hpp"

namespace clew::rope_lab {
namespace {

std::string toJson(const Line& line) {
  std::string text;
  for (const rope::Point p : line) text += fmt::format("{}[{},{}]", text.empty() ? "" : ",", p.x, p.y);
  return fmt::format("[{}]", text);
}

int runTrace(const shell::Args& args) {
  const int link = args.number("--link", rope::Options{}.link, 1, rope::kMaxLink);
  if (args.text("--svg") == "-") throw core::Error("--svg needs a file: the result takes standard output");
  const std::string name = args.text("SCENE");
  const Scene scene = shell::parseFile(name, parseScene);
  const Trace result = core::within(shell::placeOf(name), [&] { return trace(scene, link); });
  const bool saved = !args.has("--svg") || shell::writeOrComplain(args.text("--svg"), drawSvg(scene, result));
  std::cout << R"({"rope":)" << toJson(result.slack) << R"(,"taut":)" << toJson(result.taut);
  std::cout << R"(,"length":)" << result.length;
  if (scene.radius) std::cout << R"(,"reel":)" << toJson(result.reel);
  std::cout << "}\n";
  return saved ? shell::kSuccess : shell::kBadInput;
}

}  // namespace

std::vector<shell::Command> commands() {
  using Takes = shell::Parameter::Takes;
  return {
      {.name = "trace",
       .summary =
           "Lead a rope along a scene's path, and print its slack, its taut path and its way home as JSON",
       .example = "clew rope trace scene.json --svg scene.svg",
       .parameters = {{"SCENE",
                       R"(JSON with "base", "obstacles", "path" or "steps", and perhaps "radius"; or -)",
                       Takes::One, "FILE"},
                      {"--link", "The usual distance between the rope's points (32)"},
                      {"--svg", "Draw the scene and the result in this file", Takes::One, "FILE"},
                      {"--json", "Changes nothing: the result is always JSON", Takes::Nothing}},
       .run = runTrace}};
}

}  // namespace clew::rope_lab
