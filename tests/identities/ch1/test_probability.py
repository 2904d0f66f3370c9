"""Section 1.2: the rules of probability, from counts and on the fruit boxes."""

from collections import Counter
from fractions import Fraction

from hypothesis import given, settings
from hypothesis import strategies as st
from pytest import approx

import prmlbook as pb
from bookkit.checker import Joint
from tests.identities import strategies as some
from tests.identities.book import exact, holds
from tests.identities.section import section

page = section(__file__)

X_VALUES = [10, 20, 30]


@st.composite
def trials(draw):
    """Trials tallied in a grid with no empty column, and the distribution of one of them."""
    y_values = draw(st.sampled_from([[5, 7], [5, 7, 8]]))
    cell = st.tuples(st.sampled_from(X_VALUES), st.sampled_from(y_values))
    one_a_column = [(x, draw(st.sampled_from(y_values))) for x in X_VALUES]
    results = one_a_column + draw(st.lists(cell, min_size=4, max_size=20))
    tally = Counter(results)
    symbols = {
        "n": [[tally[x, y] for y in y_values] for x in X_VALUES],
        "c": [sum(first == x for first, _ in results) for x in X_VALUES],
        "N": len(results),
        "L": len(y_values),
        "x": X_VALUES,
        "y": y_values,
        "i": range(1, len(X_VALUES) + 1),
        "j": range(1, len(y_values) + 1),
    }
    return Joint("X Y", tally), symbols


def boxes(chosen, contents):
    """One outcome for each piece of fruit, which shares its box's chance with the others."""
    weights = Counter()
    for box, fruits in contents.items():
        for fruit in fruits:
            weights[box, fruit] += Fraction(chosen[box], len(fruits))
    return Joint("B F", weights)


TWO_BOXES = boxes({"r": 4, "b": 6}, {"r": "aaoooooo", "b": "aaao"})
THREE_BOXES = boxes({"r": 1, "b": 1, "g": 3}, {"r": "aaaoooolll", "b": "ao", "g": "aaaooollll"})


@exact("1.5", "1.6", "1.7", "1.8", "1.9")
@given(trials=trials())
def test_probabilities_are_fractions_of_the_trials(trials):
    p, counts = trials
    for formula in ("1.5", "1.6", "1.7", "1.8", "1.9"):
        holds(formula, p, **counts)


@exact("1.10", "1.11")
@given(p=some.joints("X Y", zeros=True))
def test_sum_and_product_rules(p):
    holds("1.10", p)
    holds("1.11", p)


@exact("joint-both-ways", "1.12", "1.13")
@given(p=some.joints("X Y"))
def test_bayes_theorem(p):
    holds("joint-both-ways", p)
    holds("1.12", p)
    holds("1.13", p)


@exact("1.14", "1.15", "1.16", "1.17", "1.18", "1.19", "1.20", "1.21")
def test_what_the_boxes_hold():
    for number in range(14, 22):
        holds(f"1.{number}", TWO_BOXES)


@exact("1.22", "1.23")
def test_an_orange_favours_the_red_box():
    holds("1.22", TWO_BOXES)
    holds("1.23", TWO_BOXES)


@exact("independence", "independent-conditional")
@given(p=some.joints("X Y", independent=True))
def test_an_independent_variable_tells_nothing(p):
    holds("independence", p)
    holds("independent-conditional", p)


@exact("three-boxes-apple", "three-boxes-orange", "three-boxes-green")
def test_three_boxes():
    holds("three-boxes-apple", THREE_BOXES)
    holds("three-boxes-orange", THREE_BOXES)
    holds("three-boxes-green", THREE_BOXES)


# What the prose and the figures say.

page.unchecked("An empty column gives", "undefined, as the page says")


def chances():
    """p(B), p(F), p(F | B) and p(B | F) for the two boxes."""
    joint = pb.Discrete(TWO_BOXES.table)
    fruit_given = {B: joint.conditional(0, B) for B in "rb"}
    box_given = {F: joint.conditional(1, F) for F in "ao"}
    return joint.marginal(0), joint.marginal(1), fruit_given, box_given


BOX, FRUIT, FRUIT_GIVEN, BOX_GIVEN = chances()
inline = settings(max_examples=8)


