"""Section 1.2.3: Bayes' theorem for parameters, the bent coin and the screening test."""

import itertools
import math
from fractions import Fraction

import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st
from pytest import approx
from scipy import special, stats

import prmlbook as pb
from bookkit.checker import Density, Each, Interval, Joint, Space, vectorised
from tests.identities import strategies as some
from tests.identities.book import definition, exact, holds, numeric
from tests.identities.section import section
from tests.identities.verbal import means

page = section(__file__)

PREVALENCE = {"ill": Fraction(1, 200), "well": Fraction(199, 200)}
RESULT = {
    "ill": {"+": Fraction(99, 100), "-": Fraction(1, 100)},
    "well": {"+": Fraction(1, 50), "-": Fraction(49, 50)},
}
NAMED = [
    r"\text{posterior} = p(\mathbf{w} \mid \mathcal{D})",
    r"\text{likelihood} = p(\mathcal{D} \mid \mathbf{w})",
    r"\text{prior} = p(\mathbf{w})",
]


def repeated(names, prior, *likelihoods):
    """A cause, followed by observations that are independent given the cause."""
    weights = {}
    for cause, share in prior.items():
        for seen in itertools.product(*(table[cause].items() for table in likelihoods)):
            weights[cause, *(value for value, _ in seen)] = share * math.prod(p for _, p in seen)
    return Joint(names, weights)


@exact("screening-first", "screening-odds")
def test_one_positive_result():
    p = repeated("S T", PREVALENCE, RESULT)
    holds("screening-first", p)
    holds("screening-odds", p)


@exact("screening-second")
def test_two_positive_results():
    p = repeated("S cal_D_1 cal_D_2", PREVALENCE, RESULT, RESULT)
    holds("screening-second", p, cal_D_1="+", cal_D_2="+")


@exact("1.43", "1.44")
@given(p=some.joints("bold_w cal_D"))
def test_posterior_is_proportional_to_likelihood_times_prior(p):
    holds("1.43", p)
    holds("1.44", p, using=NAMED, varying="bold_w")


@numeric("1.45")
@settings(max_examples=8)
@given(phi=some.vectors(2, some.rationals(-1, 1)), t=some.rationals())
def test_evidence_of_one_noisy_observation_has_its_closed_form(phi, t):
    phi = phi.astype(float)

    def bell(x, variance):
        return np.exp(-(x**2) / (2 * variance)) / np.sqrt(math.tau * variance)

    def prior(w):
        return bell(w, 1).prod(axis=-1)

    def likelihood(t, w):
        return bell(t - w @ phi, 4)

    heads = {
        r"p(\mathcal{D})": lambda t: bell(float(t), 4 + phi @ phi),
        r"p(\mathbf{w})": vectorised(prior),
        r"p(\mathcal{D} \mid \mathbf{w})": vectorised(likelihood),
        r"p(\mathcal{D}, \mathbf{w})": vectorised(lambda t, w: likelihood(t, w) * prior(w)),
    }
    holds("1.45", heads, cal_D=t, bold_w=Space(np.zeros(2), np.eye(2)))


@numeric("three-heads-posterior", "three-heads-mean")
def test_three_heads_under_a_flat_prior():
    def joint(w, heads):
        return math.comb(3, int(heads)) * w**heads * (1 - w) ** (3 - heads)

    p = Density(joint, w=Interval(0, 1), cal_D=Each(0, 1, 2, 3))
    holds("three-heads-posterior", p, cal_D=3)
    holds("three-heads-mean", p, cal_D=3)


@exact("sequential-update")
@given(prior=some.joints("bold_w"), data=st.data())
def test_updating_twice_is_updating_once_on_both(prior, data):
    first, second = (
        {w: dict(enumerate(data.draw(some.simplex(2)))) for w in prior.table} for _ in range(2)
    )
    p = repeated("bold_w cal_D_1 cal_D_2", prior.table, first, second)
    holds("sequential-update", p, varying="bold_w")


def bag():
    """The probability of heads of each kind of coin in the exercise, and its share of the bag."""
    return pb.Discrete({w: int(n) for w, n in page.table("Probability of heads | Number")})


@exact("bag-prediction")
def test_the_next_toss_of_a_coin_from_the_bag():
    prior = dict(bag().items())
    tosses = {w: {k: math.comb(2, k) * w**k * (1 - w) ** (2 - k) for k in range(3)} for w in prior}
    holds("bag-prediction", repeated("w cal_D", prior, tosses), cal_D=2)


@definition("coin-evidence")
@settings(max_examples=10)
@given(heads=st.integers(0, 5), tails=st.integers(0, 5))
def test_the_evidence_of_a_sequence_is_scipys_beta_function(heads, tails):
    def beta(heads, tails):
        return special.beta(float(heads + 1), float(tails + 1))

    holds("coin-evidence", Z=beta, m=heads, l=tails)


