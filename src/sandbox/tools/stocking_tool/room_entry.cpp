#include "sandbox/tools/stocking_tool/room_entry.hpp"

#include "io/export/room_key/feature_lines.hpp"
#include "model/read_aloud.hpp"

namespace undercroft::sandbox::stocking_tool {
namespace {

std::optional<stocking::ContentKind> content_kind_of(const Feature& feature) {
    using stocking::ContentKind;
    // The prize and the keepsake are the story's, and no choice about the room touches them.
    if (!feature.stocked || (feature.part && feature.is(ObjectRole::treasure))) return std::nullopt;
    for (const ContentKind kind : {ContentKind::monster, ContentKind::trap, ContentKind::treasure}) {
        if (feature.is(stocking::role_of(kind))) return kind;
    }
    return std::nullopt;
}

ContentLine content_line_of(Feature feature) {
    ContentLine line{.part = feature.part};
    if (feature.stats) line.stats = stat_line(*feature.stats);
    feature.stats = {};
    std::vector<RoomKeyLine> lines;
    add_feature_lines(lines, std::array<const Feature*, 1>{&feature}, true);
    for (const RoomKeyLine& one : lines) add_sentence(line.words, one.text);
    return line;
}

}  // namespace

RoomEntry room_entry_of(const Dungeon& dungeon, RoomRef ref, const std::vector<RoomKeyLine>& door_lines) {
    RoomEntry result{read_aloud(dungeon, ref)};
    result.others = lines_of(dungeon.room(ref).details);
    std::vector<const Feature*> rest;
    for (const Feature& feature : dungeon.level(ref.level).features) {
        if (feature.room != ref.room || !dungeon.adventure) continue;
        if (const auto kind = content_kind_of(feature)) {
            result.contents[static_cast<size_t>(*kind)].push_back(content_line_of(feature));
        } else {
            rest.push_back(&feature);
        }
    }
    add_feature_lines(result.others, rest, true);
    result.others.insert(result.others.end(), door_lines.begin(), door_lines.end());
    for (const Caption& caption : dungeon.level(ref.level).captions) {
        if (!caption.note.empty() && dungeon.room(ref).holds(caption.at))
            result.others.push_back({caption.text, caption.note});
    }
    return result;
}

}  // namespace undercroft::sandbox::stocking_tool
