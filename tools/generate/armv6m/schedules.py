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
    "square96": Schedule.parse(
        """
        12 05 01 02 03 <0 >0 >1 =0 <1 04 . =1 00 =1 =0 11 22 . 34 14 23 25 45 >2 <2 24 <3 >3 <5
        44 13 15 35 =3 <4 >4 =5 =2 33 =4 =5 . =2 =3 =4 55
        """,
        "",
    ),
    "square128": Schedule.parse(
        """
        05 07 34 36 23 25 03 12 14 16 01 <0 <1 >1 >0 <2 >2 >3 <3 04 15 02 13 06 26 24 . =1 =3 00
        =2 =0 =1 =2 =3 =0 11 22 33 44 . 35 46 . 45 47 27 <4 >4 56 67 57 <7 <5 >5 17 37 <6 >6 =5
        =6 77 =4 55 =6 =7 . =4 =5 66 =7
        """,
        "a3 a4 a5 a6",
    ),
}
