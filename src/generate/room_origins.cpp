#include "generate/room_origins.hpp"

#include "generate/edits/apply.hpp"
#include "generate/edits/lookup.hpp"
#include "generate/generate.hpp"
#include "generate/passes/stocking/stocking.hpp"

namespace undercroft {
namespace {

bool is_untagged(const Room& room) {
    return room.kind == RoomKind::room && !room.source;
}

std::shared_ptr<const Dungeon> snapshot(Dungeon dungeon, const edits::EditProgress& progress) {
    Level level = dungeon.level(progress.level);
    level.move_content(progress.offset * -1);
    dungeon.levels[progress.level].level = std::make_shared<const Level>(std::move(level));
    std::vector<SharedJson>& made = dungeon.recipe.edits;
    made.erase(made.begin() + static_cast<std::ptrdiff_t>(progress.edits), made.end());
    return std::make_shared<const Dungeon>(std::move(dungeon));
}

}  // namespace

RoomOrigins::RoomOrigins(std::shared_ptr<const Dungeon> dungeon, std::shared_ptr<const Dungeon> unedited,
                         const std::stop_token& stop)
    : dungeon_(std::move(dungeon)), unedited_(std::move(unedited)) {
    const Recipe& recipe = dungeon_->recipe;
    if (recipe.edits.empty() || dungeon_->excerpt) {
        unedited_ = dungeon_;
        return;
    }
    if (!unedited_ || !unedited_->recipe.edits.empty() || !edits::leads_to(*unedited_, recipe)) {
        Recipe plain = recipe;
        plain.edits.clear();
        unedited_ = std::make_shared<const Dungeon>(generate(std::move(plain), {stop}));
    }
    Dungeon work = *unedited_;
    work.recipe.edits = recipe.edits;
    const auto tag = [&](int index, const std::shared_ptr<const Dungeon>& map) {
        Level level = work.level(index);
        for (RoomId id = 0; id < std::ssize(level.rooms); ++id) {
            if (map != unedited_ && !is_untagged(level.rooms[id])) continue;
            level.rooms[id].source = TextRange{static_cast<int>(origins_.size())};
            origins_.push_back({map, {index, id}});
        }
        work.levels[index].level = std::make_shared<const Level>(std::move(level));
    };
    for (const SharedJson& json : recipe.edits) {
        const auto edit = edits::read_edit_if_sound(json);
        if (edit && edit->level < work.level_count() && tagged_.emplace(edit->level, nullptr).second)
            tag(edit->level, unedited_);
    }
    const edits::AfterEachEdit stock = stocking::new_room_stocker(work.recipe);
    edits::apply(work, 0, stop, [&](Dungeon&, const edits::EditProgress& progress) {
        stock(work, progress);
        if (std::ranges::any_of(work.level(progress.level).rooms, is_untagged))
            tag(progress.level, snapshot(work, progress));
    });
    for (auto& entry : tagged_) entry.second = work.levels[entry.first].level;
}

RoomOrigin RoomOrigins::of(RoomRef room) const {
    if (unedited_ == dungeon_ || room.level >= unedited_->level_count()) return {dungeon_, room};
    // A saved map may differ from what its recipe makes today.
    const auto tagged = tagged_.find(room.level);
    const Level& level = tagged == tagged_.end() ? unedited_->level(room.level) : *tagged->second;
    const Rect bounds = dungeon_->room(room).bounds();
    const bool same = room.room < std::ssize(level.rooms) && level.rooms[room.room].bounds() == bounds;
    const std::optional<RoomId> id = same ? room.room : edits::room_bounded_by(level, bounds);
    if (id && tagged == tagged_.end()) return {unedited_, {room.level, *id}};
    return id && level.rooms[*id].source ? origins_[level.rooms[*id].source->begin] : RoomOrigin{dungeon_, room};
}

}  // namespace undercroft
