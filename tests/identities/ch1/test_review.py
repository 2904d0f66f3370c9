"""The review of chapter 1. Its displays are recalled, and checked on their own pages."""

from hypothesis import given, settings

import prmlbook as pb
from tests.identities import strategies as some
from tests.identities.section import section

page = section(__file__)


@settings(max_examples=5)
@given(alpha=some.positives(), beta=some.positives())
def test_the_penalty_of_map_is_the_ratio_of_the_precisions(alpha, beta):
    # With one input of 1 and a target of 1, the posterior of a constant peaks here.
    peak = beta / (alpha + beta)
    # The penalised fit is 1 / (1 + λ).
    page.holds("The penalty's strength is", lambda_=1 / peak - 1, alpha=alpha, beta=beta)


def test_each_remedy_brings_the_test_error_near_the_noise(program):
    run = program("remedies")
    overfitted, *remedied = run.errors.values()
    x, t = pb.datasets.sine()
    page.says("applies the first {} remedies", len(remedied))
    page.says("of order {} on the {} noisy points", run.M, len(x))
    page.says("test error from {} to at most {}", overfitted, max(remedied))
    noise = float(page.reads("noise level of {}"))
    assert (pb.datasets.sine(noise=noise)[1] == t).all()
    assert max(remedied) < 1.1 * noise
