#include "io/import/markup.hpp"

#include <cmark-gfm-core-extensions.h>
#include <gumbo.h>

#include <algorithm>
#include <csetjmp>
#include <memory>
#include <memory_resource>
#include <mutex>
#include <vector>

#include "base/error.hpp"
#include "base/files.hpp"
#include "base/stopwatch.hpp"

namespace undercroft {
namespace {

enum class ElementDisplay : uint8_t { within_line, hidden, cell, line, paragraph };

ElementDisplay display_of(GumboTag tag) {
    const auto is_one_of = [tag](std::initializer_list<GumboTag> tags) { return std::ranges::count(tags, tag) > 0; };
    if (is_one_of({GUMBO_TAG_HEAD, GUMBO_TAG_SCRIPT, GUMBO_TAG_STYLE, GUMBO_TAG_NOSCRIPT, GUMBO_TAG_SVG,
                   GUMBO_TAG_IFRAME, GUMBO_TAG_SELECT, GUMBO_TAG_RT, GUMBO_TAG_RP}))
        return ElementDisplay::hidden;
    if (is_one_of({GUMBO_TAG_TD, GUMBO_TAG_TH})) return ElementDisplay::cell;
    if (is_one_of({GUMBO_TAG_DIV, GUMBO_TAG_LI, GUMBO_TAG_TR, GUMBO_TAG_DT, GUMBO_TAG_DD, GUMBO_TAG_CAPTION,
                   GUMBO_TAG_FIGCAPTION, GUMBO_TAG_SUMMARY, GUMBO_TAG_ADDRESS, GUMBO_TAG_CENTER}))
        return ElementDisplay::line;
    if (is_one_of({GUMBO_TAG_P,          GUMBO_TAG_H1,      GUMBO_TAG_H2,    GUMBO_TAG_H3,     GUMBO_TAG_H4,
                   GUMBO_TAG_H5,         GUMBO_TAG_H6,      GUMBO_TAG_UL,    GUMBO_TAG_OL,     GUMBO_TAG_DL,
                   GUMBO_TAG_BLOCKQUOTE, GUMBO_TAG_PRE,     GUMBO_TAG_TABLE, GUMBO_TAG_HR,     GUMBO_TAG_FIGURE,
                   GUMBO_TAG_SECTION,    GUMBO_TAG_ARTICLE, GUMBO_TAG_ASIDE, GUMBO_TAG_NAV,    GUMBO_TAG_HEADER,
                   GUMBO_TAG_FOOTER,     GUMBO_TAG_MAIN,    GUMBO_TAG_FORM,  GUMBO_TAG_DETAILS}))
        return ElementDisplay::paragraph;
    return ElementDisplay::within_line;
}

/// A parsed page. Gumbo takes time for every open element at every tag, and has no limit of its own, so its allocator
/// stops it. Its tree is dropped whole, since Gumbo would free a deep one by recursion.
class HtmlDocument {
public:
    explicit HtmlDocument(std::string_view html)
        : most_milliseconds_(2000 + 2000.0 * static_cast<double>(html.size()) / megabyte),
          bytes_left_(64 * megabyte + 200 * html.size()) {
        GumboOptions options = kGumboDefaultOptions;
        options.max_errors = 0;
        options.userdata = this;
        options.allocator = [](void* page, size_t size) { return static_cast<HtmlDocument*>(page)->allocate(size); };
        options.deallocator = [](void*, void*) {};
        // NOLINTNEXTLINE(cert-err52-cpp): an exception may not pass through C.
        if (setjmp(give_up_) != 0)
            throw Error("its tags nest too deep to read. Save its words as a plain text file (.txt).");
        root_ = gumbo_parse_with_options(&options, html.data(), html.size())->root;
    }

    const GumboNode& root() const { return *root_; }

private:
    void* allocate(size_t size) {
        if (size > bytes_left_ || (++allocations_ % 256 == 0 && stopwatch_.milliseconds() > most_milliseconds_))
            std::longjmp(give_up_, 1);  // NOLINT(cert-err52-cpp)
        bytes_left_ -= size;
        return memory_.allocate(std::max<size_t>(size, 1), alignof(void*));
    }

