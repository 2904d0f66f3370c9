import prmlbook as pb

readings = [1e9 + 1, 1e9 + 2, 1e9 + 4]
s = R = mean = variance = 0.0
for N, x in enumerate(readings, start=1):
    s, R = s + x, R + x * x  # (2.119)
    r = x - mean
    mean, variance = mean + r / N, (N - 1) / N * (variance + r * r / N)

from_sums = R / N - (s / N) * (s / N)
print(f"raw sums   {from_sums:.4f}")
print(f"sequential {variance:.4f}")
print(f"prmlbook   {pb.fit_gaussian(readings).variance:.4f}")
