#include "refusals.hpp"

#include <fmt/core.h>

#include "net/limiter.hpp"

namespace crownhead::net {
namespace {

using site::Response;

Response try_again(unsigned status, int after_seconds, std::string_view text) {
  Response response = Response::line(status, text);
  response.set("Retry-After", std::to_string(after_seconds));
  return response;
}

}  // namespace

Response refusal_for(DropReason reason, const Settings& settings) {
  constexpr std::chrono::seconds second{1};
  switch (reason) {
    case DropReason::address_full:
      return try_again(429, 5, "Your network has too many connections open.");
    case DropReason::too_many_requests:
      return try_again(429, 1,
                       fmt::format("Too many requests from your network: the limit is {} at once, "
                                   "then {} a second.",
                                   settings.requests_per_address * Limiter::burst_seconds,
                                   settings.requests_per_address));
    case DropReason::not_reading:
      return try_again(429, 5,
                       fmt::format("Your network has {} MB of answers that it has not read yet.",
                                   settings.unsent_bytes_per_address >> 20));
    case DropReason::too_many_uploads:
      return try_again(
          503, 5,
          fmt::format("Too many files are under way: the limit is {} MB from one "
                      "network, and {} MB in all. Try again in a moment.",
                      settings.upload_bytes_per_address >> 20, settings.upload_bytes >> 20));
    case DropReason::foreign_origin:
      return Response::line(403, "Pages from that origin may not connect to this server.");
    case DropReason::slow_request:
      return Response::line(408, fmt::format("The request did not arrive within {} seconds.",
                                             settings.request_time / second));
    case DropReason::slow_upload:
      return Response::line(
          408, fmt::format("The file came too slowly: less than {} KB in {} seconds.",
                           settings.least_progress >> 10, settings.idle_time / second));
    default: return try_again(503, 5, "The server is full. Try again in a moment.");
  }
}

}  // namespace crownhead::net
