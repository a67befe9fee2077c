#include "generate/generate.hpp"
#include "generate/techniques/shorthand/explain/explain.hpp"
#include "support/test.hpp"

namespace undercroft::test::telling_words {
using Catch::Matchers::Contains;
namespace {

const std::string ballad = R"(Under the belfry the ferryman waited,
And he counted the bells, and he counted again;
But Maud never came, though the lantern was lighted.

So he rowed to the island, and asked it of Maud:
"Have you seen it, my lantern? I don't see it now."
And the bell in the belfry rang slowly, slowly.
)";

Dungeon told(const std::string& text, int rooms) {
    return generate({.technique = "shorthand", .params = {{"telling_words", rooms}}, .text = SharedText(text)});
}

std::string words_of(const Dungeon& dungeon) {
    std::string words;
    for (int level = 0; level < dungeon.level_count(); ++level) {
        for (const Room& room : dungeon.level(level).rooms) {
            if (room.kind == RoomKind::room) words += (words.empty() ? "" : " ") + room.label;
        }
    }
    return words;
}

}  // namespace

TEST_CASE("telling words are a text's nouns and names, once each, in its order, on one level", "[telling words]") {
    const Dungeon dungeon = told(ballad, 6);
    CHECK(words_of(dungeon) == "belfry ferryman bells Maud lantern island");
    CHECK(dungeon.level_count() == 1);
    CHECK(faults_in(dungeon).empty());
    CHECK(told(ballad, 0).level_count() == 2);

    const int island = static_cast<int>(ballad.find("island"));
    CHECK(shorthand::word_of(dungeon, {0, 5}) == TextRange{island, island + 6});
    CHECK(shorthand::room_at(dungeon, island + 2) == RoomRef{0, 5});
    CHECK(shorthand::explain_room(dungeon, {0, 5}).at(0).outcome == "6 letters: 60 feet square.");
}

TEST_CASE("telling words are found in other languages", "[telling words]") {
    CHECK(words_of(told("Und dann ist der Turm nicht mehr, aber die Glocke ist noch hier.", 2)) == "Turm Glocke");
    CHECK(words_of(told("Когда уже была башня, и только колокол над башней.", 2)) == "башня колокол");
    CHECK(words_of(told("その下人は、羅生門の下で待っていた。", 2)) == "下人 羅生門");
}

TEST_CASE("many telling words make even levels, and too few are noted", "[telling words]") {
    std::string text;
    for (int i = 0; i < 62; ++i)
        text += std::string("the ") + static_cast<char>('f' + i / 8) + "o" + static_cast<char>('f' + i % 8) + "! ";
    const Dungeon dungeon = told(text, 70);
    CHECK(dungeon.level_count() == 3);
    CHECK(faults_in(dungeon).empty());
    CHECK_THAT(notes_of(dungeon), Contains("only 62 telling words"));
    CHECK(!shorthand::explain_room(dungeon, {2, 3}).empty());

    CHECK(words_of(told("and so it is", 2)) == "and so");
    CHECK(told("12 ... ?", 5).level_count() == 0);
    for (const char* odd :
         {"a\u00ADb\u00AD c\u0301\u0301d \u0301", "l'amour d'été don't", "ʼʼa ʼ", "x_y in/out mon#k (a", "λόγος; l·l"})
        CHECK(faults_in(told(odd, 9)).empty());
}

}  // namespace undercroft::test::telling_words
