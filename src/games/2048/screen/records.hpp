#pragma once

#include <array>

#include "games/2048/screen/sizes.hpp"
#include "games/common/grades.hpp"
#include "games/common/host.hpp"
#include "ui/widgets/dialog.hpp"

namespace clew::twenty48 {

/// The best games of each size. Those with help rank apart.
class RecordsDialog final : public ui::Dialog {
 public:
  RecordsDialog(games::GameHost& host, int size);

  void refresh() override;

 private:
  struct Row {
    RankedGame game;
    /// The times of its large tiles are in the whole record.
    std::shared_ptr<const play::LoadingRecord> record;
  };

  float drawContent(const ui::Frame& frame, ui::Rect area) override;
  static float drawRow(const ui::Frame& frame, ui::Rect area, const Row& row, size_t place);

  play::Profile& profile_;
  std::array<std::vector<Row>, kSizes.size()> tables_;
  std::array<std::vector<play::RatedGame>, kSizes.size()> accuracies_;
};

}  // namespace clew::twenty48
