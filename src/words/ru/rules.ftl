## What is wrong with the files of a game

Reading-Bytes = байтов во всех файлах игры
Reading-HookBlocks = блоков и файлов `rhai`
Reading-Chain = скриптов в цепочке `extends`
Reading-Variants = вариантов
Reading-Circle = эти скрипты продолжают друг друга по кругу: { JOIN($files, by: " → ") }
Reading-NotAtThePrompt = строку `game`, вариант и файл хуков можно писать только в скрипте, а не в командной строке
Reading-Windows1251 = файл `{ $file }` сохранён не в UTF-8, поэтому прочитан как русский текст в кодировке Windows-1251
Reading-FirstGuess = если эта буква неверна, то неверны и остальные
Reading-SaveAsUtf8 = сохраните файл в кодировке UTF-8

## What is wrong with variants

Stacking-Twice = два варианта называются одинаково: `{ $name }`
Stacking-FirstOne = первый из них
Stacking-IncludesItself = вариант `{ $name }` включает сам себя
Stacking-BreakCircle = уберите одно `with`, чтобы разорвать круг
Stacking-Unknown = варианта `{ $name }` нет
Stacking-Known = в этой игре { HAS($names) ->
        [yes] есть { AND($names, quote: "`") }
       *[no] нет вариантов
    }
Stacking-Empty = вариант `{ $name }` ничего не меняет
Stacking-FillIt = напишите в его фигурных скобках, чем он отличается, например `change turn_limit = 50`
Stacking-Clash = варианты `{ $first }` и `{ $second }` несовместимы: у каждого своё правило `{ $rule }`
Stacking-ClashWithScript = вариант `{ $variant }` несовместим с этим скриптом: у каждого своё правило `{ $rule }`
Stacking-In = в варианте `{ $variant }`
Stacking-ChooseOne = выберите что-то одно
Stacking-Overridden = сказанное в варианте `{ $variant }` о `{ $rule }` не действует: потом это правило меняется ещё раз
Stacking-SayItHere = чтобы было как в варианте, напишите `change { $rule } ...` в этом скрипте

## What is wrong with a definition, a change or a drop

Binding-InLibrary = `{ $rule }` уже есть в стандартной библиотеке
Binding-AlreadyDefined = `{ $rule }` уже определено
Binding-DefinedHere = определено здесь
Binding-ChangeOrRename = чтобы заменить его, напишите `change { $rule } ...`; иначе выберите другое имя
Binding-Rename = выберите другое имя
Binding-AlreadySo = это изменение ничего не даёт: `{ $rule }` и так такое
Binding-TheSame = то же самое
Binding-ChangedAgain = это изменение ничего не даёт: ниже `{ $rule }` меняется ещё раз
Binding-OnlyThisCounts = действует только это
Binding-NothingToChange = нельзя изменить `{ $rule }`: такого правила нет
Binding-NothingToDrop = нельзя убрать `{ $rule }`: такого правила нет
Binding-NothingToDescribe = нельзя описать `{ $rule }`: такого правила нет
Binding-DefineInstead = чтобы добавить новое правило, напишите его без `change`
Binding-LooksAlike = имя `{ $known }` выглядит так же, но в нём { $is_cyrillic ->
        [yes] русская
       *[no] латинская
    } буква `{ $letter }`; наберите оба имени в одной раскладке

## How a fault in an earlier rule is laid to a later line

Blamed-DependsOnIt = затронуто это правило
Blamed-AlsoThis = причина может быть и здесь
Blamed-NoLongerFits = это больше не подходит
Blamed-ChangeItToo = перепишите и это правило: `change { $rule } ...`

## What is wrong with the board or the players

Seating-Players = игроков
Seating-Lines = вертикалей или горизонталей
Seating-PlayersDoNotFit = эти числа игроков не согласуются друг с другом
Seating-WritePlayers = напишите `players 2` или промежуток, начиная не меньше чем с 1: `players 2..4, usually 3`
Seating-SeatsDoNotFit = мест указано { $seats }, а игроков может быть до { $most }
Seating-NameSides = после `seated` назовите по одной стороне для каждого игрока
Seating-NotFor = игроков в этой игре должно быть { $is_range ->
        [yes] от { $fewest } до { $most }
       *[no] { $most }
    }, а не { $wanted }
Seating-NoSquares = на поле должны быть хотя бы одна вертикаль и одна горизонталь
Seating-Numbering = вертикали и горизонтали нумеруются с 0 или с 1
Seating-NoBoard = в этой игре нет поля
Seating-AddBoard = добавьте `board 8 x 8`
Seating-BadHoles = дыры должны быть постоянными клетками и не могут занимать всё поле
Seating-HolesSuchAs = например, `without d4, e5` или `without a1..b2`
Seating-InTwoTeams = { $seat } названы дважды
Seating-AbsentPartner = { $seat } в этой игре не участвуют
Seating-WriteTeams = назовите каждого игрока не больше одного раза и укажите в строке `players`, что играют они все
