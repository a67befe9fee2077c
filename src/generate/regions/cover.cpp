#include "generate/regions/cover.hpp"

#include <map>
#include <utility>

namespace undercroft::regions {
namespace {

/// The rooms by their first cells, so that a part finds its rooms without visiting its cells.
class FirstCells {
public:
    explicit FirstCells(const Level& level) {
        firsts_.reserve(level.rooms.size());
        for (RoomId id = 0; id < std::ssize(level.rooms); ++id) {
            const Room& room = level.rooms[id];
            if (room.kind == RoomKind::room && !room.rects.empty())
                firsts_.push_back({room.rects[0].y, room.rects[0].x, id});
        }
        if (!std::ranges::is_sorted(firsts_)) std::ranges::sort(firsts_);
        for (size_t i = 0; i < firsts_.size(); ++i) {
            if (rows_.empty() || rows_.back().y != firsts_[i].y) rows_.push_back({firsts_[i].y, i, 0});
            ++rows_.back().count;
        }
    }

    template <class Visit>
    void for_each_in(Rect rect, const Visit& visit) const {
        const std::span<const Row> rows = from_first<Row>(rows_, &Row::y, rect.y);
        for (auto row = rows.begin(); row != rows.end() && row->y < rect.bottom(); ++row) {
            for (const Entry& entry : from_first<Entry>({&firsts_[row->first], row->count}, &Entry::x, rect.x)) {
                if (entry.x >= rect.right()) break;
                visit(entry.room);
            }
        }
    }

private:
    struct Entry {
        int y = 0;
        int x = 0;
        RoomId room = 0;

        auto operator<=>(const Entry&) const = default;
    };
    struct Row {
        int y = 0;
        size_t first = 0;
        size_t count = 0;
    };

    /// The sorted items whose field is at least this. No branch of this search could be predicted, so it has none.
    template <class Item>
    static std::span<const Item> from_first(std::span<const Item> items, int Item::*field, int least) {
        if (items.empty()) return items;
        size_t first = 0;
        for (size_t left = items.size(); left > 1; left -= left / 2)
            first += static_cast<size_t>(items[first + left / 2].*field < least) * (left / 2);
        return items.subspan(first + (items[first].*field < least));
    }

    std::vector<Entry> firsts_;
    std::vector<Row> rows_;
};

/// Lists of keywords by number, each as an earlier list and one keyword more. 0 is the empty list.
class KeywordTrie {
public:
    size_t size() const { return nodes_.size(); }

    /// As `add_once` makes it. The keyword must outlive the trie.
    int with(int list, std::string_view keyword) {
        const auto [known, is_new] = nodes_[list].next.try_emplace(keyword, list);
        if (!is_new || keyword.empty() || holds(list, keyword)) return known->second;
        const int longer = known->second = static_cast<int>(nodes_.size());
        nodes_.push_back({list, keyword});
        return longer;
    }

    Keywords keywords(int list) const {
        Keywords all;
        for (; list != 0; list = nodes_[list].before) all.emplace_back(nodes_[list].last);
        std::ranges::reverse(all);
        return all;
    }

private:
    struct Node {
        int before = 0;
        std::string_view last;
        std::map<std::string_view, int> next;
    };

    bool holds(int list, std::string_view keyword) const {
        while (list != 0 && nodes_[list].last != keyword) list = nodes_[list].before;
        return list != 0;
    }

    std::vector<Node> nodes_ = std::vector<Node>(1);
};

}  // namespace

RoomCovers covers_of(const Level& level) {
    const FirstCells firsts(level);
    KeywordTrie trie;
    std::vector<int> list_of(level.rooms.size());
    std::vector<int> last_region(level.rooms.size(), -1);
    std::vector<std::pair<RoomId, int>> covered;
    for (int region = 0; region < std::ssize(level.regions); ++region) {
        for (const RegionPart& part : level.regions[region].parts) {
            // Rooms side by side mostly have the same keywords so far.
            int before = -1;
            int after = 0;
            firsts.for_each_in(part.rect, [&](RoomId room) {
                if (std::exchange(last_region[room], region) != region) covered.emplace_back(room, region);
                if (list_of[room] != before) {
                    after = before = list_of[room];
                    for (const std::string& keyword : part.keywords) after = trie.with(after, keyword);
                }
                list_of[room] = after;
            });
        }
    }
    std::vector<Keywords> formulas;
    std::vector<int> formula_of_list(trie.size(), -1);
    for (int& list : list_of) {
        if (formula_of_list[list] < 0) {
            formula_of_list[list] = static_cast<int>(formulas.size());
            formulas.push_back(trie.keywords(list));
        }
        list = formula_of_list[list];
    }
    const auto each = [&](const auto& add) {
        for (const auto& [room, region] : covered) add(room, region);
    };
    return {{level.rooms.size(), each}, std::move(formulas), std::move(list_of)};
}

Rect bounds_of(const Region& region) {
    Rect all;
    for (const RegionPart& part : region.parts) all = united(all, part.rect);
    return all;
}

}  // namespace undercroft::regions
