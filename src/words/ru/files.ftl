## A file's contents

ContentFault-NotText = `{ $file }` — не обычный текст, а { $format }
ContentFault-Binary = `{ $file }` — не обычный текст: в нём двоичные данные
ContentFault-Damaged = файл `{ $file }` обрезан или повреждён: строка { $line } не читается в кодировке { $encoding }
ContentFault-SaveAsUtf8 = сохраните его как обычный текст в кодировке UTF-8
ContentFault-NotKept = `{ $reference }` нет ни среди встроенных игр, ни среди файлов, сохранённых вместе с этой партией
ContentFault-BytesInFile = байтов в файле `{ $file }`
ContentFault-Megabytes = { $count } МБ

ForeignFormat-Zip = документ текстового редактора или архив zip
ForeignFormat-Document = документ текстового редактора
ForeignFormat-RichText = текст с оформлением (RTF)
ForeignFormat-Pdf = документ PDF
ForeignFormat-Picture = картинка
ForeignFormat-Utf32 = файл в кодировке UTF-32

## Finding, reading and writing

DiskFault-NoFile = нет файла `{ $file }`
DiskFault-NoGame = нет ни игры, ни файла с именем `{ $reference }`
DiskFault-EmptyName = имя игры или файла не указано
DiskFault-CannotRead = не удаётся прочитать `{ $file }`: { $cause }
DiskFault-CannotWrite = не удаётся записать `{ $file }`: { $cause }
DiskFault-LinkToItself = ссылка `{ $file }` ведёт сама на себя
DiskFault-Outside = путь `{ $file }` ведёт за пределы папки, которую разрешено читать
DiskFault-NotInTestedFolder = в проверяемой папке нет файла `{ $file }`
DiskFault-NotARuleFile = `{ $file }` — не скрипт и не файл с хуками
DiskFault-BuiltInCannotRead = встроенная игра не может читать `{ $reference }`
DiskFault-BytesInPath = байтов в пути к файлу

DiskHint-CopyOrAllow = положите файл рядом с тем, который на него ссылается, или разрешите читать его папку: `--allow ПАПКА`
DiskHint-OnlyRuleFiles = читать можно только файлы, имена которых кончаются на `.game` или `.rhai`
DiskHint-AddEnding = имя файла пишется с расширением: может быть, `{ $reference }`?
DiskHint-DropTxt = редактор добавил к имени `.txt`: переименуйте `{ $file }.txt` в `{ $file }`
DiskHint-DropEnding = имя встроенной игры пишется без `.game`: может быть, `{ $name }`?
DiskHint-SeeList = список встроенных игр покажет `opennum list`; имя своего скрипта пишите вместе с `.game`

FileTrouble-NoFolder = такой папки нет
FileTrouble-NoPermission = у вас нет на это прав
FileTrouble-ReadOnly = файл или его папка доступны только для чтения
FileTrouble-Folder = это папка
FileTrouble-Link = это символическая ссылка; укажите сам файл
FileTrouble-Device = это канал или устройство, а не обычный файл
FileTrouble-Exists = файл с таким именем уже есть
FileTrouble-Busy = файл занят другой программой
FileTrouble-DiskFull = на диске нет места
FileTrouble-ReadOnlyDisk = диск доступен только для чтения
FileTrouble-TooLarge = система не допускает таких больших файлов
FileTrouble-BadName = файл нельзя так назвать
FileTrouble-NoMemory = не хватает памяти
FileTrouble-NoAnswer = диск не отвечает
FileTrouble-Other = система сообщает об ошибке ({ $text })
ShelfFault-Missing = `{ $file }` нет ни среди встроенных игр, ни среди ваших файлов
