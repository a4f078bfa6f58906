#pragma once

#include <atomic>
#include <cstddef>
#include <deque>
#include <map>
#include <memory>
#include <string>

#include "limits/quota.hpp"
#include "protocol/coaching.hpp"

namespace crownhead::lobby {

/// The reviews that are being made and the latest that have been, so that none is made twice.
class Reviews {
 public:
  Reviews(const World& world, Quota& quota) : world_(world), quota_(quota) {}

  /// Answers with the review of `line` or with how far it has got, and then sends the rest. A
  /// connection follows one review at a time.
  void follow(const Reply& reply, const engine::Game& line, const protocol::View& view);

  /// A review that nobody follows by the time its turn comes is not made.
  void unfollow(ConnectionId connection);

 private:
  struct Follower {
    std::shared_ptr<Connection> connection;
    protocol::Reviewed reviewed;
  };

  struct UnderWay {
    std::size_t done = 0;  ///< Positions.
    /// The one thing that the review's own thread reads.
    std::shared_ptr<std::atomic<int>> followers = std::make_shared<std::atomic<int>>(1);
  };

  std::optional<Refusal> begin(const Connection& asker, const protocol::Reviewed& reviewed);
  void advance(const std::string& key, std::size_t done);
  void finish(const std::string& key, engine::Review review);

  const World& world_;
  Quota& quota_;

  std::map<std::string, UnderWay> under_way_;
  std::map<std::string, engine::Review> finished_;
  std::deque<std::string> oldest_first_;
  std::map<ConnectionId, Follower> followers_;
};

}  // namespace crownhead::lobby
