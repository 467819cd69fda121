// Work that may take longer than a frame. A dialog shows its progress, and closing that dialog stops it.
#pragma once

#include "games/common/host.hpp"
#include "play/work/status.hpp"

namespace clew::games {

/// A larger file is read in the background.
constexpr size_t kMostBytesReadAtOnce = 100'000;

struct LongWork {
  std::string title;
  std::string words = {};
  /// Does a little more. It throws an Error if the work cannot go on.
  std::function<play::Status()> step;
  std::function<int()> percent;
  std::function<void()> onFinish;
  /// Without it, a dialog tells the error under the same title.
  std::function<void(const core::Error&)> onError = {};
  std::function<void()> onStop = {};
  /// The address while it is under way.
  std::string route = {};
};

/// For work that the player expects to take a while.
void showWork(ui::Host& host, LongWork work);
/// For work that stands between the player and what was asked for. If a frame is enough for it, no dialog
/// shows.
void waitFor(ui::Host& host, LongWork work);

/// Waits for the result of a task whose replies are a play::SlowReply.
template <class Reply, class Then>
void waitFor(ui::Host& host, const std::string& title, const play::TaskHandle<Reply>& task, const Then& then,
             const std::function<void(const core::Error&)>& onError = {}) {
  const auto step = [task] {
    if (task->failed())
      throw core::Error(N_("The engine could not start. Check the connection, and try again."));
    if (task->reply() && task->reply()->refusal) throw core::Error(*task->reply()->refusal);
    return task->finished() ? play::Status::Finished : play::Status::Waiting;
  };
  waitFor(host, {.title = title,
                 .step = step,
                 .percent = [task] { return percentOf(task); },
                 .onFinish = [task, then] { then(*task->reply()->result); },
                 .onError = onError});
}

/// Has the game's engine make the built-in options of a recipe.
void makeFromRecipe(GameHost& host, std::string_view game, const record::Options& recipe,
                    const std::function<void(const record::Options&)>& then);
/// Gives `then` the built-in options that these name, at once if they are quick to make. It throws as
/// GameDefinition::builtIn does.
void withBuiltIn(GameHost& host, const play::GameDefinition& game, const record::Options& options,
                 const std::function<void(const record::Options&)>& then);

}  // namespace clew::games
