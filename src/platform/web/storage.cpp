#include "platform/web/storage.hpp"

#include <utility>

#include "core/message.hpp"
#include "platform/web/bridge.hpp"

namespace clew::web {
namespace {

std::string oneALine(const std::vector<std::string>& keys) {
  std::string text;
  for (const std::string& key : keys) text += key + '\n';
  return text;
}

}  // namespace

uint32_t PageStorage::ticketFor(Done done, Edit change) {
  calls_[++lastTicket_] = {std::move(done), std::move(change)};
  return lastTicket_;
}

void PageStorage::answer(uint32_t ticket, Fault fault, std::optional<std::string> bytes) {
  play::StorageResult& result = calls_.at(ticket).result;
  result.bytes = std::move(bytes);
  if (fault == Fault::Full) result.fault = N_("the browser's storage is full");
  if (fault == Fault::Blocked) result.fault = N_("the browser blocks its storage");
  news_.emplace_back(ticket);
}

std::optional<std::string> PageStorage::runEdit(uint32_t ticket, const std::optional<std::string>& bytes) {
  return calls_.at(ticket).change(bytes);
}

void PageStorage::poll(const std::function<void(const play::StorageChange&)>& onChange) {
  for (const auto& item : std::exchange(news_, {})) {
    if (const auto* change = std::get_if<play::StorageChange>(&item)) onChange(*change);
    if (const auto* ticket = std::get_if<uint32_t>(&item)) {
      const auto call = calls_.extract(*ticket);
      call.mapped().done(call.mapped().result);
    }
  }
}

void PageStorage::refresh(Scope scope, Done done) {
  clewRefreshStorage(ticketFor(std::move(done)), scope == Scope::All);
}

void PageStorage::read(const std::string& key, Done done) {
  clewRead(ticketFor(std::move(done)), key.c_str());
}

void PageStorage::write(play::StoredItem item, std::vector<std::string> replaces, Done done) {
  clewWrite(ticketFor(std::move(done)), item.key.c_str(), item.bytes.c_str(), oneALine(replaces).c_str());
}

void PageStorage::edit(const std::string& key, Edit change, Done done) {
  clewEdit(ticketFor(std::move(done), std::move(change)), key.c_str());
}

void PageStorage::remove(std::vector<std::string> keys, Done done) {
  clewRemove(ticketFor(std::move(done)), oneALine(keys).c_str());
}

void PageStorage::setAside(const std::string& key, Done done) {
  clewSetAside(ticketFor(std::move(done)), key.c_str());
}

void PageStorage::clear(Done done) { clewClearStorage(ticketFor(std::move(done))); }

}  // namespace clew::web
