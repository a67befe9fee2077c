#pragma once

#include <fmt/format.h>

#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "io/export/tiled/tiled_map.hpp"

namespace undercroft::tiled {

/// Tiled's custom properties. What is empty or false is left out.
class TiledProperties {
public:
    TiledProperties& text(const char* name, std::string_view value) {
        return value.empty() ? *this : add(name, PropertyType::text, std::string(value));
    }
    TiledProperties& flag(const char* name, bool value) { return value ? add(name, PropertyType::flag, true) : *this; }
    TiledProperties& number(const char* name, std::optional<int> value) {
        return value ? add(name, PropertyType::whole, *value) : *this;
    }

    /// Rooms are the first objects, so a room's id is its number on the map.
    TiledProperties& room(const char* name, std::optional<RoomId> id) {
        return id ? add(name, PropertyType::object, *id + 1) : *this;
    }

    TiledProperties& rules(PassingRules passing) {
        return flag("stays_open", passing.stays_open).flag("spends", passing.spends);
    }
    TiledProperties& words(const char* name, const std::vector<std::string>& words) {
        return text(name, fmt::to_string(fmt::join(words, ",")));
    }

    TiledProperties& add(const char* name, PropertyType type, Value value) {
        constexpr size_t usual_count = 8;
        list_.reserve(usual_count);
        list_.push_back({name, type, std::move(value)});
        return *this;
    }

    const std::vector<TiledProperty>& list() const { return list_; }

private:
    std::vector<TiledProperty> list_;
};

}  // namespace undercroft::tiled
