## The first page of a kit

AssemblyText-ContentsHeading = Что в наборе
AssemblyText-RulesPart = Правила и начальная позиция: { $pages }.
AssemblyText-CardsPart = { $cards } размером { $side } × { $side } мм: { $pages }.
AssemblyText-TokensPart = { $count } { $count ->
        [one] жетон
        [few] жетона
       *[other] жетонов
    }: { COUNT($pages) ->
        [1] страница
       *[other] страницы
    } { $pages }.
AssemblyText-BoardPart = Поле { $files } × { $ranks } с клетками по { $square } мм, всего { $width } × { $height } мм: { $pages }.
AssemblyText-StepsHeading = Сборка
AssemblyText-PrintAtActualSize = Печатайте на бумаге формата { $paper } в натуральную величину (масштаб 100%, а не «по размеру страницы»). Сверьте линейку ниже с настоящей.
AssemblyText-PrintCards = Напечатайте карты ({ $pages }) с двух сторон на { $opaque ->
        [yes] плотной бумаге, которая не просвечивает
       *[no] плотной бумаге
    }, переворачивая лист по длинному краю. Если принтер печатает только с одной стороны, склейте каждую страницу лицевых сторон со следующей: изнанка к изнанке, край к краю.
AssemblyText-CutCards = Разрежьте карты по пунктиру с лицевой стороны.
AssemblyText-SharedSheets = Чтобы сберечь бумагу, последние карты напечатаны рядом с { $pieces ->
        [1] частью поля. Её
       *[other] частями поля. Эти части
    } тоже вырежьте по пунктиру.
AssemblyText-PrintTokens = Напечатайте жетоны ({ $pages }) с одной стороны листа.
AssemblyText-CutTokens = Вырежьте жетоны.
AssemblyText-PrintBoard = Напечатайте поле ({ $pages }) с одной стороны листа и вырежьте по пунктиру.
AssemblyText-GlueBoard = Каждую полоску с надписью «клеить под» подклейте под часть с указанным номером так, чтобы клетки сошлись. Поле будет лежать ровнее, если наклеить его на картон.
AssemblyText-Millimetres = { $count } мм
AssemblyText-MapHeading = Как сложить части поля
AssemblyText-CardsHeading = Карты
AssemblyText-Deck = { HAS($owner) ->
        [yes] { $owner }
       *[no] серые
    }, { $cards }: { $holdings }
AssemblyText-Signs = Знаки: { $key }.
AssemblyText-GreyCards = Серые карты — ничьи.
AssemblyText-UseTokens = Если карта на поле не того цвета, что её хозяин, положите на неё жетон хозяина.
AssemblyText-SpareCards = Из них { $count } вначале { $count ->
        [one] лежит
       *[other] лежат
    } рядом с полем: это запас для ходов, которые добавляют или меняют карту. Когда карта меняется, положите вместо неё ту, которой она стала.
AssemblyText-BlankCards = Нельзя заранее сказать, какие карты понадобятся в этой игре: напишите число на чистой карте или напечатайте ещё.
AssemblyText-Strengths = Маленькое число в углу карты — её сила: сколько открытых карт соперника из начальной позиции она может побить.
AssemblyText-Underlines = Числа, в которых есть 6 или 9, подчёркнуты.
AssemblyText-PlainBacks = Некоторые карты в игре закрыты, поэтому все рубашки одного цвета одинаковы.
AssemblyText-MarkedBacks = Для игры, в которой карты раздают закрыто, напечатайте её собственный набор: там на рубашках нет меток.

PageRange-One = страница { $page }
PageRange-Several = страницы { $first }–{ $last }

Holding-Numbers = { $run }
Holding-Kind = { $card }{"\u00A0"}{ $sign }{ $copies ->
        [1] {""}
       *[other] {"\u00A0"}(×{ $copies })
    }
Holding-Blanks = { $count } без числа

## The margins of sheets

SheetCaption-Faces = Карты, лист { $sheet } из { $sheets }: лицевая сторона
SheetCaption-Backs = Карты, лист { $sheet } из { $sheets }: рубашки
SheetCaption-Tokens = Жетоны
SheetCaption-Several = { JOIN($parts, by: ". ") }
SheetCaption-Board = Поле, часть { $piece } из { $pieces }: от { $first } до { $last }
SheetCaption-GlueUnder = клеить под { $piece }
SheetCaption-Empty = Эта страница пуста, чтобы карты начинались с нового листа.
SheetCaption-Page = страница { $page } из { $pages }

