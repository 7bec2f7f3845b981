## A step of a game, as every player may see it.

Played-Move = { $text }
Played-Sealed = { $case ->
        [told] тайный ход
       *[nom] ?
    }
Played-Resign = сдаются
Played-Agree = предлагают ничью
Played-Place = кладут { $cards }
Played-Remove = убирают { $squares }

## What is wanted of the seat to move. It follows the seat's name.

Status-ToMove = ходят
Status-BotToMove = ({ $bot }) ходят
Status-MustPass = не могут ходить и должны пасовать: введите `пас`
Status-GoesOn = продолжают ход: { OR($moves) }
Status-GoesOnWithMany = продолжают ход, на выбор { $count } { $count ->
        [one] шаг
        [few] шага
       *[other] шагов
    }: их покажет команда `ходы`
Status-Arranges = расставляют карты, например так: `{ $card } { $square }`; `разложить` положит остальные наугад
Status-Seals = выбирают ход втайне: ходы откроются, когда выберут все

## Headings, and the rows under the board.

Label-Game = { $title } ({ $recipe }{ HAS($players) ->
        [yes] , { $players }
       *[no] {""}
    }{ HAS($changes) ->
        [yes] , { $changes }
       *[no] {""}
    }{ $is_set_up ->
        [yes] , своя позиция
       *[no] {""}
    }, зерно { $seed })
Label-Changes = { $count } { $count ->
        [one] изменение
        [few] изменения
       *[other] изменений
    }
Label-Score = счёт
Label-Owned = { $name } { CASE($seat, case: "gen") }
Label-SeatValue = { $seat } { $value }
Label-Nobodys = ничьи { $count }
Label-Cards = { JOIN($signs, by: " ") }
Label-SomeCards = { $cards }, среди них { JOIN($signs, by: " ") }
Label-Name = { WORD($name) }
Label-Unlaid = резерв
Label-Signs = знаки
Label-Teams = команды
Label-Partners = { AND($seats, $case) }
Label-Rivals = { JOIN($teams, by: "; ") }
Label-Together = все выигрывают или проигрывают вместе
Label-Empty = пусто
Label-Collected = добыча
Label-CardsOnBoard = карт на поле
Label-TurnsPlayed = сделано ходов
Label-Rulebook = Игры из книги правил
Label-Examples = Примеры
Label-Variant = { $description }{ HAS($includes) ->
        [yes] {" "}(включает { AND($includes) })
       *[no] {""}
    }{ $is_chosen ->
        [yes] {" "}(в игре)
       *[no] {""}
    }
Label-NumberedSeat = { $number } { $seat }
Label-SeatWithColour = { $number } ({ $seat })
Label-Person = человек
Label-Bot = бот { $bot }
Label-KeptGame = { $recipe }, зерно { $seed }, { $moves }{ HAS($ahead) ->
        [yes] ; можно вернуть ещё { CASE($ahead, case: "acc") }
       *[no] {""}
    }
Label-Resume = продолжить { $place }
Label-Rule = { $rule } { $name }

## The rules whose use by scenarios is counted.

RuleKind-Move = ход
RuleKind-Ending = окончание
RuleKind-Pattern = узор
RuleKind-Hook = хук
RuleKind-Variant = вариант

## What a command says when it has worked.

Reply-Legality = ход { $text } { $legal ->
        [yes] разрешён
       *[no] запрещён
    }:{ COUNT($reasons) ->
        [1] {" "}
       *[other] {"\u000A  "}
    }{ JOIN($reasons, by: "\u000A  ") }
Reply-Moves = у { CASE($seat, case: "gen") } { $moves }{ HAS($square) ->
        [yes] {" "}для { $square }
       *[no] {""}
    }:
Reply-NoMoves = у { CASE($seat, case: "gen") } нет ходов{ HAS($square) ->
        [yes] {" "}для { $square }
       *[no] {""}
    }
