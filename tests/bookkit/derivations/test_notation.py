"""The notation of chapters 2 and 3: distributions, blocks, steps and the reader's own letters."""

from dataclasses import replace

import pytest

from bookkit.derivations import Name, check, example
from tests.bookkit.derivations.exercises import DERIVATIONS, displays, results, verdicts

BLOCKS = r"""\begin{pmatrix} A & B \\ C & D \end{pmatrix}
\begin{bmatrix}
  M \\
  -D^{-1} C M \\
\end{bmatrix} = \begin{pmatrix} I \\ 0 \end{pmatrix}"""


@pytest.mark.parametrize(
    ("exercise", "line", "right", "wrong"),
    [
        ("2.1", "E[x] = sum_x xBern(x|@)", "mu", "1 - mu"),
        ("2.4", r"p(m) = \text{Bin}\left(@ \mid N, \mu\right)", "m", "N - m"),
        ("2.6", "p(mu) = Beta(mu; @)", "a, b", "b, a"),
        ("2.6", "p(mu) = Dir([mu; 1 - mu] | [@])", "a; b", "b; a"),
        ("2.6", "d/da ln Gamma(a) = @", "psi(a)", "digamma(a + 1)"),
        ("2.6", r"\psi(a) = \psi(a + 1) @ 1/a", "-", "+"),
        ("2.41", "p(lambda) = Gam(lambda|a, @)", "b", "1/b"),
        ("2.41", "p(lambda) = Gamma(lambda|@)", "a, b", "b, a"),
        ("2.41", "St(0|0, 1, @) = 1/pi", "1", "2"),
        ("2.12", "p(x) = U(x|a, @)", "b", "b + 1"),
        ("2.53", "@(e^(i theta_0)) = sin theta_0", "Im", "Re"),
        ("2.53", "exp(i theta_0) = cos theta_0 @ i sin theta_0", "+", "-"),
        ("2.53", "sum_{i=1}^N i e^0 = N (N @ 1)/2", "+", "-"),
        ("2.55", "tan theta_0 = tan(atan2(@))", "sin theta_bar, cos theta_bar", "1, 2"),
        ("1.30", r"\mathrm{KL}(@) = KL(p||q)", r"p \,\Vert\, q", r"q \,\Vert\, p"),
        ("2.17", "(A^T)_ij = A_@", "ji", "ij"),
        ("2.17", "K_ij = (A_ij @ A_ji)/2", "-", "+"),
        ("2.26", "A^@ A^T = I", "{-T}", "-1"),
        ("2.26", "A^-1^T = inv(@)", "A'", "A"),
        ("2.26", "inv(A)^T = A^@", "-T", "T"),
        ("2.24", "[[P, Q], [R, S]] = [I, 0; 0, @]", "I", "D"),
        ("2.24", r"\det \begin{pmatrix} A & B \\ C & D \end{pmatrix} = |D| @ |M|", "/", "*"),
        ("2.24", BLOCKS.replace("-D", "@D"), "-", "+"),
        ("3.17", "p(w|alpha) = N(w|0, @ I)", "alpha^-1", "alpha"),
        ("3.18", "A w = alpha I (w) @ beta Phi^T Phi w", "+", "-"),
        ("2.36", "t^(N) = 1/N sum_{n=1}^N x_n\nN t^(N) = @ t^(N-1) + x_N", "(N-1)", "N"),
        ("2.36", "let mu^(N) = x_N\nmu^(N) = @", "x_N", "mu^N"),
        ("2.36", "t = x_N\nt^(2) = @", "t t", "t"),
        ("2.28", "mu_{y|x} = A x + b\nE[y|x] = @ mu_{y|x}", "", "2"),
        ("2.29", "Sigma_yy = cov[y]\nSigma_yy - A M A^T = @", "L^-1", "L"),
        ("2.15", "d = x - mu\nDelta^2 = d^T @ d", "Sigma^-1", "Sigma"),
        ("2.12", "d = b - a\nint_a^b d dx = @", "d^2", "d"),
        ("2.12", "d = b - a\nd/dx (x/d) = @", r"\frac{1}{d}", "d"),
        ("3.4", "E[F] = E_D(w) + @ sum_i w_i^2", "N sigma^2/2", "sigma^2/2"),
        ("3.4", r"\mathbb{E}[s_n^2] - E(s_n)^2 = @ sum_i w_i^2", "sigma^2", "sigma"),
        ("3.6", r"\mathbf{\Phi}^{\mathsf{T}} \mathbf{T} = @ sum_n phi_n t_n^{\top}", "", "2"),
        ("3.x2", r"U^{\top} = @ T^{\mathsf{T}}", "A^{T}", "A"),
        ("3.x2", r"(I + T^T T)^{-\mathsf{T}} = (I + T^T T)^@", "-1", "-2"),
        ("2.58", "d/deta_i ln g(eta) = @E[u_i(x)]", "-", ""),
        ("2.48", "int_0^inf eta p(eta) deta = @", "1", "nu"),
        ("2.26", r"detA = \det(@)", "A^T", "2A"),
        ("2.24", "[(A M); (C M)] = [A; C] @", "M", "M^T"),
        ("2.24", "[A*M; C*M] = [A; C] @", "M", "M^T"),
        ("2.5", "Gamma(a) Gamma(b) Beta(mu|@) = Gamma(a+b) mu^(a-1) (1-mu)^(b-1)", "a, b", "b, a"),
        ("2.10", "Z Dir(mu|alpha) = prod_{k=1}^K mu_k^(@)", "alpha_k - 1", "alpha_k"),
        ("2.44", "Gam(lambda|a + 1, b) = @ lambda Gam(lambda|a, b)", "(b/a)", "(a/b)"),
        ("2.45", "W(2 Lambda|2 W, nu) 2^(@) = W(Lambda|W, nu)", "D (D + 1)/2", "D"),
        ("2.49", "int_0^inf Gam(eta|nu/2, nu/2)/eta deta = @", "nu/(nu - 2)", "1"),
        ("2.4", "(N choose m) = comb(N, @)", "N - m", "m - m"),
        ("2.4", r"{N \choose m} = factorial(N)/(m! @)", "(N - m)!", "N!"),
        ("2.4", "E[m] = sum_{m=@..N} m p(m)", "1", "2"),
        ("2.2", "E[x] = sum_{x in {@}} x p(x|mu)", "-1, 1", "1, 1"),
        ("2.1", "sum_{x=0,1} p(x) = @", "1", "mu"),
        ("2.12", "E[x] = 1/(b - a) [x^2/2]_@", "a^b", "b^a"),
        ("2.41", "int_0^oo e^(-b u) du = @", "1/b", "b"),
        ("2.41", "1e-3 + 2e-3 = @ + 2 e - 3", "1/1000", "e - 3"),
        ("2.17", "(A z).T = z^T @", "transpose(A)", "A"),
        ("2.19", "@ u_i^T u_j = delta_ij", "", "2"),
        ("2.38", "1/sigmaN^2 = 1/sigma0^2 + @/sigma^2", "N", "1"),
        ("2.38", "muML = 1/N sum @", "x_i", "x_i^2"),
        ("3.1", "tanh(a) = @", "sinh(a)/cosh(a)", "2 sigmoid(a) - 1"),
        ("3.3", "grad E_D(w*) = @", "0", "w* - w"),
        ("3.4", "sum_i r_i^2 = @ E_D(w)", "2", ""),  # here i is declared for the inputs
        ("3.15", "E(m_N) = beta/2 ||t - Phi m_N||_2^2 + @ m_N^T m_N", "alpha/2", "alpha"),
        ("3.16", "det(alpha I_M) = alpha^@", "M", "N"),
        ("2.38", "Q = (mu - @)^2/sigma_N^2 + const", "mu_N", "mu_0"),
        ("2.42", "p(lambda) ∝ lambda^(@) e^(-b lambda)", "a - 1", "a"),
        ("3.7", "exp(-Q/2) ∝ exp(-@ (w - m_N)^T S_N^-1 (w - m_N))", "1/2", ""),
        ("2.6", "psi(x) = x^2\npsi(a) = @", "a^2", "a"),
        ("2.6", "sigma(x) = 2x\nsigma(a) = @", "2a", "1/(1 + e^-a)"),
    ],
)
def test_a_line_is_true_and_its_slip_is_false(exercise, line, right, wrong):
    *_, last = results(exercise, line.replace("@", right))
    assert (last["verdict"], last["defines"]) == ("true", False)
    assert verdicts(exercise, line.replace("@", wrong))[-1] == "false"


