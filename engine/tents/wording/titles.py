"""Every technique by its stable slug, in teaching order, which is the order the hinter tries."""

_CATALOGUE = (
    ("no-tree", "easy", "No tree beside it"),
    ("zero-line", "easy", "Zero lines"),
    ("around-tent", "easy", "Around a tent"),
    ("full-line", "easy", "A finished line"),
    ("last-cells", "easy", "Just enough cells"),
    ("only-spot", "easy", "A tree’s only spot"),
    ("exact-fit", "easy", "Just enough room"),
    ("owned-tree", "easy", "A tree that has its tent"),
    ("next-door", "medium", "The line next door"),
    ("tree-corner", "medium", "A tree’s corner"),
    ("missing-number", "hard", "A missing number"),
    ("tree-in-line", "hard", "Trees tied to a line"),
    ("trees-in-reach", "hard", "Just enough trees"),
    ("shared-tree", "hard", "Two cells, one tree"),
    ("tree-group", "hard", "Trees short of spots"),
    ("line-pair", "hard", "Two lines, packed"),
    ("line-band", "hard", "Lines counted together"),
    ("what-if", "hard", "What if?"),
    ("reveal", "hard", "A tent given away"),
)

TITLES = {slug: title for slug, _, title in _CATALOGUE}
LEVEL_OF = {slug: level for slug, level, _ in _CATALOGUE}
