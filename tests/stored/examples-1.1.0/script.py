"""A program written for 1.1.0."""
import json

import nimber


def cut(word):
    return [nimber.Parts(word[:i], word[i + 2:])
            for i in range(len(word) - 1) if word[i] != word[i + 1]]


answer = nimber.solve("kayles 10^18 + nim 5")
move = answer.moves[0]
print(answer.winner, answer.value, move.heaps, move.before, move.after, move.term, move.name)
position = nimber.Game(cut)("abba") + nimber.Game("nim")(1)
print([states for _, states in nimber.play(position, nimber.solve(position).moves[0]).terms])

rows = nimber.table("wythoff", 1, range(1, 3))
print(rows, isinstance(rows, list), json.dumps(rows[:1]))
for heaps, winner, value, length in nimber.table(nimber.Game(range), 2, length=True):
    print(heaps, winner, value, length)
loop = nimber.Game({0: [], 1: [0, 2], 2: [3], 3: [2], 4: [0]}.get)
print(nimber.table(loop, 4, draws=True), nimber.table(nimber.Game(range), 2, misere=True))
print(nimber.table(nimber.Game(range), 2, values=False))
print(nimber.values(nimber.Game(range), 3), nimber.values_array(nimber.Game(range), 3))
print(nimber.values_array("kayles", 5))

proof = nimber.prove("take:1..3", lost="n%8==0")
if proof:
    print(proof.status, proof.counterexample)
print(nimber.period("0.77").period, nimber.quotient("0.75").order, nimber.nim_product(8, 8))
print(nimber.count("nim", range(1, 4), heaps=2), {nimber.Game("nim"): 1}.popitem()[1])
try:
    nimber.Context(memory_limit=1 << 20).values("nim", 10**30)
except nimber.LimitReached:
    print("limit")