    double most_milliseconds_;
    size_t bytes_left_;
    size_t allocations_ = 0;
    Stopwatch stopwatch_;
    std::pmr::monotonic_buffer_resource memory_;
    std::jmp_buf give_up_{};
    const GumboNode* root_ = nullptr;
};

class HtmlTextExtractor {
public:
    explicit HtmlTextExtractor(const GumboNode& root) : todo_{{&root}} {
        while (!todo_.empty()) {
            const PendingNode visit = todo_.back();
            todo_.pop_back();
            part(visit.closes);
            if (visit.node) enter(*visit.node, visit.preformatted);
        }
    }

    std::string take() && { return text_.empty() ? "" : std::move(text_) + '\n'; }

private:
    /// A node to enter, or the end of an element.
    struct PendingNode {
        const GumboNode* node = nullptr;
        bool preformatted = false;
        ElementDisplay closes = ElementDisplay::within_line;
    };

    void enter(const GumboNode& node, bool preformatted) {
        if (node.type == GUMBO_NODE_TEXT || node.type == GUMBO_NODE_WHITESPACE)
            add_words(node.v.text.text, preformatted);
        if (node.type != GUMBO_NODE_ELEMENT) return;
        const GumboElement& element = node.v.element;
        const ElementDisplay display = display_of(element.tag);
        if (display == ElementDisplay::hidden || gumbo_get_attribute(&element.attributes, "hidden")) return;
        if (element.tag == GUMBO_TAG_BR) ++breaks_;
        part(display);
        todo_.push_back({.closes = display});
        for (unsigned i = element.children.length; i-- > 0;)
            todo_.push_back({static_cast<const GumboNode*>(element.children.data[i]),
                             preformatted || element.tag == GUMBO_TAG_PRE});
    }

    void part(ElementDisplay display) {
        spaced_ |= display == ElementDisplay::cell;
        breaks_ = std::max(breaks_, display == ElementDisplay::paragraph ? 2 : display == ElementDisplay::line ? 1 : 0);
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

    std::vector<PendingNode> todo_;
    std::string text_;
    /// What is owed before the next word.
    int breaks_ = 0;
    bool spaced_ = false;
};

}  // namespace

std::string text_of_html(std::string_view html) {
    return HtmlTextExtractor(HtmlDocument(html).root()).take();
}

std::string text_of_markdown(std::string_view markdown) {
    // Note-taking programs put their own data first, between two such lines.
    const size_t header_end = markdown.starts_with("---\n") ? markdown.find("\n---\n") : std::string_view::npos;
    if (header_end != std::string_view::npos &&
        markdown.substr(0, markdown.find('\n', 4)).find(':') != std::string_view::npos)
        markdown.remove_prefix(header_end + 4);
    // A line is a row of rooms, so lines stay as typed. Any HTML among them is passed on to be read, never run.
    constexpr int options = CMARK_OPT_HARDBREAKS | CMARK_OPT_UNSAFE;
    // Registering the extensions is not safe on two threads, and neither is using them.
    static std::mutex mutex;
    const std::scoped_lock lock(mutex);
    cmark_gfm_core_extensions_ensure_registered();
    const std::unique_ptr<cmark_parser, decltype(&cmark_parser_free)> parser(cmark_parser_new(options),
                                                                             &cmark_parser_free);
    for (const char* name : {"table", "tasklist", "strikethrough"})
        cmark_parser_attach_syntax_extension(parser.get(), cmark_find_syntax_extension(name));
    cmark_parser_feed(parser.get(), markdown.data(), markdown.size());
    const std::unique_ptr<cmark_node, decltype(&cmark_node_free)> tree(cmark_parser_finish(parser.get()),
                                                                       &cmark_node_free);
    const std::unique_ptr<char, decltype(&std::free)> html(cmark_render_html(tree.get(), options, nullptr), &std::free);
    return text_of_html(html.get());
}

}  // namespace undercroft
