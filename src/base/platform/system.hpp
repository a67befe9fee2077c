#pragma once

#include <cstdio>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// This folder holds every call to the operating system that standard C++ lacks, in a subfolder for each kind of system.
namespace undercroft {

/// Shortcuts take the Cmd key where other systems take Ctrl.
#ifdef __APPLE__
inline constexpr bool has_command_key = true;
#else
inline constexpr bool has_command_key = false;
#endif

/// What no file's name may hold, besides the separators of folders.
#ifdef _WIN32
inline constexpr std::string_view barred_from_file_names = R"(<>:"|?*)";
#else
inline constexpr std::string_view barred_from_file_names;
#endif

/// Whether the scale that a screen declares is one that its user chose. X11 often declares 96 dots an inch for any.
#ifdef _WIN32
inline constexpr bool screens_declare_their_scale = true;
#else
inline constexpr bool screens_declare_their_scale = false;
#endif

/// The first call of the program. From now on its standard streams carry UTF-8 unchanged, and a write past the limit on
/// the size of files fails rather than ends it.
void prepare_process();
/// False if it was started from an icon, with nowhere to print.
bool has_standard_error();
/// For when nothing can be printed: a message box on Windows, and the system's log elsewhere.
void report_failure(const std::string& message);

int process_number();

std::filesystem::path own_program();

std::optional<std::filesystem::path> home_folder();
/// Where programs keep a user's settings.
std::filesystem::path settings_folder();
/// Where the window first looks for files and saves them, given the file that it was started with, if any.
std::filesystem::path first_folder(const std::filesystem::path& opened);
/// Their roots. Empty where one root holds every disk.
std::vector<std::filesystem::path> drives();

/// From the root, with no `.` or `..`. A relative path starts in the folder `from`. Use it in place of `absolute` and
/// `lexically_normal`, which take Windows' `\\server\share` for a folder on the current drive.
std::filesystem::path whole_path(const std::filesystem::path& path, const std::filesystem::path& from = {});
/// As `fopen` with "wb", but on every system the file can be removed while it is open.
std::FILE* open_to_write(const std::filesystem::path& file);

bool is_terminal(std::FILE* stream);
/// A path to whatever is on standard input.
std::filesystem::path standard_input_path();
/// Whether the system's own file manager leaves it out.
bool is_hidden_file(const std::filesystem::path& file_or_folder);
/// To the finest time that the disk keeps. Empty if there is no such file.
std::optional<std::filesystem::file_time_type> modification_time(const std::filesystem::path& file);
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
