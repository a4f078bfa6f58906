#include "coach/reviews.hpp"

#include <fmt/core.h>

#include <utility>

#include "base/secrets.hpp"
#include "engine/notation.hpp"
#include "protocol/answers.hpp"

namespace crownhead::lobby {
namespace {

constexpr std::size_t longest_line = 600;
constexpr std::size_t reviews_kept = 4096;
constexpr std::size_t positions_between_reports = 5;

std::string key_of(const engine::Game& line) {
  const engine::Variant& variant = line.variant();
  std::string text = fmt::format("{} {}", variant.id, engine::write_fen(variant, line.start()));
  for (const engine::Move& move : line.played()) text += ' ' + engine::write_move(variant, move);
  return digest_of(text);
}

}  // namespace

void Reviews::follow(const Reply& reply, const engine::Game& line, const protocol::View& view) {
  if (line.played().size() > longest_line) {
    return reply.refuse(
        {Code::not_allowed, fmt::format("A review takes at most {} plies.", longest_line)});
  }
  const auto& connection = reply.connection();
  const protocol::Reviewed reviewed{key_of(line), reply.game(), line, view};
  if (const auto found = finished_.find(reviewed.key); found != finished_.end()) {
    unfollow(connection->id);
    return reply.answer(protocol::write_review(reviewed, found->second));
  }
  if (connection->gone()) return reply.finish();
  if (const auto found = under_way_.find(reviewed.key); found != under_way_.end()) {
    ++*found->second.followers;
  } else if (const auto refusal = begin(*connection, reviewed)) {
    return reply.refuse(*refusal);
  }
  unfollow(connection->id);
  followers_.emplace(connection->id, Follower{connection, reviewed});
  reply.answer(protocol::write_review(reviewed, under_way_.at(reviewed.key).done));
}

void Reviews::unfollow(ConnectionId connection) {
  if (const auto entry = followers_.extract(connection)) {
    --*under_way_.at(entry.mapped().reviewed.key).followers;
  }
}

std::optional<Refusal> Reviews::begin(const Connection& asker, const protocol::Reviewed& reviewed) {
  if (auto refusal = quota_.spend_review(asker.address)) return refusal;
  const UnderWay review;
  const auto work = [this, key = reviewed.key, line = reviewed.line, followers = review.followers](
                        const engine::ShouldStop& should_stop, const Background::Post& post) {
    if (*followers == 0) return post([this, key] { finish(key, {}); });
    const auto report = [&](std::size_t done) {
      if (done % positions_between_reports == 0) post([this, key, done] { advance(key, done); });
    };
    post([this, key, made = engine::review(line, should_stop, report)] { finish(key, made); });
  };
  if (!world_.background.start(Chore::review, work)) return server_full();
  under_way_.emplace(reviewed.key, review);
  return std::nullopt;
}

void Reviews::advance(const std::string& key, std::size_t done) {
  under_way_.at(key).done = done;
  for (const auto& [id, follower] : followers_) {
    if (follower.reviewed.key != key) continue;
    follower.connection->send(protocol::write_review(follower.reviewed, done));
  }
}

void Reviews::finish(const std::string& key, engine::Review review) {
  under_way_.erase(key);
  const bool given_up = review.scores.empty();
  const Refusal too_slow{Code::unavailable, "The server is too busy to finish that review."};
  std::erase_if(followers_, [&](const auto& entry) {
    const auto& [connection, reviewed] = entry.second;
    if (reviewed.key != key) return false;
    connection->send(given_up ? protocol::write_error(too_slow, reviewed.game)
                              : protocol::write_review(reviewed, review));
    return true;
  });
  if (given_up) return;

  finished_.emplace(key, std::move(review));
  oldest_first_.push_back(key);
  if (oldest_first_.size() > reviews_kept) {
    finished_.erase(oldest_first_.front());
    oldest_first_.pop_front();
  }
}

}  // namespace crownhead::lobby
