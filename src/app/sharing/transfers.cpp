#include "app/sharing/transfers.hpp"

#include "app/window/notices.hpp"
#include "core/date.hpp"
#include "games/common/long_work.hpp"
#include "play/transfer/exporter.hpp"
#include "play/transfer/importer.hpp"
#include "ui/text/translate.hpp"
#include "ui/widgets/dialog.hpp"

namespace clew::app {

using namespace ui;

namespace {

void showReport(Host& host, const play::ImportReport& report) {
  std::vector paragraphs{tr("Games added: {0}. Already here: {1}.", report.added, report.known)};
  if (report.fault) {
    paragraphs = {tr("Clew cannot save ({0}), so the import has stopped.", tr(report.fault->c_str())),
                  tr("Games added: {0}. Make room, and import the file again for the rest.", report.added)};
  }
  if (report.refusal)
    paragraphs.push_back(tr("Games left out, since they do not replay: {0}. The first is at {1}.",
                            report.refused, tr(*report.refusal)));
  tell(host, report.fault || report.refusal ? tr("Not all was imported") : tr("Imported"),
       std::move(paragraphs));
}

}  // namespace

void startExport(AppHost& host) {
  const std::string name =
      "clew-" + core::formatDate(host.profile().now()) + std::string(record::kExportExtension);
  const auto exporter = std::make_shared<play::Exporter>(
      host.profile(), [&host, name] { return host.system().createFile(name); });
  const auto onError = [&host](const core::Error& error) {
    tell(host, tr("Export"), {tr("The file could not be saved: {0}", tr(error))});
  };
  games::showWork(host,
                  {.title = tr("Export"),
                   .words = tr("Clew is gathering your games."),
                   .step = [exporter] { return exporter->step(); },
                   .percent = [exporter] { return exporter->percent(); },
                   .onFinish = [] {},
                   .onError = onError,
                   .onStop = [&host] { host.notify(tr("The export was stopped, so no file was saved.")); }});
}

void startImport(AppHost& host, const std::string& name, std::unique_ptr<play::FileReader> file) {
  const auto accepts = [&host](const Settings& settings, const std::string& key, const std::string& value) {
    return !host.bindings().clashes(settings, key, value);
  };
  const auto importer = std::make_shared<play::Importer>(host.profile(), std::move(file), accepts);
  const auto onError = [&host, name, importer](const core::Error& error) {
    if (!importer->storing()) return showRefusal(host, name, error);
    tell(host, tr("Not all was imported"), {tr(error), tr("Games added: {0}.", importer->report().added)});
  };
  const auto onStop = [&host, importer] {
    host.notify(tr("The import was stopped. Games added: {0}.", importer->report().added));
  };
  games::showWork(
      host, {.title = tr("Import"),
             .words = tr("Clew is checking each game. If you stop it, the games that it has added stay."),
             .step = [importer] { return importer->step(); },
             .percent = [importer] { return importer->percent(); },
             .onFinish = [&host, importer] { showReport(host, importer->report()); },
             .onError = onError,
             .onStop = onStop});
}

}  // namespace clew::app
