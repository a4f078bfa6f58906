#pragma once

#include <algorithm>
#include <boost/container/small_vector.hpp>
#include <cstddef>
#include <map>
#include <memory>
#include <string>
#include <type_traits>
#include <utility>

#include "base/connection.hpp"

namespace crownhead::lobby {

/// The connections that follow one thing, oldest first. A Member has its `connection`, and
/// whatever else the thing needs to remember of it.
template <class Member>
class Audience {
 public:
  auto begin() const { return members_.begin(); }
  auto end() const { return members_.end(); }
  std::size_t size() const { return members_.size(); }
  bool empty() const { return members_.empty(); }
  bool has(ConnectionId id) const { return members_.contains(id); }

  /// Replaces any member with the same connection.
  void add(Member member) {
    const ConnectionId id = member.connection->id;
    members_.insert_or_assign(id, std::move(member));
  }

  void remove(ConnectionId id) { members_.erase(id); }

  Member* find(ConnectionId id) {
    const auto found = members_.find(id);
    return found == members_.end() ? nullptr : &found->second;
  }

  /// Sends each member what `write` makes of its view, and writes each distinct view once.
  /// `view_of` answers with an optional, which is empty for a member that is to be passed over.
  /// Other connections' messages may overtake these, except to the members that are `hurried`.
  template <class ViewOf, class Write, class Hurried>
  void tell(ViewOf view_of, Write write, Hurried hurried) {
    using View = std::invoke_result_t<ViewOf, Member&>;
    boost::container::small_vector<std::pair<View, Text>, 2> written;
    for (auto& [id, member] : members_) {
      const View view = view_of(member);
      Receiver* receiver = member.connection->receiver;
      if (!view || !receiver) continue;
      auto found = std::ranges::find(written, view, &std::pair<View, Text>::first);
      if (found == written.end()) {
        found = written.emplace(found, view, std::make_shared<const std::string>(write(*view)));
      }
      hurried(member) ? receiver->send(found->second) : receiver->send_unhurried(found->second);
    }
  }

  template <class ViewOf, class Write>
  void tell(ViewOf view_of, Write write) {
    tell(view_of, write, [](const Member& /*member*/) { return false; });
  }

 private:
  std::map<ConnectionId, Member> members_;
};

}  // namespace crownhead::lobby
