"""The UMAAL back end, for Cortex-M4, M7, M33 and M55.

A formula is planned into steps on whole elements (plan.py). A field turns each step into
instructions on symbolic words (field25519.py, field448.py). Each straight run of those is given
its loads and spills (spill.py), an order (schedule.py) and registers (allocate.py), and is then
written out with encodings that keep the fetch unit fed (code.py).
"""
