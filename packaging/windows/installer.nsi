; Volley's installer. installer.py defines VERSION, SOURCE, ICON, REMOVAL, TARGET and KILOBYTES.
; It starts without privileges, and asks for them only to install for all users.

Target amd64-unicode
RequestExecutionLevel user
ManifestDPIAware true
AllowSkipFiles off
OutFile "${TARGET}"
Name "$(ProductInText)"
Caption "$(Setup)"
UninstallCaption "$(Removal)"
BrandingText "$(Product) ${VERSION}"

!include FileFunc.nsh
!include LogicLib.nsh
!include MUI2.nsh
!include WinVer.nsh
!include WordFunc.nsh

!define KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Volley"
; Browse adds the last part of InstallDir to the folder that is picked. AdoptScope sets the real default.
!define NO_FOLDER "unset\Volley"
InstallDir "${NO_FOLDER}"

!define FAILED 2
!define ELEVATION_REQUIRED 740

Var AllUsers ; 1 or 0
Var Given ; the folder after /D=
Var ScopeKnown ; 1 if the command line says who Volley is for
Var EveryoneButton

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_LANGDLL_ALLLANGUAGES
!define MUI_LANGDLL_WINDOWTITLE "Volley / Залп"
!define MUI_LANGDLL_INFO "Language / Язык"

Page custom ShowScope LeaveScope
!define MUI_PAGE_HEADER_TEXT "$(FolderTitle)"
!define MUI_PAGE_HEADER_SUBTEXT "$(FolderSubtitle)"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!define MUI_FINISHPAGE_TITLE "$(Done)"
!define MUI_FINISHPAGE_TEXT "$(WhereToFind)"
!define MUI_FINISHPAGE_RUN
!define MUI_FINISHPAGE_RUN_FUNCTION Start
!insertmacro MUI_PAGE_FINISH

!define MUI_PAGE_HEADER_TEXT "$(Removal)"
!define MUI_PAGE_HEADER_SUBTEXT ""
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(DataStays)"
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES

!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE Russian
!insertmacro MUI_RESERVEFILE_LANGDLL
ReserveFile /plugin System.dll
ReserveFile /plugin UserInfo.dll
ReserveFile /plugin nsDialogs.dll
!include texts.nsh

VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 ProductName "Volley"
VIAddVersionKey /LANG=0 FileDescription "Volley Setup"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 LegalCopyright "See THIRD-PARTY-NOTICES.txt"

!macro Fail STATUS TEXT
  MessageBox MB_ICONSTOP "${TEXT}" /SD IDOK
  SetErrorLevel ${STATUS}
  Abort
!macroend

; Sets $0 to what follows an option, or the error flag if the command line lacks it.
!macro Option NAME
  ${GetParameters} $0
  ClearErrors
  ${GetOptions} $0 "${NAME}" $0
!macroend

; Without an administrator's rights, runs PROGRAM with them and quits; aborts if they are refused.
; Where User Account Control is off, "runas" grants nothing: /Elevated keeps that from going round for ever.
!macro Elevate PROGRAM ARGUMENTS
  UserInfo::GetAccountType
  Pop $0
  ${If} $0 != Admin
    !insertmacro Option /Elevated
    ${If} ${Errors}
    ${AndIfNot} ${Silent}
      ExecShell runas "${PROGRAM}" "/Elevated ${ARGUMENTS}"
      ${IfNot} ${Errors}
        Quit
      ${EndIf}
    ${EndIf}
    !insertmacro Fail ${ELEVATION_REQUIRED} "$(NoRights)"
  ${EndIf}
!macroend

; Windows lets nobody write to a program that is running.
!macro AwaitClosed PROGRAM
  ${DoWhile} ${FileExists} "${PROGRAM}"
    ClearErrors
    FileOpen $0 "${PROGRAM}" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    ${IfNot} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(StillOpen)" /SD IDCANCEL IDRETRY`
      SetErrorLevel ${FAILED}
      Abort
    ${EndIf}
  ${Loop}
