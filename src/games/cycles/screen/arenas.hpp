#pragma once

#include "core/asset.hpp"
#include "core/game.hpp"
#include "ui/settings.hpp"

namespace clew::cycles {

/// The classic field, or one of assets/arenas.
extern const ui::Setting kArena;

std::span<const core::Asset> arenaMaps();

/// Where a match is played, as it stands in the match's options.
struct Arena {
  /// One of kArena's values.
  static Arena builtIn(const std::string& id);
  /// Throws unless the bytes are a map.
  static Arena fromFile(const std::string& name, std::string_view bytes);
  static Arena of(const core::Options& options);

  void addTo(core::Options& options) const;
  bool isFile() const { return !file.empty(); }

  /// Empty for a file.
  std::string id;
  std::string file;
  /// Empty for the classic field.
  std::string map;
};

}  // namespace clew::cycles
