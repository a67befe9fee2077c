#pragma once

#include "cli/cli.hpp"
#include "formats/open.hpp"

namespace undercroft::cli {

/// What to generate, as typed.
struct Subject {
    std::string what;
    std::optional<std::string> seed;
    std::vector<std::string> settings;
    std::optional<std::string> text_file;
};

/// The subject with its options applied. It keeps a saved map only if they leave that map as it is.
Opened resolve(const Subject& subject);

struct GenerateOptions {
    Subject subject;
    std::optional<std::string> levels;
    std::optional<std::string> export_preset;
    std::optional<std::string> audiences;
    std::vector<std::string> outputs;
};

void generate_command(const GenerateOptions& options, const Console& console);
void params_command(const std::string& technique, bool as_json, const Console& console);
/// Every parameter of every technique, as the manual's page.
void reference_command(const Console& console);
void presets_command(const Console& console);
Status check_command(const std::vector<std::string>& files, const Console& console);

void print_warnings(const std::vector<std::string>& warnings, const Console& console);

/// A whole number within a range, or a UsageError that names the option.
int64_t whole_number(std::string_view option, std::string_view text, int64_t min, int64_t max);

}  // namespace undercroft::cli
