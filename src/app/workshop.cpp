#include "app/workshop.hpp"

#include "games/games.hpp"

namespace clew::app {

void Workshop::start(const ui::WorkRequest& request) {
  std::unique_ptr<core::Engine>& engine = engines_[request.game];
  if (!engine) engine = games::find(request.game)->view.engine();
  jobs_.push_back({request.id, engine->start(request.bytes)});
}

void Workshop::cancel(uint32_t id) {
  jobs_.remove_if([id](const Running& running) { return running.id == id; });
}

std::optional<ui::WorkReply> Workshop::advance() {
  Running running = std::move(jobs_.front());
  jobs_.pop_front();
  core::Job::Progress progress = running.job->advance(kSlice);
  const uint32_t id = running.id;
  if (!progress.finished) jobs_.push_back(std::move(running));
  if (!progress.reply && !progress.finished) return std::nullopt;
  return ui::WorkReply{id, std::move(progress.reply), progress.finished};
}

}  // namespace clew::app
