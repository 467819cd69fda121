#pragma once

#include "app/host.hpp"
#include "ui/text/translate.hpp"

namespace clew::app {

/// A card for each game, with a living picture and the player's best result.
class HomeScreen final : public ui::Screen {
 public:
  explicit HomeScreen(AppHost& host);

  void draw(const ui::Frame& frame) override;
  std::string status() const override;
  void update(float seconds) override;
  bool moving() const override { return alive_; }
  void refresh() override { knownFor_.reset(); }

  /// The pictures stand still while nobody is there.
  void setAttended(bool attended) { alive_ = attended && !host_.reducedMotion(); }

 private:
  struct Card {
    const games::Entry& game;
    /// It is made when the card is first drawn with the game's code loaded.
    std::unique_ptr<games::Poster> poster = {};
    games::Standing standing = {};
  };

  /// Works out the standings that are missing or out of date.
  void catchUp();
  void drawHeader(const ui::Frame& frame, ui::Rect area, bool roomy);
  void drawDoors(const ui::Frame& frame, ui::Rect row);
  void drawCard(const ui::Frame& frame, const Card& card, ui::Rect rect);

  AppHost& host_;
  std::vector<Card> cards_;
  std::string_view lastPlayed_;
  int streak_ = 0;
  /// The UTC day and the language in which the standings were worked out.
  std::optional<std::pair<int64_t, const ui::Language*>> knownFor_;
  bool alive_ = true;
  float time_ = 0;
};

}  // namespace clew::app