Reply-WouldPlay = бот { $bot } сыграл бы { $text }
Reply-Unplayed = ещё не сделано ни одного хода
Reply-TakeKeyboard = Передайте клавиатуру { CASE($seat, case: "dat") }. Клавиша Enter покажет то, что видят только они.
Reply-AfterGames = `новая ИГРА` начинает партию, а `варианты ИГРА` показывает варианты игры.
Reply-NoVariants = у игры { $script } нет вариантов
Reply-PlayVariant = Чтобы сыграть в вариант: новая { $script }+{ $variant }
Reply-PlayedBy = за { CASE($seat, case: "acc") } играет { $player }
Reply-Stopped = остановлено
Reply-BotsStopped = остановлено: `авто 1` даст боту сделать следующий ход
Reply-DrawDeclined = { $seat } отказываются от ничьей
Reply-BotsPause = остановлено: боты делают не больше { CASE($most, case: "gen") } подряд
Reply-TookBack = отменено: { CASE($steps, case: "told") }
Reply-TookBackMany = отменено: { $moves }
Reply-Yes = да
Reply-RulesChanged = правила изменены
Reply-Reloaded = скрипт { $script } прочитан заново
Reply-ChangedAndReloaded = файл { $file } изменился и прочитан заново
Reply-ChangedButBroken = файл { $file } изменился, но в нём ошибка, поэтому партия осталась прежней
Reply-Replayed = { $news }; заново { $count ->
        [one] сыгран
        [few] сыграны
       *[other] сыграно
    } { $count } { $count ->
        [one] ход
        [few] хода
       *[other] ходов
    }
Reply-Interrupted = { $news }; ход № { $number }, { $played }, теперь запрещён
Reply-StandsBefore = Партия остановлена перед этим ходом. Остальные ходы вернутся, если правила снова их разрешат.
Reply-SavedRules = файла { $file } в сохранённом виде здесь нет, поэтому до команды `обновить` действуют сохранённые правила
Reply-CanRedo = `вернуть все` сыграет заново отменённое: { $moves }
Reply-Saved = партия сохранена в { $path }: { $moves }
Reply-Drew = позиция нарисована в { $path }
Reply-Recorded = записан { $path }; его снимок сделает команда `{ $command }`
Reply-Exported = записан { $path }; сыграть: `новая { $argument }`

## Why a command failed.

Refusal-NoGame = партия ещё не начата
Refusal-GameOver = партия окончена
Refusal-BotsHand = за { CASE($seat, case: "acc") } играет бот, а это раскрыло бы карты, которые видит только он
Refusal-TimedBot = бот `{ $bot }` думает по часам, поэтому его ходы менялись бы от запуска к запуску
Refusal-SecretMove = ход { CASE($seat, case: "gen") } запрещён
Refusal-AlreadyOut = { $seat } уже выбыли из игры
Refusal-EmptySquare = клетка { $square } пуста
Refusal-NothingToUndo = отменять нечего
Refusal-NothingToRedo = возвращать нечего
Refusal-NothingToArrange = сейчас нет карт, которые нужно расставить
Refusal-StillArranging = игроки ещё расставляют карты
Refusal-NoMovesAsked = число ходов должно быть не меньше 1
Refusal-NoSquareNamed = не названа ни одна клетка
Refusal-PositionDoesNotFit = расставленная позиция не подходит к новому полю
Refusal-PositionChanged = ход `{ $entry }` не сделан, потому что позиция изменилась
Refusal-InList = ход № { $number } в списке: { $why }
Refusal-TakesNothing = после команды `{ $command }` ничего не пишут
Refusal-Usage = пишите так: `{ $usage }`
Refusal-Unknown = `{ $entry }` — не команда и не ход
Refusal-NoCommand = команды `{ $topic }` нет
Refusal-NoOption = у команды `новая` нет параметра `{ $name }`
Refusal-NoRule = в этой игре нет правила `{ $name }`
Refusal-NotWhole = { $what } — это целое число, а не `{ $word }`
Refusal-UnclosedBrace = скобка `{"{"}` не закрыта
Refusal-NothingKept = нет партии, которую можно продолжить
Refusal-NoSuchKept = партии № { $place } в списке нет
Refusal-WouldPeek = это изменение могло бы раскрыть число, которое в этой партии держится в тайне
Refusal-WrongEnding = имя `{ $path }` должно оканчиваться на `.{ $ending }`
Refusal-RecordWouldTell = запись раскрыла бы то, что сыграно втайне
Refusal-NothingToExport = ни одно правило не изменено, записывать нечего
Refusal-OutOfReach = скрипт `{ $path }` не смог бы прочитать `{ $script }`
Refusal-BeingPlayed = `{ $path }` — это скрипт, по которому идёт партия
Refusal-CannotName = файл `{ $path }` не записан: в нём нельзя сослаться на скрипт с именем `{ $script }`
Refusal-WouldNotRun = файл `{ $path }` не записан, потому что он не заработал бы: { $why }
Refusal-NeedsOtherFiles = скрипту `{ $script }` нужны другие файлы, а из другой папки их не прочитать
Refusal-TestsNothing = сценарий { $scenario } не начинает ни одной партии и потому ничего не проверяет
Refusal-ScenarioWrites = сценарий не может записывать файлы
Refusal-ScenarioResumes = сценарий не может продолжать прежние партии
Refusal-BadRequest = неверный запрос: { $cause }
Refusal-GameOrScript = в запросе `check` нужно либо поле `game`, либо поле `script`
Refusal-NoLanguage = языка `{ $code }` нет: выберите { OR($known) }

