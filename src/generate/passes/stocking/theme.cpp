#include "generate/passes/stocking/theme.hpp"

#include <deque>
#include <mutex>

#include "base/embedded.hpp"
#include "base/random.hpp"
#include "base/wording.hpp"
#include "model/object_catalog.hpp"

namespace undercroft::stocking {
namespace {

constexpr size_t themes_kept = 6;

Field built_in(ThemeName name) {
    const auto load = [](ThemeName one) {
        return parse_json(embedded_file(fmt::format("presets/tables/{}.json", name_of(one))));
    };
    static const std::array all{load(ThemeName::tomb), load(ThemeName::fortress), load(ThemeName::wilds)};
    return Field(*all.at(static_cast<size_t>(name) - 1), std::string(name_of(name)));
}

void refuse_others(const Field& object, const std::vector<std::string>& known) {
    object.refuse_others(known, "is not known here.");
}

std::string name_in(const Field& field) {
    std::string name = field.text();
    if (name.empty()) field.fail("is empty. Write something, or take it out.");
    return name;
}

std::vector<std::string> names_in(const std::vector<Field>& fields) {
    std::vector<std::string> all(fields.size());
    std::ranges::transform(fields, all.begin(), name_in);
    return all;
}

/// The pass counts on some kinds to mean what they say.
std::string kind_in(const Field& field) {
    std::string kind = name_in(field);
    for (const std::string_view taken : names("key", "reward", "entrance", "monster", "trap", "treasure")) {
        if (kind == taken) field.fail(fmt::format("cannot be '{}', which is no furniture. Choose another kind.", kind));
    }
    return feature_kind_type().read(field);
}

class ThemeReader {
public:
    ThemeReader(const Recipe& recipe, ThemeName name, std::vector<std::string>* warnings = nullptr)
        : recipe_(recipe), name_(name), warnings_(warnings) {}

    StockingTheme read() && {
        if (const auto own = recipe_.table(theme_table)) refuse_others(*own, table_names());
        read_variables(built_in(name_)["lore"]);
        read_variables(table("lore"));
        theme_.names = phrases(table("names").items());
        theme_.stories = phrases(table("stories").items());
        theme_.air = phrases(table("air").items());
        theme_.empty = phrases(table("empty").items());
        theme_.oddities = phrases(table("oddities").items());
        theme_.masters = phrases(table("masters").items());
        theme_.doings = phrases(table("doings").items());
        theme_.roaming = phrases(table("roaming").items());
        theme_.hiding = phrases(table("hiding").items());
        theme_.monsters = grades(table("monsters"));
        theme_.traps = grades(table("traps"));
        theme_.treasure = grades(table("treasure"));
        for (const Field& field : table("purposes").items()) theme_.purposes.push_back(purpose(field));
        if (theme_.purposes.empty()) table("purposes").fail(R"(is empty. Add one such as {"name": "cellar"}.)");
        for (const Field& field : table("dressing").items()) {
            refuse_others(field, {"kind", "size", "looks"});
            const auto size = field.find("size");
            theme_.dressing.push_back(
                {kind_in(field["kind"]), size ? size->integer(1, 8) : 1, phrases(field.items_of("looks"))});
        }
        return std::move(theme_);
    }

private:
    Field table(std::string_view name) const { return table_of(recipe_, name_, name, warnings_); }

    /// A user's lore adds to the theme's, on which the tables that they left alone depend.
    void read_variables(const Field& variables) {
        for (const auto& [name, list] : variables.members()) {
            std::vector<std::string> choices = names_in(list.items());
            if (choices.empty()) list.fail("is empty. Give it a phrase.");
            const size_t index = std::ranges::find(variable_names_, name) - variable_names_.begin();
            if (index == variable_names_.size()) {
                variable_names_.push_back(name);
                theme_.variables.emplace_back();
            }
            theme_.variables[index] = {name, std::move(choices)};
        }
    }

    void check_phrase(const Field& field, std::string_view phrase) const {
        for (size_t open = 0; (open = phrase.find_first_of("{}", open)) != std::string_view::npos;) {
            const size_t close = phrase.find_first_of("{}", open + 1);
            if (phrase[open] != '{' || close == std::string_view::npos || phrase[close] != '}')
                field.fail("has a brace without its partner. Write choices as {this|that}, never one inside another.");
            const std::string_view inside = phrase.substr(open + 1, close - open - 1);
            if (inside.find('|') == std::string_view::npos && std::ranges::count(variable_names_, inside) == 0) {
                field.fail(fmt::format("names '{}', which is not in the lore. {}", shortened(inside),
                                       suggestion(inside, variable_names_)));
            }
            open = close + 1;
        }
    }

    PhraseList phrases(const std::vector<Field>& fields) {
        PhraseList list{names_in(fields), theme_.list_count++};
        for (size_t i = 0; i < fields.size(); ++i) check_phrase(fields[i], list.all[i]);
        return list;
    }

