#include "match/process.hpp"

#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <boost/asio/io_context.hpp>
#include <boost/asio/local/stream_protocol.hpp>
#include <boost/asio/read_until.hpp>
#include <boost/asio/write.hpp>
#include <boost/optional.hpp>
#include <boost/type_traits/decay.hpp>
#include <cerrno>
#include <csignal>
#include <mutex>
#include <system_error>

// Last, because in Boost 1.81 these use optional and decay without including them.
#include <boost/process/v2/process.hpp>
#include <boost/process/v2/stdio.hpp>

namespace crownhead::tools {
namespace {

namespace asio = boost::asio;
namespace process = boost::process::v2;
using boost::system::error_code;
using Socket = asio::local::stream_protocol::socket;

/// So that whatever the shell starts can be killed with it.
struct OwnProcessGroup {
  static error_code on_exec_setup(auto&&... /*launcher, program, arguments*/) {
    setpgid(0, 0);
    return {};
  }
};

/// Starts `command` with the far end of `socket` as its input and output. A socket, unlike a pipe,
/// can be written to without the risk of SIGPIPE.
process::process launch(const std::string& command, Socket& socket) {
  // A child that forks while another starts would inherit the launcher's pipe, and hold it up.
  static std::mutex launching;
  const std::scoped_lock lock(launching);
  std::array<int, 2> ends{};
  if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0) {
    throw std::system_error(errno, std::generic_category(), "Cannot start " + command);
  }
  socket.assign({}, ends[0]);
  const Socket far_end(socket.get_executor(), {}, ends[1]);
  return process::process(socket.get_executor(), "/bin/sh", {"-c", command},
                          process::process_stdio{.in = ends[1], .out = ends[1]}, OwnProcessGroup());
}

}  // namespace

class Process::Child {
 public:
  explicit Child(const std::string& command) : process_(launch(command, socket_)) {}

  void write(const std::string& text, Deadline deadline) {
    const error_code error = finish_by(
        deadline, [&](auto done) { asio::async_write(socket_, asio::buffer(text), done); });
    if (error == asio::error::operation_aborted) throw ProcessError("stopped reading its input.");
    if (error) report_end();
  }

  std::optional<std::string> read_line(Deadline deadline) {
    constexpr std::size_t longest_line = 1 << 20;
    if (Deadline::clock::now() >= deadline) return std::nullopt;
    const error_code error = finish_by(deadline, [&](auto done) {
      asio::async_read_until(socket_, asio::dynamic_buffer(unread_, longest_line), '\n', done);
    });
    if (error == asio::error::operation_aborted) return std::nullopt;
    if (error == asio::error::not_found) throw ProcessError("wrote a line of over a megabyte.");
    if (error) report_end();
    std::string line = unread_.substr(0, unread_.find('\n'));
    unread_.erase(0, line.size() + 1);
    return line;
  }

  void end() {
    if (!socket_.is_open()) return;
    socket_.close();
    process_.async_wait([](error_code, int) {});
    context_.restart();
    context_.run_for(std::chrono::milliseconds(500));
    kill_group();
    context_.run();
  }

  void kill_group() const noexcept { kill(-group_, SIGKILL); }

 private:
  /// Runs the operation that `start` begins, and cancels it at the deadline.
  error_code finish_by(Deadline deadline, const auto& start) {
    error_code result;
    start([&](error_code error, std::size_t) { result = error; });
    context_.restart();
    context_.run_until(deadline);
    // An operation of several steps can be between two of them when it is cancelled.
    while (!context_.stopped()) {
      socket_.cancel();
      context_.run_one();
    }
    return result;
  }

  [[noreturn]] void report_end() {
    end();
    const bool signalled = WIFSIGNALED(process_.native_exit_code());
    throw ProcessError((signalled ? "was ended by signal " : "exited with status ") +
                       std::to_string(process_.exit_code()) + ".");
  }

  asio::io_context context_;
  Socket socket_{context_};
  process::process process_;
  pid_t group_ = process_.id();
  std::string unread_;
};

Process::Process(const std::string& command) : child_(std::make_unique<Child>(command)) {}

Process::~Process() {
  try {
    child_->end();
  } catch (...) {
    child_->kill_group();
  }
}

void Process::write_line(const std::string& line, Deadline deadline) {
  child_->write(line + '\n', deadline);
}

std::optional<std::string> Process::read_line(Deadline deadline) {
  return child_->read_line(deadline);
}

}  // namespace crownhead::tools
