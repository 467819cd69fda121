#pragma once

#include "games/2048/engine/requests.hpp"
#include "play/context.hpp"
#include "play/seat.hpp"

namespace clew::twenty48 {

/// A board that changed more often than this would flash more than three times a second.
constexpr int kMostChangesASecond = 6;

/// The engine as a game sees it: it gives a hint for one board, or takes the seat for autoplay. Nothing here
/// waits.
class Assistant final : public play::InputSource {
 public:
  enum class Mode : uint8_t { Idle, Hint, Autoplay };

  /// The speeds of autoplay are numbered from 0 to this.
  static constexpr int kTopSpeed = 6;

  explicit Assistant(play::Context context) : context_(context) {}

  void askHint(const State& state);
  void startAutoplay(const State& state);
  /// Stops the moves, and stays in the mode.
  void pause();
  /// Forgets the board.
  void stop();
  /// Returns false if the engine has failed, after which it has stopped.
  bool update(const State& state, float seconds);

  bool ready() const override;
  record::Input take(const record::Playthrough& game) override;
  record::HelpSet help() const override { return {record::Help::Autoplay}; }
  bool hurried() const override { return playing_ && movesASecond() > kMostChangesASecond; }

  Mode mode() const { return mode_; }
  bool playing() const { return playing_; }
  /// The engine owes an answer.
  bool thinking() const;
  const std::optional<Advice>& advice() const { return advice_; }

  int speed() const;
  void setSpeed(int speed);
  /// 0 is one move for each press.
  int movesASecond() const;

  /// The download of the engine's data. It is null while the engine is idle.
  const play::TaskHandle<play::DataProgress>& data() const { return data_; }

 private:
  void begin(Mode mode, const State& state);
  void ask(const State& state);
  bool fetching() const { return data_ && !data_->finished(); }
  size_t movesFound() const { return moves_ && moves_->reply() ? moves_->reply()->moves.size() : 0; }

  play::Context context_;
  Mode mode_ = Mode::Idle;
  play::TaskHandle<play::DataProgress> data_;
  play::TaskHandle<HintReply> hint_;
  play::TaskHandle<AutoplayReply> moves_;
  /// The task began before the data was there.
  bool askedWithoutData_ = false;
  std::optional<Advice> advice_;
  bool playing_ = false;
  /// How many of the task's moves have been played.
  size_t taken_ = 0;
  /// How many moves are due.
  float owed_ = 0;
};

}  // namespace clew::twenty48
