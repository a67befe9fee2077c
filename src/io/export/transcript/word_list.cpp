#include "io/export/transcript/word_list.hpp"

#include <vector>

namespace undercroft::transcript {
namespace {

constexpr std::string_view plain_words =
    "o i ox or of to if it my oh go pit fog orc imp rot ivy oil cog loft moth rock fort mill grim loot pool roof "
    "lich toll coil rift crypt choir torch troll gloom ivory glyph vigil myrrh cliff prior light grotto priory mirror "
    "gothic trophy horror frolic victim portico pillory hilltop rooftop victory cryptic glorify mortify horrific "
    "triptych prolific toxicity frivolity hollyhock mythology vitriolic philology torchlight hippogriff "
    "forthright cryptology morphology ichthyology morphologic";
constexpr std::string_view up_words = "a up ark arm arch ally attic armor uphill archly upright atrophy atrocity";
constexpr std::string_view down_words =
    "d id rod orb rib tomb void gold climb chord flood torrid horrid frigid typhoid";
constexpr std::string_view through_words = "ad aid arid amid acrid aphid uphold afford";

std::vector<std::string_view> words_of(std::string_view list, size_t letters) {
    std::vector<std::string_view> words;
    for (size_t at = 0; at < list.size();) {
        const size_t end = std::min(list.find(' ', at), list.size());
        if (end - at == letters) words.push_back(list.substr(at, letters));
        at = end + 1;
    }
    return words;
}

}  // namespace

std::string WordList::word(int letters, WordStairs stairs) {
    const std::string_view list =
        stairs.up ? (stairs.down ? through_words : up_words) : (stairs.down ? down_words : plain_words);
    const std::vector<std::string_view> words = words_of(list, letters);
    if (!words.empty()) return std::string(words[turns_[{letters, stairs.up, stairs.down}]++ % words.size()]);
    std::string compound = word(letters / 2, {.up = stairs.up});
    return compound + word(letters - letters / 2, {.down = stairs.down});
}

}  // namespace undercroft::transcript
