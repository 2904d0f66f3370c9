"""The review of chapter 3. Its displays are recalled, and checked on their own pages."""

from pytest import approx

from tests.identities.section import section

page = section(__file__)


def test_the_evidence_chooses_a_weaker_penalty(program):
    run = program("every_method")
    assert run.guessed.predictive(3).mean == approx(run.penalised(3))
    assert run.chosen.alpha / run.chosen.beta < run.guessed.alpha / run.guessed.beta
    assert run.penalised(3) < run.chosen.predictive(3).mean < run.plain(3)
