; Takes VERSION, FILES (the folder to install), FILE_LIST (what to remove again), ICON and OUTPUT from scripts/package-windows.
Target amd64-unicode
ManifestDPIAware true
Name Undercroft
OutFile "${OUTPUT}"
Icon "${ICON}"
SetCompressor /SOLID lzma
; For one user, so that it needs no administrator.
RequestExecutionLevel user
InstallDir "$LOCALAPPDATA\Programs\Undercroft"
!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Undercroft"
InstallDirRegKey HKCU "${UNINSTALL_KEY}" InstallLocation

Page directory
Page instfiles
UninstPage uninstConfirm
UninstPage instfiles

Section
  SetOutPath "$INSTDIR"
  File /r "${FILES}/*"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  CreateShortcut "$SMPROGRAMS\Undercroft.lnk" "$INSTDIR\undercroft.exe"
  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayName Undercroft
  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayIcon "$INSTDIR\undercroft.exe"
  WriteRegStr HKCU "${UNINSTALL_KEY}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${UNINSTALL_KEY}" UninstallString '"$INSTDIR\uninstall.exe"'
SectionEnd

; Only the installed files go, by name, since the user may keep maps in the same folder.
Section Uninstall
  !include "${FILE_LIST}"
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\Undercroft.lnk"
  DeleteRegKey HKCU "${UNINSTALL_KEY}"
SectionEnd
