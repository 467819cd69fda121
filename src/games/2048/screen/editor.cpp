#include "games/2048/screen/editor.hpp"

#include <map>

#include "core/error.hpp"
#include "games/2048/screen/board/board_view.hpp"
#include "games/2048/screen/board/layout.hpp"
#include "games/2048/screen/board/tiles.hpp"
#include "games/2048/screen/sizes.hpp"
#include "ui/text/translate.hpp"
#include "ui/widgets/sheet.hpp"

namespace clew::twenty48 {

using namespace ui;

namespace {

/// The tiles that were set by hand and not played yet.
constexpr const char* kDraftSetting = "2048.draft";

/// Empty, and 2 to 131072.
constexpr size_t kColumns = 6;
constexpr size_t kRows = 3;
constexpr float kPalette = kRows * (theme::kMinTouchSize + 4) - 4;

/// Two small lines.
constexpr float kWords = 38;

std::string nameOf(Rank rank) { return rank == 0 ? tr("Empty") : std::to_string(valueOf(rank)); }

/// Nothing if there is none, or if the settings hold something else there.
std::optional<Board> draftIn(const Settings& settings) try {
  if (settings.text(kDraftSetting).empty()) return std::nullopt;
  return parseBoard(settings.text(kDraftSetting));
} catch (const core::Error&) {
  return std::nullopt;
}

/// The draft that was left, or else the game's own board if it can be played on from.
Board firstBoard(const Settings& settings, const Board& inPlay) {
  if (const std::optional<Board> draft = draftIn(settings)) return *draft;
  if (inPlay.size < kSizes.front()) return {};
  return canMove(inPlay) ? inPlay : Board{inPlay.size};
}

class Editor final : public Sheet {
 public:
  Editor(games::GameHost& host, const Board& board, EditorUse use)
      : Sheet(host),
        host_(host),
        board_(use.first ? *use.first : firstBoard(host.settings(), board)),
        inPlay_(board),
        use_(std::move(use)) {}

  std::string status() const override {
    const std::string fault = objection();
    return tr("Bring a board. Choose a tile for {0}.", placeOf(cell_)) + (fault.empty() ? "" : ' ' + fault);
  }

  std::string route() const override { return use_.first ? "" : kEditorRoute; }

  void draw(const Frame& frame) override {
    // On the smallest phones, the cells of the largest board need the room of the words.
    const float words = board_.size == kLargestSize && frame.upright() && frame.screen.h < 606 ? 0 : kWords;
    BoardAndColumn parts(frame.screen, theme::kMinTouchSize,
                         3 * theme::kMinTouchSize + kPalette + words + 4 * 8);
    frame.paint.rect(frame.screen, colors().ground);
    frame.tree.beginFocusScope("editor");
    const auto ask = [this] {
      host_.askForFile(tr("Bring a board"), tr("Clew reads rows of numbers, a Markdown table, and the saves "
                                               "of the original 2048 and of GNOME 2048."));
    };
    std::vector<Button> icons;
    if (!use_.first) icons.push_back({tr("Paste or open"), ask, "icon-paste"});
    if (board_ != inPlay_ && inPlay_.size >= kSizes.front())
      icons.push_back({tr("Copy the game's board"), [this] { take(inPlay_); }, "icon-undo"});
    drawBar(frame, parts.head, use_.first ? tr("Set up") : tr("Bring a board"), icons);
    drawBoard(frame, parts.board);

    const Rect actions = parts.rest.cutBottom(parts.roomy ? 52 : theme::kMinTouchSize, parts.gap);
    if (!use_.first && parts.rest.h >= kPalette + theme::kMinTouchSize + parts.gap - 1) {
      choice(frame, parts.rest.cutBottom(theme::kMinTouchSize, parts.gap), tr("Board size"), sizeNames(),
             static_cast<size_t>(board_.size - kSizes.front()),
             [this](size_t index) { resize(kSizes[index]); });
    }
    if (words > 0)
      drawWords(frame, parts.rest.cutTop(std::max(std::min(kWords, parts.rest.h - kPalette),
                                                  parts.rest.h - parts.rest.w / 2 - parts.gap)));
    if (words == 0 && !objection().empty()) drawWordsOver(frame, parts.board);
    drawPalette(frame, parts.rest);
    std::vector<Button> buttons{{tr("Clear"), [this] { take({board_.size}); }, "icon-close"}};
    if (use_.hint) buttons.push_back({tr("Hint"), starter(use_.hint), "icon-hint"});
    buttons.push_back({tr("Play"), starter(use_.play), "icon-play", Button::Kind::Primary});
    toolRow(frame, actions, buttons);
  }

