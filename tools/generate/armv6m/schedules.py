"""The best schedules that `search` has found. `schoolbook` explains the notation."""

from tools.generate.armv6m.schoolbook import Schedule

SCHEDULES = {
    "mul128": Schedule.parse(
        "21 30 02 10 01 12 23 >0 00 03 <0 11 13 <1 >1 20 22 33 32 31 <3 <2 >2", "a1 a2 a3 b0 b1 b2"
    ),
    "mul96": Schedule.parse(
        "01 03 05 00 02 04 10 12 14 11 13 15 <0 >0 21 23 25 20 22 24 30 32 34 31 33 35 <1 >1 . 41 43 45 40 42 44 50 52 54 51 53 55 <2 >2 <3 >3 <4 >4 <5",
        "",
    ),
    "square96": Schedule.parse(
        "01 03 05 02 04 <0 >0 =0 =0 00 12 14 13 15 <1 >1 =1 =1 11 . 23 25 24 <2 >2 =2 =2 22 34 35 <3 >3 =3 =3 33 . 45 <4 >4 =4 =4 44 <5 =5 =5 55 .",
        "",
    ),
    "square128": Schedule.parse(
        "06 04 05 02 01 07 <0 03 . 00 >0 =0 =0 11 12 14 <1 >1 23 13 <2 27 >2 17 15 =2 16 =1 =2 33 =1 22 . 34 25 45 47 <3 >3 24 26 46 36 . <4 >4 44 =3 =3 35 56 67 <7 =4 55 =4 . 37 57 <5 >5 77 66 <6 >6 =5 =6 =7 =5 =6 =7",
        "a1 a3 a4 a5 a6 a7",
    ),
}
