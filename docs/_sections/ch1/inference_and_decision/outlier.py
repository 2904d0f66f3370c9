import prmlbook as pb

prior = 0.3  # p(ill)
readings = [1, 4, 12]
ill = pb.Gaussian(mean=2, variance=1)
well = pb.Gaussian(mean=0, variance=1)

print(" x  p(ill|x)  p(x)")
for x in readings:
    p_x = ill.pdf(x) * prior + well.pdf(x) * (1 - prior)  # (1.83)
    posterior = ill.pdf(x) * prior / p_x  # (1.82)
    print(f"{x:2}  {posterior:.3f}     {p_x:.1e}")
