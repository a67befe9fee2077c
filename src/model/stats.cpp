#include "model/stats.hpp"

#include <fmt/core.h>

#include "base/wording.hpp"
#include "params/table.hpp"

namespace undercroft {
namespace {

constexpr int largest_figure = 1'000'000;

/// `each` gives the record's figures, which a file holds side by side with its other fields.
template <class Record, class Each>
std::vector<RecordField<Record>> figure_fields(Each each) {
    const auto in = [each](auto member) {
        return [ each, member ](auto& record) -> auto& {
            return each(record).*member;
        };
    };
    using Figures = MonsterFigures;
    const FieldType<int> number = whole_type(-99, 999);
    const FieldType<std::string> text = text_type();
    return {
        {in(&Figures::cr), text, {.name = "cr", .label = "CR", .help = "Its challenge rating, such as \"1/4\"."}},
        {in(&Figures::xp),
         whole_type(1, largest_figure),
         {.name = "xp", .label = "XP", .help = "What one is worth, and takes from an encounter's budget."}},
        {in(&Figures::hit_dice), text, {.name = "hit_dice", .help = "Such as \"2+1\"."}},
        {in(&Figures::ac), number, {.name = "ac", .label = "AC", .help = "Its armour class, where higher is better."}},
        {in(&Figures::descending_ac),
         number,
         {.name = "descending_ac", .label = "Descending AC", .help = "The same, where lower is better."}},
        {in(&Figures::hp), whole_type(1, largest_figure), {.name = "hp", .label = "HP", .help = "Its hit points."}},
        {in(&Figures::speed), text, {.name = "speed", .help = "How far it moves, with the unit."}},
        {in(&Figures::attack), text, {.name = "attack", .help = "One turn's attacks."}},
        {in(&Figures::saves), text, {.name = "saves", .help = "Its saving throws."}},
        {in(&Figures::morale), number, {.name = "morale", .help = "How well it holds its ground."}},
        {in(&Figures::trait), text, {.name = "trait", .help = "What sets it apart, in a few words."}},
        {in(&Figures::extra), map_type(text), {.name = "extra", .help = "Any other figures, as text, by name."}}};
}

const FieldType<MonsterStats>& monster_stats_type() {
    static const FieldType<MonsterStats> type = [] {
        std::vector<RecordField<MonsterStats>> fields{
            {&MonsterStats::profile, {.name = "profile"}},
            {&MonsterStats::count, whole_type(1, 999), {.name = "count", .presence = FieldPresence::required}}};
        for (auto& field : figure_fields<MonsterStats>([](auto& stats) -> auto& { return stats.each; }))
            fields.push_back(std::move(field));
        fields.emplace_back(&MonsterStats::line, FieldDescription{.name = "line"});
        return record_type(UnknownFields::warned_of(), std::move(fields));
    }();
    return type;
}

const FieldType<TrapStats>& trap_stats_type() {
    static const FieldType<TrapStats> type = record_type<TrapStats>(
        UnknownFields::warned_of(),
        {{&TrapStats::dc, whole_type(0, 999), {.name = "dc", .presence = FieldPresence::required}},
         {&TrapStats::save, {.name = "save"}},
         {&TrapStats::damage, {.name = "damage"}},
         {&TrapStats::notice_dc, whole_type(0, 999), {.name = "notice_dc"}},
         {&TrapStats::disarm_dc, whole_type(0, 999), {.name = "disarm_dc"}},
         {&TrapStats::line, {.name = "line"}}});
    return type;
}

const FieldType<TreasureStats>& treasure_stats_type() {
    static const FieldType<TreasureStats> type = record_type<TreasureStats>(
        UnknownFields::warned_of(),
        {{&TreasureStats::worth, whole_type(0, INT32_MAX), {.name = "worth", .presence = FieldPresence::required}},
         {&TreasureStats::unit, {.name = "unit"}}});
    return type;
}

void add_part(std::string& line, std::string_view separator, std::string_view part) {
    if (part.empty()) return;
    if (!line.empty()) line += separator;
    line += part;
}

std::string line_of(const MonsterStats& stats) {
    if (!stats.line.empty()) return stats.line;
    const MonsterFigures& each = stats.each;
    std::string line;
    if (!each.hit_dice.empty()) add_part(line, ", ", "HD " + each.hit_dice);
    if (each.ac && each.descending_ac) {
        add_part(line, ", ", fmt::format("AC {} [{}]", *each.descending_ac, *each.ac));
    } else if (each.ac || each.descending_ac) {
        add_part(line, ", ", fmt::format("AC {}", each.ac.value_or(each.descending_ac.value_or(0))));
    }
    if (each.hp) add_part(line, ", ", fmt::format("HP {}", *each.hp));
    add_part(line, ", ", each.speed);
    add_part(line, ", ", each.attack);
    if (!each.saves.empty()) add_part(line, ", ", "save " + each.saves);
    if (each.morale) add_part(line, ", ", fmt::format("morale {}", *each.morale));
    for (const auto& [name, value] : each.extra) add_part(line, ", ", fmt::format("{} {}", name, value));
    add_part(line, "; ", each.trait);
    std::string worth = each.cr.empty() ? "" : "CR " + each.cr;
    if (each.xp) add_part(worth, ", ", with_commas(*each.xp) + (stats.count > 1 ? " XP each" : " XP"));
    add_part(line, "; ", worth);
    return line;
}

std::string line_of(const TrapStats& stats) {
    if (!stats.line.empty()) return stats.line;
    std::string line;
    if (stats.notice_dc > 0) add_part(line, ", ", fmt::format("notice DC {}", stats.notice_dc));
    if (stats.disarm_dc > 0) add_part(line, ", ", fmt::format("disarm DC {}", stats.disarm_dc));
    add_part(line, "; ", fmt::format("DC {}", stats.dc));
    add_part(line, " ", stats.save);
    return line + (stats.damage.empty() ? " save to avoid" : fmt::format(" save or {} damage", stats.damage));
}

std::string line_of(const TreasureStats& stats) {
    std::string line = with_commas(stats.worth);
    add_part(line, " ", stats.unit);
    return line;
}

}  // namespace

std::string stat_line(const Stats& stats) {
    return std::visit([](const auto& kind) { return line_of(kind); }, stats);
}

SharedJson write_stats(const Stats& stats) {
    if (const auto* monster = std::get_if<MonsterStats>(&stats)) return monster_stats_type().write(*monster);
    if (const auto* trap = std::get_if<TrapStats>(&stats)) return trap_stats_type().write(*trap);
    return treasure_stats_type().write(std::get<TreasureStats>(stats));
}

Stats read_stats(const Field& field) {
    if (field.find("count")) return monster_stats_type().read(field);
    if (field.find("dc")) return trap_stats_type().read(field);
    if (field.find("worth")) return treasure_stats_type().read(field);
    field.fail("needs a monster's count, a trap's dc or a treasure's worth. Add one, or remove it.");
}

FieldType<MonsterFigures> monster_figures_type() {
    return record_type(UnknownFields::refused("is not a figure. A game's own figures go in 'extra'."),
                       figure_fields<MonsterFigures>([](auto& figures) -> auto& { return figures; }));
}

}  // namespace undercroft
