#pragma once

#include "core/review.hpp"
#include "ui/help_dialog.hpp"
#include "ui/host.hpp"

namespace clew::ui {

/// The living picture of a game on the home screen: a game that plays itself.
class Poster {
 public:
  virtual ~Poster() = default;

  virtual void update(float seconds) = 0;
  /// Covers the whole rectangle.
  virtual void draw(const Painter& paint, Rect rect) const = 0;
};

/// Draws any state of one game, for the replay viewer.
class Picture {
 public:
  /// What there is to show besides the state.
  struct Notes {
    /// Null until it has been worked out.
    const core::Review* review = nullptr;
    /// The one at this step, while the replay stands still.
    const core::Review::Moment* moment = nullptr;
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
  virtual void jump(const core::Game& game) = 0;
  /// The game has taken one step.
  virtual void step(const core::Game& game) = 0;
  virtual void update(const core::Game& game, const Time& time) = 0;
  virtual bool moving() const = 0;
  virtual void draw(const Frame& frame, Rect rect, const core::Game& game, const Notes& notes) const = 0;

  /// How long this state shows at the usual speed.
  virtual float stepSeconds(const core::Game& game) const = 0;
  /// How many steps before this state a retry of a mistake begins, so that a person has time to react.
  virtual size_t runUp(const core::Game& /*game*/) const { return 0; }
  /// Where the game stands, in a few words.
  virtual std::string caption(const core::Game& game) const = 0;
};

/// A game in a list or a message.
struct Summary {
  std::string title;
  std::string result;
  /// Of two games from one start, the better has more.
  int64_t merit = 0;
};

/// What the home screen says of a player's games.
struct Standing {
  /// Empty before the first result.
  std::string best;
  /// A game waits to be continued.
  bool waiting = false;
};

/// All that the arcade knows of how a game looks.
struct GameView {
  /// Both are marked for translation.
  const char* title;
  const char* tagline;
  std::vector<const Setting*> settings;
  const Sound& bed;

  std::unique_ptr<Screen> (*open)(Host& host);
  /// These two make its card on the home screen.
  std::unique_ptr<Poster> (*poster)();
  Standing (*standing)(Saves& saves);
  std::vector<HelpPage> (*help)(const Bindings& keys);
  /// Of the files that its screen opens, such as ".tmj".
  std::vector<std::string_view> extensions = {};
  /// Throws unless its screen would open these bytes.
  void (*vet)(std::string_view bytes) = nullptr;

  // The rest is for a game that keeps records. Options and facts may be any that a file can hold.

  /// For a tab, marked for translation.
  const char* shortTitle = nullptr;
  /// A picture that stands for it in lists.
  const char* icon = nullptr;
  Summary (*summary)(const core::Options& options, const core::Facts& result) = nullptr;
  std::unique_ptr<Picture> (*picture)(const core::Playthrough& game) = nullptr;
  /// The start of a day's game.
  core::Options (*daily)(uint64_t seed) = nullptr;
  /// The large options that the others name, which a link need not carry. It may throw.
  core::Options (*builtIn)(const core::Options& options) = nullptr;
  /// Changes who plays, so that a person can take over a game that programs played.
  void (*takeOver)(core::Options& options) = nullptr;
  /// Whether a review of this game needs the engine's data.
  bool (*needsData)(const core::Facts& result) = nullptr;
};

}  // namespace clew::ui