## The page of rules

RulesPageText-Position = Начальная позиция.
RulesPageText-GivenPosition = Начните с этой позиции, а не с обычной раздачи.
RulesPageText-OneDeal = Это одна из возможных раздач: перетасуйте карты сами.
RulesPageText-Diamond = Ромб — это закрытая карта.
RulesPageText-Hole = Крестик — это дыра в поле.
RulesPageText-MoreExamples = Ещё примеры

## Beside a small diagram

Caption-MayGo = Здесь { HAS($name) ->
        [yes] { $name }
       *[no] карта
    } с { $square } может пойти на любую клетку с точкой.
Caption-MayPut = Здесь { $seat } могут положить карту на любую клетку с точкой.
Caption-MayFlip = Здесь { $seat } могут перевернуть любую карту с точкой.
Caption-MayPick = Здесь { $seat } могут выбрать любую клетку с точкой.
Caption-Played = Например: { JOIN($events, by: "; ") }.
Caption-Allowed = ✓ Так можно.
    { JOIN($events, by: "; ") }.
Caption-Refused = ✗ Так нельзя.
    { $attempt }: { JOIN($because, by: ", и ") }.
Caption-OutOfReach = ✗ Так нельзя.
    Карта с { $from } не может { $attacks ->
        [yes] напасть на
       *[no] побить
    } карту на { $to }: этим ходом туда не попасть.
Caption-OwnCard = ✗ Так нельзя.
    Карта с { $from } не может { $attacks ->
        [yes] напасть на
       *[no] побить
    } карту на { $to }: это своя карта.
Caption-Occupied = ✗ Так нельзя.
    Карта с { $from } не может пойти на { $to }: клетка занята.
Caption-Reads = Например: { AND($numbers) } { COUNT($numbers) ->
        [1] читается
       *[other] читаются
    } как { JOIN($values, by: "-") }.
Caption-Matches = Например: { AND($squares) } (в { COUNT($squares) ->
        [1] рамке
       *[other] рамках
    }).

## Under a board

PictureCaption-ToMove = ход { CASE($seat, case: "gen") }
PictureCaption-Letters = { $has_signs ->
        [yes] Буква в углу карты
       *[no] Буква на карте
    } показывает, чья она: { $letters }.
PictureCaption-Letter = { $letter } — { CASE($seat, case: "gen") }
PictureCaption-Scores = Счёт: { $scores }.
PictureCaption-Score = у { CASE($seat, case: "gen") } { $score }
PictureCaption-Teams = Команды: { JOIN($teams, by: "; ") }.
PictureCaption-Team = { AND($seats) }
PictureCaption-Signs = Знаки: { $key }.
PictureCaption-Pile = { $is_unlaid ->
        [yes] не расставлено
       *[no] стопка «{ WORD($name) }»
    }{ HAS($owner) ->
        [yes] {" "}у { CASE($owner, case: "gen") }
       *[no] {""}
    }: { HAS($signs) ->
        [yes] { $signs }
       *[no] { $size }
    }.
PictureCaption-Counter = { KIND($value) ->
        [Square] метка
       *[other] счётчик
    } «{ WORD($name) }»{ HAS($owner) ->
        [yes] {" "}у { CASE($owner, case: "gen") }
       *[no] {""}
    }: { $value }.

## Making the file

KitFault-CardsInKit = карт в наборе для печати
KitFault-FontNotEmbedded = не удаётся встроить шрифт { $font }: { $cause }

PrintNotice-WroteKit = записан файл { $file }: { $pages } { $pages ->
        [one] страница
        [few] страницы
       *[other] страниц
    }; как печатать, сказано на первой
PrintNotice-WrotePicture = записан файл { $file }
PrintNotice-WrongEnding = файл `{ $file }` не записан: его имя должно кончаться на .{ $ending }
PrintNotice-TryName = попробуйте `--out { $file }`
PrintNotice-Unprintable = этих знаков нет в шрифте, вместо них напечатан �: { $characters }{ $more ->
        [0] {""}
       *[other] {" "}и ещё { $more }
    }
PrintNotice-Alphabets = в шрифте набора есть латиница, кириллица, греческий, армянский и грузинский алфавиты