@numeric(
    "coin-evidence-value", "coin-evidence-step", "coin-evidence-repeated", "rule-of-succession"
)
@settings(max_examples=10)
@given(heads=st.integers(1, 5), tails=st.integers(1, 5))
def test_the_rule_of_succession(heads, tails):
    symbols = {
        "using": ["coin-evidence", *page.defines("number of tosses N =")],
        "m": heads,
        "l": tails,
    }
    for formula in ("coin-evidence-value", "coin-evidence-step", "coin-evidence-repeated"):
        holds(formula, **symbols)
    mean = {r"\mathbb{E}[w \mid \mathcal{D}]": stats.beta(heads + 1, tails + 1).mean()}
    holds("rule-of-succession", mean, **symbols)


# What the prose and the figures say.


def screening():
    """The prior and the chance of a positive, from the story that opens the page."""
    ill, people = page.reads("{} person in {} has")
    rates = page.reads("detects {} of those who have it ... for only {} of those who do not")
    prior = pb.Discrete({"ill": ill, "well": people - ill})
    return prior, dict(zip(("ill", "well"), rates, strict=True))


def illness(results, prior=None):
    """The probability of illness after a run of results such as "++-", by counting both routes."""
    start, positive = screening()
    ill = start.pmf("ill") if prior is None else prior
    routes = [
        share * math.prod(p if result == "+" else 1 - p for result in results)
        for share, p in [(ill, positive["ill"]), (1 - ill, positive["well"])]
    ]
    return routes[0] / sum(routes)


def odds(results):
    return illness(results) / (1 - illness(results))


def coin(heads):
    """The posterior of a flat prior after nothing but heads."""
    return stats.beta(int(heads) + 1, 1)


def test_the_story_gives_the_three_numbers():
    prior, positive = screening()
    assert dict(prior.items()) == PREVALENCE
    assert positive == {state: RESULT[state]["+"] for state in RESULT}
    p = repeated("S T", PREVALENCE, RESULT)
    for name in ("The prevalence is", "the sensitivity is", "the false-positive rate is"):
        page.holds(name, p)


def test_the_tree_counts_the_posterior(program):
    tree = program("screening_tree")
    page.says("splits {} people into {} ill and {} well", tree.people, tree.ill, tree.well)
    page.says("Of the ill, {} test positive, and of the well, {} do", tree.found, tree.alarms)
    page.says("Screening {} people", tree.people)
    positives = tree.found + tree.alarms
    page.says("Of the {} people who test positive, only {} are ill", positives, tree.found)
    assert tree.found / positives == illness("+")
    assert tree.alarms > tree.ill
    page.says("about {} times as large", round(illness("+") / illness("")))
    assert program("screening_once").posterior == approx(float(illness("+")))


def test_prices_that_break_the_sum_rule_lose_for_certain():
    prize, rain, dry = page.reads("ticket that pays {} if ... give {} to rain and also {} to no")
    page.says("you will pay {} for ... get back {}", rain + dry, prize)
    assert rain == dry and rain + dry > prize


@settings(max_examples=10)
@given(p=some.joints("bold_w cal_D"))
def test_the_names_of_the_four_factors(p):
    joint = r"p(\mathcal{D}, \mathbf{w})"
    prior, evidence = rf"\sum_{{\mathcal{{D}}}} {joint}", rf"\sum_{{\mathbf{{w}}}} {joint}"
    page.holds("The prior {} is what", p, equals=prior)
    page.holds("The likelihood {} is the probability", p, equals=f"{joint} / ({prior})")
    page.holds("The posterior {} is what", p, equals=f"{joint} / ({evidence})")
    page.holds("The evidence {} is the probability", p, equals=evidence)


def test_three_heads(program):
    run = program("three_heads")
    tosses, heads = page.reads("We toss it {} times and see {} heads")
    posterior, w = coin(heads), 0.3
    assert run.posterior.pdf(run.w) == approx(posterior.pdf(run.w))
    likelihood = stats.binom.pmf(int(heads), int(tosses), w)
    page.holds("is given, the likelihood is {}", w=w, equals=likelihood)
    page.holds("For the coin, {} is largest", w=w, equals=likelihood)
    flat = run.prior.pdf(w), run.prior.low, run.prior.high
    page.says("a flat prior, p(w) = {} between {} and {}", *flat)
    for phrase in ("{} heads in a row", "After {} heads", "so after {} tosses"):
        page.says(phrase, heads)
    page.says("posterior after {} heads", heads)

    page.says("encloses an area of {}, ... but {} times as tall", run.evidence, 1 / run.evidence)
    total = run.posterior.probability(0, 1)
    page.says("makes the posterior integrate to {}", total)
    page.says("proper if it integrates to {}", run.prior.probability(0, 1))
    page.says("The likelihood is not: its area is {}", run.evidence)
    mode = approx(run.posterior.mode)
    page.says("mode, which is {} and", mode)
    page.says("is largest at w = {}", mode)
    page.says("the mode is {} and the mean is {}", mode, posterior.mean())
    page.says("leaves them a probability of {}", run.posterior.expect(lambda w: 1 - w))
    results = stats.binom.pmf(range(int(tosses) + 1), int(tosses), w)
    page.says("It adds up to {} only over", results.sum())
    assert program("coin_posterior").posterior.pdf(run.w) == approx(posterior.pdf(run.w))


