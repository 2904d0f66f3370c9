import prmlbook as pb

ill = pb.Gaussian(mean=2, variance=1)
well = pb.Gaussian(mean=0, variance=1)

print(" x  p(ill|x)  p(x)")
for x in [1, 4, 12]:
    p_x = ill.pdf(x) * 0.3 + well.pdf(x) * 0.7  # (1.83)
    posterior = ill.pdf(x) * 0.3 / p_x  # (1.82)
    print(f"{x:2}  {posterior:.3f}     {p_x:.1e}")
