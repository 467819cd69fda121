#pragma once

#include "games/common/host.hpp"
#include "games/common/puzzle_board.hpp"
#include "play/work/review.hpp"
#include "ui/widgets/help_dialog.hpp"

namespace clew::games {

/// The living picture of a game on the home screen: a game that plays itself.
class Poster {
 public:
  virtual ~Poster() = default;

  virtual void update(float seconds) = 0;
  /// Covers the whole rectangle.
  virtual void draw(const ui::Painter& paint, ui::Rect rect) const = 0;
};

/// Draws any state of one game, for the replay viewer.
class Picture {
 public:
  /// What there is to show besides the state.
  struct Notes {
    /// Null until it has been worked out.
    const play::Review* review = nullptr;
    /// The one at this step, while the replay stands still.
    const play::Review::Moment* moment = nullptr;
    bool playing = false;
  };

  /// What has passed since the last frame.
  struct Time {
    float seconds = 0;
    /// 1 is the usual, and also what a replay that stands still has.
    float speed = 1;
    /// How far the next step has come.
    float fraction = 1;
    bool reducedMotion = false;
  };

  virtual ~Picture() = default;

  /// The game has leapt to another state.
  virtual void jump(const record::Game& game) = 0;
  /// The game has taken one step.
  virtual void step(const record::Game& game) = 0;
  virtual void update(const record::Game& game, const Time& time) = 0;
  virtual bool moving() const = 0;
  virtual void draw(const ui::Frame& frame, ui::Rect rect, const record::Game& game,
                    const Notes& notes) const = 0;

  /// A moment's words as they fit the picture, which an upright screen may have turned.
  virtual core::Message wordsFor(const play::Review::Moment& moment, bool /*upright*/) const {
    return moment.words;
  }

  /// How long this state shows at the usual speed.
  virtual float stepSeconds(const record::Game& game) const = 0;
  /// How many steps before this state a retry of a mistake begins, so that a person has time to react.
  virtual size_t runUp(const record::Game& /*game*/) const { return 0; }
  /// Where the game stands, in a few words.
  virtual std::string caption(const record::Game& game) const = 0;
};

/// How a list or a message names a game and its result.
struct Caption {
  std::string title;
  std::string result;
};

/// What the home screen says of a player's games.
struct Standing {
  /// Empty before the first result.
  std::string best;
  /// A game waits to be continued.
  bool waiting = false;
};

/// How a game looks, beyond what its Entry in the list of games says.
struct GameView {
  std::vector<const core::Setting*> settings;
  const ui::Sound& ambience;

  std::unique_ptr<GameScreen> (*open)(GameHost& host);
  /// These two make its card on the home screen.
  std::unique_ptr<Poster> (*poster)();
  Standing (*standing)(const play::Profile& profile);
  std::vector<ui::HelpPage> (*help)(const ui::Bindings& keys);
  /// Of the files that its screen opens, such as ".tmj".
  std::vector<std::string_view> extensions = {};
  /// Throws if it can tell within a frame that its screen would not open these bytes.
  void (*vet)(const File& file) = nullptr;

  /// In the game that is played online, it does what GameHost::showOnline promises.
  void (*online)(GameHost& host, std::string_view room) = nullptr;

  // The rest is for a game that keeps records. Its facts may be any that a file can hold.

  Caption (*caption)(const record::Options& options, const record::Facts& result) = nullptr;
  std::unique_ptr<Picture> (*picture)(const record::Playthrough& game) = nullptr;

  // These are for a game that has puzzles.

  /// The name of a play::Puzzle on each line.
  std::string_view (*puzzles)() = nullptr;
  /// Throws core::Error on a code that is not one of this game's.
  std::unique_ptr<PuzzleBoard> (*puzzleBoard)(GameHost& host, std::string_view code) = nullptr;
};

}  // namespace clew::games