## What a number in a command stands for.

Numbered-Seed = зерно
Numbered-Players = число игроков
Numbered-Moves = число ходов
Numbered-Score = счёт
Numbered-KeptPlace = номер партии в списке `продолжить список`

## How to get past a refusal.

Advice-StartGame = `игры` показывает список игр, а `новая ИГРА` начинает партию
Advice-UndoOrNew = `отмена` берёт ход назад, а `новая` начинает сначала
Advice-NewFirst = сначала введите `новая`
Advice-SendNew = сначала отправьте `new`
Advice-LetBotMove = введите `авто 1`, и он сделает ход
Advice-UntimedBots = в сценарии можно брать random, greedy или mcts:N
Advice-BotExample = например, `бот 2 easy`
Advice-NewOptions = есть --seed N, --players N и --board ТЕКСТ
Advice-NewStarts = эту игру начинает команда `новая { $game }`
Advice-ListMoves = `ходы` показывает разрешённые ходы
Advice-MovesOfSquare = `ходы { $square }` показывает ходы с неё или на неё
Advice-NewOrHelp = `новая ИГРА` начинает партию, а `помощь` показывает команды
Advice-HelpOrMoves = `помощь` показывает команды, а `ходы` — разрешённые ходы
Advice-AddChange = чтобы изменить определение, напишите `change { $entry }`, а чтобы добавить — `let { $entry }`
Advice-ResumeList = их покажет `продолжить список`
Advice-ChangeInScript = впишите его в скрипт или закончите партию командой `сдаться`, введите его и раздайте заново командой `новая`
Advice-RecordLater = запишите партию, когда она закончится
Advice-DefineFirst = сначала введите определение, например `change turn_limit = 100`
Advice-SameFolder = положите новый скрипт в ту же папку
Advice-AnotherName = выберите другое имя
Advice-RenameScript = переименуйте скрипт так, чтобы имя оканчивалось на `.game` и в нём не было кавычек
Advice-BeginWithNew = начните со строки вроде `новая моя.game`
Advice-ScatterOrPosition = `разложить все` закончит расстановку, а `позиция` задаст поле без неё
Advice-CardsWithSquares = пишите так: `R5 e4, B9 e5`
Advice-InstallNewer = установите более новую версию

## What is wrong with a square, a seat or a move as it was typed.

Slip-OffBoard = клетки { $word } нет: поле — от { $first } до { $last }
Slip-Hole = клетки { $square } нет: на её месте дыра
Slip-WhichSquare = `{ $word }` может означать { OR($squares) }: напишите букву вертикали
Slip-CardWithoutSquare = для каждой карты нужна клетка
Slip-TwoCards = на клетку { $square } попали две карты
Slip-NoSeat = игрока `{ $word }` нет: в этой игре есть { AND($seats) }
Slip-SquareNotMove = `{ $text }` — это клетка, а не ход
Slip-WhichMove = `{ $text }` может означать { OR($moves) }
Slip-WhichOfMany = `{ $text }` может означать любой из { CASE($moves, case: "gen") }: их покажет команда `ходы`
Slip-NotLikeMove = `{ $text }` не похоже на ход этой игры
Slip-NoneGoesThere = у вас нет карты { CASE($card, case: "quoted") }, которая может пойти на { $square }
Slip-NoSuchCard = `{ $word }` — не карта и не масть; в этой игре есть: { $key }

## What a session can have too many of.

