#include "games/2048/play/definition.hpp"

#include "games/2048/rules/rules.hpp"

namespace clew::twenty48 {
namespace {

class Definition final : public play::GameDefinition {
 public:
  Definition() : GameDefinition(kRules) {}

  std::string ownSlot(const record::Options& options) const override {
    const Setup setup = readSetup(options);
    return setup.board ? "2048-board" : slotOf(setup.size);
  }
  record::Options daily(uint64_t /*seed*/) const override { return writeSetup({}); }
  record::HelpSet helpIn(const record::Options& options) const override {
    return readSetup(options).board ? record::HelpSet{record::Help::Board} : record::HelpSet{};
  }
  bool ranksUnfinished() const override { return true; }
  bool reviewNeedsData() const override { return true; }
};

}  // namespace

const play::GameDefinition& definition() {
  static const Definition kDefinition;
  return kDefinition;
}

std::string slotOf(int size) { return "2048-" + std::to_string(size); }

}  // namespace clew::twenty48