    GradedPhrases grades(const Field& field) {
        GradedPhrases all;
        for (const Field& grade : field.items()) {
            all.push_back(phrases(grade.items()));
            if (all.back().all.empty()) grade.fail("is empty. Give it a phrase, or take it out.");
        }
        if (all.empty()) field.fail(R"(is empty. Give it lists from the least up, as in [["a rat"], ["a bear"]].)");
        return all;
    }

    RoomPurpose purpose(const Field& field) {
        refuse_others(field, {"name", "also", "cells", "place", "weight", "looks", "head", "flank", "centre", "rows",
                              "walls", "corners"});
        RoomPurpose made{.name = name_in(field["name"]), .also = names_in(field.items_of("also"))};
        for (std::string& other : made.also) other = ascii_lower(other);
        if (const auto cells = field.find("cells")) {
            const std::vector<Field> ends = cells->items(2);
            made.least_cells = ends[0].integer(0, INT32_MAX);
            made.most_cells = ends[1].integer(made.least_cells, INT32_MAX);
        }
        if (const auto position = field.find("place")) made.position = position->choice<RoomPosition>();
        if (const auto weight = field.find("weight")) made.weight = weight->integer(0, 1000);
        made.looks = phrases(field.items_of("looks"));
        const auto kind = [&](std::string_view name) { return field.find(name) ? kind_in(field[name]) : ""; };
        made.furnishing = {kind("head"), kind("flank"), kind("centre"), kind("rows")};
        for (const Field& item : field.items_of("walls")) made.furnishing.walls.push_back(kind_in(item));
        for (const Field& item : field.items_of("corners")) made.furnishing.corners.push_back(kind_in(item));
        return made;
    }

    const Recipe& recipe_;
    ThemeName name_;
    std::vector<std::string>* warnings_;
    StockingTheme theme_;
    std::vector<std::string> variable_names_;
};

}  // namespace

const RoomPurpose* StockingTheme::purpose_named(std::string_view name) const {
    std::string plain = ascii_lower(name);
    std::ranges::replace(plain, '_', ' ');
    for (const RoomPurpose& purpose : purposes) {
        if (purpose.name == name || ascii_lower(purpose.name) == plain || std::ranges::count(purpose.also, plain) > 0)
            return &purpose;
    }
    return nullptr;
}

ThemeName theme_name_of(const Dungeon& dungeon) {
    if (const ThemeName chosen = schema().read(dungeon.recipe.params).theme; chosen != ThemeName::fitting)
        return chosen;
    if (dungeon.level_count() > 0 && dungeon.level(0).lattice)
        return dungeon.level(0).view == Projection::side ? ThemeName::fortress : ThemeName::wilds;
    static const std::array<std::vector<std::string>, 2> text{names_in(built_in(ThemeName::tomb)["suits"].items()),
                                                              names_in(built_in(ThemeName::fortress)["suits"].items())};
    const std::string name = ascii_lower(dungeon.name);
    const auto in_name = [&](const std::string& word) { return name.find(word) != std::string::npos; };
    if (std::ranges::any_of(text[0], in_name)) return ThemeName::tomb;
    if (std::ranges::any_of(text[1], in_name)) return ThemeName::fortress;
    return Random(dungeon.recipe.seed, "stock theme").chance(50) ? ThemeName::tomb : ThemeName::fortress;
}

const std::vector<std::string>& table_names() {
    static const std::vector<std::string> all{"purposes", "monsters", "masters", "doings",   "roaming",
                                              "traps",    "treasure", "hiding",  "dressing", "air",
                                              "empty",    "oddities", "names",   "stories",  "lore"};
    return all;
}

Field table_of(const Recipe& recipe, ThemeName name, std::string_view table, std::vector<std::string>* warnings) {
    const std::optional<Field> own = recipe.table(theme_table, warnings);
    return own && own->find(table) ? (*own)[table] : built_in(name)[table];
}

std::shared_ptr<const StockingTheme> theme_of(const Recipe& recipe, ThemeName name) {
    struct Known {
        ThemeName name;
        std::optional<SharedJson> own;
        std::shared_ptr<const StockingTheme> theme;
    };
    const std::optional<SharedJson> own = recipe.shared_table(theme_table);
    static std::mutex mutex;
    static std::deque<Known> recent;
    const std::scoped_lock lock(mutex);
    for (Known& known : recent) {
        if (known.name != name || known.own != own) continue;
        // Equal tables may be other copies, and the same copies compare at once.
        known.own = own;
        return known.theme;
    }
    recent.push_front({name, own, std::make_shared<const StockingTheme>(ThemeReader(recipe, name).read())});
    if (recent.size() > themes_kept) recent.pop_back();
    return recent.front().theme;
}

void vet_theme(const Recipe& recipe, std::vector<std::string>& warnings) {
    if (!recipe.table(theme_table)) return;
    const ThemeName chosen = schema().read(recipe.params).theme;
    // Any will do for auto: the recipe's own tables are the same with each.
    ThemeReader(recipe, chosen == ThemeName::fitting ? ThemeName::tomb : chosen, &warnings).read();
}

}  // namespace undercroft::stocking
