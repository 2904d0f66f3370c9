# How hard each exercise is for a student with rusty calculus. Our own ratings, model-labelled.
# 1: a few lines from the section's results. 2: several steps, or one idea to find. 3: long or hard.
1: [1.3, 1.5, 1.6, 1.9, 1.10, 1.13, 1.22, 1.23, 1.29, 1.35, 1.37, 1.39, 1.40, 1.41,
    1.X1, 1.X3, 1.X5, 1.X7, 1.P1, 1.P5, 1.P6]
2: [1.1, 1.2, 1.4, 1.7, 1.8, 1.11, 1.12, 1.14, 1.17, 1.19, 1.21, 1.24, 1.26, 1.28, 1.30, 1.31,
    1.32, 1.33, 1.38, 1.X2, 1.X4, 1.X6, 1.X8, 1.P2, 1.P3, 1.P4]
3: [1.15, 1.16, 1.18, 1.20, 1.25, 1.27, 1.34, 1.36]
