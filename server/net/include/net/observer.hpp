#pragma once

#include <string_view>

namespace crownhead::net {

/// Why a connection or a request was turned away or cut off.
enum class DropReason {
  server_full,
  address_full,
  too_many_requests,
  too_many_uploads,
  foreign_origin,
  bad_request,
  slow_request,
  slow_upload,
  silent,
  not_reading,
  oversized,
  flooding,
};

/// What an operator would want logged or counted. Any text here may be a client's.
class Observer {
 public:
  virtual ~Observer() = default;

  /// `detail` is the origin, for a foreign one.
  virtual void dropped(DropReason reason, std::string_view address, std::string_view detail) = 0;

  /// `address` forwarded a request, and is not a trusted proxy.
  virtual void unknown_proxy(std::string_view address) = 0;

  virtual void cannot_accept(std::string_view cause) = 0;
};

}  // namespace crownhead::net
