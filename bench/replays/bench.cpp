// Usage: replays_bench [CASES [SEED]]
// How well and how fast reviews, links, seeking and the list of replays work, each beside its target.

#include <fmt/format.h>

#include <chrono>

#include "games/list/games.hpp"
#include "platform/desktop/draw/cpu_canvas.hpp"
#include "support/arcade.hpp"
#include "support/blunders.hpp"

namespace {

using namespace clew;

template <class Work>
double milliseconds(Work work) {
  const auto start = std::chrono::steady_clock::now();
  work();
  return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
}

void show(const std::string& what, double value, double limit, const char* unit) {
  fmt::print("{:<52} {:>7.1f} {:<5} {:.2f} of the limit, {}\n", what, value, unit, value / limit, limit);
}

template <class Plant, class Review>
void benchReviews(const char* name, int cases, uint64_t seed, Plant plant, Review review,
                  double longestLink) {
  int named = 0;
  double slowest = 0;
  size_t longest = 0;
  for (int done = 0; done < cases; ++seed) {
    const std::optional<test::Planted> game = plant(seed);
    if (!game) continue;
    slowest = std::max(
        slowest, milliseconds([&] { named += review(game->record).turningPoint == game->step ? 1 : 0; }));
    longest = std::max(longest, games::catalog().linkTo(game->record).value().size());
    ++done;
  }
  fmt::print("{}: the planted blunder is the turning point in {} of {}\n", name, named, cases);
  show("  the slowest review", slowest, 3000, "ms");
  show("  the longest link, from its #", static_cast<double>(longest + 1), longestLink, "chars");
}

/// On the large board, where the search with no data lasts long enough.
record::Playthrough longGame(size_t moves) {
  record::Playthrough game(twenty48::kRules, {{"size", "5"}}, 1, 0);
  twenty48::Search search;
  while (game.steps() < moves && !game.game().over()) {
    search.start(record::as<twenty48::State>(game.game()).state().board);
    search.runTo(2000);
    game.play(static_cast<record::Input>(*search.advice().best), 300);
  }
  return game;
}

/// An arcade that paints real pixels.
class Painted {
 public:
  explicit Painted(test::MemoryDisk& storage) : arcade(storage) { paint(); }

  void paint() {
    arcade.app.update(0);
    canvas_.beginFrame(screen_.sheet());
    arcade.app.draw(canvas_, {{1280, 720}, 1});
    canvas_.endFrame();
  }

  test::Arcade arcade;

 private:
  desktop::Bitmap screen_{1280, 720};
  desktop::CpuCanvas canvas_;
};

void benchSeeking() {
  const record::Playthrough game = longGame(30'000);
  test::MemoryDisk storage;
  Painted window(storage);
  window.arcade.open("long.clew", record::writeRecord(game.record()));
  window.paint();
  core::Random random(1);
  std::vector<double> times;
  for (int i = 0; i < 300; ++i) {
    const ui::Node bar = window.arcade.find("Place in the game");
    times.push_back(milliseconds([&] {
      bar.drag(bar.rect.x + bar.rect.w * ui::real(random.below(1000)) / 1000);
      window.paint();
    }));
  }
  std::sort(times.begin(), times.end());
  show(fmt::format("99% of seeks in {} moves, with the frame", game.steps()), times[times.size() * 99 / 100],
       16, "ms");
}

void benchList() {
  constexpr int kGames = 10'000;
  test::MemoryDisk storage;
  record::Record record = longGame(1000).record();
  for (int i = 0; i < kGames; ++i) {
    record.started = int64_t{i} * 7919 % kGames * 3'600'000 + 1;
    storage.items[fmt::format("games/2048-{}.clew", i)] = record::writeRecord(record);
  }
  std::optional<Painted> window;
  fmt::print("{:<52} {:>7.1f} ms\n", "starting with 10,000 games",
             milliseconds([&] { window.emplace(storage); }));
  show("opening their list, with the frame", milliseconds([&] {
         window->arcade.app.activate("Replays", 0);
         window->paint();
       }),
       100, "ms");
  if (window->arcade.app.navigator().top().inspect().at("games") != kGames)
    throw std::logic_error("the list lacks games");
}

}  // namespace

int main(int argc, char** argv) try {
  const int cases = argc > 1 ? std::stoi(argv[1]) : 100;
  const uint64_t seed = argc > 2 ? std::stoull(argv[2]) : 100'000;
  TTF_Init();
  benchReviews(
      "Light Cycles", cases, seed, test::plantedRound,
      [](const record::Record& record) { return test::finish(cycles::makeReviewer(record)); }, 500);
  benchReviews(
      "2048", cases, seed, test::planted2048,
      [](const record::Record& record) {
        return test::finish(twenty48::makeReviewer(record, twenty48::builtInNetworks()));
      },
      1000);
  benchSeeking();
  benchList();
} catch (const std::exception& fault) {
  std::fputs(fault.what(), stderr);
  return 1;
}
