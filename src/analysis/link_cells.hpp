#pragma once

#include <numeric>
#include <span>

#include "model/dungeon.hpp"

namespace undercroft {

/// Items sorted by room, without a list for each room.
template <class Item>
class ListsByRoom {
public:
    /// `each` is handed a function, and calls it with every room and item. It is run twice.
    template <class Each>
    ListsByRoom(size_t rooms, const Each& each) : first_(rooms + 2) {
        each([&](RoomId room, const Item&) { ++first_[room + 2]; });
        std::partial_sum(first_.begin(), first_.end(), first_.begin());
        items_.resize(first_.back());
        each([&](RoomId room, const Item& item) { items_[first_[room + 1]++] = item; });
    }

    std::span<const Item> operator[](RoomId room) const {
        return {items_.data() + first_[room], items_.data() + first_[room + 1]};
    }

private:
    std::vector<int> first_;
    std::vector<Item> items_;
};

/// Where a room is entered.
struct LinkCells {
    /// The cells on both sides of an opening, or those of a flight of stairs.
    Rect cells;
    /// Null for stairs between levels.
    const Opening* opening = nullptr;
};

ListsByRoom<LinkCells> link_cells_of(const Level& level, const std::vector<Landing>& landings);

}  // namespace undercroft