SessionLimit-LineBytes = байтов в строке
SessionLimit-Moves = ходов в партии
SessionLimit-BotMoves = ходов ботов подряд
SessionLimit-Changes = определений, введённых за одну партию
SessionLimit-SaveBytes = байтов в сохранении
SessionLimit-TranscriptBytes = байтов в выводе сценария

## What is wrong with a saved game.

SaveFault-Empty = файл `{ $name }` пуст
SaveFault-CutOff = файл `{ $name }` оборван: он кончается раньше, чем сохранённая партия
SaveFault-DamagedAt = файл `{ $name }` повреждён в строке { $line }
SaveFault-Damaged = файл `{ $name }` повреждён{ HAS($cause) ->
        [yes] : { $cause }
       *[no] {""}
    }
SaveFault-NotASave = `{ $name }` — не сохранённая партия
SaveFault-Newer = файл `{ $name }` сохранён более новым opennum, в формате { $version }, а этот читает форматы до { $known }
SaveFault-Altered = файл `{ $name }` изменён после сохранения: контрольная сумма не сходится
SaveFault-WrongDeal = сохранение повреждено: его зерно даёт другую раздачу
SaveFault-Unwritable = не удалось записать сохранение: { $cause }
SaveFault-IllegalMove = ход № { $number } из сохранения, { $played }, теперь запрещён: { $why }
SaveFault-MovesKept = партия остановлена перед этим ходом; остаток ({ $moves }) не потерян и вернётся, если правила снова его разрешат

## A claim of `expect` that is false, or is no claim.

Claim-Incomplete = утверждение не дописано
Claim-Example = например, `ожидаю { $claim }`
Claim-IsLegal = ожидалось, что ход { $text } запрещён, но он разрешён
Claim-IsIllegal = ожидалось, что ход { $text } разрешён, но { $why }
Claim-OtherMoves = ожидались ровно эти ходы, но { JOIN($differences, by: ", а ") }
Claim-AlsoLegal = { COUNT($moves) ->
        [1] разрешён
       *[other] разрешены
    } ещё { AND($moves) }
Claim-NotAmong = { AND($moves) } среди них нет
Claim-ToMove = сейчас ход { CASE($seat, case: "gen") }
Claim-Over = партия окончена: { $conclusion }
Claim-OtherTurn = ожидался ход { CASE($seat, case: "gen") }, но { $standing }
Claim-OtherScores = ожидался счёт { $claim }, но счёт другой: { $scores }
Claim-OtherResult = ожидался итог `{ $claim }`, но { $standing }
Claim-NotAResult = `{ $claim }` — не итог партии
Claim-Results = пишите `red wins`, `red loses`, `red and green win`, `everyone wins`, `everyone loses`, `draw`, `none` или по слову на игрока: `win`, `draw` либо `loss`
Claim-NoEnding = в этой игре нет окончания `{ $name }`
Claim-Endings = в ней есть { AND($names) }
Claim-OtherEnding = ожидалось окончание { $name }, но { $standing }
Claim-FaceDown = число на закрытой карте можно проверить только в сценарии
Claim-LeaveNumberOut = не пишите число: `R?`
Claim-OtherCard = на { $square } ожидалось { $claimed }, но там { HAS($found) ->
        [yes] { $found }
       *[no] пусто
    }
Claim-NoCondition = `{ $claim }` — не истина и не ложь, а { $value }
Claim-Kinds = виды утверждений покажет `помощь ожидаю`
Claim-False = ожидалось, что `{ $claim }` верно, но это не так
Claim-FalseComparison = ожидалось, что `{ $claim }` верно, но `{ $left }` — это { $value }

## Words inside the files that are written for the user.

Draft-Untitled = Моя игра
Draft-Scenario =
    # Сценарий: команды, как при игре, и утверждения, которые должны выполняться.
    # `opennum test --update` запоминает его вывод, а `opennum test` сообщает, если вывод изменился.
Draft-Extension =
    # Эта игра не отличается от исходной, пока вы не напишете ниже, в чём разница.
    # `change` заменяет правило, `drop` убирает его, а обычное определение добавляет новое.
    # Чтобы изменить одно из этих правил, уберите перед ним `#` и исправьте его:
Draft-Snapshot = Строки, которые начинаются с #, нужны только для чтения. Сравниваются остальные.
