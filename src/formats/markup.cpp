#include "formats/markup.hpp"

#include <cmark.h>
#include <gumbo.h>

#include <algorithm>
#include <array>
#include <memory>
#include <vector>

#include "base/error.hpp"
#include "base/wording.hpp"

namespace undercroft {
namespace {

enum class Layout : uint8_t { within_line, hidden, cell, line, paragraph };

Layout layout_of(GumboTag tag) {
    const auto is_one_of = [tag](std::initializer_list<GumboTag> tags) { return std::ranges::count(tags, tag) > 0; };
    if (is_one_of({GUMBO_TAG_HEAD, GUMBO_TAG_SCRIPT, GUMBO_TAG_STYLE, GUMBO_TAG_NOSCRIPT, GUMBO_TAG_SVG,
                   GUMBO_TAG_IFRAME, GUMBO_TAG_SELECT, GUMBO_TAG_RT, GUMBO_TAG_RP}))
        return Layout::hidden;
    if (is_one_of({GUMBO_TAG_TD, GUMBO_TAG_TH})) return Layout::cell;
    if (is_one_of({GUMBO_TAG_DIV, GUMBO_TAG_LI, GUMBO_TAG_TR, GUMBO_TAG_DT, GUMBO_TAG_DD, GUMBO_TAG_CAPTION,
                   GUMBO_TAG_FIGCAPTION, GUMBO_TAG_SUMMARY, GUMBO_TAG_ADDRESS, GUMBO_TAG_CENTER}))
        return Layout::line;
    if (is_one_of({GUMBO_TAG_P,          GUMBO_TAG_H1,      GUMBO_TAG_H2,    GUMBO_TAG_H3,     GUMBO_TAG_H4,
                   GUMBO_TAG_H5,         GUMBO_TAG_H6,      GUMBO_TAG_UL,    GUMBO_TAG_OL,     GUMBO_TAG_DL,
                   GUMBO_TAG_BLOCKQUOTE, GUMBO_TAG_PRE,     GUMBO_TAG_TABLE, GUMBO_TAG_HR,     GUMBO_TAG_FIGURE,
                   GUMBO_TAG_SECTION,    GUMBO_TAG_ARTICLE, GUMBO_TAG_ASIDE, GUMBO_TAG_NAV,    GUMBO_TAG_HEADER,
                   GUMBO_TAG_FOOTER,     GUMBO_TAG_MAIN,    GUMBO_TAG_FORM,  GUMBO_TAG_DETAILS}))
        return Layout::paragraph;
    return Layout::within_line;
}

/// The parser takes time for every open element at every tag, so a page that never closes any would not end.
void require_shallow(std::string_view html) {
    constexpr int deepest = 2000;
    constexpr std::array never_closed{
        GUMBO_TAG_P,    GUMBO_TAG_LI,  GUMBO_TAG_BR,  GUMBO_TAG_HR,   GUMBO_TAG_IMG,    GUMBO_TAG_TD,    GUMBO_TAG_TH,
        GUMBO_TAG_TR,   GUMBO_TAG_DT,  GUMBO_TAG_DD,  GUMBO_TAG_A,    GUMBO_TAG_OPTION, GUMBO_TAG_INPUT, GUMBO_TAG_META,
        GUMBO_TAG_LINK, GUMBO_TAG_WBR, GUMBO_TAG_COL, GUMBO_TAG_AREA, GUMBO_TAG_SOURCE, GUMBO_TAG_RT,    GUMBO_TAG_RP};
    std::vector<int> open(GUMBO_TAG_LAST);
    int depth = 0;
    for (size_t at = html.find('<'); at != std::string_view::npos; at = html.find('<', at + 1)) {
        const bool closes = html.substr(at + 1).starts_with('/');
        const std::string_view rest = html.substr(at + 1 + closes, 200);
        const std::string_view name = rest.substr(0, rest.find_first_of(" \t\n/>"));
        if (name.empty() || !std::isalpha(static_cast<unsigned char>(name[0]))) continue;
        const GumboTag tag = gumbo_tagn_enum(name.data(), name.size());
        const bool closes_itself = tag == GUMBO_TAG_UNKNOWN && rest.substr(0, rest.find('>')).ends_with('/');
        if (closes_itself || std::ranges::count(never_closed, tag) > 0 || (closes && open[tag] == 0)) continue;
        open[tag] += closes ? -1 : 1;
        depth += closes ? -1 : 1;
        if (depth > deepest)
            throw Error("its tags nest more than {} deep. Save its words as a plain text file (.txt).",
                        with_commas(deepest));
    }
}

class PageText {
public:
    void add(const GumboNode& node, bool preformatted) {
        if (node.type == GUMBO_NODE_TEXT || node.type == GUMBO_NODE_WHITESPACE)
            add_words(node.v.text.text, preformatted);
        if (node.type != GUMBO_NODE_ELEMENT) return;
        const GumboElement& element = node.v.element;
        const Layout layout = layout_of(element.tag);
        if (layout == Layout::hidden || gumbo_get_attribute(&element.attributes, "hidden")) return;
        if (element.tag == GUMBO_TAG_BR) ++breaks_;
        part(layout);
        for (unsigned i = 0; i < element.children.length; ++i)
            add(*static_cast<const GumboNode*>(element.children.data[i]), preformatted || element.tag == GUMBO_TAG_PRE);
        part(layout);
    }

    std::string take() && { return text_.empty() ? "" : std::move(text_) + '\n'; }

private:
    void part(Layout layout) {
        spaced_ |= layout == Layout::cell;
        breaks_ = std::max(breaks_, layout == Layout::paragraph ? 2 : layout == Layout::line ? 1 : 0);
    }

    void add_words(std::string_view words, bool preformatted) {
        constexpr std::string_view no_break_space = "\u00A0";
        for (size_t at = 0; at < words.size(); ++at) {
            const bool unbroken = words.substr(at).starts_with(no_break_space);
            if (words[at] == '\n' && preformatted) {
                ++breaks_;
            } else if (unbroken || std::string_view(" \t\n\f\r").find(words[at]) != std::string_view::npos) {
                spaced_ = true;
                at += unbroken;
            } else {
                if (!text_.empty())
                    text_.append(breaks_ > 0 ? std::min(breaks_, 2) : spaced_, breaks_ > 0 ? '\n' : ' ');
                breaks_ = 0;
                spaced_ = false;
                text_ += words[at];
            }
        }
    }

    std::string text_;
    /// What is owed before the next word.
    int breaks_ = 0;
    bool spaced_ = false;
};

}  // namespace

std::string text_of_html(std::string_view html) {
    require_shallow(html);
    GumboOptions options = kGumboDefaultOptions;
    options.max_errors = 0;
    const auto destroy = [&](GumboOutput* output) { gumbo_destroy_output(&options, output); };
    const std::unique_ptr<GumboOutput, decltype(destroy)> page(
        gumbo_parse_with_options(&options, html.data(), html.size()), destroy);
    PageText text;
    text.add(*page->root, false);
    return std::move(text).take();
}

std::string text_of_markdown(std::string_view markdown) {
    // A line is a row of rooms, so lines stay as typed. Any HTML among them is passed on to be read, never run.
    const std::unique_ptr<char, decltype(&std::free)> html(
        cmark_markdown_to_html(markdown.data(), markdown.size(), CMARK_OPT_HARDBREAKS | CMARK_OPT_UNSAFE), &std::free);
    return text_of_html(html.get());
}

}  // namespace undercroft
