#pragma once

#include "games/dive/engine/requests.hpp"

namespace clew::dive {

/// Checks a draft in the background. It keeps the last findings until it has new ones.
class LiveCheck {
 public:
  struct Mark {
    std::string advice;
    /// Nothing for a fault of the whole cave.
    std::optional<Fixed2> at;
  };
  enum class Stage : uint8_t { Checking, Done, Failed };

  /// It drops the check under way.
  void start(play::Tasks& tasks, const Cave& cave);
  void update();

  Stage stage() const { return stage_; }
  const std::vector<Mark>& marks() const { return marks_; }

 private:
  Cave cave_;
  play::TaskHandle<CheckRequest::Reply> task_;
  Stage stage_ = Stage::Checking;
  std::vector<Mark> marks_;
};

}  // namespace clew::dive
