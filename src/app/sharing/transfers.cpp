#include "app/sharing/transfers.hpp"

#include <chrono>

#include "app/window/notices.hpp"
#include "core/date.hpp"
#include "play/transfer/exporter.hpp"
#include "play/transfer/importer.hpp"
#include "ui/text/translate.hpp"
#include "ui/widgets/dialog.hpp"

namespace clew::app {

using namespace ui;

namespace {

/// Short enough that the window still answers at once.
constexpr std::chrono::milliseconds kWorkAFrame{30};

class TransferDialog final : public Dialog {
 public:
  /// It gets the error that ended the transfer, or null.
  using OnEnd = std::function<void(const core::Error*)>;

  TransferDialog(Host& host, std::string title, std::string words, std::unique_ptr<play::Transfer> transfer,
                 OnEnd onEnd, std::function<void()> onStop)
      : Dialog(host, std::move(title), {420}),
        words_(std::move(words)),
        transfer_(std::move(transfer)),
        onEnd_(std::move(onEnd)),
        onStop_(std::move(onStop)) {}

  bool moving() const override { return true; }
  Figures inspect() const override { return {{"percent", transfer_->percent()}}; }

  void update(float seconds) override {
    Dialog::update(seconds);
    try {
      if (!work()) return;
      end(nullptr);
    } catch (const core::Error& error) {
      end(&error);
    }
  }

  void closed() override {
    if (!ended_) onStop_();
  }

 private:
  void end(const core::Error* error) {
    ended_ = true;
    host().close();
    onEnd_(error);
  }

  /// Returns whether the transfer has finished.
  bool work() {
    using Clock = std::chrono::steady_clock;
    using Status = play::Transfer::Status;
    Status status = Status::Working;
    for (const Clock::time_point end = Clock::now() + kWorkAFrame;
         status == Status::Working && Clock::now() < end;)
      status = transfer_->step();
    return status == Status::Finished;
  }

  float drawContent(const Frame& frame, Rect area) override {
    Rect rest = area;
    progressBar(frame.paint, rest.cutTop(8, 16), real(transfer_->percent()) / 100);
    rest.cutTop(paragraph(frame, words_, rest, {theme::kBody, colors().muted}), 16);
    button(frame, rest.cutTop(48), {tr("Stop"), [this] { host().close(); }});
    return rest.y - area.y;
  }

  std::string words_;
  std::unique_ptr<play::Transfer> transfer_;
  OnEnd onEnd_;
  std::function<void()> onStop_;
  bool ended_ = false;
};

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
  auto exporter = std::make_unique<play::Exporter>(host.profile(),
                                                   [&host, name] { return host.system().createFile(name); });
  const auto onEnd = [&host](const core::Error* error) {
    if (error != nullptr) tell(host, tr("Export"), {tr("The file could not be saved: {0}", tr(*error))});
  };
  host.show(std::make_unique<TransferDialog>(
      host, tr("Export"), tr("Clew is gathering your games."), std::move(exporter), onEnd,
      [&host] { host.notify(tr("The export was stopped, so no file was saved.")); }));
}

void startImport(AppHost& host, const std::string& name, std::unique_ptr<play::FileReader> file) {
  const auto accepts = [&host](const Settings& settings, const std::string& key, const std::string& value) {
    return !host.bindings().clashes(settings, key, value);
  };
  auto importer = std::make_unique<play::Importer>(host.profile(), std::move(file), accepts);
  const auto onEnd = [&host, name, &import = *importer](const core::Error* error) {
    if (error == nullptr) return showReport(host, import.report());
    if (!import.storing()) return showRefusal(host, name, *error);
    tell(host, tr("Not all was imported"), {tr(*error), tr("Games added: {0}.", import.report().added)});
  };
  const auto onStop = [&host, &import = *importer] {
    host.notify(tr("The import was stopped. Games added: {0}.", import.report().added));
  };
  host.show(std::make_unique<TransferDialog>(
      host, tr("Import"), tr("Clew is checking each game. If you stop it, the games that it has added stay."),
      std::move(importer), onEnd, onStop));
}

}  // namespace clew::app
