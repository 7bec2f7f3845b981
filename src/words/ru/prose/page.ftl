## The sections of the page.

PageHeading-Goal = Цель игры
PageHeading-SettingUp = Подготовка
PageHeading-Turn = Ход
PageHeading-Capturing = Побитие
PageHeading-End = Конец игры
PageHeading-FinePrint = Тонкости

## What the game is played with.

Furniture-Variants = в этих правилах учтено: { JOIN($names, by: "; ") }
Furniture-Alone = игра рассчитана на одного игрока, он играет за красных
Furniture-Players = игроков — { $count }; они ходят по очереди: { $seats }
Furniture-Range = вообще игроков может быть от { $fewest } до { $most }
Furniture-Seating = { $seats }
Furniture-Sits = { $seat } сидят { $side ->
        [0] снизу
        [1] слева
        [2] сверху
       *[other] справа
    }
Furniture-Board = на поле { $files } { $files ->
        [one] вертикаль
        [few] вертикали
       *[other] вертикалей
    } ({ $files ->
        [1] a
       *[other] от a до { $last } слева направо
    }) и { $ranks } { $ranks ->
        [one] горизонталь
        [few] горизонтали
       *[other] горизонталей
    } ({ $ranks ->
        [1] { $first }
       *[other] от { $first } до { $top } снизу вверх
    })
Furniture-Holes = вместо { $several ->
        [yes] клеток
       *[no] клетки
    } { AND($squares) } — { $several ->
        [yes] дыры
       *[no] дыра
    }: на дыру нельзя встать и через неё нельзя пройти, но её можно перепрыгнуть
Furniture-Wraps = { $files ->
        [yes] левый и правый
       *[no] верхний и нижний
    } края поля склеены: уйдя за один, карта появляется с другого
Furniture-Pile = { $each ->
        [yes] у каждого игрока есть своя
       *[no] есть общая
    } { $written ->
        [hand] рука
        [stock] колода
       *[other] стопка { $name }
    }{ NATIVE(WORD($written)) ->
        [yes] {""}
       *[no] {" "}({ WORD($written) })
    }, сначала пустая
Furniture-SeenByNobody = её карты никому не видны
Furniture-SeenByOwner = её карты видит только хозяин
Furniture-SeenByEveryone = её карты видны всем
Furniture-Counter = { $each ->
        [yes] у каждого игрока есть свой
       *[no] есть общий
    } счётчик { $name }{ NATIVE(WORD($written)) ->
        [yes] {""}
       *[no] {" "}({ WORD($written) })
    }; сначала на нём { $start }
Furniture-EmptyBoard = сначала поле пусто
Furniture-SameSide = все сидят { $side ->
        [0] снизу
        [1] слева
        [2] сверху
       *[other] справа
    }
Furniture-NoBoard = поле не понадобится

## The explanation of a term.

Gloss-Number = величина { $term } — это{ HAS($number) ->
        [yes] {" "}{ $number }
       *[no] {""}
    }
Gloss-Means = { $term } — это { $meaning }
Gloss-Condition = условие { $term } выполнено, если { $claim }
Gloss-Beats = одна карта бьёт другую, если { $claim }
Gloss-Stalled = тупик наступает, если { $claim }
Gloss-Line = { $term } — это { $several ->
        [yes] по порядку: { JOIN($parts, by: "; затем ") }; все
       *[no] { $parts }
    } подряд на одной прямой { HAS($ways) ->
        [yes] { $ways }
       *[no] по вертикали, горизонтали или диагонали
    }
Gloss-Exactly = { $count } { $count ->
        [one] { CASE($things, case: "gen") }
        [few] { $things }
       *[other] { CASE($things, case: "gen") }
    }
Gloss-AsMany = столько { CASE($things, case: "gen") }, сколько составляет { $number },
Gloss-OrMore = { $count } или больше { CASE($things, case: "gen") }
Gloss-Between = от { CASE($fewest, case: "gen") } до { CASE($most, case: "gen") } { CASE($things, case: "gen") }
Gloss-Block = { $term } — это сплошной прямоугольник из { CASE($things, case: "gen") } шириной { $across } и высотой { $along }{ $turned ->
        [yes] , повёрнутый как угодно
       *[no] {""}
    }