def test_the_bootstrap_error_bar(program):
    run = program("bootstrap")
    means = np.mean(list(itertools.product(run.data, repeat=len(run.data))), axis=1)
    assert [run.means.mean, run.means.variance] == approx([means.mean(), means.var()])
    page.says("the average of the data {}, which is {}", run.data, np.mean(run.data))
    page.says("there are only {} = {}", len(means), len(run.resamples))
    page.says("have variance {}, and its square root, about {}", means.var(), run.std)
    page.says("each resample, from {} to {}", means.min(), means.max())
    page.says("the tallest stack at {}", run.means.mode)
    page.says("each resample of {}", run.data)
    assert sum(page.reads("{}-{} dots stacked")) == len(means)
    example = program("bootstrap_error_bar")
    assert example.listed.std() == approx(run.std)
    assert example.drawn.std() == approx(run.std, abs=0.03)


def test_the_prior_decides_at_first_and_hardly_matters_in_the_end(program):
    run = program("three_priors")
    tosses = list(map(sum, run.data))
    page.says("{} panels show {} beliefs", len(tosses), len(run.priors))
    page.says("{} people see the same tosses", len(run.priors))
    page.says("about w after {*} tosses", tosses)
    few, many = page.reads("After {} tosses the prior decides the answer. After {} it hardly")
    early, late = ([run.means[name, n] for name, *_ in run.priors] for n in (few, many))
    assert max(early) - min(early) > 0.5
    page.says("a coin with w = {}", run.data[-1][0] / tosses[-1])
    for mean in late:
        page.says("narrow peak near {}", approx(mean, abs=0.02))
    example = program("compare_priors")
    assert example.data == run.data
    for name, a, b, _ in run.priors:
        expected = [stats.beta(a + heads + 1, b + tails + 1).mean() for heads, tails in run.data]
        assert example.means[name] == approx(expected, abs=1e-4)
    assert run.belief(run.w, 22, 26) == approx(stats.beta(23, 27).pdf(run.w))


def test_the_posterior_after_each_run_of_results(program):
    for results, drawn in program("screening_paths").ill.items():
        assert drawn == approx(float(illness(results)))
    run = program("screening_twice")
    assert run.ill == run.once.pmf("ill") == illness("++")
    first = illness("+")
    page.says("for the second: {} for ill and {} for well", first, 1 - first)
    page.says("probability to {} the first time", first)
    assert 0 < illness("++") - page.reads("and above {} the second") < 0.01
    rising = map(illness, ["+", "++", "+++"])
    page.says("rises from {} to {*} over {} positive", illness(""), rising, len("+++"))
    page.says("would instead give {*}", map(illness, ["-", "+-", "++-"]))


def test_each_result_multiplies_the_odds_by_a_fixed_factor():
    page.holds("mean a probability of {}", a=odds("+") * 5, b=5, equals=illness("+"))
    for before in ("", "+"):
        page.says("by the same factor, {}", odds(before + "+") / odds(before))
        page.says("divides the odds by {}", odds(before) / odds(before + "-"))
    page.says("the odds from {} to about {}", odds(""), Fraction(1, round(1 / odds("+"))))
    page.says("takes them to about {}", round(odds("++")))
    negative = [RESULT[state]["-"] for state in ("ill", "well")]
    page.says("A negative has probability {} if you are ill and {} if you are well", *negative)
    assert odds("+-") < odds("")


def test_the_crowd_starts_as_the_story(program):
    explorer = program("live_screening").EXPLORER
    frame = explorer.compute(**{control.name: control.start for control in explorer.controls})
    people = sum(len(frame[group]) for group in ("ill_people", "well_people", "others"))
    page.says("{} dots, one for each person", people)
    page.says("Of {} people, the coloured", people)
    assert frame["posterior"] == approx(float(illness("+")))


