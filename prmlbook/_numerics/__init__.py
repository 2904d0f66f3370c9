"""How the fits keep their digits at the speed of float64.

`_regression.equations` defines every fit, in `decimals`. That is slow for large problems, so
`_regression.problem` first offers them to an accelerator, which returns a result or declines:

- `newton_sums` adds up a polynomial's sums in float64, and leaves the solving to the definition.
- `refined_qr` solves for any other basis in float64, and corrects the rounding afterwards.

Whichever route ran, `series` evaluates the result. `double_double` gives all three 32 digits
where 16 are too few, and `spectrum` makes trying many penalties cheap for the evidence.
"""
