import prmlbook as pb

M = 9
more_N = 100
lower_M = 3
penalty = 0.0005


def error_on_test_set(N: int, M: int, penalty: float = 0) -> float:
    x, t = pb.datasets.sine(N)
    basis = pb.PolynomialBasis(degree=M)
    curve = pb.fit_least_squares(x, t, basis=basis, penalty=penalty)
    return curve.rms_error(*pb.datasets.sine_test())


errors = {
    "no remedy": error_on_test_set(10, M),
    "more data": error_on_test_set(more_N, M),
    "lower order": error_on_test_set(10, lower_M),
    "penalty": error_on_test_set(10, M, penalty),
}
for name, error in errors.items():
    print(f"{name:12} {error:.2f}")
