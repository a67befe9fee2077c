#pragma once

#include <cstdio>
#include <filesystem>
#include <optional>

// This folder holds every call to the operating system that standard C++ lacks. A port to another system starts here.
namespace undercroft {

int process_number();

std::filesystem::path own_program();

std::optional<std::filesystem::path> home_folder();
/// Where programs keep a user's settings.
std::filesystem::path settings_folder();

bool is_terminal(std::FILE* stream);
/// A path to whatever is on standard input.
std::filesystem::path standard_input_path();
/// From now on, a write past the limit on the size of files fails rather than ends the program.
void survive_file_size_limit();
/// These two return 0, or the code of the error.
int synchronise(std::FILE* file);
int write_access(const std::filesystem::path& file_or_folder);

/// The cores that this process may use, which under a job scheduler are fewer than the machine has.
int core_count();
/// From now on this thread, and any that it starts, has a lower priority than the others.
void lower_thread_priority();

/// Resident memory, in MB.
struct MemoryUse {
    double now = 0;
    double peak = 0;
};

std::optional<MemoryUse> resident_memory();
/// Hands freed memory back, and starts the peak again. False if this system cannot.
bool reset_peak_memory();

}  // namespace undercroft
