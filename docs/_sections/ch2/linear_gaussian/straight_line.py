import numpy as np

import prmlbook as pb

inputs, y = np.array([0, 1, 2]), np.array([1, 2, 4])
A = np.column_stack([np.ones(3), inputs])  # the design matrix
mu, Lambda, L = np.zeros(2), np.eye(2), np.eye(3)  # alpha = beta = 1
inv = np.linalg.inv

Sigma = inv(Lambda + A.T @ L @ A)  # (2.117)
mean = Sigma @ (A.T @ L @ y + Lambda @ mu)  # (2.116), with b = 0
cov_y = inv(L) + A @ inv(Lambda) @ A.T  # (2.115)
print(f"formula:  intercept {mean[0]:.3f}, slope {mean[1]:.3f}")

prior = pb.MultivariateGaussian(mean=mu, covariance=inv(Lambda))
posterior = prior.update_linear(y, A, noise_covariance=inv(L))
marginal = prior.linear(A, noise_covariance=inv(L))
print(f"prmlbook: intercept {posterior.mean[0]:.3f}, slope {posterior.mean[1]:.3f}")
print("same cov[x | y]:", np.allclose(Sigma, posterior.covariance))
print("same cov[y]:", np.allclose(cov_y, marginal.covariance))
