"""Probability, curve fitting, decisions and information, in the notation of Bishop's PRML."""

from prmlbook import datasets, plot
from prmlbook._bootstrap import bootstrap
from prmlbook._decision import decide, expected_loss
from prmlbook._distributions.beta import Beta
from prmlbook._distributions.binomial import Binomial
from prmlbook._distributions.categorical import Bernoulli, Categorical
from prmlbook._distributions.density import Density
from prmlbook._distributions.dirichlet import Dirichlet
from prmlbook._distributions.discrete import Discrete
from prmlbook._distributions.fit_gaussian import fit_gaussian
from prmlbook._distributions.fit_student_t import fit_student_t
from prmlbook._distributions.gamma import Gamma
from prmlbook._distributions.gaussian import Gaussian
from prmlbook._distributions.histogram import Histogram
from prmlbook._distributions.kernel_density import KernelDensity
from prmlbook._distributions.mixture import GaussianMixture, fit_gaussian_mixture
from prmlbook._distributions.multinomial import Multinomial
from prmlbook._distributions.multivariate_gaussian import MultivariateGaussian
from prmlbook._distributions.nearest_neighbours import NearestNeighbours
from prmlbook._distributions.normal_gamma import NormalGamma
from prmlbook._distributions.student_t import MultivariateStudentT, StudentT
from prmlbook._distributions.von_mises import VonMises, fit_von_mises
from prmlbook._distributions.wishart import Wishart
from prmlbook._information import conditional_entropy, entropy, kl_divergence, mutual_information
from prmlbook._regression.basis import LegendreBasis, PolynomialBasis, StandardisedBasis
from prmlbook._regression.bayesian import Posterior, fit_bayesian
from prmlbook._regression.centred_bases import GaussianBasis, SigmoidBasis
from prmlbook._regression.evidence import maximise_evidence
from prmlbook._regression.lasso import fit_lasso
from prmlbook._regression.least_squares import Curve, fit_least_squares
from prmlbook._regression.selection import Selection, cross_validate, hold_out, leave_one_out
from prmlbook._regression.unknown_noise import UnknownNoisePosterior, fit_unknown_noise

__all__ = [
    "Bernoulli",
    "Beta",
    "Binomial",
    "Categorical",
    "Curve",
    "Density",
    "Dirichlet",
    "Discrete",
    "Gamma",
    "Gaussian",
    "GaussianBasis",
    "GaussianMixture",
    "Histogram",
    "KernelDensity",
    "LegendreBasis",
    "Multinomial",
    "MultivariateGaussian",
    "MultivariateStudentT",
    "NearestNeighbours",
    "NormalGamma",
    "PolynomialBasis",
    "Posterior",
    "Selection",
    "SigmoidBasis",
    "StandardisedBasis",
    "StudentT",
    "UnknownNoisePosterior",
    "VonMises",
    "Wishart",
    "bootstrap",
    "conditional_entropy",
    "cross_validate",
    "datasets",
    "decide",
    "entropy",
    "expected_loss",
    "fit_bayesian",
    "fit_gaussian",
    "fit_gaussian_mixture",
    "fit_lasso",
    "fit_least_squares",
    "fit_student_t",
    "fit_unknown_noise",
    "fit_von_mises",
    "hold_out",
    "kl_divergence",
    "leave_one_out",
    "maximise_evidence",
    "mutual_information",
    "plot",
]