Gloss-Shape = { $term } состоит из { CASE($things, case: "gen") } на таких местах, считая от любой клетки: { JOIN($cells, by: "; ") }{ $turned ->
        [yes] ; её можно поворачивать и отражать
       *[no] {""}
    }
Gloss-Start = сама эта клетка
Gloss-Offset = { $across ->
        [0] {""}
       *[other] на { $across } { $right ->
            [yes] вправо
           *[no] влево
        }{ $along ->
            [0] {""}
           *[other] {" "}и{" "}
        }
    }{ $along ->
        [0] {""}
       *[other] на { $along } { $ahead ->
            [yes] вперёд
           *[no] назад
        }
    }
Gloss-Cell = { $across } вправо и { $along } вперёд
Gloss-ReadDigit = с каждой карты читают одну цифру, любую
Gloss-Read = с каждой карты читают одно из { CASE($numbers, case: "gen") }
Gloss-ReadOne = с каждой карты читают { CASE($number, case: "acc") }
Gloss-AllEqual = все прочитанные числа должны быть одинаковы
Gloss-Rises = от одного конца к другому каждое прочитанное число должно быть на { $by } больше предыдущего
Gloss-Neighbours = если идти от одного конца к другому, для каждых двух соседних чисел должно быть верно, что { $claim }
Gloss-Whole = она считается, только если { $claim }
Gloss-Hook = { $name } вычисляет небольшая программа в скрипте. Её автор поясняет: { $comment }
Gloss-SilentHook = { $name } вычисляет небольшая программа в скрипте. Автор не пояснил, что она делает, поэтому здесь этого не сказано
Gloss-TooLong = правило { $name } слишком длинное, чтобы его пересказать: прочитайте его в скрипте
Gloss-Direction = направление { $term } — это{ HAS($way) ->
        [yes] {" "}{ $way }
       *[no] {""}
    }
Gloss-Travel = пойти способом { $term } — значит пойти { HAS($way) ->
        [yes] { $way }
       *[no] одним из таких способов
    }

## Fine print. Most of it is told only if a rule needs it.

Aside-ForcedPass = если ходить нечем, вы обязаны спасовать. В других случаях пасовать нельзя, если правила выше этого не разрешают
Aside-Endings = после каждого хода для каждого игрока проверяют, не кончилась ли партия{ $several ->
        [yes] . Окончания проверяют в том порядке, как они записаны: решает первое подходящее
       *[no] {""}
    }
Aside-Ties = если лучший результат у нескольких игроков, у них ничья, а остальные проигрывают. Если проиграли все сразу, это ничья
Aside-LastLeft = когда остаётся один игрок, он выигрывает. Карты выбывшего остаются на поле, если правило их не убирает
Aside-Forward = вперёд — значит от вашего края поля; лево и право — такие, какими их видите вы
Aside-Mirrored = чтобы найти клетку со своей стороны, считайте горизонтали от своего края{ $turned ->
        [yes] , а вертикали — слева от себя
       *[no] ; буквы вертикалей не меняются
    }
Aside-MiddleRank = средняя горизонталь не относится ни к одной половине поля
Aside-Shades = клетки тёмные и светлые, как в шахматах; левая нижняя — тёмная
Aside-FileNumbers = вертикали нумеруют слева направо: у вертикали a номер { $first }
Aside-JustPlayed = только что сыгранная карта — та, которую в этом ходу последней передвинули, положили или перевернули
Aside-Round = круг кончается, когда каждый игрок сделал ход; дополнительные ходы относятся к тому же кругу
Aside-Position = позиция считается той же, если совпадают карты, счёт, очередь хода и всё остальное, что влияет на игру
Aside-FullLength = линию всегда берут во всю длину
Aside-Points = в начале игры очков ни у кого нет
Aside-Dagger = † Так решено в этом скрипте: книга правил об этом молчит или говорит неясно
Aside-Readings = каждый способ прочитать карты считается отдельно. Закрытую карту прочитать нельзя
Aside-Groups = в группу входит всё, что с ней связано, прямо или через других
Aside-NextTo = рядом с клеткой — все восемь клеток вокруг неё, в том числе по диагонали
Aside-Collected = карты, которые вы забираете себе, уходят с поля в вашу стопку собранных карт
Aside-Laid = карта, которую вы выкладываете, — ваша и лежит открыто, если в правиле не сказано иначе
Aside-TurnNumber = ходы нумеруют с 1, и у хода каждого игрока свой номер
