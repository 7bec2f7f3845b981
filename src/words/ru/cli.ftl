## What is said around the prompt.

Prompt-Welcome =
    opennum: настольные игры с числовыми картами
    {"  "}игры         показывает список игр
    {"  "}новая ИГРА   начинает партию
    {"  "}бот 2 easy   даёт вам соперника
    {"  "}продолжить   возвращает к последней партии
    {"  "}помощь       показывает все команды
Prompt-FirstMove = Введите ход. Разрешённые ходы покажет команда `ходы`; есть ещё `правила` и `помощь`.
Prompt-HowToLeave = чтобы выйти, введите `выход` или нажмите Ctrl-D
Prompt-NoTerminal = не удалось открыть терминал: { $cause }
Prompt-NotUtf8 = терминал прислал текст не в UTF-8
Prompt-NoHistory = не удалось сохранить историю команд в `{ $path }`
Prompt-NoInput = не удалось прочитать ввод: { $cause }
Prompt-NoOutput = не удалось записать вывод: { $cause }
Prompt-SeatAndBot = укажите игрока и бота, например 2=easy

## Trouble with the user's files.

Storage-Unsaved = эта партия не сохраняется: { $why }
Storage-SaveElsewhere = игра продолжается; команда `сохранить ФАЙЛ` запишет её в другое место
Storage-NoHome = нет домашней папки
Storage-CannotWriteIn = не удалось записать в папку `{ $folder }`: { $cause }
Storage-CannotMakeFolder = не удалось создать папку `{ $folder }`: { $cause }
Storage-CannotReadFolder = не удалось прочитать папку `{ $folder }`: { $cause }
Storage-BadPath = `{ $path }`: { $cause }
Storage-Exists = файл `{ $path }` уже есть, и он не тронут
Storage-NotASave = файл `{ $path }` уже есть, и это не сохранённая партия, поэтому он не тронут
Storage-NoFolderToAllow = папки `{ $folder }`, указанной в --allow, нет
Storage-BadScriptName = скрипт не может называться `{ $name }`
Storage-Started =
    записаны { $script } и { $scenario }
    {"  "}играть:          opennum play { $script }
    {"  "}проверить:       opennum check { $script }
    {"  "}протестировать:  opennum test { $scenario } --update

## The last line of `opennum check` on a script.

Checked-Sound = { $name }: ошибок нет
Checked-Warned = { $name }: ошибок нет, { $warnings } { $warnings ->
        [one] предупреждение
        [few] предупреждения
       *[other] предупреждений
    }
Checked-Faulty = { $name }: { $errors } { $errors ->
        [one] ошибка
        [few] ошибки
       *[other] ошибок
    }
Checked-FaultyAndWarned = { $name }: { $errors } { $errors ->
        [one] ошибка
        [few] ошибки
       *[other] ошибок
    } и { $warnings } { $warnings ->
        [one] предупреждение
        [few] предупреждения
       *[other] предупреждений
    }

## What `opennum test` says.

Testing-Passed = верно{"   "}
Testing-Updated = обновлён
Testing-Failed = ОШИБКА{"  "}
Testing-Total = прошло: { $passed }, не прошло: { $failed }
Testing-NoPath = нет ни файла, ни папки `{ $path }`
Testing-NoScenario = в `{ $path }` не нашлось ни одного сценария
Testing-WhatIsScenario = имя сценария оканчивается на `.play`; первый сценарий напишет `opennum new ФАЙЛ`
Testing-Orphan = у снимка `{ $snapshot }` нет сценария `{ $scenario }`, поэтому он не проверен
Testing-RestoreOrDelete = если сценарий переименован, снова назовите их одинаково; иначе удалите снимок
Testing-RootedSave = в сценарии путь к сохранению отсчитывают от папки сценария
Testing-Seconds = секунд в сценарии `{ $scenario }`
Testing-Link = снимок `{ $snapshot }` — это символическая ссылка
Testing-Missing = снимка `{ $snapshot }` нет
Testing-UpdateWrites = его запишет `opennum test --update`; прочитайте его, прежде чем на него полагаться
Testing-Now = что выводится сейчас
Testing-After = после { HAS($command) ->
        [yes] `{ $command }`
       *[no] начала
    }
Testing-UpdateAccepts = Если так и задумано, примите изменение командой `opennum test --update`.
Testing-Coverage = охват:
Testing-Reached = { $script }: проверено { $reached } из { $total }
Testing-Unreached = не проверено: { $rule }
