#include "sessions.hpp"

#include <utility>

namespace crownhead::net {
namespace {

/// Connections that are over a limit, and kept only until they have been told so.
constexpr std::size_t most_refused = 32;

/// Connections to the operator's port.
constexpr std::size_t most_private = 8;

/// No connection has a timer of its own. Each sweep visits a share of them, so that the pings of
/// thousands do not all go out at once.
constexpr std::size_t sweeps_a_second = 10;

}  // namespace

Sessions::Sessions(Loop& on_loop, lobby::Lobby& for_lobby, Settings with_settings, Observer& told)
    : loop(on_loop), lobby(for_lobby), settings(std::move(with_settings)), observer(told) {}

std::optional<Admission> Sessions::admit(const Address& peer, bool is_private) {
  Admission admission{.address = peer, .usage = limiter.usage_of(peer)};
  if (is_private) {
    if (open_.size() - counted_ - refused_ >= most_private) return std::nullopt;
  } else if (const bool room = counted_ < settings.connections;
             room && limiter.add_connection(*admission.usage)) {
    admission.counted = true;
    ++counted_;
  } else {
    admission.refusal = room ? DropReason::address_full : DropReason::server_full;
    report(*admission.refusal, peer);
    if (refused_ >= most_refused) return std::nullopt;
    ++refused_;
  }
  admission.place = open_.emplace(open_.end());
  schedule_sweep();
  return admission;
}

void Sessions::attach(const Admission& admission, std::shared_ptr<Session> session) {
  *admission.place = std::move(session);
}

bool Sessions::reassign(Admission& admission, const Address& visitor) {
  if (visitor == admission.address) return true;
  auto usage = limiter.usage_of(visitor);
  if (!limiter.add_connection(*usage)) return false;
  --admission.usage->connections;
  admission.address = visitor;
  admission.usage = std::move(usage);
  return true;
}

void Sessions::release(const Admission& admission) {
  if (admission.counted) {
    --admission.usage->connections;
    --counted_;
  }
  if (admission.refusal) --refused_;
  open_.erase(admission.place);
  if (open_.empty() && emptied_) loop.post(std::exchange(emptied_, nullptr));
}

void Sessions::report(DropReason reason, const Address& address, std::string_view detail) const {
  observer.dropped(reason, address.to_string(), detail);
}

void Sessions::close_all(std::function<void()> done) {
  if (open_.empty()) return loop.post(std::move(done));
  emptied_ = std::move(done);
  for (const auto& session : open_) session->shut_down();
}

void Sessions::schedule_sweep() {
  if (open_.empty() || std::exchange(sweeping_, true)) return;
  loop.after(Duration{1000 / sweeps_a_second}, [this] { sweep(); });
}

void Sessions::sweep() {
  const Instant now = loop.now();
  sweep_credit_ += open_.size();
  for (; sweep_credit_ >= sweeps_a_second; sweep_credit_ -= sweeps_a_second) {
    open_.front()->tick(now);
    open_.splice(open_.end(), open_, open_.begin());
  }
  if (++sweeps_ % sweeps_a_second == 0) limiter.forget_idle(now);
  sweeping_ = false;
  schedule_sweep();
}

}  // namespace crownhead::net
