## Verdicts in a table

Fairness-Fair = честно
Fairness-Favoured = перекос
Fairness-Unclear = неясно

## Bots and stages

LevelName-Random = случайный
LevelName-Greedy = жадный
LevelName-Hasty = торопливый
LevelName-Quick = быстрый
LevelName-Steady = спокойный
LevelName-Careful = внимательный
LevelName-Thorough = вдумчивый
LevelName-Deep = глубокий

Stage-ForcedWins = верные выигрыши
Stage-Fairness = { $level } бот
Stage-Skill = умение
Stage-Settling = переигровки
Stage-Rules = лишние правила
Stage-Racing = поправок в отборе: { $candidates }
Stage-Confirming = на новых раздачах

## The verdict

Bots-Alike = когда за всех играет { $level } бот
Bots-Pooled = судя по партиям ботов разной силы ({ $weakest } — { $strongest })

Ruling-NoGames = Неясно: за это время не доиграна ни одна партия. Дайте больше времени.
Ruling-NoRivals = { $is_alone ->
        [yes] У одиночки нет соперников
       *[no] Все выигрывают или проигрывают вместе
    }, поэтому перевеса нет ни у кого. Самые сильные из опробованных ботов выигрывают { $score } партий.
Ruling-ProvenWin = Игра нечестная: { $side } с самого начала выигрывают при любой защите.
Ruling-ProvenDraw = Игра честная: при безошибочной игре ни одна сторона не может добиться победы.
Ruling-Endless = Неясно: { $share } партий так и не закончилось. Добавьте окончание, которое наступит наверняка, например предел ходов.
Ruling-Fair = Игра честная: { HAS($bots) ->
        [yes] { $bots },{" "}
       *[no] {""}
    }доля очков каждой стороны отличается от { $even } не больше чем на 5 пунктов.
Ruling-Favoured = Игра нечестная: { HAS($bots) ->
        [yes] { $bots },{" "}
       *[no] {""}
    }перевес у { CASE($side, case: "gen") }. Они набирают { $score } очков ({ $within }), а при равных шансах было бы { $even }.
Ruling-Disfavoured = Игра нечестная: { HAS($bots) ->
        [yes] { $bots },{" "}
       *[no] {""}
    }{ $side } в невыгодном положении. Они набирают { $score } очков ({ $within }), а при равных шансах было бы { $even }.
Ruling-Unclear = Неясно: после { CASE($games, case: "gen") } известно лишь, что { $side } набирают { $within } очков; при равных шансах было бы { $even }. Чтобы узнать точнее, нужно около { $seconds } { $seconds ->
        [one] секунды
       *[other] секунд
    }.
Ruling-OnTheLine = Неясно: { $side } набирают { $within } очков, а это самая граница честной игры. Лишнее время вряд ли поможет.
Ruling-TooWeak = Неясно: успел сыграть только { $bot } бот, а при умелой игре всё может быть иначе. У него { $side } набирают { $within } очков. Чтобы узнать точнее, нужно около { $seconds } { $seconds ->
        [one] секунды
       *[other] секунд
    }.

## The report

JudgeLabel-Fairness = Честна ли игра?
JudgeLabel-Difficulty = Трудно ли выиграть?
JudgeLabel-ForcedWins = Есть ли верный выигрыш с самого начала?
JudgeLabel-Skill = Умение или везение?
JudgeLabel-Course = Как идёт партия?
JudgeLabel-Settling = Ясен ли исход задолго до конца?
JudgeLabel-Rules = Какие правила ни на что не влияют?
JudgeLabel-Bots = Боты
JudgeLabel-Together = { $weakest } — { $strongest }
JudgeLabel-Against = соперник
JudgeLabel-Score = очки
JudgeLabel-ScoreOf = очки { CASE($side, case: "gen") }
JudgeLabel-Best = лучшая сторона
JudgeLabel-Worst = худшая сторона
JudgeLabel-Verdict = вывод
JudgeLabel-Gains = сильнее?
JudgeLabel-Answer = { HAS($is_yes) ->
        [yes] { $is_yes ->
            [yes] да
           *[no] нет
        }
       *[no] неясно
    }
JudgeLabel-After = Сыграно ходов
JudgeLabel-SameResult = тот же исход

JudgeLine-Setting = { $interrupted ->
        [yes] Остановлено после { CASE($games, case: "gen") }
       *[no] { $games }
    } за { $seconds } с, зерно { $seed }
JudgeLine-Key = { $has_rivals ->
        [yes] Победа — 100% очков, при ничьей они делятся.
       *[no] Победа — 100% очков.
    } Истинная доля лежит в указанных пределах в 19 случаях из 20.