def test_a_constant_is_one_that_does_not_depend_on_the_variable_which_the_message_names():
    true, false, empty = results("2.38", "Q = Q + const\nQ = mu + const\nmu_N = 5 + const")
    assert [line["verdict"] for line in (true, false, empty)] == ["true", "false", "unread"]
    assert r"$\mu$" in true["message"] and r"$\mu$" in false["message"]


def test_a_distribution_needs_its_variable():
    (line,) = results("2.6", "p(mu) = Beta(a, b)")
    assert line["verdict"] == "unread" and "Beta(mu|a,b)" in line["message"]


@pytest.mark.parametrize("matrix", ["[A B; C D]", "(A -B; -C D)", "[1 2; 3 4]", "[A^T (B); 0 D]"])
def test_a_matrix_without_commas_is_refused(matrix):
    (line,) = results("2.24", f"M = {matrix}")
    assert (line["verdict"], line["span"]) == ("unread", [4, 4 + len(matrix)])
    assert "[A, B; C, D]" in line["message"]


def test_the_numbers_of_a_worked_example_are_explained_and_not_called_false():
    for text in (displays("ex-3-2")[-1], "(1, 2)^T = w_ML"):
        (line,) = results("3.2", text)
        assert line["verdict"] == "unread" and "one example" in line["message"]
    general = "[1, 2; 0, 1]^-1 = [1, @2; 0, 1]"
    text = "\n".join([general.replace("@", "-"), general.replace("@", ""), "Phi^T v = [0; 0]"])
    assert verdicts("3.2", text) == ["true", "false", "false"]


