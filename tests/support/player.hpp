// A window with no screen: everything that a game needs in order to be played, and nothing of `ui`.
#pragma once

#include "games/2048/native/built_in.hpp"
#include "games/catalog/catalog.hpp"
#include "games/catalog/engines.hpp"
#include "play/context.hpp"
#include "play/daily.hpp"
#include "play/transfer/exporter.hpp"
#include "play/transfer/importer.hpp"
#include "play/work/worker.hpp"
#include "shell/gzip.hpp"
#include "support/storage.hpp"

namespace clew::test {

/// Unix time in milliseconds: noon on 2026-03-09.
constexpr int64_t kNoon = 1'773'057'600'000;

/// Works only when a test says so. Until then every search is late.
class PatientBackground final : public play::Background {
 public:
  void start(play::WorkRequest request) override {
    if (broken) return replies.push_back({request.id, "", true});
    if (request.kind != play::WorkRequest::Kind::Data) return worker.start(request);
    worker.supply(request, online ? shell::gunzip(twenty48::builtInData()) : "");
  }
  void cancel(uint32_t id) override { worker.cancel(id); }
  std::vector<play::WorkReply> takeReplies() override { return std::exchange(replies, {}); }

  void finish() { work(INT32_MAX); }

  void work(int slices) {
    for (; slices > 0 && worker.busy(); --slices) {
      if (std::optional<play::WorkReply> reply = worker.advance()) replies.push_back(std::move(*reply));
    }
  }

  /// Whether the engine's data can be had. It takes a while to unpack, so most tests do without.
  bool online = false;
  /// The engines cannot be loaded at all.
  bool broken = false;
  play::Worker worker{games::makeEngine};
  std::vector<play::WorkReply> replies;
};

/// Hands its text over once it is finished.
class TextWriter final : public play::FileWriter {
 public:
  explicit TextWriter(std::function<void(std::string)> onFinish) : onFinish_(std::move(onFinish)) {}

  void append(std::string_view bytes) override { text_ += bytes; }
  void finish() override { onFinish_(std::move(text_)); }

 private:
  std::function<void(std::string)> onFinish_;
  std::string text_;
};

/// Today's game from its start.
inline record::Playthrough dailyGame(play::Profile& profile, const play::GameDefinition& game) {
  const int64_t now = profile.now();
  return startDaily(profile, game, now, game.builtIn(dailyOptions(game, now)));
}

class Player {
 public:
  explicit Player(MemoryDisk& disk, uint64_t entropy = 1, int64_t time = kNoon,
                  const play::Catalog& catalog = games::catalog())
      : now(time), storage(disk), profile(storage, catalog, [this] { return now; }, entropy) {
    settle();
  }

  play::Context context() { return {profile, tasks}; }

  /// Runs frames until the storage has nothing more to say.
  void settle() {
    do {
      profile.update();
    } while (storage.hasNews() || profile.history().busy());
  }

  /// Lets the engines finish all that they have been asked.
  void think() {
    background.finish();
    tasks.update();
  }

  void finish(play::Transfer& transfer) {
    for (auto status = transfer.step(); status != play::Status::Finished; status = transfer.step()) {
      if (status == play::Status::Waiting) profile.update();
    }
    settle();
  }

  std::string exportAll() {
    std::string file;
    play::Exporter exporter(profile, [&] {
      return std::make_unique<TextWriter>([&](std::string text) { file = std::move(text); });
    });
    finish(exporter);
    return file;
  }

  play::ImportReport import(std::string file) {
    play::Importer importer(profile, std::make_unique<play::TextReader>(std::move(file)));
    finish(importer);
    return importer.report();
  }

  /// The whole record of a game in the history.
  record::Record load(const play::History::Entry& game) {
    const auto loading = profile.history().load(game);
    settle();
    return loading->record.value();
  }

  const record::Record& slot(const std::string& name) const {
    const play::Save* save = profile.slots().current(name);
    if (save == nullptr) throw std::logic_error("the slot " + name + " is empty");
    return save->record;
  }

  int64_t now;
  MemoryStorage storage;
  play::Profile profile;
  PatientBackground background;
  play::Tasks tasks{background};
};

}  // namespace clew::test
