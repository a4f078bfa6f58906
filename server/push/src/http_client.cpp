#include "http_client.hpp"

#include <curl/curl.h>

#include <map>
#include <mutex>
#include <stdexcept>
#include <thread>
#include <utility>

namespace crownhead::push {
namespace {

/// Of an answer's headers and body together.
constexpr std::size_t most_bytes_read = std::size_t{16} << 10;

/// libcurl wakes sooner for its own deadlines.
constexpr int longest_poll_ms = 60'000;

template <class Object, auto Free>
using Handle = std::unique_ptr<Object, decltype([](Object* object) { Free(object); })>;

/// One exchange under way.
class Transfer {
 public:
  Transfer(const HttpClient::Request& request, std::chrono::milliseconds timeout) {
    for (const std::string& header : request.headers) add_header(header);
    set(CURLOPT_URL, request.url.c_str());
    set(CURLOPT_PATH_AS_IS, 1L);
    set(CURLOPT_PROTOCOLS_STR, "http,https");
    set(CURLOPT_PROXY, "");
    set(CURLOPT_HTTPHEADER, headers_.get());
    set(CURLOPT_POSTFIELDSIZE, static_cast<long>(request.body.size()));
    set(CURLOPT_COPYPOSTFIELDS, request.body.data());
    set(CURLOPT_HEADERFUNCTION, &Transfer::discard);
    set(CURLOPT_HEADERDATA, this);
    set(CURLOPT_WRITEFUNCTION, &Transfer::discard);
    set(CURLOPT_WRITEDATA, this);
    set(CURLOPT_TIMEOUT_MS, static_cast<long>(timeout.count()));
    set(CURLOPT_NOSIGNAL, 1L);
    // Otherwise a look-up that has timed out is waited for, and every other transfer with it.
    set(CURLOPT_QUICK_EXIT, 1L);
    // With the bundle alone, libcurl reads the certificates once and not for each connection.
    set(CURLOPT_CAPATH, static_cast<const char*>(nullptr));
  }

  CURL* handle() const { return easy_.get(); }

  /// A status counts even if the rest of the answer was too long, or never came.
  HttpClient::Response response(CURLcode result) const {
    long status = 0;
    curl_off_t retry_after = 0;
    curl_easy_getinfo(handle(), CURLINFO_RESPONSE_CODE, &status);
    curl_easy_getinfo(handle(), CURLINFO_RETRY_AFTER, &retry_after);
    if (status < 200) return {.failure = curl_easy_strerror(result)};
    return {status, std::chrono::seconds{retry_after}};
  }

  std::function<void(const HttpClient::Response&)> finish;

 private:
  static std::size_t discard(char* /*bytes*/, std::size_t /*one*/, std::size_t count, void* self) {
    std::size_t& read = static_cast<Transfer*>(self)->bytes_read_;
    read += count;
    return read <= most_bytes_read ? count : CURL_WRITEFUNC_ERROR;
  }

  void add_header(const std::string& header) {
    curl_slist* list = curl_slist_append(headers_.get(), header.c_str());
    if (!list) throw std::bad_alloc{};
    if (!headers_) headers_.reset(list);
  }

  void set(CURLoption option, auto value) {
    const CURLcode result = curl_easy_setopt(handle(), option, value);
    if (result != CURLE_OK) throw std::runtime_error{curl_easy_strerror(result)};
  }

  Handle<curl_slist, curl_slist_free_all> headers_;
  Handle<CURL, curl_easy_cleanup> easy_{curl_easy_init()};
  std::size_t bytes_read_ = 0;
};

CURLM* make_multi() {
  CURLM* multi = curl_global_init(CURL_GLOBAL_DEFAULT) == CURLE_OK ? curl_multi_init() : nullptr;
  if (!multi) throw std::runtime_error{"libcurl cannot start"};
  return multi;
}

}  // namespace

class HttpClient::Impl {
 public:
  Impl(std::chrono::milliseconds timeout, std::size_t most_connections_kept) : timeout_(timeout) {
    curl_multi_setopt(multi_.get(), CURLMOPT_MAXCONNECTS, static_cast<long>(most_connections_kept));
    thread_ = std::jthread{[this](const std::stop_token& stop) { run(stop); }};
  }

  void post(Exchange exchange) {
    const std::scoped_lock lock{mutex_};
    posted_.push_back(std::move(exchange));
    curl_multi_wakeup(multi_.get());
  }

 private:
  void run(const std::stop_token& stop) {
    const std::stop_callback wake{stop, [this] { curl_multi_wakeup(multi_.get()); }};
    while (!stop.stop_requested()) {
      for (const Exchange& exchange : take_posted()) start(exchange);
      int running = 0;
      curl_multi_perform(multi_.get(), &running);
      finish_completed();
      curl_multi_poll(multi_.get(), nullptr, 0, longest_poll_ms, nullptr);
    }
    for (const auto& [handle, transfer] : transfers_)
      curl_multi_remove_handle(multi_.get(), handle);
  }

  std::vector<Exchange> take_posted() {
    const std::scoped_lock lock{mutex_};
    return std::exchange(posted_, {});
  }

  void start(const Exchange& exchange) {
    try {
      auto transfer = std::make_unique<Transfer>(exchange.prepare(), timeout_);
      transfer->finish = exchange.finish;
      CURL* handle = transfer->handle();
      const CURLMcode result = curl_multi_add_handle(multi_.get(), handle);
      if (result != CURLM_OK) throw std::runtime_error{curl_multi_strerror(result)};
      transfers_.emplace(handle, std::move(transfer));
    } catch (const std::exception& error) {
      exchange.finish({.failure = error.what()});
    }
  }

  void finish_completed() {
    int left = 0;
    while (const CURLMsg* message = curl_multi_info_read(multi_.get(), &left)) {
      const auto transfer = std::move(transfers_.extract(message->easy_handle).mapped());
      const Response response = transfer->response(message->data.result);
      curl_multi_remove_handle(multi_.get(), transfer->handle());
      transfer->finish(response);
    }
  }

  std::chrono::milliseconds timeout_;
  Handle<CURLM, curl_multi_cleanup> multi_{make_multi()};
  std::map<CURL*, std::unique_ptr<Transfer>> transfers_;
  std::mutex mutex_;
  std::vector<Exchange> posted_;
  std::jthread thread_;
};

HttpClient::HttpClient(std::chrono::milliseconds timeout, std::size_t most_connections_kept)
    : impl_(std::make_unique<Impl>(timeout, most_connections_kept)) {}

HttpClient::~HttpClient() = default;

void HttpClient::post(Exchange exchange) {
  impl_->post(std::move(exchange));
}

}  // namespace crownhead::push
