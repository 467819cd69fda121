// Usage: twenty48_speed SIZE MOVES [DATA]
// Plays fixed games at fixed nodes, and prints a hash of all the advice, the count of nodes and the seconds
// of play. DATA is the engine's data after gunzip. speed.sh runs this natively and in WebAssembly.

#include <chrono>
#include <cstdio>
#include <fstream>

#include "core/bytes.hpp"
#include "games/2048/engine/search/search.hpp"
#include "games/2048/rules/rules.hpp"

namespace {

using namespace clew;
using namespace clew::twenty48;

constexpr int64_t kNodesForMove = 10'000;

std::shared_ptr<const Networks> load(const char* path) {
  std::ifstream file(path, std::ios::binary | std::ios::ate);
  if (!file) throw std::invalid_argument(std::string(path) + " cannot be read");
  std::string bytes(static_cast<size_t>(file.tellg()), '\0');
  file.seekg(0).read(bytes.data(), static_cast<std::streamsize>(bytes.size()));
  return std::make_shared<const Networks>(std::move(bytes));
}

void play(Search& search, const Setup& setup, int moves) {
  const auto began = std::chrono::steady_clock::now();
  core::ByteWriter advice;
  int64_t nodes = 0;
  State state = start(setup, 1);
  for (int move = 0; move < moves; ++move) {
    if (isOver(state)) state = start(setup, static_cast<uint64_t>(move));
    search.start(state.board);
    search.runTo(kNodesForMove);
    nodes += search.nodes();
    for (const std::optional<Risk>& risk : search.advice().risks) advice.integer(risk.value_or(-1));
    advance(state, static_cast<record::Input>(*search.advice().best));
  }
  const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - began;
  std::printf("%s %s %f\n", core::toHex(advice.integer(scoreOf(state)).hash()).c_str(),
              std::to_string(nodes).c_str(), taken.count());
}

}  // namespace

int main(int argc, char** argv) try {
  if (argc < 3) throw std::invalid_argument("Usage: twenty48_speed SIZE MOVES [DATA]");
  Search search(argc > 3 ? load(argv[3]) : nullptr);
  play(search, {std::stoi(argv[1])}, std::stoi(argv[2]));
  return 0;
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 2;
}
