## A file's contents

ContentFault-NotText = `{ $file }` is not plain text: it is { $format }
ContentFault-Binary = `{ $file }` is not plain text: it holds binary data
ContentFault-Damaged = `{ $file }` is cut off or damaged: line { $line } is not valid { $encoding }
ContentFault-SaveAsUtf8 = save it as plain text, in UTF-8
ContentFault-NotKept = `{ $reference }` is neither a built-in game nor one of the files kept with this game
ContentFault-BytesInFile = bytes in the file `{ $file }`
ContentFault-Megabytes = { $count } MB

ForeignFormat-Zip = a word processor's document or a zip archive
ForeignFormat-Document = a word processor's document
ForeignFormat-RichText = rich text (RTF)
ForeignFormat-Pdf = a PDF document
ForeignFormat-Picture = a picture
ForeignFormat-Utf32 = in UTF-32

## Finding, reading and writing

DiskFault-NoFile = there is no file `{ $file }`
DiskFault-NoGame = there is no game or file called `{ $reference }`
DiskFault-EmptyName = the name of the game or file is empty
DiskFault-CannotRead = cannot read `{ $file }`: { $cause }
DiskFault-CannotWrite = cannot write `{ $file }`: { $cause }
DiskFault-LinkToItself = `{ $file }` is a link to itself
DiskFault-Outside = `{ $file }` leads outside the folder that may be read
DiskFault-NotInTestedFolder = `{ $file }` is not a file in the folder being tested
DiskFault-NotARuleFile = `{ $file }` does not lead to a script or a hook file
DiskFault-BuiltInCannotRead = a built-in game cannot read `{ $reference }`
DiskFault-BytesInPath = bytes in a path

DiskHint-CopyOrAllow = copy the file beside the one that names it, or permit its folder with `--allow FOLDER`
DiskHint-OnlyRuleFiles = only files whose names end in `.game` or `.rhai` can be read
DiskHint-AddEnding = a file is named with its ending: did you mean `{ $reference }`?
DiskHint-DropTxt = an editor has added `.txt`: rename `{ $file }.txt` to `{ $file }`
DiskHint-DropEnding = a built-in game is named without `.game`: did you mean `{ $name }`?
DiskHint-SeeList = `opennum list` shows the built-in games; a script of your own is named with its `.game`

FileTrouble-NoFolder = its folder does not exist
FileTrouble-NoPermission = you do not have permission
FileTrouble-ReadOnly = the file or its folder is read-only
FileTrouble-Folder = it is a folder
FileTrouble-Link = it is a symbolic link; name the file itself
FileTrouble-Device = it is a pipe or a device, not an ordinary file
FileTrouble-Exists = a file of that name already exists
FileTrouble-Busy = another program is using it
FileTrouble-DiskFull = the disk is full
FileTrouble-ReadOnlyDisk = the disk is read-only
FileTrouble-TooLarge = the system does not allow a file so large
FileTrouble-BadName = a file cannot have that name
FileTrouble-NoMemory = there is not enough memory
FileTrouble-NoAnswer = the disk does not answer
FileTrouble-Other = { $text }
ShelfFault-Missing = `{ $file }` is neither a built-in game nor one of your files