@pytest.mark.parametrize(
    ("exercise", "text", "goal"),
    [
        ("2.1", "sum_x Bern(x|mu) = (1 - mu) + mu = 1", 0),
        ("2.3", "sum_{m=0}^N Bin(m|N,mu) = (mu + (1 - mu))^N = 1", 2),
        ("2.12", "int_a^b U(x|a,b) dx = b/(b - a) - a/(b - a) = 1", 0),
        ("2.41", "int_0^inf Gam(lambda|a,b) dlambda = int_0^inf u^(a-1) e^-u du/Gamma(a) = 1", 0),
        (
            "2.46",
            "int_0^inf N(x|mu,1/tau) Gam(tau|a,b) dtau\n"
            "= b^a Gamma(a + 1/2)/(Gamma(a) sqrt(2 pi)) (b + (x - mu)^2/2)^(-a - 1/2)\n"
            "= St(x|mu,lambda,nu)",
            0,
        ),
        (
            "2.56",
            "Beta(mu|a,b) = Gamma(a+b)/(Gamma(a) Gamma(b)) mu^(a-1) (1-mu)^(b-1)\n"
            "= Gamma(a+b)/(Gamma(a) Gamma(b)) exp((a-1) ln mu + (b-1) ln(1-mu))",
            0,
        ),
        (
            "2.56",
            "Gam(lambda|a,b) = b^a/Gamma(a) lambda^(a-1) e^(-b lambda)\n"
            "= b^a/Gamma(a) exp((a-1) ln lambda - b lambda)",
            1,
        ),
    ],
)
def test_a_goal_is_reached_under_the_name_of_its_distribution(exercise, text, goal):
    found = results(exercise, text)
    assert {line["verdict"] for line in found} == {"true"}
    assert [number for line in found for number in line["reached"]] == [goal]


def test_a_power_is_not_yet_the_exponential_that_a_goal_asks_for():
    steps = "b^a = exp(a ln b)\nlambda^a = e^(a ln lambda)\n"
    density = "Gam(lambda|a,b) = b^a/Gamma(a) @ e^(-b lambda)"
    for power, reached in [("lambda^(a-1)", []), ("e^((a-1) ln lambda)", [1])]:
        assert results("2.56", steps + density.replace("@", power))[-1]["reached"] == reached


def test_a_built_in_function_keeps_its_meaning_once_it_is_used_or_declared():
    assert verdicts("2.6", "psi(a + 1) = psi(a) + 1/a\npsi(a) = a") == ["true", "false"]
    assert verdicts("2.6", "ln Gamma(a) = psi(a)") == verdicts("3.1", "sigma(a) = a") == ["false"]


def test_a_readers_letters_do_not_outlive_the_text():
    results("2.4", "Sigma = 1\nt^(N) = 1")
    assert verdicts("2.4", "Σ_m p(m) = 1\nt = 2\nt^(N) = 2^N") == ["true"] * 3


def test_a_declared_vector_d_is_no_differential():
    derivation = replace(
        DERIVATIONS["ex-2-17"],
        symbols=[Name(r"\mathbf{d}, s", "a vector and a number", "벡터와 수")],
        cases=lambda draw: example(bold_d=draw.numbers(2), s=3),
    )
    text = "d^T d = ||d||^2\nd/ds (s d) = d\n" + r"\frac{d}{ds} s \mathbf{d} = 2d"
    assert [line["verdict"] for line in check(derivation, text, "en")] == ["true", "true", "false"]


@pytest.mark.parametrize(
    ("goal", "text", "reached"),
    [
        (r"\mathbf{R} = \mathbf{0}", "R = C M - D D^-1 C M\n= C M - C M = 0", [0]),
        (r"\mathbf{R} = 0", r"R = C M - D D^-1 C M = \mathbf{0}", [0]),
        (r"\mathbf{R} = \mathbf{0}", "R = 0", []),
        (r"\mathbf{R} = \mathbf{0}", "R = R - R = 0 C M = 0", []),
        (
            r"\mathbf{C} - \mathbf{D} \mathbf{D}^{-1} \mathbf{C} = 0",
            "C - D D^-1 C = IC - C = 0",
            [0],
        ),
        (r"\mathbf{C} - \mathbf{D} \mathbf{D}^{-1} \mathbf{C} = 0", "A - A = I A - A = 0", []),
    ],
)
def test_a_goal_of_zero_is_reached_by_terms_that_cancel(goal, text, reached):
    found = list(check(replace(DERIVATIONS["ex-2-24"], goals=[goal]), text, "en"))
    assert {line["verdict"] for line in found} == {"true"}
    assert [number for line in found for number in line["reached"]] == reached