!macroend

Function .onInit
  ${IfThen} $INSTDIR != "${NO_FOLDER}" ${|} StrCpy $Given $INSTDIR ${|}
  !insertmacro Option /LANG=
  ${If} $0 == ru
    StrCpy $LANGUAGE ${LANG_RUSSIAN}
  ${ElseIf} $0 == en
    StrCpy $LANGUAGE ${LANG_ENGLISH}
  ${Else}
    !insertmacro MUI_LANGDLL_DISPLAY
  ${EndIf}

  ${IfNot} ${AtLeastBuild} 17763
    !insertmacro Fail ${FAILED} "$(OldWindows)"
  ${EndIf}

  ; NSIS drops a /D= that it cannot use, and would install somewhere else without a word.
  System::Call "kernel32::GetCommandLineW() w .r0"
  ClearErrors
  ${WordFind} $0 "/D=" "E+1{" $0
  ${IfNot} ${Errors}
  ${AndIf} $Given == ""
    !insertmacro Fail ${FAILED} "$(BadFolder)"
  ${EndIf}

  ; An upgrade is for whoever has Volley now.
  ReadRegStr $0 HKCU "${KEY}" InstallLocation
  ReadRegStr $1 HKLM "${KEY}" InstallLocation
  StrCpy $AllUsers 0
  ${If} $0 == ""
  ${AndIf} $1 != ""
    StrCpy $AllUsers 1
  ${EndIf}
  !insertmacro Option /AllUsers
  ${IfNot} ${Errors}
    StrCpy $AllUsers 1
    StrCpy $ScopeKnown 1
  ${EndIf}
  !insertmacro Option /CurrentUser
  ${IfNot} ${Errors}
    StrCpy $AllUsers 0
    StrCpy $ScopeKnown 1
  ${EndIf}
  ${If} ${Silent}
  ${OrIf} $ScopeKnown == 1
    Call AdoptScope
  ${EndIf}
FunctionEnd

Function AdoptScope
  ${If} $AllUsers == 1
    StrCpy $1 "/AllUsers /LANG=en"
    ${IfThen} $LANGUAGE == ${LANG_RUSSIAN} ${|} StrCpy $1 "/AllUsers /LANG=ru" ${|}
    ${IfThen} $Given != "" ${|} StrCpy $1 "$1 /D=$Given" ${|}
    !insertmacro Elevate $EXEPATH $1
    SetShellVarContext all
    StrCpy $INSTDIR "$PROGRAMFILES64\Volley"
  ${Else}
    SetShellVarContext current
    StrCpy $INSTDIR "$LOCALAPPDATA\Programs\Volley"
  ${EndIf}
  ReadRegStr $0 SHCTX "${KEY}" InstallLocation
  ${If} $Given != ""
    StrCpy $INSTDIR $Given
  ${ElseIf} $0 != ""
    StrCpy $INSTDIR $0
  ${EndIf}
FunctionEnd

Function ShowScope
  ${IfThen} $ScopeKnown == 1 ${|} Abort ${|}
  !insertmacro MUI_HEADER_TEXT "$(ScopeTitle)" "$(ScopeSubtitle)"
  nsDialogs::Create 1018
  Pop $0
  ${NSD_CreateLabel} 0 0 100% 30u "$(ScopeQuestion)"
  Pop $0
  ${NSD_CreateFirstRadioButton} 10u 40u -10u 12u "$(OnlyMe)"
  Pop $0
  ${NSD_CreateAdditionalRadioButton} 10u 58u -10u 12u "$(Everyone)"
  Pop $EveryoneButton
  ${IfThen} $AllUsers == 1 ${|} StrCpy $0 $EveryoneButton ${|}
  ${NSD_Check} $0
  ${NSD_SetFocus} $0
  nsDialogs::Show
FunctionEnd

