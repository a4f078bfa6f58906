#pragma once

#include <boost/beast/http/basic_parser.hpp>
#include <cstdint>
#include <string>

#include "websocket_session.hpp"

namespace crownhead::net {

/// Beast's request parser, with bounds on the headers that it keeps. Its own limit counts only what
/// has arrived together, and lets thousands of tiny headers take twenty times their size.
class RequestParser final : public boost::beast::http::basic_parser<true> {
 public:
  /// Room for the cookies that other sites on the same domain may have set.
  static constexpr std::uint32_t most_header_bytes = 32 * 1024;
  static constexpr std::size_t most_headers = 100;

  RequestParser() {
    header_limit(most_header_bytes);
    body_limit(protocol::most_file_bytes);
  }

  /// How long the body may turn out to be.
  std::size_t most_body_bytes() const {
    return chunked() ? protocol::most_file_bytes : content_length().value_or(0);
  }

  RequestHead head;
  std::string body;

 private:
  using Text = boost::beast::string_view;

  void on_request_impl(boost::beast::http::verb, Text method, Text target, int version,
                       error_code&) override {
    head.method_string(method);
    head.target(target);
    head.version(version);
    header_bytes_ = method.size() + target.size();
  }

  void on_field_impl(boost::beast::http::field field, Text name, Text value,
                     error_code& error) override {
    header_bytes_ += name.size() + value.size();
    if (++headers_ > most_headers || header_bytes_ > most_header_bytes) {
      error = boost::beast::http::error::header_limit;
    } else {
      head.insert(field, name, value);
    }
  }

  std::size_t on_body_impl(Text part, error_code&) override {
    body.reserve(most_body_bytes());
    body.append(part);
    return part.size();
  }

  std::size_t on_chunk_body_impl(std::uint64_t, Text part, error_code& error) override {
    return on_body_impl(part, error);
  }

  void on_response_impl(int, Text, int, error_code&) override {}
  void on_header_impl(error_code&) override {}
  void on_body_init_impl(const boost::optional<std::uint64_t>&, error_code&) override {}
  void on_chunk_header_impl(std::uint64_t, Text, error_code&) override {}
  void on_finish_impl(error_code&) override {}

  std::size_t headers_ = 0;
  std::size_t header_bytes_ = 0;
};

}  // namespace crownhead::net
