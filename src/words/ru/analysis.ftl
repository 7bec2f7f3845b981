## Figures

Numeral-Grouped = { JOIN($groups, by: "\u00A0") }
Numeral-Percent = { $value }%
Numeral-Percents = { $low }–{ $high }%
Numeral-UnderOnePercent = менее 1%
Numeral-OverNinetyNinePercent = более 99%

# These are asked for only in the nominative, the genitive and the accusative.
Quantity-Games = { $written } { $count ->
        [one] { $case ->
           *[nom] партия
            [gen] партии
            [acc] партию
        }
        [few] { $case ->
           *[nom] партии
            [gen] партий
        }
       *[other] партий
    }
Quantity-Moves = { $written } { $count ->
        [one] { $case ->
           *[nom] ход
            [gen] хода
        }
        [few] { $case ->
           *[nom] хода
            [gen] ходов
        }
       *[other] ходов
    }
Quantity-Deals = { $written } { $count ->
        [one] { $case ->
           *[nom] раздача
            [gen] раздачи
            [acc] раздачу
        }
        [few] { $case ->
           *[nom] раздачи
            [gen] раздач
        }
       *[other] раздач
    }
Quantity-Positions = { $written } { $count ->
        [one] { $case ->
           *[nom] позиция
            [gen] позиции
            [acc] позицию
        }
        [few] { $case ->
           *[nom] позиции
            [gen] позиций
        }
       *[other] позиций
    }
Quantity-Fewer = { $not ->
        [yes] не{" "}
       *[no] {""}
    }меньше { $count }
Quantity-More = { $not ->
        [yes] не{" "}
       *[no] {""}
    }больше { $count }
Quantity-Exactly = ровно { $count }

## Measures, notable games and the solver's answers

CampName-Team = { AND($seats, $case) }
CampName-Everyone = { $case ->
       *[nom] все
        [gen] всех
        [acc] всех
    }

Metric-Wins = победы { CASE($seat, case: "gen") }
Metric-Draws = ничьи
Metric-TurnLimit = предел ходов
Metric-CutOff = не доиграно
Metric-Moves = число ходов

Highlight-Shortest = самая короткая
Highlight-Longest = самая длинная
Highlight-FirstWin = первая { KIND($seat) ->
        [Everyone] общая победа
       *[other] победа { CASE($seat, case: "gen") }
    }
Highlight-FirstDraw = первая ничья
Highlight-FirstLoss = первый проигрыш
Highlight-FirstCutOff = первая недоигранная
Highlight-FirstEnding = первое окончание { $name }

Answer-Solved = решено
Answer-Impossible = невозможно
Answer-Unknown = неизвестно

## Verdicts

Inference-NoGames = ни одна партия не доиграна
Inference-LoneWins = бот { $bot } выигрывает { $interval } партий
Inference-AllWin = игроки вместе выигрывают { $interval } партий
Inference-NoAdvantage = за { CASE($games, case: "acc") } ничей перевес не обнаружился
Inference-Favoured = перевес у { CASE($seat, case: "gen") }: { $wins }
Inference-Disfavoured = { $seat } в невыгодном положении: { $wins }
Inference-Ahead = впереди бот { $bot }, игравший за { CASE($seat, case: "acc") }: { $wins }
Inference-Behind = отстаёт бот { $bot }, игравший за { CASE($seat, case: "acc") }: { $wins }
Inference-TrySwapping = добавьте --swap, чтобы узнать, в боте дело или в месте
Inference-NoStrongerBot = за { CASE($games, case: "acc") } ни один бот не оказался сильнее
Inference-Stronger = сильнее играет { $bot }: { $wins }
Inference-Weaker = слабее играет { $bot }: { $wins }
Inference-OneGameRepeated = { $games } подряд — это одна и та же партия
Inference-FewDiffer = из { CASE($games, case: "gen") } разных всего { $different }
Inference-TurnLimit = { $share } партий дошло до предела ходов
Inference-Drawn = { $share } партий закончилось вничью
Inference-CutOff = { $share } партий не доиграно за { CASE($most, case: "acc") }
Inference-NothingComparable = не сыграно и двух наборов правил с одинаковым числом игроков
Inference-NoDifference = все различия могут быть случайными (на каждый набор правил — { $games })
Inference-OneDiffers = { $game } отличается, и это не случайность
Inference-SeveralDiffer = неслучайные отличия есть у { $differing } из { $tested } { $tested ->
        [one] набора
       *[other] наборов
    } правил
Inference-All = { JOIN($inferences, by: "; ") }{ $is_random ->
        [yes] ; боты ходили наугад, а при умелой игре всё может быть иначе: теперь попробуйте --bots normal
       *[no] {""}
    }

FairnessLine-Fairer = { $game } честнее, чем { $than } (перекос { $gap } пункта против { $other_gap })
FairnessLine-All = Честность: { HAS($found) ->
        [yes] { JOIN($found, by: "; ") }
       *[no] какие правила честнее, по этим партиям не видно
    }

