#pragma once

#include "app/system.hpp"
#include "ui/settings.hpp"

namespace clew::app {

/// Keeps the arcade's texts in the language that the settings name, whose catalogue may have to be fetched.
class LanguageLoader {
 public:
  LanguageLoader(System& system, const core::Settings& settings);

  /// Asks for the catalogue if the setting has changed.
  void update();
  enum class Arrival : uint8_t { Unwanted, Failed, Taken };
  /// `catalogue` is empty if it could not be had.
  Arrival take(std::string_view language, std::string catalogue);
  /// After a failure, the next update asks again.
  void retry();
  bool waiting() const { return waiting_; }

 private:
  System& system_;
  const core::Settings& settings_;
  /// The last that was asked for.
  std::string wanted_;
  bool waiting_ = false;
};

}  // namespace clew::app