def test_the_common_slips():
    prior, positive = screening()
    page.says("positive given ill, is {}", positive["ill"])
    page.says("ill and positive, is {}", prior.pmf("ill") * positive["ill"])
    page.says("ill given positive, is {}", illness("+"))
    page.says("over the hypotheses: here {}", sum(positive.values()))
    page.says("the posterior stays at {}", illness("+"))
    page.says("a die probability {}", pb.Discrete.from_samples(range(1, 7)).pmf(1))


def test_rounding_between_updates_hides_behind_the_same_percentage():
    page.says("Using {} as the prior", illness("+"))
    rounded = illness("+", prior=page.reads("Using {} as the prior"))
    page.says("the second test gives {} instead of {}", rounded, illness("++"))
    for posterior in (rounded, illness("++")):
        page.says("Both print as {}", posterior)


def test_the_exercise_about_a_bag_of_coins(program):
    run, prior = program("bag_of_coins"), bag()
    heads = int(page.reads("and toss it {}. Both tosses are heads"))
    assert (run.prior, run.heads, run.tails) == (prior, heads, 0)
    page.says("holds {} kinds of coin", len(prior.outcomes))
    page.holds("heads have likelihood {}", w=Fraction(2, 3), equals=run.likelihood(Fraction(2, 3)))
    rows = [(w, p, w**heads, p * w**heads, run.posterior.pmf(w)) for w, p in prior.items()]
    page.table("Prior | Likelihood | Product | Posterior", rows)
    page.says("the sum of the products, {}", run.prior.evidence(run.likelihood))
    _, fair, last = prior.outcomes
    best = max(prior.outcomes, key=run.likelihood)
    page.says(
        "likelihood is largest at {}, and the posterior is largest at {}", best, run.posterior.mode
    )
    page.says("over a fair coin by a factor of {}", run.likelihood(last) / run.likelihood(fair))
    page.says("favours a fair coin by a factor of {}", prior.pmf(fair) / prior.pmf(last))
    assert run.posterior.mode < run.posterior.mean < best

    after = [prior.update(lambda w, n=n: w**n) for n in range(8)]
    ratios = [p.pmf(last) / p.pmf(fair) for p in after]
    first = [p.mode for p in after].index(best)
    page.says("start at {}, and each head multiplies them by {}", ratios[0], ratios[1] / ratios[0])
    page.says("they are {}, so a fair coin", ratios[first - 1])
    page.says("With {} heads they are {}, so from then on", first, ratios[first])


def test_the_steps_to_the_rule_of_succession():
    heads, tails = 3, 4
    symbols = {"m": heads, "l": tails, "N": heads + tails, "w": Fraction(2, 7)}
    slope = r"\frac{\mathrm{d}}{\mathrm{d}w} %s = %s"
    means(page, "An antiderivative of {} is {}", slope % ("#2", "#1"), **symbols)
    means(page, "the derivative of {} is {}", slope % ("#1", "#2"), **symbols)
    denominators = math.prod(range(heads + 1, heads + tails + 1))
    page.holds("so their product is {}", equals=denominators, **symbols)
    page.holds(
        "count down from l, which gives {}", equals=math.prod(range(1, tails + 1)), **symbols
    )
    likelihood = stats.binom.pmf(heads, heads + tails, 2 / 7) / math.comb(heads + tails, heads)
    means(page, "Integrate {} and differentiate {}", "#1 #2 = L", L=likelihood, **symbols)
    flat = stats.beta(1, 1)
    page.says("with a flat prior between {} and {}", *flat.support())
    page.says("of the prior mean {} and", flat.mean())
    grid = np.linspace(0, 1, 701)
    best = grid[stats.binom.pmf(heads, heads + tails, grid).argmax()]
    page.holds("and the maximum likelihood estimate {}", equals=best, **symbols)
    weight = (stats.beta(heads + 1, tails + 1).mean() - best) / (flat.mean() - best)
    page.holds("The weight of the prior mean is {}", equals=weight, **symbols)
    page.says("and no tails it gives {}", coin(page.reads("For {} heads and no tails")).mean())


def test_the_problem_about_a_clinic(answers):
    page.says("(sensitivity {}, false-positive rate {})", *screening()[1].values())
    ill, patients = page.reads("where {} patient in {} is ill")
    posterior = illness("+", prior=Fraction(ill, patients))
    assert posterior == answers.clinic()["answer"]
    page.says("The odds go from {} to {}", ill / (patients - ill), posterior / (1 - posterior))


def test_the_problem_about_the_next_toss(answers):
    heads, w = page.reads("is tossed {}, and both tosses are heads"), 0.3
    posterior = coin(heads)
    assert posterior.mean() == approx(answers.next_toss()["answer"])
    page.says("The evidence is {} and the posterior", w**heads / posterior.pdf(w))
    page.holds("and the posterior is {}, whose", w=w, equals=posterior.pdf(w))
    page.holds("The likelihood {} is not a density", w=w, equals=w**heads)