WinRate-Within = { $interval } побед{ $of_decided ->
        [yes] {" "}в партиях, где был победитель
       *[no] {""}
    }{ HAS($even) ->
        [yes] {" "}(при равных шансах было бы { $even })
       *[no] {""}
    }

Entrant-Named = { $name }
Entrant-Numbered = { $name } (бот { $place })

## Reports

ReportLabel-Result = Исход
ReportLabel-Games = партий
ReportLabel-Share = доля
ReportLabel-Interval = интервал 95%
ReportLabel-Ending = Окончание
ReportLabel-Move = Ход
ReportLabel-Times = раз
ReportLabel-Pass = пас
ReportLabel-BotWins = победы { $bot }
ReportLabel-Losses = проигрыши
ReportLabel-AllLose = проиграли все
ReportLabel-Length = Длина партии
ReportLabel-ChoicesATurn = Ходов на выбор
ReportLabel-AverageScore = Средний счёт
ReportLabel-HitTurnLimit = Дошло до предела ходов
ReportLabel-NeverFired = Ни разу не сработали
ReportLabel-NotableGame = Интересная партия
ReportLabel-Number = номер
ReportLabel-Moves = ходов
ReportLabel-RuleSet = Правила
ReportLabel-Choices = ходов на выбор
ReportLabel-Seed = Зерно
ReportLabel-Answer = ответ
ReportLabel-Positions = позиций
ReportLabel-Seconds = секунд
ReportLabel-CardOf = карта { CASE($seat, case: "gen") }
ReportLabel-Takes = бьёт
ReportLabel-Results = Исходы
ReportLabel-LengthOfAGame = Длина партии
ReportLabel-WhereMovesLand = Куда ходят
ReportLabel-EndingsAndMoves = Окончания и ходы
ReportLabel-NotableGames = Интересные партии
ReportLabel-SideBySide = Сводная таблица
ReportLabel-RuleSetsCompared = Сравнение правил

LineUp-Alone = играет { $bot }
LineUp-AllAlike = за всех играет { $bot }
LineUp-Swapping = { JOIN($bots, by: " против ") } с переменой мест
LineUp-Seated = { AND($seats) }
LineUp-One = { $bot } за { CASE($seat, case: "acc") }

ReportLine-Setting = { $interrupted ->
        [yes] Остановлено после { CASE($games, case: "gen") }
       *[no] { $games }
    }, { $line_up }, зерно { $seed }
ReportLine-Repeats = Партии повторялись (разных: { $different }). В подсчёт вошли все.
# A fraction always takes the genitive singular.
ReportLine-Length = в среднем { $mean } { HAS($turns) ->
        [yes] шага
       *[no] хода
    }{ HAS($low) ->
        [yes] {" "}({ $low }–{ $high })
       *[no] {""}
    }{ HAS($turns) ->
        [yes] {" "}за { $turns } хода
       *[no] {""}
    }; наименьшая — { $shortest }, медиана — { $median }, наибольшая — { $longest }
ReportLine-Choices = { $mean }{ HAS($sample) ->
        [yes] {" "}(по выборке из { CASE($sample, case: "gen") })
       *[no] {""}
    }
ReportLine-OfSeat = { $seat } — { $figure }
ReportLine-OfSeats = { JOIN($seats, by: "; ") }
ReportLine-OfGames = { $share } партий ({ $interval })
ReportLine-Unused = { HAS($rules) ->
        [yes] { $rules }
       *[no] таких правил нет
    }
ReportLine-HowToOpen = Чтобы открыть партию, повторите ту же команду simulate, добавив --seed { $seed } --open НОМЕР
ReportLine-HowToSave = Боты, которые думают по часам, партию не повторят: чтобы сохранить такие партии, добавьте --save ПАПКА
ReportLine-Verdict = Вывод: { $conclusion }
ReportLine-ComparisonSetting = { $games } на каждый набор правил, { $line_up }, зерно { $seed }
ReportLine-StoppedIn = { $game }: остановлено после { CASE($games, case: "gen") }.
ReportLine-RepeatsIn = { $game }: из { CASE($games, case: "gen") } разных — { $different }. В подсчёт вошли все.
ReportLine-ComparisonKey = Для побед указан интервал 95%. Звёздочкой * отмечены различия, которые не объяснить случайностью.
ReportLine-Change = { $measure } { $from } → { $to }
ReportLine-Against = по сравнению с { $baseline }: { HAS($changes) ->
        [yes] { JOIN($changes, by: "; ") }
       *[no] все различия могут быть случайными
    }
ReportLine-StrengthTitle = { $game }: сколько карт соперника может побить каждая карта
ReportLine-StrengthTotal = Всего: { $seats }

