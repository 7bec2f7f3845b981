## The verdict

TuningResult-NothingToRepair = { $ruling } { $is_fair ->
        [yes] Исправлять нечего.
       *[no] Перекос не доказан, поэтому поправки не подбирались.
    }
TuningResult-Repaired = Поправка 1 — самая небольшая из тех, с которыми игра оказалась честной.
TuningResult-Promising = С поправкой 1 игра похожа на честную, но убедиться в этом не хватило времени. Оцените исправленную игру отдельно или дайте больше времени.
TuningResult-NoneFound = { $tried ->
        [0] Поправка не найдена: не удалось опробовать ни одной.
       *[other] Ни одна из опробованных поправок не подошла (всего их { $tried }).
    }{ $interrupted ->
        [yes] {""}
       *[no] {" "}Дайте больше времени или допишите в скрипт свой вариант: он тоже будет опробован.
    }

## The report

TuneLine-Repair = Поправка { $number }{ $confirmed ->
        [yes] {""}
       *[no] , не подтверждена
    }
TuneLine-Variant = Играйте в вариант `{ $name }`.
TuneLine-Was = Было:
TuneLine-Now = Стало:
TuneLine-RuleSet = Правила
TuneLine-AsItIs = как есть
TuneLine-Row = поправка { $number }
TuneLine-Skill = умение
TuneLine-Measured = За всех играл { HAS($bot) ->
        [yes] { $bot } бот
       *[no] бот
    }{ $tried ->
        [0] .
       *[other] , на раздачах, которых не было в отборе. Опробовано поправок: { $tried }.
    }
TuneLine-Leans = Похоже, перевес у { CASE($side, case: "gen") }: они набирают { $within } очков.
TuneLine-SkillKey = Умение — это очки того же бота против игры наугад.
TuneLine-SpotCheck = Беглая проверка поправки { $number }: когда играет { $bot } бот, { $side } набирают { $within } ({ $games }).

## The command

AnalysisFault-NothingToTune = `{ $name }` — не правило и не вариант этой игры; ещё можно назвать { OR($devices) }

ScriptNote-Heading = Написано командой `opennum tune`.
ScriptNote-Copied = записан файл { $file } — копия игры: скрипт не может опираться на файл вне своей папки
ScriptNote-NotWritten = файл { $file } не записан
ScriptNote-NotAScript = имя `{ $file }` не оканчивается на .game
ScriptNote-Taken = файл `{ $file }` уже существует и оставлен как есть
ScriptNote-NameAnother = укажите после --out другой файл
