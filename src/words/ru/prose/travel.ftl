## Some directions.

Way-All = в любом направлении
Way-Straights = по вертикали или горизонтали
Way-Diagonals = по диагонали
Way-Forward = вперёд (прямо или по диагонали)
Way-Slant = по диагонали { $ahead ->
        [yes] вперёд
       *[no] назад
    }
Way-Sideways = вбок
Way-Straight = строго { $ahead ->
        [yes] вперёд
       *[no] назад
    }
Way-Side = { $right ->
        [yes] вправо
       *[no] влево
    }
Way-Corner = по диагонали { $ahead ->
        [yes] вперёд
       *[no] назад
    } и { $right ->
        [yes] вправо
       *[no] влево
    }
Way-North = вверх по полю
Way-South = вниз по полю
Way-West = в сторону вертикали a
Way-East = в сторону от вертикали a
Way-Knight = ходом шахматного коня (две клетки прямо и одна вбок)
Way-Leaps = прыжком на { $long } { $long ->
        [one] клетку
        [few] клетки
       *[other] клеток
    } по вертикали или горизонтали{ $short ->
        [0] {""}
       *[other] {" "}и затем на { $short } вбок
    }
Way-Leap = прыжком { $along ->
        [0] {""}
       *[other] на { $along } { $ahead ->
            [yes] вперёд
           *[no] назад
        }{ $across ->
            [0] {""}
           *[other] {" "}и{" "}
        }
    }{ $across ->
        [0] {""}
       *[other] на { $across } { $right ->
            [yes] вправо
           *[no] влево
        }
    }
Way-Computed = прыжком вправо и вперёд на { AND($numbers, case: "acc") }
Way-Turned = { $ways }, с любым поворотом или отражением,
Way-Except = { $ways } (но не { $others })
Way-Lettered = в направлении { $letter }
Way-Nowhere = никуда
Way-AsValue = { FORM("движение|движения|движению|движение|движением|движении", $case) } { $way }
Way-Term = в направлении { $term }
Way-Chosen = в выбранном направлении
Way-That = в этом направлении

## How far a card goes. With `leaps`, it is counted in leaps.

Stretch-One = на одну клетку
Stretch-Any = на любое число { $leaps ->
        [yes] прыжков
       *[no] клеток
    }
Stretch-Exactly = ровно на { $count } { $leaps ->
        [yes] { $count ->
            [one] прыжок
            [few] прыжка
           *[other] прыжков
        }
       *[no] { $count ->
            [one] клетку
            [few] клетки
           *[other] клеток
        }
    }
Stretch-UpTo = не дальше чем на { $count } { $leaps ->
        [yes] { $count ->
            [one] прыжок
            [few] прыжка
           *[other] прыжков
        }
       *[no] { $count ->
            [one] клетку
            [few] клетки
           *[other] клеток
        }
    }
Stretch-AtLeast = не меньше чем на { $count } { $leaps ->
        [yes] { $count ->
            [one] прыжок
            [few] прыжка
           *[other] прыжков
        }
       *[no] { $count ->
            [one] клетку
            [few] клетки
           *[other] клеток
        }
    }
Stretch-Equal = на число { $leaps ->
        [yes] прыжков
       *[no] клеток
    }, равное { CASE($number, case: "dat") },
Stretch-Bounded = на число { $leaps ->
        [yes] прыжков
       *[no] клеток
    } { HAS($least) ->
        [yes] не меньше { CASE($least, case: "gen") }{ HAS($most) ->
            [yes] {" "}и{" "}
           *[no] {""}
        }
       *[no] {""}
    }{ HAS($most) ->
        [yes] не больше { CASE($most, case: "gen") }
       *[no] {""}
    },

## The squares of a track, in order.

Route-Run = от { $from } до { $to }
Route-Through = через { CASE($square, case: "acc") }
Route-Along = по { CASE($track, case: "dat") }
Route-ByRanks = через { CASE($squares, case: "acc") } (начиная с нижней горизонтали, а в каждой — с вертикали a)
Route-Then = { JOIN($parts, by: ", затем ") }
Route-ByColour = смотря по цвету ({ JOIN($routes, by: "; ") })

## A way to travel.

Going-Step = { $stretch } { $ways }
Going-Line = { $stretch } по прямой { $ways }, { $crossing },
Going-OverAnything = перепрыгивая через всё на пути
Going-OverEmpty = { HAS($others) ->
        [yes] через пустые клетки или { OR($others, case: "acc") }
       *[no] только через пустые клетки
    }
Going-Blocked = через что угодно, кроме { CASE($by, case: "gen") }{ HAS($others) ->
        [yes] {" "}(но можно через { OR($others, case: "acc") })
       *[no] {""}
    }
Going-Hop = прыжком { $ways } через { INITIAL(CASE($over, case: "class")) ->
        [m] соседнего
        [i] соседний
       *[other] стоящую рядом
    } { CASE($over, case: "acc") } на клетку сразу за { INITIAL(CASE($over, case: "class")) ->
        [m] ним
        [i] ним
       *[other] ней
    },
Going-Chain = в один или несколько приёмов (каждый приём — { $leg }; между приёмами карта встаёт только на пустые клетки и не может закончить там, где начала)
Going-Anywhere = в любое место поля
Going-Along = { $back ->
        [yes] назад{" "}
       *[no] {""}
    }по { CASE($track, case: "dat") } { $stretch }
Going-Either = либо { JOIN($ways, by: ", либо ") }
Going-Term = способом { $term }
Going-Touching = (соседних { $corners ->
        [yes] по стороне или углу
       *[no] по стороне
    })
Going-Linked = (связанных ходами { $travel })
