#pragma once

#include <chrono>
#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "base64url.hpp"

namespace crownhead::push {

/// Makes many POST requests at once on one thread of its own. It follows no redirect, uses no
/// proxy, and keeps nothing of an answer but its status.
class HttpClient {
 public:
  struct Request {
    std::string url;
    std::vector<std::string> headers;
    Bytes body;
  };

  struct Response {
    long status = 0;  ///< 0 if there was no answer.
    std::chrono::seconds retry_after{};
    std::string failure;  ///< Why not. It quotes nothing of the request.
  };

  /// Both are called on the client's thread. If `prepare` throws, that is the failure.
  struct Exchange {
    std::function<Request()> prepare;
    std::function<void(const Response&)> finish;
  };

  /// `timeout` is for a whole exchange, from looking up the host on.
  HttpClient(std::chrono::milliseconds timeout, std::size_t most_connections_kept);

  /// Abandons what is under way.
  ~HttpClient();

  void post(Exchange exchange);

 private:
  class Impl;
  std::unique_ptr<Impl> impl_;
};

}  // namespace crownhead::push
