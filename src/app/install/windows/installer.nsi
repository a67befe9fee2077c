; Takes VERSION, FILES (the folder to install), FILE_LIST (what to remove again), ICON and OUTPUT from scripts/package-windows.
Target amd64-unicode
!include MUI2.nsh
ManifestDPIAware true
Name "Undercroft ${VERSION}"
OutFile "${OUTPUT}"
!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
SetCompressor /SOLID lzma
; For one user, so that it needs no administrator.
RequestExecutionLevel user
InstallDir "$LOCALAPPDATA\Programs\Undercroft"
!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Undercroft"
InstallDirRegKey HKCU "${UNINSTALL_KEY}" InstallLocation

!define MUI_FINISHPAGE_TEXT "Undercroft is in the Start menu. Its manual starts at README.md, in $INSTDIR."
!define MUI_FINISHPAGE_RUN "$INSTDIR\undercroft.exe"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

; Windows cannot remove a program that is running.
!macro RemoveProgram NAME
  ${Do}
    Delete "$INSTDIR\${NAME}"
    ${IfNot} ${FileExists} "$INSTDIR\${NAME}"
      ${Break}
    ${EndIf}
    ${If} ${Cmd} `MessageBox MB_RETRYCANCEL "Undercroft is running. Close it, and then choose Retry." /SD IDCANCEL IDCANCEL`
      Abort "Stopped, since Undercroft is running."
    ${EndIf}
  ${Loop}
!macroend

Section
  ; An earlier version may have files that this one lacks.
  ${If} ${FileExists} "$INSTDIR\undercroft.exe"
    !insertmacro RemoveProgram undercroft.exe
    !insertmacro RemoveProgram undercroft.com
    ReadRegStr $0 HKCU "${UNINSTALL_KEY}" InstallLocation
    ${If} $0 == $INSTDIR
      ExecWait '"$INSTDIR\uninstall.exe" /S _?=$INSTDIR'
    ${EndIf}
  ${EndIf}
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
  !insertmacro RemoveProgram undercroft.exe
  !insertmacro RemoveProgram undercroft.com
  !include "${FILE_LIST}"
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\Undercroft.lnk"
  DeleteRegKey HKCU "${UNINSTALL_KEY}"
SectionEnd
