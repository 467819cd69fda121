#pragma once

#include "app/host.hpp"
#include "app/replays/playback.hpp"
#include "ui/widgets/sheet.hpp"

namespace clew::app {

/// Shows a finished game, with its review, and leads to a retry, a challenge, a link or a file.
class Viewer final : public ui::Sheet {
 public:
  /// `link` is the fragment by which the game came, if it came by one.
  Viewer(AppHost& host, record::Playthrough game, std::string link = {});

  void play() { playback_.play(); }
  /// Works the review out in the background, and then shows the turning point.
  void review();
  /// Asks someone who has been sent the game what to do with it.
  void invite();

  void draw(const ui::Frame& frame) override;
  std::string status() const override;
  void handle(const ui::Event& event) override;
  void update(float seconds) override;
  bool moving() const override { return playback_.moving(); }
  void suspend() override { playback_.pause(); }
  std::string route() const override;
  ui::Figures inspect() const override;

 private:
  bool reviewing() const { return data_ || task_; }
  int percent() const { return data_ ? percentOf(data_) : percentOf(task_); }
  const play::Review::Moment* moment() const;
  std::string commentary() const;
  /// To the next moment that way, or else to that end.
  void skip(int direction);

  void drawTransport(const ui::Frame& frame, ui::Rect row);
  void drawCommentary(const ui::Frame& frame, ui::Rect area);
  void drawActions(const ui::Frame& frame, ui::Rect row);

  AppHost& host_;
  record::Record record_;
  play::Summary summary_{record_};
  Playback playback_;
  std::string link_;
  play::TaskHandle<play::DataProgress> data_;
  play::TaskHandle<play::ReviewProgress> task_;
  std::optional<play::Review> review_;
  /// The player has moved in the game since asking for the review, so it must not leap.
  bool browsing_ = false;
  /// As of the last frame.
  bool upright_ = false;
};

}  // namespace clew::app
