#include "platform/desktop/work_thread.hpp"

#include <utility>

#include "games/catalog/engines.hpp"
#include "play/work/worker.hpp"

namespace clew::desktop {

WorkThread::WorkThread(std::function<void()> onReply, std::function<std::string(std::string_view)> dataOf)
    : onReply_(std::move(onReply)), dataOf_(std::move(dataOf)), thread_([this] { run(); }) {}

WorkThread::~WorkThread() {
  {
    const std::lock_guard lock(mutex_);
    closing_ = true;
  }
  posted_.notify_one();
  thread_.join();
}

void WorkThread::post(Order order) {
  const std::lock_guard lock(mutex_);
  orders_.push_back(std::move(order));
  posted_.notify_one();
}

std::vector<play::WorkReply> WorkThread::takeReplies() {
  const std::lock_guard lock(mutex_);
  return std::exchange(replies_, {});
}

void WorkThread::run() {
  play::Worker worker(games::makeEngine);
  for (;;) {
    std::unique_lock lock(mutex_);
    posted_.wait(lock, [&] { return closing_ || !orders_.empty() || worker.busy(); });
    if (closing_) return;
    const std::vector<Order> orders = std::exchange(orders_, {});
    lock.unlock();
    for (const Order& order : orders) {
      if (const auto* request = std::get_if<play::WorkRequest>(&order)) {
        request->kind == play::WorkRequest::Kind::Data ? worker.supply(*request, dataOf_(request->game))
                                                       : worker.start(*request);
      }
      if (const auto* id = std::get_if<uint32_t>(&order)) worker.cancel(*id);
    }
    std::optional<play::WorkReply> reply = worker.busy() ? worker.advance() : std::nullopt;
    if (!reply) continue;
    lock.lock();
    replies_.push_back(std::move(*reply));
    lock.unlock();
    onReply_();
  }
}

}  // namespace clew::desktop
