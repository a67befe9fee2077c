#pragma once

#include <map>

#include "analysis/links.hpp"
#include "geometry/breadth_first.hpp"

namespace undercroft {

/// Runs a search as a player who picks up keys. `enter(from, link)` is offered each allowed link out of each room
/// reached, and a locked one only once its key is held. Returns the room in which each key was found.
template <class Via, class Enter>
std::map<int, int> search_with_keys(const Links& links, BreadthFirstSearch<Via>& search, const Enter& enter) {
    std::map<int, int> found_in;
    std::multimap<int, std::pair<int, const Link*>> waiting_for;
    while (const auto room = search.next()) {
        for (const auto& [holder, key] : links.keys_in(*room)) {
            if (!found_in.emplace(key, holder).second) continue;
            for (auto [lock, last] = waiting_for.equal_range(key); lock != last; ++lock)
                enter(lock->second.first, *lock->second.second);
        }
        for (const Link& link : links.links_from(*room)) {
            if (!link.is_allowed()) continue;
            if (link.key() && !found_in.contains(*link.key())) {
                waiting_for.emplace(*link.key(), std::pair(*room, &link));
            } else {
                enter(*room, link);
            }
        }
    }
    return found_in;
}

}  // namespace undercroft
