"""The review of chapter 2. Its displays are recalled, and checked on their own pages."""

from tests.identities.section import section

page = section(__file__)


def test_each_column_favours_the_models_that_suit_it(program):
    bell, outliers, groups = program("held_out").table.values()
    gaussian, student, mixture, kernel = range(4)
    assert max(bell) < bell[gaussian] + 0.01
    assert max(outliers) == outliers[student]
    assert outliers[kernel] < 2 * min(outliers[:kernel])
    assert min(groups[mixture], groups[kernel]) > max(groups[gaussian], groups[student]) + 0.2
