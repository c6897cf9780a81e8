; The Windows installer. `windows.py` defines the names in capitals that are not defined here.

; The official NSIS has only 32-bit stubs, which serve as well on Windows itself.
!if /FileExists "${NSISDIR}/Stubs/lzma_solid-amd64-unicode"
  Target amd64-unicode
!else
  Target x86-unicode
!endif

!include FileFunc.nsh
!include LogicLib.nsh
!include MUI2.nsh
!include WinVer.nsh
!include WordFunc.nsh

!define WINDOW "dotsboxes-window.exe"
!define ENGLISH_NAME "Dots and Boxes"
!define CHINESE_NAME "围地盘"
!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\dotsboxes"
!define UNCHOSEN "$TEMP\dotsboxes"
!define FILE_TYPE "dotsboxes.game"

Name "$(Title)"
OutFile "${OUTPUT}"
InstallDir "${UNCHOSEN}"  ; Browse adds its last part to whichever folder is picked.
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID lzma
SetCompressorDictSize 32
BrandingText "dotsboxes ${VERSION}"

!define MUI_ICON "${SOURCE}/${ICON}"
!define MUI_UNICON "${SOURCE}/${ICON}"
!define MUI_WELCOMEFINISHPAGE_BITMAP "${BANNER}"
!define MUI_LANGDLL_ALLLANGUAGES
!define MUI_LANGDLL_WINDOWTITLE "${ENGLISH_NAME} · ${CHINESE_NAME}"
!define MUI_LANGDLL_INFO "Choose a language. 请选择语言。"
!define MUI_DIRECTORYPAGE_TEXT_TOP "$(Welcome)"
!define MUI_FINISHPAGE_RUN "$INSTDIR\${WINDOW}"
!define MUI_FINISHPAGE_RUN_TEXT "$(PlayNow)"
!define MUI_FINISHPAGE_TEXT "$(Finished)"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(GamesStay)"

!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE SimpChinese
!insertmacro MUI_RESERVEFILE_LANGDLL

!macro Say name english chinese
  LangString ${name} ${LANG_ENGLISH} "${english}"
  LangString ${name} ${LANG_SIMPCHINESE} "${chinese}"
!macroend
!insertmacro Say Code "en" "zh"
!insertmacro Say Title "${ENGLISH_NAME}" "${CHINESE_NAME}"
!insertmacro Say Welcome "Press Install to put the game on this computer. Games that you have played here before are kept." "点“安装”，就能把游戏装到这台电脑上。以前下过的棋局都会保留。"
!insertmacro Say Finished "The game is ready. You will find it in the Start menu and on the desktop." "游戏装好了。在开始菜单和桌面上都能找到它。"
!insertmacro Say PlayNow "Play now" "现在就玩"
!insertmacro Say GamesStay "This removes the program. Your games and lessons are kept, in case you come back." "这会删除程序。你的棋局和学习进度会保留，下次安装后还能接着用。"
!insertmacro Say GameFile "Dots and Boxes game" "围地盘棋谱"
!insertmacro Say StillOpen "The game is open. Close it, then press Retry." "游戏还开着。请先关掉它，再点“重试”。"
!insertmacro Say TooOld "The game needs Windows 10, version 1809, or later. Update Windows first." "这个游戏需要 Windows 10（1809 版）或以上的版本。请先更新 Windows。"
!insertmacro Say NoFirewallRule "Windows Firewall did not take the rule for rooms." "没能在 Windows 防火墙里为房间添加规则。"
!insertmacro Say CannotWrite "This folder cannot be written to. Please choose another." "无法写入这个文件夹，请换一个。"

VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 ProductName "${ENGLISH_NAME}"
VIAddVersionKey /LANG=0 FileDescription "${ENGLISH_NAME} setup"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 LegalCopyright "MIT licence"

Var Users  ; "all", or "one"

!macro Fail status message
  MessageBox MB_ICONEXCLAMATION "${message}" /SD IDOK
  SetErrorLevel ${status}
  Quit
!macroend

; Windows lets nobody write to a program that is running, so nothing is touched until none is.
!macro WaitUntilClosed program
  ${DoWhile} ${FileExists} "$INSTDIR\${program}"
    ClearErrors
    FileOpen $0 "$INSTDIR\${program}" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    ${IfNot} ${Cmd} 'MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(StillOpen)" /SD IDCANCEL IDRETRY'
      SetErrorLevel 3
      Quit
    ${EndIf}
  ${Loop}