def test_the_story_and_the_diagram_hold_the_fruit_of_the_calculation(program):
    (*_, red_label, red), (*_, blue_label, blue) = program("fruit_diagram").boxes
    in_red, in_blue = ([fruit.count("a"), fruit.count("o")] for fruit in (red, blue))
    page.says("red one holds {} apples and {} oranges", *in_red)
    page.says("blue one holds {} apples and {} orange", *in_blue)
    page.says("red box, with {} apples and {} oranges", *in_red)
    page.says("blue box, with {} apples and {} orange", *in_blue)

    times, out_of = page.reads("red {} times in {} and blue otherwise")
    rest = out_of - times
    assert boxes({"r": times, "b": rest}, {"r": red, "b": blue}).table == TWO_BOXES.table
    assert f"{times} times in {out_of}" in red_label and f"{rest} times in {out_of}" in blue_label
    drawn = "box with {} apples and {} orange... chosen {} times in {}"
    page.says(f"A red {drawn}", *in_red, times, out_of)
    page.says(f"a blue {drawn}", *in_blue, rest, out_of)
    for name in ("fruit_boxes", "fruit_areas"):
        assert dict(program(name).joint.items()) == TWO_BOXES.table


def test_the_table_of_a_hundred_trials_is_the_joint(program):
    N = page.reads("Imagine playing {} times")
    n = {cell: N * share for cell, share in TWO_BOXES.table.items()}
    red, blue, oranges = N * BOX.pmf("r"), N * BOX.pmf("b"), N * FRUIT.pmf("o")
    page.says("{} trials, by hand", N)
    page.says("our {} trials", N)
    page.says("Red is chosen {} times, and {} of those", red, FRUIT_GIVEN["r"].pmf("o"))
    page.says("Blue is chosen {} times, and {} of those", blue, FRUIT_GIVEN["b"].pmf("o"))
    rows = [[n["r", F], n["b", F], N * FRUIT.pmf(F)] for F in "ao"]
    page.table("red box | blue box | total", [*rows, [red, blue, N]])
    page.says("of the {} in the orange row. Of those, {} came from the red", oranges, n["r", "o"])
    page.says("The answer is red, with probability {}", BOX_GIVEN["o"].pmf("r"))
    page.says("fill a cell ({}", n["r", "o"])
    page.says("total a row ({}", oranges)
    page.says("count the same {} trials", n["r", "o"])
    page.says("the {} red boxes, the {} oranges, and all {} trials", red, oranges, N)

    run = program("rules_from_counts")
    assert run.n == [[n[B, F] for F in "ao"] for B in "rb"]
    i, j = page.reads("the box ({} for red) ... the fruit ({} for orange)")
    assert run.n[int(i)][int(j)] == n["r", "o"]


def test_the_grid_has_the_size_in_its_caption(program):
    down, across = (len(lines.get_segments()) for lines in program("count_grid").ax.collections)
    page.says("A grid of {} columns and {} rows. One", down - 1, across - 1)
    page.says("Here M = {} and L = {}", down - 1, across - 1)


@inline
@given(trials=trials())
def test_a_column_total_is_the_sum_of_its_cells(trials):
    p, counts = trials
    page.holds("the sum of its cells,", **counts)
    page.holds("This assumes that", **counts)
    page.holds("The outlined cell holds {} trials", p, equals="N p(X = x_i, Y = y_j)", **counts)
    page.holds("its column {} and", p, equals="N p(X = x_i)", **counts)
    total = sum(p.marginal("X").values())
    page.says("a variable's values add up to {}", total)


@inline
@given(p=some.joints("X Y Z"))
def test_the_rules_hold_given_a_third_variable(p):
    page.holds("in every term, as in", p)


@inline
@given(p=some.joints("X Y"))
def test_the_denominator_normalises_the_posterior(p):
    page.holds("Divide by {}, which must not", p, equals=r"p(X, Y) / p(Y \mid X)")
    page.holds("there to make {} add up", p, equals="p(X, Y) / p(X)")
    page.holds("there to make ... add up to {}", p, equals=r"\sum_Y p(Y \mid X)")


def test_the_marginal_has_two_humps_and_the_conditional_one(program):
    run = program("sixty_samples")

    def humps(p):
        return sum(p.pmf(x - 1) < p.pmf(x) > p.pmf(x + 1) for x in run.values)

    N, marginal = len(run.x), run.p.marginal(0)
    page.says("the same {} trials: the first", N)
    page.says("{} draws of", N)
    page.says("{} points in a grid of {} columns and {} rows", N, len(run.values), len(set(run.y)))
    row = page.reads("has two peaks, and that of X given Y = {}")
    assert run.row == pb.Discrete.from_samples(run.x[run.y == row])
    page.says("The histogram of X has {} peaks", humps(marginal))
    page.says("p(X) has {} peaks... alone and has {}", humps(marginal), humps(run.row))
    p = Joint("X Y", Counter(zip(run.x.tolist(), run.y.tolist(), strict=True)))
    X = int(run.row.mode)
    page.holds("The conditional {} uses", p, X=X, equals=run.row.pmf(X))


