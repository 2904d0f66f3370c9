import numpy as np

prior = np.array([[2, 1], [1, 2]])  # the covariance; the mean is zero
A, noise, y = np.array([[1, 0]]), np.array([[1]]), np.array([3])
inv = np.linalg.inv

Sigma = inv(inv(prior) + A.T @ inv(noise) @ A)  # (2.117)
with_precisions = Sigma @ A.T @ inv(noise) @ y, Sigma

G = prior @ A.T @ inv(noise + A @ prior @ A.T)
with_covariances = G @ y, prior - G @ A @ prior

forms = {"with precisions": with_precisions, "with covariances": with_covariances}
for name, (mean, covariance) in forms.items():
    print(name)
    print("  mean", *(f"{m:.3f}" for m in mean))
    print("  covariance", *(f"{c:.3f}" for c in covariance.flat))