 private:
  /// Why the board cannot be played, if it cannot.
  std::string objection() const {
    if (use_.objection) return use_.objection(board_);
    if (largest(board_) == 0)
      return tr("Choose a tile for the marked cell. Play needs at least one tile on the board.");
    return canMove(board_) ? ""
                           : tr("No move is left on this board. Empty a cell, or make two neighbours equal.");
  }

  void drawWords(const Frame& frame, Rect area) const {
    const std::string fault = objection();
    const std::string help = area.h > 80 && !use_.first
                                 ? tr("Choose a tile for the marked cell, and the mark moves on. You can "
                                      "also paste a board, or drop its file here.")
                                 : tr("Choose a tile for the marked cell.");
    fittedParagraph(frame, fault.empty() ? help : fault, area,
                    {area.h > 80 ? theme::kBody : theme::kSmall,
                     fault.empty() ? colors().muted : colors().accent, Align::Centre});
  }

  /// They lie in the half of the board that the marked cell is not in.
  void drawWordsOver(const Frame& frame, Rect board) const {
    const Rect half = board.row(cell_ < board_.cells() / 2 ? 1 : 0, 2);
    const Rect area = Rect::around(half.centre(), half.w - 12, 72);
    frame.paint.roundRect(area, 10, colors().ground.faded(0.92F));
    drawWords(frame, area.inset(8, 4));
  }

  std::string placeOf(int cell) const {
    return tr("row {0}, column {1}", cell / board_.size + 1, cell % board_.size + 1);
  }

  void take(const Board& board) {
    board_ = board;
    cell_ = 0;
    keepDraft();
  }

  void keepDraft() {
    if (use_.first) return;
    const bool worthKeeping = largest(board_) > 0 && board_ != inPlay_;
    host().settings().setText(kDraftSetting, worthKeeping ? formatBoard(board_) : "");
  }

  void resize(int size) {
    drafts_[board_.size] = board_;
    take(drafts_.try_emplace(size, Board{size}).first->second);
  }

  std::function<void()> starter(const std::function<void(const Board&)>& start) {
    if (!objection().empty()) return {};
    return [this, start] {
      if (!use_.first) host().settings().setText(kDraftSetting, "");
      host().close();
      start(board_);
    };
  }

  void drawBoard(const Frame& frame, Rect rect) {
    BoardView view;
    view.show(board_);
    view.draw(frame.paint, rect);
    const float gap = view.cellRect(rect, 0).x - rect.x;
    for (int cell = 0; cell < board_.cells(); ++cell) {
      const Rect place = view.cellRect(rect, cell);
      const WidgetState look = frame.tree.add({.role = Role::Button,
                                               .label = placeOf(cell),
                                               .rect = place.inset(-gap / 2),
                                               .value = nameOf(board_[cell]),
                                               .press = [this, cell] { cell_ = cell; }});
      if (cell == cell_) drawMark(frame.paint, place, gap);
      focusRing(frame, place, place.w * 0.13F, look);
    }
  }

  static void drawMark(const Painter& paint, Rect cell, float gap) {
    paint.roundOutline(cell.inset(-gap * 0.3F), cell.w * 0.16F, gap * 0.5F, colors().accent);
    const Vec corner = cell.corner() + Vec{cell.w * 0.88F, cell.h * 0.12F};
    paint.circle(corner, cell.w * 0.16F, colors().accent);
    paint.sprite("icon-edit", corner, cell.w * 0.22F, colors().onAccent);
  }

  void drawPalette(const Frame& frame, Rect area) {
    area = Rect::around(area.centre(), area.w, std::clamp(area.h, kPalette, std::max(kPalette, area.w / 2)));
    for (Rank rank = 0; rank < kRows * kColumns; ++rank) {
      const Rect place = area.row(rank / kColumns, kRows, 4).column(rank % kColumns, kColumns, 4);
      const auto set = [this, rank] {
        board_[cell_] = rank;
        cell_ = (cell_ + 1) % board_.cells();
        keepDraft();
      };
      const WidgetState look =
          frame.tree.add({.role = Role::Button, .label = nameOf(rank), .rect = place, .press = set});
      if (rank == 0) {
        frame.paint.roundRect(place, 7, colors().raised);
        frame.paint.sprite("icon-close", place.centre(), 18, colors().muted);
      } else {
        drawTile(frame.paint, place, rank);
      }
      focusRing(frame, place.inset(2), 7, look);
    }
  }

  games::GameHost& host_;
  Board board_;
  Board inPlay_;
  /// The tiles set at each size, so that a stray tap on another loses none.
  std::map<int, Board> drafts_;
  EditorUse use_;
  int cell_ = 0;
};

}  // namespace

void showEditor(games::GameHost& host, const Board& inPlay, EditorUse use) {
  host.show(std::make_unique<Editor>(host, inPlay, std::move(use)));
}

}  // namespace clew::twenty48