ChartLabel-Lengths = Сколько было партий каждой длины
ChartLabel-LengthAxis = партии по числу ходов
ChartLabel-Column = ходов — { $from }{ HAS($to) ->
        [yes] –{ $to }
       *[no] {""}
    }: { $games }
ChartLabel-HeatMap = Поле: чем темнее клетка, тем чаще на неё ходили
ChartLabel-HeatMapKey = Число в клетке показывает, сколько процентов ходов на ней закончилось.
ChartLabel-Lost = проигрыши

SolverLine-Headline = { $found }{ $sees_all ->
        [yes] ; поиск видел все карты и знал все броски
       *[no] {""}
    } (зерно { $seed })
SolverLine-Solved = решено за { CASE($moves, case: "acc") }
SolverLine-ForcedWin = решено: { $seat } выигрывают при любой защите; вот пример — за { CASE($moves, case: "acc") }
SolverLine-NoLineWins = невозможно: перебор закончен ({ $positions }), выигрыша нет
SolverLine-ForcedLoss = невозможно: наоборот, при любой защите выигрывают { $winner }; вот пример — за { CASE($moves, case: "acc") }
SolverLine-NoForcedWin = невозможно: у { CASE($seat, case: "gen") } нет верного выигрыша
SolverLine-Unknown = неизвестно: перебор не закончен ({ $positions }); дать ему больше времени можно через --seconds
SolverLine-Survey = Решено: { $solved } из { CASE($deals, case: "gen") } ({ $interval }); невозможно: { $impossible }, неизвестно: { $unknown }

## Faults

AnalysisFault-StoppedGame = из-за этого прервалась партия { $number } в игре { $game }
AnalysisFault-StoppedDeal = из-за этого прервалась партия в игре { $game }; её раздача: --seed { $seed }
AnalysisFault-OpenToSee = чтобы её посмотреть, запустите `simulate` с теми же параметрами и `--seed { $seed } --open { $number }`
AnalysisFault-CannotRetrace = не удаётся восстановить ходы партии { $number }
AnalysisFault-NoCaptures = в игре { $game } ни один ход не бьёт карту
AnalysisFault-WhatStrengthCounts = strength считает, что можно побить ходами с `capturing` и прыжками с `remove hopped`
AnalysisFault-NoFaceUpCards = в начале игры { $game } ни у кого нет открытых карт на поле
AnalysisFault-GiveBoard = задайте позицию через --board
AnalysisFault-BadSweep = напишите имя и его значения, например turn_limit=50,100,200
AnalysisFault-RuleSetsInComparison = наборов правил в одном сравнении

## The commands

StudyFault-BotsAndSeats = в --bots { $bots } { $bots ->
        [one] бот
        [few] бота
       *[other] ботов
    }, а в игре { $players }: укажите по боту на каждого или одного на всех
StudyFault-NothingToCompare = сравнивать не с чем: укажите вторую игру либо добавьте --all-variants или --sweep
StudyFault-TwoToOutput = в стандартный вывод можно направить только одно из --json, --csv и --html: укажите файл после --csv или --html
StudyFault-TwoToOneFile = в --csv и --html указан один и тот же файл `{ $file }`: нужны два разных
StudyFault-BadSeconds = напишите число секунд больше 0, например 30 или 0.5
StudyFault-OtherKindOfFile = `{ $file }` уже существует, и это не файл .{ $extension }, поэтому он оставлен как есть
StudyFault-NameAnother = укажите другой файл: --{ $extension } report.{ $extension }
StudyFault-NoFolder = не удаётся записать `{ $file }`: нет папки `{ $folder }`
StudyFault-CannotWrite = не удаётся записать `{ $file }`: { $cause }
StudyFault-CannotWriteOutput = не удаётся вывести результат: { $cause }
StudyFault-CannotMakeFolder = не удаётся создать папку `{ $folder }`: { $cause }
StudyFault-CannotStartThreads = не удаётся запустить потоки: { $cause }
StudyFault-FewerThreads = уменьшите их число через --threads

StudyNote-Seed = зерно { $seed }
StudyNote-Wrote = записан файл { $file }
StudyNote-Kept = записан файл { $file }: { $reasons }
StudyNote-LeftOut = вариант { $game } пропущен: { $cause }
StudyNote-NewTimedGame = Бот, который думает по часам, партию не повторит: это новая партия с той же раздачей.
StudyNote-SlowLine = Партии по этим правилам считаются медленно. Около { $percent } % времени уходит на строку { $place }: `{ $code }`
StudyNote-NoMovesToSave = ходов нет, сохранять нечего
StudyNote-Progress = { $done } из { CASE($total, case: "gen") }, осталось { $time_left }; Ctrl-C — остановить
StudyNote-Stage = { $games }; { $stage }{ HAS($score) ->
        [yes] : { $score }
       *[no] {""}
    }
StudyNote-SecondsLeft = ещё { $seconds } с; Ctrl-C — стоп
