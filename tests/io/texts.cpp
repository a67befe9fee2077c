#include <fmt/core.h>

#include <cmath>
#include <set>

#include "analysis/links.hpp"
#include "base/error.hpp"
#include "base/unicode.hpp"
#include "generate/generate.hpp"
#include "generate/memory_warning.hpp"
#include "generate/presets.hpp"
#include "io/export/transcript/as_shorthand.hpp"
#include "io/import/open.hpp"
#include "io/import/text_file.hpp"
#include "support/test.hpp"

namespace undercroft::test {
namespace {

using namespace std::string_literals;

std::string text_in(std::string_view bytes) {
    return **open_content(bytes, "sample.txt").recipe.text;
}

std::string as_utf16(std::u16string_view text, bool big_endian) {
    std::string bytes;
    for (const char16_t unit : text) {
        bytes += static_cast<char>(big_endian ? unit >> 8 : unit & 0xFF);
        bytes += static_cast<char>(big_endian ? unit & 0xFF : unit >> 8);
    }
    return bytes;
}

Dungeon map_of(const std::string& text, Values params = {}) {
    return generate({.technique = "shorthand", .params = std::move(params), .text = SharedText(text)});
}

/// Everything that a player would meet.
std::string plan_of(const Dungeon& dungeon) {
    std::string plan;
    for (const LevelEntry& storey : dungeon.levels) {
        plan += as_text(*storey.level);
        for (const Opening& way : storey.level->openings)
            plan += fmt::format("{} {} {},{} {}\n", name_of(way.kind), way.style.get(), way.from.x, way.from.y,
                                way.barred_side.value_or(-1));
    }
    return plan;
}

/// For each room that only corridors and stairs part from this one, the kinds of door on the ways there.
std::map<RoomRef, std::set<OpeningKind>> neighbours_of(const Dungeon& dungeon, const Links& links, RoomRef from) {
    std::map<RoomRef, std::set<OpeningKind>> found;
    std::vector<std::pair<int, OpeningKind>> todo{{links.number_of(from), OpeningKind::open}};
    std::set<std::pair<int, OpeningKind>> seen;
    while (!todo.empty()) {
        const auto [number, door] = todo.back();
        todo.pop_back();
        for (const Link& way : links.links_from(number)) {
            OpeningKind kind = way.opening ? way.opening->kind : way.stairs->door.value_or(OpeningKind::open);
            if (way.key() && kind != OpeningKind::secret) kind = OpeningKind::door;
            if (kind == OpeningKind::doorway || kind == OpeningKind::stairs) kind = OpeningKind::open;
            kind = std::max(kind, door);
            if (dungeon.room(links.room_of(way.to)).kind == RoomKind::room) {
                found[links.room_of(way.to)].insert(kind);
            } else if (seen.emplace(way.to, kind).second) {
                todo.emplace_back(way.to, kind);
            }
        }
    }
    return found;
}

/// Read back, the rooms are as many and as large, and the joins that both maps have, door and all, reach them all.
void check_round_trip(const Dungeon& original) {
    const ShorthandText written = as_shorthand(original);
    INFO(original.recipe.technique << " seed " << original.recipe.seed << "\n" << written.text);
    const Dungeon copy = map_of(written.text, {{"wrap", 0}, {"connect", "strict"s}});
    REQUIRE(faults_in(copy).empty());
    REQUIRE(copy.room_count() == original.room_count());
    REQUIRE(std::set(written.rooms.begin(), written.rooms.end()).size() == original.room_count());

    std::map<RoomRef, RoomRef> source_of;
    for (int level = 0; level < copy.level_count(); ++level) {
        for (RoomId id = 0; id < std::ssize(copy.level(level).rooms); ++id) {
            if (copy.room({level, id}).kind != RoomKind::room) continue;
            const RoomRef source = written.rooms[source_of.size()];
            source_of[{level, id}] = source;
            const double area = original.room(source).area_in_cells();
            const double side = std::max(2.0, 2 * std::round(std::sqrt(area) / 2));
            const bool must_grow = copy.room({level, id}).label == "ad";
            if (!must_grow)
                REQUIRE(std::abs(copy.room({level, id}).area_in_cells() - area) <= std::abs(side * side - area) + 2);
        }
    }
    const Links old_links(original);
    const Links new_links(copy);
    std::set<RoomRef> reached{*copy.start};
    for (std::vector<RoomRef> todo{*copy.start}; !todo.empty();) {
        const RoomRef room = todo.back();
        todo.pop_back();
        auto before = neighbours_of(original, old_links, source_of.at(room));
        for (const auto& next : neighbours_of(copy, new_links, room)) {
            const std::set<OpeningKind>& doors = before[source_of.at(next.first)];
            const bool alike = std::ranges::any_of(next.second, [&](OpeningKind kind) { return doors.contains(kind); });
            if (alike && reached.insert(next.first).second) todo.push_back(next.first);
        }
    }
    REQUIRE(reached.size() == original.room_count());
}

}  // namespace

TEST_CASE("every encoding and line ending gives the same text", "[texts]") {
    const std::string clean = "café “naïve”—œuf…\nhall\n\ncrypt\n";
    const std::u16string wide = u"café “naïve”—œuf…\r\nhall\r\n\r\ncrypt\r\n";
    CHECK(text_in("\xEF\xBB\xBF" + clean) == clean);
    CHECK(text_in("cafe\u0301 “nai\u0308ve”—œuf…\rhall\r\rcrypt\r") == clean);
    CHECK(text_in("caf\xE9 \x93na\xEFve\x94\x97\x9Cuf\x85\r\nhall\r\n\r\ncrypt\r\n") == clean);
    for (const bool big_endian : {false, true}) {
        CHECK(text_in(as_utf16(u"\uFEFF" + wide, big_endian)) == clean);
        CHECK_THROWS_WITH(text_in(as_utf16(wide, big_endian)), Contains("UTF-16") && Contains("--encoding"));
        CHECK(**open_content(as_utf16(wide, big_endian), "a.txt", {big_endian ? "UTF-16BE" : "UTF-16LE"}).recipe.text ==
              clean);
    }
    CHECK(text_in("\xFF\xFE\0\0o\0\0\0x\0\0\0"s) == "ox");
    CHECK(text_in("\xE9t\xE9") == "été");
    CHECK(text_in("\x1B[1;31mred\x1B[0m \x1B[") == "red \x1B[");
    std::string icelandic;
    for (int i = 0; i < 15; ++i) icelandic += "\xDE\xE6r s\xE1u \xFE\xF6gn \xED h\xFAsinu og \xE6\xF0ur.\n";
    CHECK(text_in(icelandic).starts_with("Þær sáu þögn í húsinu og æður."));
    CHECK(open_content(as_utf16(u"\uFEFF{\"technique\": \"mission\", \"seed\": 9}", false), "a.json").recipe.seed == 9);
}

TEST_CASE("other encodings are converted, with a warning that names them", "[texts]") {
    const OpenedFile japanese = open_content(
        "\x82\xB1\x82\xCC\x95\x94\x89\xAE\x82\xC9\x82\xCD\x82\xBE\x82\xEA\x82\xE0\x82\xA2\x82\xDC\x82\xB9\x82\xF1\x81"
        "\x42\\",
        "a.txt");
    CHECK(**japanese.recipe.text == "この部屋にはだれもいません。\\");
    CHECK_THAT(japanese.warnings.at(0), Contains("CP932"));
    const OpenedFile russian = open_content(
        "\xD1\xF2\xE0\xF0\xE0\xFF \xEB\xE5\xF1\xF2\xED\xE8\xF6\xE0 \xE2\xE5\xE4\xE5\xF2 \xE2 \xF2\xE5\xEC\xED\xFB\xE9 "
        "\xEF\xEE\xE4\xE2\xE0\xEB",
        "a.txt");
    CHECK(**russian.recipe.text == "Старая лестница ведет в темный подвал");
    CHECK_THAT(russian.warnings.at(0), Contains("WINDOWS-1251"));
}

TEST_CASE("the detector's encoding is taken, and named with some words as they were read", "[texts]") {
    const auto [clean, bytes, encoding] = GENERATE(table<std::string, std::string, std::string>({
        {"Mlynář schoval žebřík za stodolu a děvečka čekala u řeky, než přijde večerní déšť.",
         "Mlyn\341\370 schoval \236eb\370\355k za stodolu a d\354ve\350ka \350ekala u \370eky, ne\236 p\370ijde "
         "ve\350ern\355 d\351\232\235.",
         "WINDOWS-1250"},
        {"Młynarz schował świecę za ścianą, a gęsi spały już cicho w starej stodole nad rzeką.",
         "M\263ynarz schowa\263 \234wiec\352 za \234cian\271, a g\352si spa\263y ju\277 cicho w starej stodole nad "
         "rzek\271.",
         "WINDOWS-1250"},
        {"Değirmenci kışın çuvalları aşağıdaki soğuk odaya taşıdı ve ışığı söndürdü.",
         "De\360irmenci k\375\376\375n \347uvallar\375 a\376a\360\375daki so\360uk odaya ta\376\375d\375 ve "
         "\375\376\375\360\375 s\366nd\374rd\374.",
         "ISO-8859-9"},
        {"הטוחן החביא את הסולם מאחורי הבית והלך לישון ליד הנהר הגדול",
         "\344\350\345\347\357 \344\347\341\351\340 \340\372 \344\361\345\354\355 \356\340\347\345\370\351 "
         "\344\341\351\372 \345\344\354\352 \354\351\371\345\357 \354\351\343 \344\360\344\370 \344\342\343\345\354",
         "WINDOWS-1255"},
    }));
    const OpenedFile opened = open_content(bytes, "a.txt");
    CHECK(**opened.recipe.text == clean);
    CHECK_THAT(opened.warnings.at(0),
               Contains(encoding) && Contains(clean.substr(0, clean.find(' '))) && Contains("--encoding"));
}

TEST_CASE("a named encoding overrules the detector", "[texts]") {
    const Scratch folder;
    const std::string file = folder.put("a.txt",
                                        "\xF8"
                                        "eka \xE8"
                                        "aj");
    const auto read_as = [&](const std::string& encoding) {
        const Outcome outcome = run_cli({"generate", file, "--encoding", encoding, "-o", folder / "read.txt"});
        return outcome.errors + (outcome.status == 0 ? content_of(folder / "read.txt") : "");
    };
    CHECK(read_as("windows-1250") == "řeka čaj");
    CHECK(read_as("latin1") == "øeka èaj");
    CHECK_THAT(read_as("klingon"), Contains("no encoding 'klingon'"));
    CHECK_THAT(read_as("UTF-8"), Contains("line 1") && Contains("not UTF-8"));
}

TEST_CASE("joiners, soft hyphens and marks inside a word do not split it", "[texts]") {
    for (const char* word : {"mill\u00ADstone", "mill\u2060stone", "mill\uFEFFstone", "mill\u200Estone", "خانه\u200Cها",
                             "ශ්\u200Dරී", "बाज़ार", "שָׁלוֹם"}) {
        CAPTURE(word);
        CHECK(map_of(word).room_count() == 1);
    }
    CHECK(plan_of(map_of("mill\u00ADstone loft")) == plan_of(map_of("millstone loft")));
}

TEST_CASE("each script's commas, stops and question marks act as the Latin ones", "[texts]") {
    const auto [theirs, ours] = GENERATE(table<const char*, const char*>({{"،", ","},
                                                                          {"؛", ";"},
                                                                          {"؟", "?"},
                                                                          {"۔", "."},
                                                                          {"、", ","},
                                                                          {"。", "."},
                                                                          {"।", "."},
                                                                          {"։", "."},
                                                                          {"።", "."},
                                                                          {"፣", ","},
                                                                          {"፧", "?"}}));
    CAPTURE(theirs);
    CHECK(plan_of(map_of(fmt::format("mill{} loft", theirs))) == plan_of(map_of(fmt::format("mill{} loft", ours))));
}

TEST_CASE("a script without spaces gets a note that says to add them", "[texts]") {
    for (const char* phrase : {"磨坊主人把梯子藏在谷仓后面", "คนโม่แป้งซ่อนบันไดไว้หลังยุ้งข้าว"})
        CHECK_THAT(notes_of(map_of(phrase)), Contains("Put spaces between the words"));
    CHECK_THAT(notes_of(map_of("磨坊 梯子 谷仓")), !Contains("spaces"));
}

TEST_CASE("a web page and Markdown give their words, going by the file's ending", "[texts]") {
    const std::string words = plan_of(map_of("Dairy\n\nThe cook lost her keys, again."));
    const std::string page =
        "<!DOCTYPE html><html><head><title>Tab</title><style>p { color: red }</style></head><body>\n"
        "<h1>Dairy</h1><!-- draft --><p>The <b>co</b>ok lost&nbsp;her\n  <a href=\"x.html\">keys</a>&#44; "
        "again.<script>go()</script>";
    const std::string notes = "## Dairy\n\nThe **cook** lost _her_ [keys](x.html), again.\n";
    CHECK(plan_of(generate(open_content(page, "a.HTML").recipe)) == words);
    CHECK(plan_of(generate(open_content(notes, "a.md").recipe)) == words);
    CHECK(**open_content("---\ntags: [dnd]\n---\n| room | foe |\n|---|---|\n| hall | orc |\n\n- [x] well\n", "a.md")
                .recipe.text == "room foe\nhall orc\n\nwell\n");
    CHECK(text_in(notes) == notes);
}

TEST_CASE("a page that never closes its tags is read or refused, and a long script is no such page", "[texts]") {
    const auto page_of = [](std::string start, std::string_view piece, int count, std::string_view end) {
        for (int i = 0; i < count; ++i) start += piece;
        return **open_content(start.append(end), "a.html").recipe.text;
    };
    CHECK(page_of("<script>", "i<n ;\n", 5000, "</script>mill") == "mill\n");
    CHECK(page_of("", "<font>", 3000, "mill") == "mill\n");
    for (const char* piece : {"<x/>", "<li><dd>"}) {
        try {
            const std::string words = page_of("", piece, 200'000, "mill");
            CHECK(words == "mill\n");
        } catch (const Error& error) {
            CHECK_THAT(error.what(), Contains("a.html") && Contains("nest too deep"));
        }
    }
}

TEST_CASE("what is not text is refused by name", "[texts]") {
    CHECK_THROWS_WITH(text_in("%PDF-1.7\n"), Contains("sample.txt") && Contains("a PDF"));
    CHECK_THROWS_WITH(text_in("PK\3\4....word/document.xml"), Contains("a Word document"));
    CHECK_THROWS_WITH(text_in("\xD0\xCF\x11\xE0\xA1\xB1"), Contains("a Word document"));
    CHECK_THROWS_WITH(text_in("{\\rtf1 cork}"), Contains("RTF"));
    CHECK_THROWS_WITH(text_in("cork\0\0\0\1\2rill"s), Contains("binary"));
    CHECK_THROWS_WITH(text_in("\xFF\xFEo\0x"s), Contains("UTF-16"));
    CHECK_THROWS_WITH(text_in("été\nét\xC3"), Contains("line 2"));
    CHECK_THROWS_WITH(text_in(std::string(largest_text + 1, 'x')), Contains("16 MB"));
}

TEST_CASE("a text whose map needs gigabytes says so before it is made", "[texts]") {
    const auto warning_for = [](size_t bytes, Values params) {
        const SharedText text(std::string(bytes, 'o'));
        return memory_warning(completed({.technique = "shorthand", .params = std::move(params), .text = text}))
            .value_or("");
    };
    CHECK(warning_for(7'900'000, {}).empty());
    CHECK_THAT(warning_for(15'000'000, {}), Contains("about 2 GB of memory") && !Contains("stocking"));
    CHECK_THAT(warning_for(7'900'000, {{"stock", true}}), Contains("about 5 GB") && Contains("leave out stocking"));
    CHECK_THAT(warning_for(4'000'000, {{"overlay", true}}), Contains("about 3 GB"));
}

TEST_CASE("typography changes nothing on the map", "[texts]") {
    const Values params{{"barred_side", "random"s}, {"wrap", 30}};
    CHECK(plan_of(
              map_of("cork！ “prior’s\u00A0loft”—pit…\tmoth! fog! ivy! orc–imp（ox）\n\u00A0\t\nrill？ pot", params)) ==
          plan_of(map_of("cork! \"prior's loft\"--pit... moth! fog! ivy! orc-imp(ox)\n\nrill? pot", params)));
}

TEST_CASE("Project Gutenberg's header and licence are skipped, with a note each", "[texts]") {
    const std::string work = "cold attic\n\n* * *\n\nthe end of it\n";
    const std::vector<std::pair<std::string, std::string>> wrappings{
        {"Title: Cold\n\n*** START OF THE PROJECT GUTENBERG EBOOK COLD ***\n",
         "*** END OF THE PROJECT GUTENBERG EBOOK COLD ***\nTerms"},
        {"Title\n***START OF THIS PROJECT GUTENBERG EBOOK A LONG\nNAME***\n\nProduced by some\npeople\n\n",
         "\nEnd of Project Gutenberg's Cold,\nby Nobody\n\n*** END OF THIS PROJECT GUTENBERG EBOOK ***\n\nTerms\n"}};
    for (const auto& wrapping : wrappings) {
        const Dungeon dungeon = map_of(wrapping.first + work + wrapping.second);
        CHECK(plan_of(dungeon) == plan_of(map_of(work)));
        CHECK(faults_in(dungeon).empty());
        CHECK_THAT(dungeon.notes.at(0).message, Contains("header"));
        CHECK_THAT(dungeon.notes.at(1).message, Contains("licence"));
    }
    CHECK(map_of("the start of the Project Gutenberg tale").room_count() == 7);
}

TEST_CASE("a dungeon is written as words, with its doors and branches", "[transcript]") {
    Dungeon dungeon = map_of("crypt. (?pit*) loft! ox (imp) tomb;\n\nattic", {{"connect", "strict"s}});
    dungeon.recipe.technique = "classic";
    const ShorthandText written = as_shorthand(dungeon);
    CHECK(written.text == "crypt. (?pit*) loft! ox (fog) tomb;\n\nattic\n");
    check_round_trip(dungeon);
}

TEST_CASE("mission, classic and regions maps survive the round trip", "[transcript]") {
    for (uint32_t seed = 1; seed <= 40; ++seed) {
        check_round_trip(generate({.technique = "mission", .seed = seed}));
        check_round_trip(generate({.technique = "classic", .seed = seed}));
    }
    check_round_trip(generate({.technique = "classic", .params = {{"width", 160}, {"height", 160}}}));
    for (const Preset& preset : built_in_presets()) {
        Recipe recipe = preset.recipe;
        for (int i = 0; i < 3 && recipe.technique != "shorthand"; ++i, ++recipe.seed)
            check_round_trip(generate(recipe));
    }
}

TEST_CASE("a .txt file says what it could not carry, and a shorthand map gives back its text", "[transcript]") {
    const Scratch folder;
    const Outcome mission = run_cli({"generate", "temple-of-keys", "-o", folder / "temple.txt"});
    CHECK_THAT(mission.out, Contains("keys could not be written") && Contains("changed shape") && Contains("wrap=0"));
    CHECK_THAT(run_cli({"generate", "classic", "-o", folder / "classic.txt"}).out, Contains("had to be opened"));

    const std::string text = "“Cold” attic\n\n(up) the stair.\n\nroof";
    const std::string source = folder.put("source.txt", text);
    CHECK_THAT(run_cli({"generate", source, "-o", folder / "same.txt"}).out, !Contains("settings"));
    CHECK(content_of(folder / "same.txt") == text);
    CHECK_THAT(run_cli({"generate", source, "--set", "gap=20", "--level", "2", "-o", folder / "part.txt"}).out,
               Contains("gap=20"));
    CHECK(content_of(folder / "part.txt") == "(up) the stair.\n");
}

}  // namespace undercroft::test
