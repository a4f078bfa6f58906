#include "match/process.hpp"

#include <poll.h>
#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <system_error>
#include <thread>
#include <utility>

namespace crownhead::tools {
namespace {

using namespace std::chrono_literals;

constexpr std::size_t longest_line = 1 << 20;

/// Starts `command` in a process group of its own, with `socket` as its input and output.
/// Returns an error number, or 0.
int spawn(pid_t& id, std::string command, int socket) {
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, socket, STDIN_FILENO);
  posix_spawn_file_actions_adddup2(&actions, socket, STDOUT_FILENO);
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);

  std::string shell = "/bin/sh";
  std::string flag = "-c";
  const std::array<char*, 4> arguments{shell.data(), flag.data(), command.data(), nullptr};
  const int error =
      posix_spawn(&id, shell.data(), &actions, &attributes, arguments.data(), environ);
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&actions);
  return error;
}

/// Leaves it to be waited for, so that its id is not given to another meanwhile.
bool has_ended(pid_t id) {
  siginfo_t info{};
  return waitid(P_PID, id, &info, WEXITED | WNOHANG | WNOWAIT) != 0 || info.si_pid != 0;
}

}  // namespace

// A socket, unlike a pipe, can be written to without the risk of SIGPIPE.
Process::Process(const std::string& command) {
  std::array<int, 2> ends{};
  if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0) {
    throw std::system_error(errno, std::generic_category(), "Cannot start " + command);
  }
  const int error = spawn(id_, command, ends[1]);
  close(ends[1]);
  if (error != 0) {
    close(ends[0]);
    throw std::system_error(error, std::generic_category(), "Cannot start " + command);
  }
  socket_ = ends[0];
}

void Process::write_line(const std::string& line, Deadline deadline) {
  for (std::string left = line + '\n'; !left.empty();) {
    if (!is_ready(POLLOUT, deadline)) throw ProcessError("stopped reading its input.");
    const ssize_t sent = send(socket_, left.data(), left.size(), MSG_NOSIGNAL | MSG_DONTWAIT);
    if (sent < 0 && errno != EAGAIN) report_end();
    if (sent > 0) left.erase(0, sent);
  }
}

std::optional<std::string> Process::read_line(Deadline deadline) {
  while (unread_.find('\n') == std::string::npos) {
    if (unread_.size() > longest_line) throw ProcessError("wrote a line of over a megabyte.");
    if (!is_ready(POLLIN, deadline)) return std::nullopt;
    std::array<char, 4096> block{};
    const ssize_t received = recv(socket_, block.data(), block.size(), 0);
    if (received <= 0) report_end();
    unread_.append(block.data(), received);
  }
  std::string line = unread_.substr(0, unread_.find('\n'));
  unread_.erase(0, line.size() + 1);
  return line;
}

bool Process::is_ready(short event, Deadline deadline) const {
  using std::chrono::milliseconds;
  pollfd watched{.fd = socket_, .events = event};
  while (true) {
    const auto left = std::chrono::ceil<milliseconds>(deadline - Deadline::clock::now());
    if (left <= 0ms) return false;
    const auto wait = static_cast<int>(std::min<milliseconds>(left, 1h).count());
    if (poll(&watched, 1, wait) > 0) return true;
  }
}

int Process::end() {
  if (socket_ < 0) return 0;
  close(std::exchange(socket_, -1));
  const Deadline deadline = Deadline::clock::now() + 500ms;
  while (!has_ended(id_) && Deadline::clock::now() < deadline) std::this_thread::sleep_for(2ms);
  kill(-id_, SIGKILL);
  int status = 0;
  waitpid(id_, &status, 0);
  return status;
}

void Process::report_end() {
  const int status = end();
  throw ProcessError(WIFSIGNALED(status)
                         ? "was ended by signal " + std::to_string(WTERMSIG(status)) + "."
                         : "exited with status " + std::to_string(WEXITSTATUS(status)) + ".");
}

}  // namespace crownhead::tools
