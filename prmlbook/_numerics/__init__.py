"""How the fits get the right digits.

The library solves the normal equations just as the book derives them. They lose digits in
float64, so it gives them as many digits as they need:

1. `summary` reduces the data to the sums in those equations. `exact_sums` adds them up with no
   rounding at all; for many points, `float_sums` is faster, when its error estimate allows.
2. `solve` eliminates in decimal arithmetic, raising the precision until 35 digits survive.
3. `evaluate` rewrites the answer in `chebyshev` polynomials, which are safe in float64, and
   returns to decimals for the few points where they are not.

`shortcut` and `leverage` try plain float64 first where speed matters, and give way to the steps
above when their own error estimates are too large. `trend` keeps nearly noise-free data in
float64, and `tridiagonal` makes trying many penalties cheap for the evidence.
"""
