## What is typed to give a command. Every language's names work at every prompt, and none may change.

CommandName-Play = играть
CommandName-Moves = ходы
CommandName-Why = почему
CommandName-Threats = угрозы
CommandName-Combinations = комбинации
CommandName-Board = поле
CommandName-Undo = отмена
CommandName-Redo = вернуть
CommandName-History = история
CommandName-Score = счёт
CommandName-Scatter = разложить
CommandName-Resign = сдаться
CommandName-Agree = ничья
CommandName-New = новая
CommandName-Games = игры
CommandName-Variants = варианты
CommandName-Rules = правила
CommandName-Save = сохранить
CommandName-Load = загрузить
CommandName-Resume = продолжить
CommandName-Bot = бот
CommandName-Hint = подсказка
CommandName-Auto = авто
CommandName-Eval = вычислить
CommandName-Position = позиция
CommandName-Place = положить
CommandName-Remove = убрать
CommandName-Reload = обновить
CommandName-Export = экспорт
CommandName-Expect = ожидаю
CommandName-Record = записать
CommandName-Picture = рисунок
CommandName-Help = помощь
CommandName-Quit = выход

## The other words that can be typed in any language.

Keyword-Pass = пас
Keyword-All = все
Keyword-List = список
Keyword-Off = выкл
Keyword-Generated = пересказ
Keyword-Arrange = расставить

## What follows a command's name. Those whose names begin with `Any` may be left out.

Arguments-Moves = ХОД, ...
Arguments-AnySquare = {"["}КЛЕТКА]
Arguments-Move = ХОД
Arguments-AnyAll = {"["}все]
Arguments-AnyCount = {"["}N|все]
Arguments-AnySeat = {"["}ИГРОК]
Arguments-AnyGame = {"["}ИГРА]
Arguments-AnyName = {"["}ИМЯ]
Arguments-File = ФАЙЛ
Arguments-AnyKept = {"["}N|список]
Arguments-AnySeatAndBot = {"["}ИГРОК БОТ]
Arguments-AnyBot = {"["}БОТ]
Arguments-AnyBotAndCount = {"["}БОТ] [N]
Arguments-Expression = ВЫРАЖЕНИЕ
Arguments-AnyBoard = {"["}ПОЛЕ]
Arguments-CardAndSquare = КАРТА КЛЕТКА
Arguments-Square = КЛЕТКА
Arguments-Claim = УТВЕРЖДЕНИЕ
Arguments-AnyCommand = {"["}КОМАНДА]

## How a command is written.

Usage-Of = { $name }{ HAS($arguments) ->
        [yes] {" "}{ $arguments }
       *[no] {""}
    }

## What a command does, in a line.

Summary-Play = Сделать ходы. Один ход можно ввести и так: e2-e3
Summary-Moves = Показать разрешённые ходы: все или для одной клетки
Summary-Why = Объяснить, почему ход разрешён или запрещён
Summary-Threats = Показать, что соперники могут побить и как выиграть
Summary-Combinations = Показать комбинации на поле
Summary-Board = Показать позицию
Summary-Undo = Отменить ход вместе с ответами ботов
Summary-Redo = Вернуть отменённые ходы
Summary-History = Показать сделанные ходы
Summary-Score = Показать очки и карты
Summary-Scatter = Расставить наугад остальные свои карты или карты всех
Summary-Resign = Признать поражение
Summary-Agree = Согласиться на ничью; бот может отказаться
Summary-New = Начать партию или раздать эту заново
Summary-Games = Показать встроенные игры
Summary-Variants = Показать варианты игры
Summary-Rules = Показать правила или одно правило, как оно записано; `пересказ` — без слов автора
Summary-Save = Сохранить партию с правилами и всеми ходами
Summary-Load = Открыть сохранённую партию
Summary-Resume = Вернуться к последней или более ранней партии
Summary-Bot = Посадить бота на место игрока: бот 2 easy
Summary-Hint = Подсказать ход
Summary-Auto = Дать ботам сделать N ходов или доиграть партию
Summary-Eval = Найти значение: вычислить my cards on own half
Summary-Position = Начать со своей позиции или вывести текущую
Summary-Place = Положить карту на поле: положить R5 e4
Summary-Remove = Убрать карту с поля
Summary-Reload = Перечитать скрипт и переиграть партию по нему
Summary-Export = Записать введённые изменения как скрипт
Summary-Expect = Проверить утверждение о позиции
Summary-Record = Записать партию как сценарий
Summary-Picture = Нарисовать позицию в файле SVG
Summary-Help = Показать команды; объяснить команду или слово скрипта
Summary-Quit = Выйти

## What `help NAME` adds.

Details-Play =
    Вместо e2-e3 можно ввести E2 E3, e2e3, e2xe3 или, по номерам на поле, 52-53.
    Ход с именем, например `flip e4`, можно сократить до `e4`, если других таких нет.
    Карту можно назвать знаком или словами: Q♠, qs, дама пик или дп.
Details-Board =
    R12 — карта 12 красных, B? — закрытая карта синих, а 7 — ничья карта.
    R12? — закрытая карта, которую вы видите, а + — пустая клетка с меткой.
    Пустая тёмная клетка обозначена `:`, а светлая — `.`
    {"["} ] — клетка, где кончился последний ход, ( ) — другие клетки, которые он затронул.
Details-New =
    ИГРА — имя встроенной игры или путь к скрипту, а за ним варианты: моя.game+fast.
    Дальше можно указать --seed N (зерно), --players N (число игроков) и --board ТЕКСТ.
Details-Bot =
    ИГРОК — номер или цвет. `бот 2 выкл` возвращает место человеку.
    БОТ — easy (лёгкий), normal (средний), hard (сильный), random, greedy,
    mcts:ЧИСЛО_ПРОБ или best:МИЛЛИСЕКУНДЫ.
Details-Auto = Ctrl-C останавливает их, а партия остаётся.
Details-Eval =
    Можно ввести и определение или изменение, оно подействует сразу:
    {"  "}change reach = queen
Details-Position =
    ПОЛЕ — список карт (`R5 e4, B0? e8`), слово `empty` или все клетки по горизонталям
    сверху вниз: `B1 . . / . 7? . / . . R1`. Между {"{"} и {"}"} можно писать в несколько строк.
Details-Expect =
    {"  "}ожидаю legal e2-e3, e2-d3        эти ходы разрешены
    {"  "}ожидаю illegal e2-e4             этот ход запрещён
    {"  "}ожидаю moves e2: e2-d3, e2-e3    ровно эти ходы; `none` — никаких; без e2 — все
    {"  "}ожидаю e4 R5, e5 empty, e8 B0?   что лежит на клетках
    {"  "}ожидаю turn blue                 чей ход
    {"  "}ожидаю scores 3 0                счёт
    {"  "}ожидаю result red wins           итог; ещё `draw`, `none` или `win loss`
    {"  "}ожидаю result red and green win  итог команды; ещё `everyone wins`, `everyone loses`
    {"  "}ожидаю ending stall              каким правилом кончилась партия
    {"  "}ожидаю count(my cards) == 15     любое условие на языке правил

## The headings and the last line of `help`.

HelpPart-Playing = Игра
HelpPart-Games = Партии
HelpPart-Opponents = Соперники
HelpPart-Inventing = Свои правила
HelpPart-Other = Прочее
HelpPart-InScripts = В скрипте
HelpPart-Footer =
    Определение, например `change reach = queen`, действует сразу. Tab дописывает слово.
    У каждой команды есть и английское имя: help, rules, moves, undo.