Function LeaveScope
  ${NSD_GetState} $EveryoneButton $AllUsers
  Call AdoptScope
FunctionEnd

Function Start
  ${If} $AllUsers == 1
    ; Through Explorer, so that it runs as the user and not as the administrator.
    Exec '"$WINDIR\explorer.exe" "$INSTDIR\Volley.exe"'
  ${Else}
    Exec '"$INSTDIR\Volley.exe"'
  ${EndIf}
FunctionEnd

Section
  ClearErrors
  CreateDirectory $INSTDIR
  GetTempFileName $0 $INSTDIR
  ${If} ${Errors}
    !insertmacro Fail ${FAILED} "$(NotWritable)"
  ${EndIf}
  Delete $0

  ; The previous version removes itself, so that none of its modules is left to be imported.
  ReadRegStr $1 SHCTX "${KEY}" InstallLocation
  ${If} $1 != ""
  ${AndIf} ${FileExists} "$1\Uninstall.exe"
    !insertmacro AwaitClosed "$1\Volley.exe"
    ClearErrors
    ExecWait '"$1\Uninstall.exe" /S _?=$1' $0
    ${If} ${Errors}
    ${OrIf} $0 != 0
      !insertmacro Fail ${FAILED} "$(NotRemoved)"
    ${EndIf}
    Delete "$1\Uninstall.exe"
    RMDir $1
  ${EndIf}

  SetOutPath $INSTDIR
  File /r "${SOURCE}/*"
  WriteUninstaller "$INSTDIR\Uninstall.exe"
  CreateShortcut "$SMPROGRAMS\$(Product).lnk" "$INSTDIR\Volley.exe" "" "" "" "" "" "$(Summary)"

  WriteRegStr SHCTX "${KEY}" DisplayName "$(Product)"
  WriteRegStr SHCTX "${KEY}" DisplayVersion "${VERSION}"
  WriteRegStr SHCTX "${KEY}" DisplayIcon "$INSTDIR\Volley.exe"
  WriteRegStr SHCTX "${KEY}" InstallLocation $INSTDIR
  WriteRegStr SHCTX "${KEY}" UninstallString '"$INSTDIR\Uninstall.exe"'
  WriteRegStr SHCTX "${KEY}" QuietUninstallString '"$INSTDIR\Uninstall.exe" /S'
  WriteRegDWORD SHCTX "${KEY}" Language $LANGUAGE
  WriteRegDWORD SHCTX "${KEY}" EstimatedSize ${KILOBYTES}
  WriteRegDWORD SHCTX "${KEY}" NoModify 1
  WriteRegDWORD SHCTX "${KEY}" NoRepair 1
  SetErrorLevel 0
SectionEnd

Function un.onInit
  ReadRegStr $0 HKLM "${KEY}" InstallLocation
  ${If} $0 == $INSTDIR
    !insertmacro Elevate "$INSTDIR\Uninstall.exe" ""
    SetShellVarContext all
  ${EndIf}
  ReadRegDWORD $0 SHCTX "${KEY}" Language
  ${IfThen} $0 != "" ${|} StrCpy $LANGUAGE $0 ${|}
FunctionEnd

Section Uninstall
  !insertmacro AwaitClosed "$INSTDIR\Volley.exe"
  !insertmacro AwaitClosed "$INSTDIR\volley-cli.exe"
  !include "${REMOVAL}"
  Delete "$INSTDIR\Uninstall.exe"
  RMDir $INSTDIR
  ; A stray copy of the folder must not take the installed one's entries with it.
  ReadRegStr $0 SHCTX "${KEY}" InstallLocation
  ${If} $0 == $INSTDIR
    Delete "$SMPROGRAMS\${ENGLISH_NAME}.lnk"
    Delete "$SMPROGRAMS\${RUSSIAN_NAME}.lnk"
    DeleteRegKey SHCTX "${KEY}"
  ${EndIf}
SectionEnd
