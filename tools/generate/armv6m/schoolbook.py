"""Products of a few words from 16-bit digits.

The digit products at even places are whole words, and so are those at odd places, 16 bits up. Each
kind is summed in carry chains of its own, and only the odd sum is shifted. A square doubles the
sum of its cross products and adds the digits' squares.

A schedule lists the terms in the order they are added. Neighbours that go to consecutive words of
one sum share a carry chain.

    12    digit 1 of a times digit 2 of b
    <1    the low half of odd word 1, moved up into even word 1
    >1    its high half, moved down into even word 2
    =1    even word 1 of a square, which is added twice
    .     hands over the words that are finished
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache

from tools.generate.armv6m.program import WORD, Program, Value

ODD, EVEN, SQUARE = range(3)
Place = tuple[int, int]  # a sum, and a word of it


@dataclass(frozen=True)
class Schedule:
    terms: tuple[str, ...]
    roaming: frozenset[str] = frozenset()  # digits that wait in high registers, such as b2

    @staticmethod
    def parse(terms: str, roaming: str = "") -> "Schedule":
        return Schedule(tuple(terms.split()), frozenset(roaming.split()))


@cache
def place_of(term: str, squaring: bool) -> Place:
    if term[0] in "<>=":
        return SQUARE if term[0] == "=" else EVEN, int(term[1], 16) + (term[0] == ">")
    i, j = int(term[0], 16), int(term[1], 16)
    return SQUARE if squaring and i == j else ODD if (i + j) % 2 else EVEN, (i + j) // 2


def schoolbook(
    program: Program,
    schedule: Schedule,
    a: Sequence[Value],
    b: Sequence[Value] | None = None,
    hand_over: Callable[[list[Value]], None] | None = None,
) -> list[Value]:
    """The words of a * b, or of a^2, that `hand_over` has not already taken."""
    sums = _Sums(program, schedule, a, b)
    result = EVEN if b else SQUARE
    given = done = 0
    for chain in _chains(schedule.terms, not b):
        done += len(chain)
        if chain != ["."]:
            sums.add(chain)
        elif hand_over:
            to_come = [place_of(term, not b) for term in schedule.terms[done:] if term != "."]
            finished = min((word for _, word in to_come), default=sums.size)
            if finished > given:
                hand_over([sums.words[result, word] for word in range(given, finished)])
                given = finished
    return [sums.words[result, word] for word in range(given, sums.size)]


def _chains(terms: Sequence[str], squaring: bool) -> Iterator[list[str]]:
    chain: list[str] = []
    expected = None
    for term in terms:
        place = place_of(term, squaring) if term != "." else None
        if chain and not (place and place == expected):
            yield chain
            chain = []
        chain.append(term)
        expected = place and (place[0], place[1] + 1)
    yield chain


class _Sums:
    def __init__(
        self, program: Program, schedule: Schedule, a: Sequence[Value], b: Sequence[Value] | None
    ) -> None:
        self.program, self.roaming, self.squaring = program, schedule.roaming, not b
        self.operands = {"a": a, "b": b or a}
        self.size = len(a) + len(b or a)
        self.words: dict[Place, Value] = {}
        self._digits: dict[str, Value] = {}

    def add(self, chain: list[str]) -> None:
        """Adds terms to consecutive words, and carries for as long as the bounds require."""
        shifted = [self._shift(term) for term in chain]  # first, as shifts change the carry flag
        carry = False
        for term, ready in zip(chain, shifted, strict=True):
            kind, word = place_of(term, self.squaring)
            addend = ready or self.program.product(*map(self._digit, self._factors(term)))
            carry = self._add_word((kind, word), addend, carry)
        while carry and (word := word + 1) < self.size:  # the whole sum fits in `size` words
            carry = self._add_word((kind, word), self.program.zero, carry)

    def _add_word(self, place: Place, addend: Value, carry: bool) -> bool:
        if not carry and (place not in self.words or not addend.bound):
            self.words.setdefault(place, addend)
            return False
        held = self.words.get(place, self.program.zero)
        bound = held.bound + addend.bound + carry
        name = f"{('odd', 'even', 'square')[place[0]]}[{place[1]}]"
        mnemonic = "adcs" if carry else "adds"
        self.words[place] = self.program.op(mnemonic, held, addend, name=name, bound=bound)
        return bound > WORD

    def _shift(self, term: str) -> Value | None:
        """The term itself if it is no product. Of a product, it only cuts out the high digits."""
        if term[0] not in "<>=":
            for factor in self._factors(term):
                if int(factor[1], 16) % 2:
                    self._digit(factor)
            return None
        index = int(term[1], 16)
        word = self.words.get((EVEN if term[0] == "=" else ODD, index), self.program.zero)
        if term[0] == "=" or not word.bound:
            return word
        if term[0] == "<":
            return self.program.raised(word, f"odd[{index}] << 16")
        return self.program.high_half(word, f"odd[{index}] >> 16")

    def _factors(self, term: str) -> tuple[str, str]:
        return "a" + term[0], ("a" if self.squaring else "b") + term[1]

    def _digit(self, name: str) -> Value:
        if name not in self._digits:
            word, high = divmod(int(name[1], 16), 2)
            cut = self.program.high_half if high else self.program.low_half
            self._digits[name] = cut(self.operands[name[0]][word], name)
            self._digits[name].roams = name in self.roaming
        return self._digits[name]