JudgeLine-BotKey = Каждый следующий бот думает вчетверо дольше: торопливый, быстрый, спокойный, внимательный, вдумчивый, глубокий.
JudgeLine-ChartKey = Точка — доля очков, черта — её пределы. Зелёная полоса — честная игра.
JudgeLine-SpotCheck = Беглая проверка этому не противоречит: когда играет { $bot } бот, { $side } набирают { $within } ({ $games }).
JudgeLine-ForcedWin = Да, у { CASE($side, case: "gen") }. Например: { $moves }
JudgeLine-ForcedWinsInDeals = У { CASE($side, case: "gen") } — по меньшей мере в { $won } из { CASE($deals, case: "gen") }. Например, при зерне { $seed }: { $moves }
JudgeLine-BeyondTheBots = Боты из таблицы так хорошо не играют. Вывод сделан для безошибочной игры.
JudgeLine-Drawn = Нет. Перебор закончен: его нет ни у одной стороны.
JudgeLine-DrawnDeals = В { $drawn } из { CASE($deals, case: "gen") } его нет ни у одной стороны.
JudgeLine-NoForcedWin = Недолгий перебор его не нашёл.
JudgeLine-NoChoices = Умение ни при чём: ни у кого ни разу не было выбора.
JudgeLine-Skill = { HAS($matters) ->
        [yes] { $matters ->
            [yes] Умение важно.
           *[no] Умение почти не важно: думать не выгоднее, чем ходить наугад.
        }
       *[no] По этим партиям нельзя сказать, важно ли умение.
    }
JudgeLine-AgainstRandom = { $has_rivals ->
        [yes] Против игры наугад
       *[no] В сравнении с игрой наугад на тех же раздачах
    } { $bot } бот набирает { $score } очков ({ $within }); одно везение дало бы { $even }.
JudgeLine-Depth = Глубина: думать дольше явно выгодно на { $depth } из { $steps } { $steps ->
        [one] ступени
       *[other] ступеней
    }. { HAS($goes_on) ->
        [yes] { $goes_on ->
            [yes] В том числе на последней: игра глубже, чем видят эти боты.
           *[no] На последней — уже нет: возможно, дальше учиться почти нечему.
        }
       *[no] Для последней нужно больше партий.
    }
# A fraction always takes the genitive singular.
JudgeLine-Length = В среднем она длится { $moves } хода, обычно { $short }–{ $long }.
JudgeLine-UsualLength = Обычно она длится { CASE($moves, case: "acc") }.
JudgeLine-AllEnd = Все партии закончились.
JudgeLine-CutOff = Игра может не кончиться: { $share } партий не доиграно за { CASE($most, case: "acc") }.
JudgeLine-TurnLimit = { $share } партий остановил только предел ходов{ $is_many ->
        [yes] : возможно, цель слишком трудна.
       *[no] .
    }
JudgeLine-NoDraws = Ничьих не было.
JudgeLine-Draws = Ничьих — { $share }{ $is_many ->
        [yes] , это много. Поможет правило, кто побеждает при равенстве.
       *[no] .
    }
JudgeLine-Choices = На выбор в среднем { $mean } хода; вынужденных ходов — { $forced }.
JudgeLine-SettledAtOnce = Да, с самого начала: если переиграть ту же раздачу, { $same } партий кончается так же.
JudgeLine-Settled = { $is_early ->
        [yes] Да.
       *[no] Нет.
    } Когда сделано { $after } ходов, девять партий из десяти кончаются так же, даже если доиграть их заново.
JudgeLine-OpenToTheEnd = Нет. Исход может измениться даже в последней десятой части партии.
JudgeLine-ReplayedBy = Эти партии играл { $bot } бот.
JudgeLine-TooFewGames = Сыграно слишком мало партий, чтобы судить.
JudgeLine-NeverFired = Ни разу не сработали за { CASE($games, case: "acc") }: { $rules }.
JudgeLine-NoEffect = Без этих правил не меняются ни выбор ходов, ни исход (проверка: { $games }): { JOIN($rules, by: "; ") }.
JudgeLine-Needless = Бот, который избегает одного из этих ходов, теряет меньше 5% очков: { $rules }.
JudgeLine-Needed = Бот, который избегает одного из этих ходов, играет хуже: { $rules }.
JudgeLine-Untold = Не хватило времени оценить: { JOIN($rules, by: "; ") }.
JudgeLine-NoIdleRules = Таких не нашлось.
