#pragma once

#include <imgui.h>
#include <imgui_internal.h>

#include <cstdint>

// What differs between Dear ImGui 1.86, which Debian 12 has, and 1.92. Fonts differ wholly: see spare_glyphs.cpp.
namespace undercroft::sandbox {

/// Whether the back end notices by itself that the fonts have changed.
inline constexpr bool back_end_follows_fonts = IMGUI_VERSION_NUM >= 19200;
/// Whether it looks up a letter's key in the keyboard's layout itself.
inline constexpr bool back_end_follows_layout = IMGUI_VERSION_NUM >= 18700;

inline bool key_pressed(ImGuiKey key) {
#if IMGUI_VERSION_NUM < 18700
    return ImGui::IsKeyPressed(ImGui::GetKeyIndex(key));
#else
    return ImGui::IsKeyPressed(key);
#endif
}

/// An OpenGL texture's name, as a draw list takes it.
inline ImTextureID texture_id(unsigned name) {
    // NOLINTNEXTLINE(performance-no-int-to-ptr): a pointer in older versions and a number in newer ones.
    return (ImTextureID) static_cast<uintptr_t>(name);
}

/// A child window with the usual padding, although it has no border.
inline void begin_padded_child(const char* id, ImVec2 size, ImGuiWindowFlags flags) {
#if IMGUI_VERSION_NUM < 19000
    ImGui::BeginChild(id, size, false, flags | ImGuiWindowFlags_AlwaysUseWindowPadding);
#else
    ImGui::BeginChild(id, size, ImGuiChildFlags_AlwaysUseWindowPadding, flags);
#endif
}

/// Makes an item that later ones may lie over and take the pointer from.
template <class Make>
void overlappable(Make make) {
#if IMGUI_VERSION_NUM < 18970
    make();
    ImGui::SetItemAllowOverlap();
#else
    ImGui::SetNextItemAllowOverlap();
    make();
#endif
}

/// Where the pointer is and which buttons are down, in the coming frame.
inline void feed_pointer(ImVec2 place, bool left, bool right, bool middle) {
    ImGuiIO& io = ImGui::GetIO();
#if IMGUI_VERSION_NUM < 18700
    io.MousePos = place;
    io.MouseDown[ImGuiMouseButton_Left] = left;
    io.MouseDown[ImGuiMouseButton_Right] = right;
    io.MouseDown[ImGuiMouseButton_Middle] = middle;
#else
    // Input has paced the events already.
    io.ConfigInputTrickleEventQueue = false;
    io.AddMousePosEvent(place.x, place.y);
    io.AddMouseButtonEvent(ImGuiMouseButton_Left, left);
    io.AddMouseButtonEvent(ImGuiMouseButton_Right, right);
    io.AddMouseButtonEvent(ImGuiMouseButton_Middle, middle);
#endif
}

/// The modifiers as they were when a queued key was pressed. Newer back ends ask for them as they are now.
inline void feed_modifiers([[maybe_unused]] bool ctrl, [[maybe_unused]] bool shift, [[maybe_unused]] bool alt) {
#if IMGUI_VERSION_NUM >= 18900
    ImGuiIO& io = ImGui::GetIO();
    io.AddKeyEvent(ImGuiMod_Ctrl, ctrl);
    io.AddKeyEvent(ImGuiMod_Shift, shift);
    io.AddKeyEvent(ImGuiMod_Alt, alt);
#endif
}

/// Makes io.WantTextInput true in the next frame, as ImGui's own text boxes do.
inline void claim_text_input() {
#if IMGUI_VERSION_NUM < 19200
    GImGui->WantTextInputNextFrame = 1;
#else
    GImGui->PlatformImeData.WantTextInput = true;
#endif
}

/// Has ImGui's text boxes reach the clipboard through these.
template <const char* (*Get)(), void (*Set)(const char*)>
void use_clipboard() {
#if IMGUI_VERSION_NUM < 19110
    ImGui::GetIO().GetClipboardTextFn = [](void*) { return Get(); };
    ImGui::GetIO().SetClipboardTextFn = [](void*, const char* words) { Set(words); };
#else
    ImGui::GetPlatformIO().Platform_GetClipboardTextFn = [](ImGuiContext*) { return Get(); };
    ImGui::GetPlatformIO().Platform_SetClipboardTextFn = [](ImGuiContext*, const char* words) { Set(words); };
#endif
}

/// Turns off the newer versions' complaints on screen, which are for a program's developers.
inline void quieten_imgui() {
#if IMGUI_VERSION_NUM >= 19130 && defined(NDEBUG)
    ImGuiIO& io = ImGui::GetIO();
    io.ConfigDebugHighlightIdConflicts = false;
    io.ConfigErrorRecoveryEnableAssert = false;
    io.ConfigErrorRecoveryEnableTooltip = false;
#endif
}

}  // namespace undercroft::sandbox
