"""The best schedules found by annealing: see `search`, and `schoolbook` for the notation."""

from tools.generate.armv6m.schoolbook import Schedule

SCHEDULES = {
    "mul64": Schedule.parse(
        "10 21 01 30 <0 20 00 >0 12 03 32 >1 02 22 <1 31 33 23 13 <3 11 <2 >2",
        "a1 a3",
    ),
    "mul96": Schedule.parse(
        """
        21 41 30 50 10 . 01 03 23 >0 <0 00 20 12 32 52 >1 <1 40 42 02 22 14 25 05 34 54 <2 >2 04
        24 44 43 45 <3 >3 15 <4 <5 31 51 35 >4 11 13 33 53 55
        """,
        "a0 a1 a2 a4 a5 b b1 b3 b5",
    ),
    "square128": Schedule.parse(
        """
        05 07 34 36 23 25 03 12 14 16 01 <0 <1 >1 >0 <2 >2 >3 <3 04 15 02 13 06 26 24 . =1 =3 00
        =2 =0 =1 =2 =3 =0 11 22 33 44 . 35 46 . 45 47 27 <4 >4 56 67 57 <7 <5 >5 17 37 <6 >6 =5
        =6 77 =4 55 =6 =7 . =4 =5 66 =7
        """,
        "a3 a4 a5 a6",
    ),
    "square224": Schedule.parse(
        """
        03 14 23 25 12 05 01 13 <1 >1 >0 >2 <0 <2 15 02 04 =0 =1 =2 00 =1 =2 =0 11 22 33 . 27 47
        07 09 0b 0d 16 45 1a 1c 18 56 58 38 2b 34 36 29 3a 2d <5 >5 >4 >3 <4 <3 35 19 39 24 17
        37 06 08 0a 0c 2c 28 2a 26 46 48 =3 44 =5 =3 =4 =5 66 =4 55 57 . 49 69 89 67 78 <6 >6 3c
        5c 7c 5a 7a 4b 6b 9a ab <7 >7 8b 4d 6d 1d 59 3d 5d <8 >8 5b <9 >9 3b 79 7b 68 4c 6c 9b
        1b 4a 6a 8a =8 =7 =9 =6 =7 =8 =9 aa =6 77 88 99 . 9c ad 8d bc cd >b >a <a 9d 7d <b <d 8c
        ac bd . <c >c . bb cc =d . =a =b =c dd =a =b =c =d .
        """,
        "a a4 a5 a7 a9 aa ab ac ad",
    ),
}