!macroend

!macro CheckFolder
  CreateDirectory "$INSTDIR"
  ClearErrors
  GetTempFileName $0 "$INSTDIR"
  ${If} ${Errors}
    !insertmacro Fail 4 "$(CannotWrite)"
  ${EndIf}
  Delete $0
  !insertmacro WaitUntilClosed "${WINDOW}"
  !insertmacro WaitUntilClosed "dotsboxes.exe"
!macroend

; Only what we put there: the folder may hold other things, and even the games.
!macro RemoveProgram
  RMDir /r "$INSTDIR\${LIBRARIES}"
  !include "${REMOVE_LICENCES}"
  RMDir "$INSTDIR\licences"
  Delete "$INSTDIR\dotsboxes.exe"
  Delete "$INSTDIR\${WINDOW}"
  Delete "$INSTDIR\${ICON}"
!macroend

!macro RemoveShortcuts
  Delete "$SMPROGRAMS\${ENGLISH_NAME}.lnk"
  Delete "$SMPROGRAMS\${CHINESE_NAME}.lnk"
  Delete "$DESKTOP\${ENGLISH_NAME}.lnk"
  Delete "$DESKTOP\${CHINESE_NAME}.lnk"
!macroend

!macro AddFileType root classes
  WriteRegStr ${root} "${classes}.dab" "" "${FILE_TYPE}"
  WriteRegStr ${root} "${classes}${FILE_TYPE}" "" "$(GameFile)"
  WriteRegStr ${root} "${classes}${FILE_TYPE}\DefaultIcon" "" "$INSTDIR\${ICON}"
  WriteRegStr ${root} "${classes}${FILE_TYPE}\shell\open\command" "" '"$INSTDIR\${WINDOW}" "%1"'
!macroend

; Unless another copy, or another program, has taken it over.
!macro RemoveFileType root classes
  ReadRegStr $0 ${root} "${classes}${FILE_TYPE}\DefaultIcon" ""
  ${If} $0 == "$INSTDIR\${ICON}"
    DeleteRegKey ${root} "${classes}${FILE_TYPE}"
    ReadRegStr $0 ${root} "${classes}.dab" ""
    ${If} $0 == "${FILE_TYPE}"
      DeleteRegKey ${root} "${classes}.dab"
    ${EndIf}
  ${EndIf}
!macroend

!macro Firewall arguments
  nsExec::Exec /TIMEOUT=30000 '"$SYSDIR\netsh.exe" advfirewall firewall ${arguments}'
  Pop $0
!macroend

!macro RemoveFirewallRules program
  !insertmacro Firewall 'delete rule name=all dir=in program="$INSTDIR\${program}"'
!macroend

; A cancelled prompt leaves a rule that blocks, which would beat ours. A school's network is often
; "public" to Windows, and a room moves to another port if its own is taken.
!macro AddFirewallRule program
  !insertmacro RemoveFirewallRules "${program}"
  !insertmacro Firewall 'add rule name="${ENGLISH_NAME}" dir=in action=allow profile=any program="$INSTDIR\${program}"'
  ${If} $0 != 0
    DetailPrint "$(NoFirewallRule)"
  ${EndIf}
!macroend

!macro TellExplorer
  System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)"
!macroend

Function .onInit
  SetRegView 64
  ${IfNot} ${AtLeastWin10}
  ${OrIfNot} ${AtLeastBuild} ${OLDEST_BUILD}
    !insertmacro Fail 5 "$(TooOld)"
  ${EndIf}
  StrCpy $Users "one"
  StrCpy $1 "$LOCALAPPDATA\Programs\dotsboxes"
  ${GetParameters} $2
  ClearErrors
  ${GetOptions} $2 "/AllUsers" $2
  ${IfNot} ${Errors}
    StrCpy $Users "all"
    StrCpy $1 "$PROGRAMFILES64\dotsboxes"
    SetShellVarContext all
  ${EndIf}
  ; NSIS itself passes over a /D= that is in quotation marks, or on a drive that is not there.
  System::Call "kernel32::GetCommandLine() t .r0"
  ClearErrors
  ${WordFind} $0 "/D=" "E+1}" $2
  ${IfNot} ${Errors}
    ${WordReplace} $2 '"' "" "+" $INSTDIR
  ${EndIf}
  ${If} $INSTDIR == "${UNCHOSEN}"  ; or else /D= has chosen
    ReadRegStr $INSTDIR SHCTX "${UNINSTALL_KEY}" InstallLocation
  ${EndIf}
  ${If} $INSTDIR == ""
    StrCpy $INSTDIR $1
  ${EndIf}
  !insertmacro MUI_LANGDLL_DISPLAY
