"""The review of chapter 2. Its displays are recalled, and checked on their own pages."""

from tests.identities.section import section

page = section(__file__)
