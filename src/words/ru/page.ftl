## The browser page: what a screen reader says

Spoken-Square = { $square }, { HAS($card) ->
        [yes] { $card }
       *[no] пусто
    }{ $is_known_to_all ->
        [yes] , известна всем
       *[no] {""}
    }{ HAS($markers) ->
        [yes] , метка: { $markers }
       *[no] {""}
    }
Spoken-Marker = { WORD($name) }{ HAS($owner) ->
        [yes] {" "}({ $owner })
       *[no] {""}
    }
Spoken-Card = { HAS($number) ->
        [yes] { $number }
       *[no] закрытая карта
    }{ HAS($owner) ->
        [yes] {" "}{ CASE($owner, case: "gen") }
       *[no] {""}
    }{ HAS($number) ->
        [yes] { $is_face_down ->
            [yes] , лежит закрыто
           *[no] {""}
        }
       *[no] {""}
    }
Spoken-Name = { WORD($name) }
Spoken-Off = за край поля
Spoken-Advice = попробуйте { $text }

## Its refusals

PageFault-BadRequest = страница запросила то, чего движок не знает: { $cause }
PageFault-DamagedLink = ссылка повреждена или обрезана; попросите прислать её ещё раз или передать игру файлом
PageFault-LongLink = игра слишком велика для ссылки (предел знаков — { $most }); передайте её файлом
PageFault-NewerLink = ссылка создана более поздней версией opennum; откройте её на новой странице
PageFault-Covered = экран закрыт, пока его не возьмёт следующий игрок
PageFault-Taken = у вас уже есть файл `{ $file }`; выберите другое имя
PageFault-BadSeed = `{ $text }` не годится: зерно — целое число, начиная с 0
PageFault-Unprintable = в шрифте для печати нет этих знаков: { $characters }
