"""The book's formulas, written as displayed and evaluated by mpmath with hundreds of digits."""

import math

import mpmath
import numpy as np

import prmlbook as pb


def correct_digits(found, true, *, each=False):
    """Digits of agreement, relative to the largest true value or else to each one. At most 16."""
    found, true = np.ravel(found), np.ravel(np.array(true, dtype=object))
    assert len(found) == len(true)
    if not np.isfinite(found).all():
        return 0.0
    largest = max(abs(value) for value in true) or 1
    worst = max(
        abs(mpmath.mpmathify(value) - float(ours)) / ((each and abs(value)) or largest)
        for ours, value in zip(found, true, strict=True)
    )
    return min(16.0, max(0.0, -math.log10(min(worst, 1) + 1e-300)))


class Reference:
    """Equations 1.70 to 1.72. With alpha = 0 the mean is the least-squares curve."""

    def __init__(self, x, t, basis, alpha=0.0, beta=1.0, digits=300):
        self.mp = mp = mpmath.mp.clone()
        mp.dps = digits
        self.basis, self.alpha, self.beta = basis, mp.mpf(alpha), mp.mpf(beta)
        self.Phi, self.t = self.design(x), np.array([mp.mpf(float(value)) for value in t])
        columns = self.Phi.T
        self.gram = np.array([[mp.fdot(a, b) for b in columns] for a in columns])
        self.projection = np.array([mp.fdot(a, self.t) for a in columns])
        self.S, self.determinant = self.invert(self.gram)
        self.weights = self.S @ self.projection * self.beta

    def design(self, x):
        mpf = self.mp.mpf
        if not isinstance(self.basis, pb.PolynomialBasis):
            return np.array([[mpf(value) for value in row] for row in self.basis(np.asarray(x))])
        low, high = map(mpf, self.basis.domain or (0, 1))
        points = [(mpf(float(value)) - low) / (high - low) for value in x]
        return np.array([[u**j for j in range(self.basis.degree + 1)] for u in points])

    def invert(self, gram):
        precision = self.mp.matrix((gram * self.beta).tolist())
        precision += self.alpha * self.mp.eye(len(gram))
        return np.array((precision**-1).tolist()), self.mp.det(precision)

    def mean(self, x):
        return self.design(x) @ self.weights

    def curve_variance(self, x):
        return np.array([phi @ self.S @ phi for phi in self.design(x)])

    def std(self, x):
        return [self.mp.sqrt(1 / self.beta + variance) for variance in self.curve_variance(x)]

    def squared_error(self):
        return sum((self.Phi @ self.weights - self.t) ** 2)

    def rms_error(self):
        return self.mp.sqrt(self.squared_error() / len(self.t))

    def log_evidence(self):
        """Equation 3.86 of PRML."""
        mp, (N, K) = self.mp, self.Phi.shape
        misfit = self.beta * self.squared_error() + self.alpha * (self.weights @ self.weights)
        constants = K * mp.log(self.alpha) + N * mp.log(self.beta / (2 * mp.pi))
        return (constants - misfit - mp.log(self.determinant)) / 2

    def held_out_error(self, folds):
        """The RMS error from really refitting without each fold."""
        total = 0
        for fold in folds:
            Phi, t = self.Phi[fold], self.t[fold]
            S, _ = self.invert(self.gram - Phi.T @ Phi)
            total += sum((Phi @ (S @ (self.projection - Phi.T @ t)) * self.beta - t) ** 2)
        return self.mp.sqrt(total / len(self.t))

    def evidence_fixed_point(self):
        """Equations 3.92 and 3.95: these equal alpha and beta where the evidence is flat."""
        gamma = len(self.weights) - self.alpha * np.trace(self.S)
        return gamma / (self.weights @ self.weights), (len(self.t) - gamma) / self.squared_error()
