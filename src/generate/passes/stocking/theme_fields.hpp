#pragma once

#include "generate/passes/stocking/theme.hpp"

namespace undercroft::stocking {

/// The words that name the story's people and things. Their own phrases may use only `{name}`.
inline constexpr auto story_words = names("site", "epithet", "order", "founder", "holders", "foe", "relic");

/// The types of a theme's fields. Each phrase is checked against the names that its list will be given.
class ThemeFields {
public:
    /// Without these, any name and any creature will do, as a table alone does not show the theme's lore.
    ThemeFields() = default;
    ThemeFields(std::vector<std::string> lore, std::vector<std::string> creatures)
        : lore_(std::move(lore)), creatures_(std::move(creatures)) {}

    /// It may name the story's words, the lore and these.
    FieldType<std::string> phrase(const std::vector<std::string>& more = {}) const;
    FieldType<PhraseList> phrases(const std::vector<std::string>& more = {}, ListLimits limits = {}) const;
    FieldType<GradedPhrases> grades(ListLimits limits = {}) const;
    /// Lists under these names, or with none under any.
    FieldType<NamedValues<PhraseList>> named_lists(const std::vector<std::string>& allowed,
                                                   const std::vector<std::string>& more = {}) const;
    FieldType<NamedValues<std::vector<std::string>>> lore() const;
    FieldType<std::vector<std::string>> creatures() const;

    FieldType<RoomPurpose> purpose() const;
    FieldType<RoomDressing> dressing() const;
    FieldType<Builders> builders() const;
    FieldType<Fate> fate() const;
    FieldType<Holders> holders() const;
    FieldType<Want> want() const;
    FieldType<Prize> prize() const;
    FieldType<Device> device() const;
    FieldType<Curiosity> curiosity() const;
    FieldType<SecretDoor> secret_door() const;

private:
    /// It defines one of the story's words.
    FieldType<std::string> naming() const;
    FieldType<PhraseList> namings() const;

    std::optional<std::vector<std::string>> lore_;
    std::optional<std::vector<std::string>> creatures_;
};

template <class Entry>
FieldType<EntryList<Entry>> entries_type(const FieldType<Entry>& entry, ListLimits limits = {}) {
    const auto list = list_type(entry, limits);
    return {list.description, [read = list.read](const Field& field) { return EntryList<Entry>{read(field)}; },
            [write = list.write](const EntryList<Entry>& entries) { return write(entries.all); }};
}

/// A phrase with no names in braces, only choices.
FieldType<std::string> bare_phrase_type();

}  // namespace undercroft::stocking
