"""Lists as people type them. Start at `reader.read_list`.

Every line is accounted for, as a unit, an option, a heading, a total or a title. A line that could
mean two things is asked about, so that nothing that names a unit is dropped or guessed in silence.

1. `layout` takes bullets, numbering and markup off each line.
2. `tokens` cuts a line into counts, points, marks and the names that `vocabulary` knows.
3. `facts` recognises the lines that hold no unit, and `phrases` groups the tokens of the others.
4. `versions` lists the rows that each unit's phrase could stand for.
5. `settling` chooses among them, by the list's faction and its own points.

Nothing here knows a game. The names, the short forms and the squads' sizes come from its catalogue.
"""
