; The installer's own words. NSIS brings the rest in both languages.

!macro Text NAME ENGLISH RUSSIAN
  LangString ${NAME} ${LANG_ENGLISH} "${ENGLISH}"
  LangString ${NAME} ${LANG_RUSSIAN} "${RUSSIAN}"
!macroend

!define ENGLISH_NAME "Volley"
!define RUSSIAN_NAME "Залп"

!insertmacro Text Product "${ENGLISH_NAME}" "${RUSSIAN_NAME}"
!insertmacro Text ProductInText "${ENGLISH_NAME}" "«${RUSSIAN_NAME}»"
!insertmacro Text Setup "Volley Setup" "Установка «Залпа»"
!insertmacro Text Removal "Uninstall Volley" "Удаление «Залпа»"
!insertmacro Text Summary \
  "A rules assistant for RPF! and Musket & Pike" \
  "Помощник по правилам RPF! и Musket & Pike"
!insertmacro Text ScopeTitle "Choose users" "Выбор пользователей"
!insertmacro Text ScopeQuestion \
  "Who will use Volley on this PC? Each Windows account keeps its own battles and club profile." \
  "Для кого установить «Залп»? У каждой учётной записи Windows будут свои сражения и профиль клуба."
!insertmacro Text ScopeSubtitle "No internet connection is needed." "Интернет не нужен."
!insertmacro Text OnlyMe "Only &me" "Только для &меня"
!insertmacro Text Everyone \
  "&All users (needs an administrator)" \
  "Для &всех пользователей (нужны права администратора)"
!insertmacro Text FolderTitle "Choose a folder" "Выбор папки"
!insertmacro Text FolderSubtitle "Where should Volley go?" "Куда установить «Залп»?"
!insertmacro Text Done "Volley is installed" "«Залп» установлен"
!insertmacro Text WhereToFind "You will find it in the Start menu." "Вы найдёте его в меню «Пуск»."
!insertmacro Text NoRights \
  "Only an administrator can install or remove Volley for all users." \
  "Установить или удалить «Залп» для всех пользователей может только администратор."
!insertmacro Text OldWindows \
  "Volley needs 64-bit Windows 10 (version 1809 or later) or Windows 11." \
  "Для «Залпа» нужна 64-разрядная Windows 10 (версия 1809 или новее) или Windows 11."
!insertmacro Text StillOpen \
  "Volley is running. Close it, then try again." \
  "«Залп» сейчас запущен. Закройте его и повторите попытку."
!insertmacro Text BadFolder \
  "/D= must come last and give a folder's full path, without quotes." \
  "Параметр /D= должен стоять последним и содержать полный путь к папке, без кавычек."
!insertmacro Text NotWritable \
  "Volley cannot write to $INSTDIR. Choose another folder." \
  "Не удаётся записать в папку $INSTDIR. Выберите другую."
!insertmacro Text NotRemoved \
  "The previous version could not be removed." \
  "Не удалось удалить предыдущую версию."
!insertmacro Text DataStays \
  "Volley will be removed from this folder. Your battles, club profile and settings will be kept." \
  "«Залп» будет удалён из этой папки. Сражения, профиль клуба и настройки сохранятся."