FunctionEnd

Section
  !insertmacro CheckFolder
  !insertmacro RemoveProgram
  SetOutPath "$INSTDIR"
  File /r "${SOURCE}/*"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  WriteINIStr "$INSTDIR\${MARK}" installed users $Users
  WriteINIStr "$INSTDIR\${MARK}" installed language $LANGUAGE
  ${IfNot} ${Silent}
    WriteINIStr "$INSTDIR\${MARK}" installed chosen "$(Code)"  ; The game starts in it too.
  ${EndIf}

  !insertmacro RemoveShortcuts
  CreateShortcut "$SMPROGRAMS\$(Title).lnk" "$INSTDIR\${WINDOW}" "" "$INSTDIR\${ICON}"
  CreateShortcut "$DESKTOP\$(Title).lnk" "$INSTDIR\${WINDOW}" "" "$INSTDIR\${ICON}"

  !insertmacro AddFileType SHCTX "Software\Classes\"
  ; On Windows these are the same keys again. Wine looks nowhere else.
  !insertmacro AddFileType HKCR ""
  !insertmacro TellExplorer

  ${If} $Users == "all"
    !insertmacro AddFirewallRule "${WINDOW}"
    !insertmacro AddFirewallRule "dotsboxes.exe"
  ${EndIf}

  WriteRegStr SHCTX "${UNINSTALL_KEY}" DisplayName "$(Title)"
  WriteRegStr SHCTX "${UNINSTALL_KEY}" DisplayVersion "${VERSION}"
  WriteRegStr SHCTX "${UNINSTALL_KEY}" DisplayIcon "$INSTDIR\${ICON}"
  WriteRegStr SHCTX "${UNINSTALL_KEY}" InstallLocation "$INSTDIR"
  WriteRegStr SHCTX "${UNINSTALL_KEY}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegStr SHCTX "${UNINSTALL_KEY}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
  WriteRegDWORD SHCTX "${UNINSTALL_KEY}" NoModify 1
  WriteRegDWORD SHCTX "${UNINSTALL_KEY}" NoRepair 1
  SectionGetSize 0 $0
  WriteRegDWORD SHCTX "${UNINSTALL_KEY}" EstimatedSize $0
SectionEnd

Function un.onInit
  SetRegView 64
  ReadINIStr $Users "$INSTDIR\${MARK}" installed users
  ${If} $Users == "all"
    SetShellVarContext all
  ${EndIf}
  ReadINIStr $0 "$INSTDIR\${MARK}" installed language
  ${If} $0 != ""
    StrCpy $LANGUAGE $0
  ${EndIf}
FunctionEnd

Section Uninstall
  !insertmacro CheckFolder
  !insertmacro RemoveProgram
  ${If} $Users == "all"
    !insertmacro RemoveFirewallRules "${WINDOW}"
    !insertmacro RemoveFirewallRules "dotsboxes.exe"
  ${EndIf}
  Delete "$INSTDIR\${MARK}"
  Delete "$INSTDIR\uninstall.exe"
  SetOutPath "$TEMP"
  RMDir "$INSTDIR"

  ; A later install into another folder has taken these over.
  ReadRegStr $0 SHCTX "${UNINSTALL_KEY}" InstallLocation
  ${If} $0 == $INSTDIR
    !insertmacro RemoveShortcuts
    !insertmacro RemoveFileType SHCTX "Software\Classes\"
    !insertmacro RemoveFileType HKCR ""
    DeleteRegKey SHCTX "${UNINSTALL_KEY}"
    !insertmacro TellExplorer
  ${EndIf}
SectionEnd
