#include "app/sharing/sharing.hpp"

#include "core/bytes.hpp"
#include "games/common/long_work.hpp"
#include "ui/text/translate.hpp"
#include "ui/widgets/dialog.hpp"

namespace clew::app {

using namespace ui;

games::Caption captionOf(const play::Summary& game) {
  games::Caption caption = games::entryOf(game.id.game).view().caption(game.options(), game.result());
  if (game.marks().origin == record::Origin::Challenge)
    caption.title = tr("{0} · {1}", tr("Challenge"), caption.title);
  return caption;
}

std::string resultOf(const play::Summary& game) {
  const record::Marks marks = game.marks();
  std::string text = captionOf(game).result;
  if (!game.over) text = tr("{0} · unfinished", text);
  if (marks.origin == record::Origin::Retry) text = tr("{0} · a retry", text);
  if (marks.late) text = tr("{0} · after its day", text);
  return marks.help.any() ? tr("{0} · with help", text) : text;
}

void saveRecord(AppHost& host, const record::Record& record) {
  const record::Record shared = games::catalog().shareable(record);
  host.saveFile(shared.game + '-' + core::toHex(checksum(shared)).substr(0, 8) + ".clew",
                writeRecord(shared));
}

namespace {

void shareWith(AppHost& host, const record::Record& record, const std::optional<std::string>& link) {
  if (link) return host.copy(host.linkTo(*link));
  showMenu(host, tr("Too long for a link"),
           {tr("Save this game as a file, and send that. Your friend can open it from Replays.")},
           {{tr("Save the file"), [&host, record] { saveRecord(host, record); }, "icon-save",
             Button::Kind::Primary}});
}

}  // namespace

void share(AppHost& host, const record::Record& record) {
  const std::optional<record::Options> recipe = games::catalog().of(record).recipe(record.options);
  if (!recipe) return shareWith(host, record, games::catalog().linkTo(record));
  makeFromRecipe(host, record.game, *recipe, [&host, record](const record::Options& builtIn) {
    shareWith(host, record, games::catalog().linkTo(record, builtIn));
  });
}

}  // namespace clew::app