def test_an_orange_turns_the_prior_into_the_posterior():
    prior, posterior = BOX.pmf("r"), BOX_GIVEN["o"].pmf("r")
    page.holds("That leaves", TWO_BOXES)
    page.says("distribution therefore adds up to {}", sum(map(FRUIT_GIVEN["r"].pmf, "ao")))
    page.says("red had probability {}", prior)
    page.says("After the orange it has {}... blue has the remaining {}", posterior, 1 - posterior)
    ratio = FRUIT_GIVEN["r"].pmf("o") / FRUIT_GIVEN["b"].pmf("o")
    page.says("An orange is {} times as likely from red as from blue", ratio)
    page.says("the other way, to {} for blue", BOX_GIVEN["a"].pmf("b"))


def test_the_areas_are_the_joint_probabilities(program):
    blocks = program("fruit_areas").before.patches
    page.says("cut into {} rectangles", len(blocks))
    cells = [(B, F) for B in "rb" for F in "oa"]
    area = {}
    for (B, F), block in zip(cells, blocks, strict=True):
        width, height = block.get_width(), block.get_height()
        area[B, F] = width * height
        page.holds("A column's width is {}", TWO_BOXES, B=B, F=F, equals=width)
        page.holds("a block's height is {}", TWO_BOXES, B=B, F=F, equals=height)
        page.holds("so its area is {}", TWO_BOXES, B=B, F=F, equals=area[B, F])
    page.says("the red box's is {} the blue box's", area["r", "o"] / area["b", "o"])


def test_the_simulation_settles_near_prior_and_posterior(program):
    run = program("fruit_simulation")
    example = program("fruit_trials")
    assert (example.red == run.red).all() and (example.orange == run.orange).all()
    page.says("It plays {} times", len(run.red))
    ends = [approx(shares[-1], abs=0.015) for shares in (run.among_all, run.among_oranges)]
    page.says("settles near {}, and among the oranges near {}", *ends)
    page.says("near the prior {} and the posterior {}", BOX.pmf("r"), BOX_GIVEN["o"].pmf("r"))
    assert ends == [float(BOX.pmf("r")), float(BOX_GIVEN["o"].pmf("r"))]


def test_matching_boxes_leave_the_prior_unchanged(program):
    run = program("independence")
    apples, oranges = page.reads("refilled with {} apple and {} oranges")
    assert run.refilled == pb.Discrete({"a": apples, "o": oranges}) == FRUIT_GIVEN["r"]
    assert run.after.conditional(1, "o") == run.box != run.before.conditional(1, "o")


def test_the_common_slips(program):
    for probability in (r"p(o \mid r) =", r"p(r \mid o) =", "p(r, o) ="):
        page.holds(probability, TWO_BOXES)
    red, blue = (fruit.count("o") for *_, fruit in program("fruit_diagram").boxes)
    page.says("{} of the {} oranges are in the red box", red, red + blue)
    page.says("the posterior is not {}", Fraction(red, red + blue))
    joint = TWO_BOXES.table
    page.says("each red-box orange has probability {}", joint["r", "o"] / red)
    page.says("the only blue-box orange has {}", joint["b", "o"] / blue)
    diagonal = joint["r", "a"] + joint["b", "o"]
    page.says("for the fruit adds up to {}... instead of {}", diagonal, sum(joint.values()))


def test_green_is_poorest_in_oranges_and_still_the_favourite(program):
    run = program("three_boxes")
    rows = dict(zip("rbg", page.table("probability | apples | oranges | limes"), strict=True))
    chosen = {B: row[0] for B, row in rows.items()}
    contents = {
        B: "".join(F * int(n) for F, n in zip("aol", row[1:], strict=True))
        for B, row in rows.items()
    }
    assert sum(chosen.values()) == 1
    assert boxes(chosen, contents).table == THREE_BOXES.table
    assert run.joint == pb.Discrete(THREE_BOXES.table)
    page.says("The boxes hold {*} fruits", map(len, contents.values()))
    page.says("has conditional probability {*}", [run.fruit[B].pmf("a") for B in rows])

    posterior = run.joint.conditional(1, "o")
    assert min(run.fruit, key=lambda box: run.fruit[box].pmf("o")) == posterior.mode == "g"
    page.says("lowers its probability, from {} to {}", chosen["g"], posterior.pmf("g"))


def test_the_problems_about_spam(answers):
    count, every = page.reads("{} message in {} is spam")
    in_spam, in_others = page.reads("appears in {} of spam and in {} of other")
    page.says("Only {} in {} is spam", count, every)
    spam = Fraction(count, every)
    word = in_spam * spam + in_others * (1 - spam)
    assert word == answers.spam_word()["answer"]
    assert in_spam * spam / word == answers.spam_given_word()["answer"]
