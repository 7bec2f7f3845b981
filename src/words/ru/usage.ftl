## What `--help` says of a command or an option.

Help-Program = Придумывайте настольные игры с числовыми картами, играйте в них и проверяйте их
Help-Language = Язык сообщений и создаваемых файлов
Help-Play = Сыграть партию или прочитать её команды из потока
Help-List = Показать встроенные игры и их варианты
Help-New = Создать заготовку скрипта и сценарий к ней
Help-Rules = Рассказать правила игры простыми словами
Help-Check = Найти в скриптах ошибки и подозрительные места
Help-Test = Выполнить сценарии и сверить их со снимками
Help-Replay = Показать сохранённую партию ход за ходом
Help-Engine = Отвечать на запросы JSON со стандартного ввода, по одному в строке
Help-Completions = Вывести скрипт, с которым оболочка дописывает эти команды
Help-Judge = Узнать, честна ли игра и стоит ли в неё играть
Help-Tune = Подобрать самую небольшую поправку, с которой игра станет честной
Help-Simulate = Дать выбранным ботам сыграть между собой и подсчитать исходы
Help-Compare = Сравнить несколько наборов правил и узнать, какие различия не случайны
Help-Solve = Найти решение пасьянса или верный выигрыш
Help-Strength = Показать, сколько карт соперника бьёт каждая карта
Help-Perft = Сосчитать последовательности ходов заданной длины
Help-Print = Сделать PDF с картами, полем и правилами, чтобы распечатать и вырезать
Help-Picture = Нарисовать позицию в файле SVG
Help-Game = Встроенная игра или путь к скрипту, а за ним варианты: моя.game+fast
Help-Bot = Посадить на место игрока (счёт с 1) бота: easy, normal, hard, random, greedy, mcts:N или best:N
Help-Seed = Зерно для раздачи, кубиков и ботов: с ним запуск можно повторить
Help-Players = Число игроков, если игра даёт выбор
Help-Board = Начать с этой позиции вместо раздачи: горизонтали сверху вниз, например "B1 . / . R2"
Help-Allow = Разрешить скриптам читать скрипты и файлы хуков ещё и из этой папки
Help-Generated = Не брать описания автора, а пересказать каждое правило по его коду
Help-ListGame = Показать варианты только этой игры
Help-NewFile = Имя нового скрипта; окончание `.game` добавится само
Help-From = Взять за основу эту игру, а не начинать с нуля
Help-CheckGames = Встроенные игры или пути к скриптам, можно с +вариантами
Help-Paths = Сценарии или папки, в которых их искать
Help-Update = Переписать снимки тех сценариев, чьи утверждения верны
Help-Coverage = Показать ходы, окончания, узоры, хуки и варианты, до которых не дошёл ни один сценарий
Help-SavedGame = Сохранённая партия
Help-Boards = Показывать поле после каждого хода
Help-Shell = Оболочка
Help-SaveNotable = Сохранить примечательные партии в эту папку, чтобы потом их загрузить
Help-Open = Сыграть только партию с этим номером и открыть её для разбора
Help-Games = Сколько партий сыграть
Help-Bots = По боту на каждого игрока или один на всех: random, greedy, mcts:N, best:N, easy, normal, hard
Help-Swap = Играть каждую раздачу несколько раз, пересаживая ботов по кругу
Help-MaxMoves = Обрывать партию после стольких ходов
Help-Json = Вывести один объект JSON
Help-Csv = Записать по строке на партию в ФАЙЛ, а без него — на стандартный вывод
Help-Html = Записать страницу с графиками в ФАЙЛ, а без него — на стандартный вывод
Help-Threads = Сколько потоков занять [по умолчанию: по одному на ядро]
Help-CompareGames = Встроенные игры или скрипты, можно с вариантами. Остальные сравниваются с первой
Help-AllVariants = Сравнить каждый вариант каждой ИГРЫ с самой игрой
Help-Sweep = Перебрать значения определения и сравнить остальные с первым
Help-Seconds = Сколько секунд тратить на одну раздачу
Help-TimeToSpend = Сколько секунд можно потратить
Help-Repaired = Записать лучшую поправку как скрипт, который опирается на эту игру
Help-Only = Менять только это: правила и варианты по именам или numbers (числа), decks (колоды), variants (варианты), head-start (фора), last-reply (ответный ход), first-turn (первый ход), pie (обмен сторонами), mirror (зеркальная раздача), match (матч)
Help-Keep = Этого не менять; имена те же, что для --only
Help-Deals = Решить столько раздач, с зёрнами от --seed и дальше, и сообщить долю решённых
Help-SaveSolution = Сохранить найденные ходы как партию, которую можно загрузить
Help-Depth = Число ходов в последовательности
Help-Divide = Сначала вывести счёт после каждого разрешённого хода
Help-Set = Напечатать целый набор из книги правил, а не одну игру
Help-Out = В какой файл записать
Help-Paper = Размер бумаги
Help-Square = Сторона клетки в миллиметрах; размер карт подбирается под неё
Help-PrintStrength = Напечатать в углах каждой карты её силу: сколько карт соперника она может побить
Help-Saved = Нарисовать позицию из сохранённой партии
Help-Moves = Сначала сделать эти ходы, через запятую: "e2-e3, e7-e6"

## What stands for a value in `--help`.

Placeholder-Game = ИГРА
Placeholder-File = ФАЙЛ
Placeholder-Folder = ПАПКА
Placeholder-Path = ПУТЬ
Placeholder-Text = ТЕКСТ
Placeholder-Seat = ИГРОК
Placeholder-Bot = БОТ
Placeholder-Shell = ОБОЛОЧКА
Placeholder-Number = НОМЕР
Placeholder-Name = ИМЯ
Placeholder-Depth = ГЛУБИНА
Placeholder-Set = НАБОР
Placeholder-Paper = БУМАГА
Placeholder-Millimetres = ММ
Placeholder-Moves = ХОДЫ
Placeholder-Code = КОД
Placeholder-Command = КОМАНДА
Placeholder-Options = ПАРАМЕТРЫ

## The rest of `--help`.

HelpPage-Usage = Запуск:
HelpPage-Commands = Команды
HelpPage-Arguments = Аргументы
HelpPage-Options = Параметры
HelpPage-Help = Показать справку
HelpPage-HelpCommand = Показать эту справку или справку по команде
HelpPage-Version = Показать версию
HelpPage-Default = {"["}по умолчанию: { JOIN($values, by: " ") }]
HelpPage-Choices = {"["}возможные значения: { $values }]

## What is wrong with a command line.

Misuse-NoCommand = команды `{ $name }` нет
Misuse-Unexpected = лишний или неизвестный аргумент `{ $argument }`
Misuse-Missing = нужно указать { AND($arguments) }
Misuse-NoValue = для `{ $argument }` нужно значение
Misuse-Invalid = значение `{ $value }` не подходит для `{ $argument }`{ HAS($why) ->
        [yes] : { $why }
       *[no] {""}
    }
Misuse-Conflict = `{ $argument }` нельзя указывать вместе с { AND($others, quote: "`") }
Misuse-Repeated = `{ $argument }` нельзя указывать дважды
Misuse-Unreadable = не удалось разобрать командную строку
Misuse-NotWhole = нужно целое число, не меньше 0 и не слишком большое
Misuse-OutOfRange = нужно целое число от { $least } до { $most }
Misuse-Choose = выберите { OR($values) }
Misuse-SeeHelp = что можно ввести, покажет `--help`
