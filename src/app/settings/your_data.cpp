#include "app/settings/your_data.hpp"

#include "app/sharing/transfers.hpp"
#include "ui/text/translate.hpp"
#include "ui/widgets/dialog.hpp"

namespace clew::app {

using namespace ui;

namespace {

void askToDeleteEverything(AppHost& host) {
  const auto erase = [&host] {
    host.profile().deleteEverything();
    host.notify(tr("Everything has been deleted."));
  };
  showMenu(
      host, tr("Delete everything?"),
      {tr("Every game, record and setting on this device will be gone, and so will the campaign's progress "
          "and your streak. That cannot be undone.")},
      {{tr("Keep everything"), {}, {}, Button::Kind::Primary},
       {tr("Export first"), [&host] { startExport(host); }, "icon-save"},
       {tr("Delete it all"), erase, "icon-delete"}});
}

void install(AppHost& host) {
  if (host.system().install()) return;
  host.notify(
      tr("In your browser's menu or Share sheet, choose Install or Add to Home Screen. Export first, "
         "and import in there."));
}

}  // namespace

void drawYourData(const Frame& frame, Rect& rest, AppHost& host) {
  const auto offer = [&](const std::string& words, const Button& action) {
    rest.cutTop(paragraph(frame, words, rest, {theme::kBody, colors().muted}), 14);
    button(frame, rest.cutTop(48, 18), action);
  };
  offer(tr("Your games and settings are on this device alone. Export them to one file, as a backup or to "
           "carry on elsewhere."),
        {tr("Export everything"), [&host] { startExport(host); }, "icon-save"});
  offer(tr("Importing adds what is missing here. It never removes a game, or lists one twice."),
        {tr("Import a file"), [&host] { host.system().pickFile(); }, "icon-folder"});
  if (host.system().offers(System::Extra::Install)) {
    offer(tr("A browser may clear a site that you have not visited for a while. Installed, Clew keeps its "
             "saves and plays offline."),
          {tr("Install Clew"), [&host] { install(host); }, "icon-home"});
  }
  offer(tr("To delete one game, open it in Replays."),
        {tr("Delete everything"), [&host] { askToDeleteEverything(host); }, "icon-delete"});
}

}  // namespace clew::app
